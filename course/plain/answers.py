"""Poses each kind of question, reads its answer, and says how that went."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate

from course.errors import UserError
from course.i18n import t
from course.labs.controls import folded
from course.plain.console import Console, index_of
from course.plain.speech import led, spoken
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import Result, explanation, read_number, shown_response
from course.text.display import piece_label
from course.text.narrow import narrow

_CUT_MARKS = "/|+"


def pose(drawn: Drawn) -> list[str]:
    lines = spoken(drawn.ask)
    if drawn.kind == "split":
        text = piece_label(drawn.subject.encode())
        return [*lines, t("plain.answer.subject", text=text, n=len(drawn.subject))]
    if drawn.kind == "number":
        return [*lines, t("answers.close_enough")] if drawn.tolerance else lines
    # "2. 3" would leave a listener wondering which of the two to type.
    numeric = any(option.text.text.lstrip("$-")[:1].isdigit() for option in drawn.options)
    for number, option in enumerate(drawn.options, start=1):
        lines += led(t("plain.answer.option", n=number) if numeric else f"{number}.", option.text)
    return lines


def ask_answer(
    console: Console, drawn: Drawn, actions: Sequence[str], more: Sequence[str] = ()
) -> Response | str:
    """A response that could be read, or an action. What cannot be read is asked again."""
    return console.ask(
        actions, more, wanted=_wanted(drawn), read=lambda typed: read_answer(drawn, typed)
    )


def read_answer(drawn: Drawn, typed: str) -> Response:
    """Raises UserError."""
    if drawn.kind == "number":
        return read_number(drawn, typed)
    if drawn.kind == "split":
        return tuple(map(str, _cuts(drawn.subject, typed)))
    total = len(drawn.options)
    if drawn.kind in ("choice", "merge"):
        return (drawn.options[index_of(typed, total)].id,)
    # No question has ten options, so 13 can only be 1 and 3.
    digits = re.sub(r"\b(?:and|y)\b|[\s,;.>-]", "", folded(typed))
    if not digits or not set(digits) <= set("123456789"[:total]):
        raise UserError("plain.answer.not_options", typed=typed.strip()[:40], n=total)
    if drawn.kind == "order" and not len(digits) == len(set(digits)) == total:
        raise UserError("plain.answer.not_an_order", n=total)
    return tuple(drawn.options[int(digit) - 1].id for digit in dict.fromkeys(digits))


def echo(drawn: Drawn, response: Response | None) -> list[str]:
    """So that the learner hears how the answer was read."""
    return led(f"{t('study.your_answer')}:", shown_response(drawn, response))


def feedback(drawn: Drawn, response: Response | None, result: Result) -> list[str]:
    first, *rest = echo(drawn, response)
    if response is not None:
        first = f"{t('study.right' if result.right else 'study.wrong')} {first}"
    return [first, *rest, *spoken(result.feedback)]


def solution(drawn: Drawn) -> list[str]:
    answer = led(f"{t('study.right_answer')}:", shown_response(drawn, drawn.right_response))
    return [*answer, *spoken(explanation(drawn))]


def _wanted(drawn: Drawn) -> str:
    if drawn.kind == "number" and drawn.unit:
        unit = {"$": t("answers.dollars"), "%": t("answers.per_cent")}.get(drawn.unit, drawn.unit)
        return t("plain.answer.amount", unit=unit)
    if drawn.kind == "split":
        marks = _marks_for(drawn.subject)
        return t("plain.answer.split", mark=marks[0]) if marks else t("plain.answer.lengths")
    kind = "choice" if drawn.kind == "merge" else drawn.kind
    return t(f"plain.answer.{kind}", n=len(drawn.options))


def _marks_for(subject: str) -> str:
    return "".join(mark for mark in _CUT_MARKS if mark not in subject)


def _cuts(subject: str, typed: str) -> list[int]:
    """From the text with its cuts marked, or from the lengths of its pieces."""
    typed = typed[: 20 * len(subject)]
    pattern = _marked(subject)
    for form in (typed, typed.strip(), unicodedata.normalize("NFC", typed.strip())):
        if match := pattern.fullmatch(form):
            return [cut for cut, mark in enumerate(match.groups(), start=1) if mark]
    if re.fullmatch(r"[\s,]*(?:[1-9][0-9]{0,2}(?:[\s,]+|$))+", typed):
        *cuts, total = accumulate(map(int, re.findall("[0-9]+", typed)))
        if total == len(subject):
            return cuts
    raise UserError("plain.answer.not_a_split", n=len(subject))


def _marked(subject: str) -> re.Pattern[str]:
    """Matches `subject` whatever its case and accents, with a group for each place to cut."""
    marks = [*map(re.escape, _marks_for(subject)), *([] if "]" in subject else [r"\]\["])]
    cut = "|".join(marks) or "(?!)"
    if " " not in subject.lstrip(" "):
        cut = f" *(?:{cut}) *| +"
    chars: list[str] = []
    for char in subject:
        label = piece_label(char.encode())
        forms = dict.fromkeys(filter(None, (char, label, narrow(label[0]))))
        # Spaces before the first word are easily left out, and belong to what follows them.
        optional = "?" if char == " " and not chars and subject[1:2] != " " else ""
        chars.append(f"(?:{'|'.join(map(re.escape, forms))}){optional}")
    return re.compile(rf"\[?{f'({cut})?'.join(chars)}\]?", re.IGNORECASE)
