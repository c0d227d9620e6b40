"""What follows an answer, in a lesson, a quiz and a review alike."""

from textual.widget import Widget

from course.content.prose import Block, Prose, Run
from course.i18n import t
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import explanation, shown_response
from course.ui.widgets.prose import ProseView


class Panel(ProseView):
    """Prose with a bar down its side. Its `tone` is right, wrong or note."""

    DEFAULT_CSS = """
    Panel { padding-left: 1; border-left: outer $primary; }
    Panel.right { border-left: outer $success; }
    Panel.wrong { border-left: outer $error; }
    """

    def __init__(self, prose: Prose, tone: str = "note") -> None:
        super().__init__(prose, classes=tone)


def led(lead: str, prose: Prose) -> Prose:
    """`prose` with `lead` in bold at the start of its first line."""
    first = prose.blocks[0] if prose else Block("paragraph")
    if first.kind != "paragraph":
        return Prose((Block("item", (Run(lead, "strong"),)),)) + prose
    return Prose((Block("paragraph", (Run(f"{lead} ", "strong"), *first.runs)), *prose.blocks[1:]))


def _tight(first: Prose, second: Prose) -> Prose:
    """One below the other, with no blank row between: rows are scarce."""
    if not (first and second and first.blocks[-1].kind == second.blocks[0].kind == "paragraph"):
        return first + second
    joined = Block("paragraph", (*first.blocks[-1].runs, Run("\n"), *second.blocks[0].runs))
    return Prose((*first.blocks[:-1], joined, *second.blocks[1:]))


def response_panel(drawn: Drawn, response: Response | None, right: bool, why: Prose) -> Widget:
    lead = f"✓ {t('study.right')}" if right else f"✗ {t('study.wrong')}"
    given = shown_response(drawn, response)
    said = led(lead if right else f"{lead} {t('study.your_answer')}:", given)
    if response is None:
        said = led(f"✗ {t('study.your_answer')}:", given)
    return Panel(_tight(said, why), "right" if right else "wrong")


def solution_panel(drawn: Drawn) -> Widget:
    answer = led(f"✓ {t('study.right_answer')}:", shown_response(drawn, drawn.right_response))
    return Panel(_tight(answer, explanation(drawn)), "right")
