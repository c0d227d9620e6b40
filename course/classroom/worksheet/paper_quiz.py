"""Any questions on paper. Each version has the same ones, with its own order and numbers."""

from dataclasses import dataclass
from decimal import Decimal
from string import ascii_lowercase, ascii_uppercase

from markupsafe import Markup

from course.classroom.choosing import Chosen
from course.classroom.exports.markup import html_of
from course.classroom.worksheet.sheets import page_html
from course.content.prose import Prose
from course.i18n import language
from course.quiz.drawn import Drawn
from course.quiz.grading import explanation, shown_response
from course.quiz.options import number_text
from course.quiz.seeded_random import roll, shuffled
from course.quiz.variants import Variants
from course.text.display import piece_label
from course.text.numbers import rounded

# How many seeds to try for numbers that no earlier version has.
_TRIES = 12


@dataclass(frozen=True)
class PaperVersion:
    letter: str
    questions: tuple[Drawn, ...]


def paper_versions(chosen: Chosen, seed: int, how_many: int) -> list[PaperVersion]:
    """Asking for more versions leaves the first ones as they were."""
    letters = ascii_uppercase[:how_many]
    drawn = {key: _one_each(Variants.of(chosen.course, key), seed, letters) for key in chosen.seeds}
    return [
        PaperVersion(letter, tuple(drawn[key][index] for key in shuffled(drawn, seed, letter)))
        for index, letter in enumerate(letters)
    ]


def _one_each(variants: Variants, seed: int, letters: str) -> list[Drawn]:
    """Neighbours get different numbers, as far as the question has any."""
    taken: list[Drawn] = []
    for letter in letters:
        tries = (variants.draw(roll(seed, letter, attempt)) for attempt in range(_TRIES))
        best = next(tries)
        recent = [each.values for each in taken[1 - len(variants.numbers()) :]]
        if best.varies and best.values in recent:
            best = next((each for each in tries if each.values not in recent), best)
        taken.append(best)
    return taken


def paper_html(
    title: str, versions: list[PaperVersion], seed: int, total: Decimal, *, key: bool = False
) -> str:
    """`total` is what the whole is worth. Its questions share it equally."""
    return page_html(
        "paper.html",
        versions,
        seed,
        key=key,
        title=title,
        total=total,
        each=rounded(total / len(versions[0].questions), 2).normalize(),
        html=_html,
        label=lambda char: piece_label(char.encode()),
        short_answer=_short_answer,
        explanation=explanation,
        letters=ascii_lowercase,
    )


def _html(prose: Prose) -> Markup:
    return Markup(html_of(prose))  # It escapes all of an author's text.


def _short_answer(drawn: Drawn) -> Markup:
    """What a marker looks for: the letters of the options, or what should be written."""
    rules = drawn.rules
    if rules.picks:
        letters = [ascii_lowercase[drawn.options.index(each)] for each in drawn.right_options]
        if rules.picks == "ordered":
            return Markup(" → ").join(letters)
        return Markup(", " if rules.picks == "several" else " / ").join(sorted(letters))
    if rules.view == "text":
        return Markup(" / ").join(_html(option.text) for option in drawn.right_options)
    answer = _html(shown_response(drawn, drawn.right_response))
    if drawn.tolerance:
        margin = number_text(drawn.tolerance, drawn.unit, language())
        return answer + f" (± {margin})"
    return answer
