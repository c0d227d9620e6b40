"""The versions of a worksheet, and the two pages of HTML that they become."""

from dataclasses import dataclass
from string import ascii_uppercase

from course.classroom.templates import filled
from course.classroom.worksheet import budgets, merging
from course.i18n import t
from course.quiz.seeded_random import roll

MAX_VERSIONS = len(ascii_uppercase)


@dataclass(frozen=True)
class Version:
    letter: str
    training: merging.TrainingExercise
    encoding: merging.EncodingExercise
    window: budgets.WindowExercise
    bill: budgets.BillExercise
    chat: budgets.ChatExercise


def versions_of(seed: int, how_many: int) -> list[Version]:
    """In the current language. Asking for more versions leaves the first ones as they were."""
    versions = []
    for index, letter in enumerate(ascii_uppercase[:how_many]):
        # Neighbours get different words, and so do the two exercises of one sheet.
        own, family = roll(seed, letter), roll(seed) + index
        versions.append(
            Version(
                letter,
                merging.training_exercise(family, own),
                merging.encoding_exercise(family + 3, own),
                budgets.window_exercise(own),
                budgets.bill_exercise(own),
                budgets.chat_exercise(own),
            )
        )
    return versions


def worksheet_html(versions: list[Version], seed: int, *, key: bool = False) -> str:
    return page_html("sheet.html", versions, seed, key=key)


def page_html(template: str, versions: object, seed: int, **more: object) -> str:
    """The sheet shows a code that pairs it with its key. Only the key shows the seed."""
    return filled(
        f"classroom/worksheet/{template}",
        t=lambda name, **values: t(f"worksheet.{name}", **values),
        versions=versions,
        seed=seed,
        code=f"{roll(seed, 'code') % 10_000:04}",
        **more,
    )
