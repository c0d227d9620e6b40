"""Any lab as a form, through its controls, its actions and its report."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, Literal

from markupsafe import Markup

from course.errors import UserError
from course.i18n import say
from course.labs.actions import Action
from course.labs.controls import ChoiceControl, Control, NumberControl
from course.labs.lab import Lab
from course.text.files import repair
from course.tokens.selection import Bench
from course.web.labs import drawing_of
from course.web.limits import MAX_MERGES, MAX_TEXT, Refused
from course.web.visits import Visit


@dataclass(frozen=True)
class Field:
    control: Control
    kind: Literal["choice", "number", "text", "line"]
    # For a choice, the number of the one that is set, from 1, or "" if none of them is.
    value: str
    choices: list[str]

    @property
    def stamp(self) -> str:
        """Sent back with the form, which tells the fields that the learner changed."""
        return _stamp(self.value)


@dataclass
class Panel:
    """All that a page shows of a lab."""

    lab: Lab
    bench: Bench
    # Where its form is posted.
    url: str
    # What `Lab.prepare` gave, or None if it failed.
    prepared: Any = None
    fields: list[Field] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)
    report: list[str] = field(default_factory=list)
    # What the last action had to say, if it changed nothing.
    news: list[str] = field(default_factory=list)
    problem: str = ""
    drawing: Markup | None = None

    @property
    def says(self) -> bool:
        """Whether it has words that a redirect to the lab would lose."""
        return bool(self.problem or self.news)


def lab_panel(visit: Visit, lab: Lab, bench: Bench, url: str) -> Panel:
    """Applies whatever was posted. The caller keeps `panel.lab`, which is `lab` if that failed."""
    panel = Panel(lab, bench, url)
    try:
        if visit.is_post:
            changed, panel.news = _posted(visit, lab, bench)
            try:
                _prepare(visit, changed, bench)
            except Refused:
                raise
            except UserError:
                pass  # A state that makes no sense is kept, so that it can be mended by steps.
            panel.lab = changed
    except UserError as error:
        panel.problem = say(error)
    lab = panel.lab
    panel.fields = [field_of(c, getattr(lab, c.field), bench) for c in lab.offered(disk=False)]
    try:
        panel.prepared = _prepare(visit, lab, bench)
        panel.actions = lab.actions(bench)
        if draw := drawing_of(lab.kind):
            panel.drawing = draw(visit, panel)
        if panel.drawing is None:
            panel.report = lab.report(bench)
    except UserError as error:
        panel.problem = panel.problem or say(error)
    return panel


def field_of(control: Control, value: Any, bench: Bench) -> Field:
    if isinstance(control, ChoiceControl):
        values = list(control.choices)
        number = str(values.index(value) + 1) if value in values else ""
        return Field(control, "choice", number, [control.show(each) for each in values])
    if type(control) is Control:
        return Field(control, "text", value or "", [])
    shown = "" if value is None else control.show(value)
    return Field(control, "number" if isinstance(control, NumberControl) else "line", shown, [])


def _posted(visit: Visit, lab: Lab, bench: Bench) -> tuple[Lab, list[str]]:
    for control in lab.offered(disk=False):
        for sent in visit.fields(f"set.{control.name}")[:1]:
            typed = repair(sent.replace("\r\n", "\n")).text  # A form sends every line end as CRLF.
            if _stamp(typed) != visit.field(f"was.{control.name}"):
                lab = _entered(lab, control, typed, bench)
    if not (action := visit.field("act")):
        return lab, []
    _prepare(visit, lab, bench)
    # A button may carry its own value, as `predict:2` does.
    name, _, typed = action.partition(":")
    after, lines = lab.act(name, bench, typed or visit.field(f"ask.{name}"))
    return after, lines if after == lab else []


def _entered(lab: Lab, control: Control, typed: str, bench: Bench) -> Lab:
    if len(typed) > MAX_TEXT:
        raise Refused(413, "web.lab.long_text", n=len(typed), limit=MAX_TEXT)
    if isinstance(control, ChoiceControl) and not typed:
        return lab
    if control.field == "merges" and control.read(typed) > MAX_MERGES:
        raise Refused(413, "web.lab.many_merges", limit=MAX_MERGES)
    return lab.entered(control.name, typed, bench)


def _prepare(visit: Visit, lab: Lab, bench: Bench) -> Any:
    if lab.is_ready(bench):
        return lab.prepare(bench)
    with visit.room.slow_lane.turn() as watch:
        return lab.prepare(bench, watch)


def _stamp(value: str) -> str:
    text = value.replace("\r\n", "\n").replace("\r", "\n")
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
