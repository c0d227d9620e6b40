"""The workshop as printed lines: for its command, and for plain mode."""

from collections.abc import Iterator

from course.i18n import t
from course.text.chips import plain_chips
from course.workshop.feedback import Chips, Row
from course.workshop.runner import Outcome
from course.workshop.steps import STEPS


def step_lines(outcome: Outcome) -> Iterator[str]:
    for number, name in enumerate(STEPS, start=1):
        state = t("workshop.passes" if outcome.passed(name) else "workshop.fails")
        yield f"{number}. {name}: {state}"


def row_line(row: Row) -> str:
    if not isinstance(row, Chips):
        return row.text
    groups = " ".join(plain_chips(pieces) + note for pieces, note in row.groups)
    return " ".join(filter(None, [row.label and f"{row.label}:", groups, row.value]))
