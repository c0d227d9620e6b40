"""Uses a lab's page by plain HTTP, as its script does, and a lab that has one of everything."""

import re
import threading
from dataclasses import dataclass, replace
from html import unescape
from typing import ClassVar

from course.labs.actions import Action, Detail, Download
from course.labs.blocks import Bar, Bars, Need, Passage, Text, Transcript
from course.labs.controls import FileControl, NumberControl, TextControl
from course.labs.cost import CostLab
from course.labs.lab import Lab, show_stage
from course.slow_work import before_work
from tests.support.served import words


def send(client, kind, /, act="", files=None, **fields):
    """`kind` may be a page's address."""
    data = {"act": act} | {f"set.{name}": value for name, value in fields.items()}
    url = kind if "/" in kind else f"/lab/{kind}"
    page = client.post(url, data=data, files=files, headers={"X-Fragment": "1"})
    assert page.status_code == 200, words(page)
    return page


def _text(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def buttons(page):
    """What each of the lab's buttons posts as `act`, and its words."""
    found = re.findall(r'name="act" value="([^"]*)"[^>]*>(.*?)</button>', page.text, re.S)
    return {unescape(act): _text(label) for act, label in found}


def button(page, label):
    return next(act for act, said in buttons(page).items() if label in said)


def problem(page):
    """The lab's, and those of its fields."""
    found = re.findall(r'id="(?:lab-problem|error-\w+)"[^>]*>(.*?)</(?:div|p)>', page.text, re.S)
    return _text(" ".join(found))


def lab_of(served, kind):
    return served.student_state().opened("lab", kind, None).lab


@dataclass(frozen=True, kw_only=True)
class NotesLab(Lab):
    """The reply to a message is half written until `may_finish` is set."""

    kind = "chat"
    may_finish: ClassVar[threading.Event]

    count: int = 0
    notes: tuple[str, ...] = ()
    text: str = ""

    def all_controls(self, chooser):
        message = TextControl("text", "Note", shown_as="box", place="below", is_message=True)
        return [NumberControl("count", "Count", most=99, stops=range(100), slides=True), message]

    def changed(self, name, value, chooser):
        if name == "text":
            return replace(self, notes=(*self.notes, value))
        return super().changed(name, value, chooser)

    def moves(self, chooser):
        def without(n):
            return replace(self, notes=self.notes[:n] + self.notes[n + 1 :])

        def attached(file):
            return replace(self, notes=(*self.notes, f"{file.name} {file.size}"))

        up = Action("up", "Up", lambda: replace(self, count=self.count + 1), "a", repeats=0.01)
        up = replace(up, pauses=self.count == 3)
        return [
            *([up] if self.count < 5 else []),
            Action("double", "Double", lambda: replace(self, count=self.count * 2), is_main=True),
            Action("drop", "Drop", without),
            Action("clear", "Clear", lambda: replace(self, notes=()), confirm="All of them?"),
            Action("look", "Look", lambda: Detail("Closer", [Text(f"{len(self.notes)} notes")])),
            Action("save", "Save", lambda: Download("count.txt", f"count {self.count}")),
            Action("price", "Price", lambda: CostLab(requests=self.count)),
            Action("attach", "Attach", attached, asks=FileControl("attach", "Attach")),
        ]

    def prepare(self, chooser):
        before_work()
        show_stage("half a rep")
        assert self.may_finish.wait(60)
        return "a whole reply"

    def blocks(self, reply, chooser):
        yield Text(f"Counted {self.count}", name="count")
        yield Transcript([Passage("Model", reply)], name="reply")
        if reply == "half a rep":
            yield Text("Only while it writes", need=Need.EXTRA)
        bars = [Bar(note, len(note), value=n) for n, note in enumerate(self.notes)]
        yield Bars(bars, name="notes", picks="drop", place="beside")
