"""The projector's questions and merges, line by line."""

from contextlib import suppress

from course.classroom.slides import Slides
from course.i18n import t
from course.labs.bpe import BpeLab
from course.plain.answers import pose, solution
from course.plain.console import Console
from course.plain.moves import step_through
from course.study.presentation import Presentation
from course.tokens.selection import Bench


def present(console: Console, slides: Slides | None, studio: BpeLab) -> None:
    """With no `slides`, only the studio."""
    with suppress(EOFError):
        if slides:
            _ask_each(console, Presentation.of_questions(slides))
        else:
            bench = Bench(console.study.course.shelf)
            for _ in step_through(studio, bench, console.line, console.say):
                pass


def _ask_each(console: Console, show: Presentation) -> None:
    while drawn := show.slide.drawn:
        heading = t("plain.round.question", n=show.index + 1, total=len(show.slides))
        console.say(*(solution(drawn) if show.revealed else ["", heading, *pose(drawn)]))
        onward = "next_question" if show.revealed else "see_answer"
        chosen: str = console.ask([onward, "leave"], ["back", "variant"][: 1 + drawn.varies])
        if chosen == "leave" or (chosen == onward and not show.onward()):
            return
        if chosen == "variant":
            show.vary()
        elif chosen != onward:
            show.turn_to(max(show.index - (chosen == "back"), 0))
