"""The projector's questions and merges, line by line."""

from contextlib import suppress

from course.classroom.slides import Slides
from course.i18n import t
from course.labs.bpe import BpeLab
from course.plain.answers import pose, solution
from course.plain.console import Console
from course.plain.merges import step_through
from course.tokens.selection import Bench


def present(console: Console, slides: Slides | None, studio: BpeLab) -> None:
    """With no `slides`, only the studio."""
    with suppress(EOFError):
        if slides:
            _ask_each(console, slides)
        else:
            bench = Bench(console.study.course.shelf)
            for _ in step_through(studio, bench, console.line, console.say):
                pass


def _ask_each(console: Console, slides: Slides) -> None:
    index, total = 0, len(slides.keys)
    while index < total:
        drawn = slides.drawn(index)
        more = ["back", *(["variant"] if drawn.varies else [])]
        console.say("", t("plain.round.question", n=index + 1, total=total), *pose(drawn))
        chosen: str = console.ask(["see_answer", "leave"], more)
        if chosen == "see_answer":
            console.say(*solution(drawn))
            chosen = console.ask(["next_question", "leave"], more)
        if chosen == "leave":
            return
        if chosen == "variant":
            slides.vary(index)
        index = max(index + {"next_question": 1, "back": -1}.get(chosen, 0), 0)
