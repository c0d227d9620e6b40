"""Turns a question in Moodle's terms into the fields of one of ours, or says why it cannot be."""

import re
from collections.abc import Callable
from decimal import Decimal

from course.classroom.imports.bank import FULL, BankAnswer, BankQuestion
from course.classroom.imports.markup import typed_source
from course.errors import Message, UserError
from course.i18n import LANGUAGES, catalog
from course.quiz.kinds.base import ExportShape
from course.quiz.kinds.picking import stays_last
from course.quiz.kinds.text import comparable
from course.text.accents import folded

Fields = dict[str, object]

# Options are shuffled here, so one that points at the others may no longer make sense.
_POINTS_AT_OTHERS = re.compile(
    r"\b(of the above|(las|los) anteriores|both [a-e] and [a-e]|^[a-e] (and|y) [a-e])\b"
)


def fields_of(found: BankQuestion) -> Fields:
    """Every answer is written in full, as a `text` or a `value` with its `why`."""
    if not found.ask:
        raise UserError("import.why.no_question")
    if any(not reply.text.strip() for reply in found.answers if found.shape != "matching"):
        raise UserError("import.why.empty_option")
    own = _CONVERTERS[found.shape](found)
    words = {"why": found.why, "otherwise": found.otherwise, "hint": found.hint}
    fields = {"kind": own.pop("kind", ""), "ask": _without_our_instructions(found.ask), **own}
    return {name: value for name, value in (fields | words).items() if value}


def _without_our_instructions(ask: str) -> str:
    """An export of ours ends with how to answer in Moodle, which the course says its own way."""
    for code in LANGUAGES:
        words = catalog(code, "export")
        ask = ask.removesuffix(f"\n\n*{words['order']}*").removesuffix(f"\n\n*{words['number']}*")
    return ask


def _sides(found: BankQuestion) -> tuple[list[BankAnswer], list[BankAnswer]]:
    """The right answers and the wrong. There is no partial credit here."""
    is_right = [r.grade > 0 if found.shape == "several" else r.grade >= FULL for r in found.answers]
    right = [reply for reply, flag in zip(found.answers, is_right, strict=True) if flag]
    wrong = [reply for reply, flag in zip(found.answers, is_right, strict=True) if not flag]
    if not right:
        has_pattern = any(change.key.endswith("wildcard") for change in found.changes)
        raise UserError("import.why.wildcard" if has_pattern else "import.why.no_right")
    for reply in wrong:
        if reply.grade > 0:
            found.changes.append(Message("import.changed.partial", text=reply.text[:60]))
    return right, wrong


def _answers(replies: list[BankAnswer], written: Callable[[str], str] = str) -> list[Fields]:
    return [{"text": written(reply.text), "why": reply.why} for reply in replies]


def _choice(found: BankQuestion) -> Fields:
    right, wrong = _sides(found)
    if found.shape == "single" and len(right) > 1:
        raise UserError("import.why.two_right")
    if not wrong:
        raise UserError("import.why.no_wrong")
    for reply in found.answers:
        if _POINTS_AT_OTHERS.search(folded(reply.text)) and not stays_last(reply.text):
            found.changes.append(Message("import.changed.shuffled", text=reply.text[:60]))
    kind = "multi" if found.shape == "several" else ""
    return {"kind": kind, "right": _answers(right), "wrong": _answers(wrong)}


def _text(found: BankQuestion) -> Fields:
    right, wrong = _sides(found)
    ignored = ["spaces"] if found.case_matters else ["case", "accents", "spaces"]
    accepted = {comparable(reply.text, ignored) for reply in right}
    if not found.case_matters and any(comparable(r.text, ignored) in accepted for r in wrong):
        ignored.remove("accents")  # The question is about that very accent.
    # One mistake may be listed with and without its accents.
    wrong = list({comparable(reply.text, ignored): reply for reply in wrong[::-1]}.values())[::-1]
    return {
        "kind": "text",
        "right": _answers(right, typed_source),
        "wrong": _answers(wrong, typed_source),
        "ignore": ignored if len(ignored) < 3 else None,
    }


def _number(found: BankQuestion) -> Fields:
    right, wrong = _sides(found)
    key = max(right, key=lambda reply: reply.tolerance)

    def distance(first: BankAnswer, second: BankAnswer) -> Decimal:
        return abs(Decimal(first.text) - Decimal(second.text))

    if any(distance(key, other) + other.tolerance > key.tolerance for other in right):
        raise UserError("import.why.two_numbers")
    kept = [key]
    for reply in wrong:  # A question here has one tolerance for all its answers.
        if any(distance(reply, other) <= 2 * key.tolerance for other in kept):
            found.changes.append(Message("import.changed.overlap", text=reply.text))
            continue
        if reply.tolerance != key.tolerance:
            found.changes.append(Message("import.changed.tolerance", text=reply.text))
        kept.append(reply)
    answers = [{"value": Decimal(reply.text), "why": reply.why} for reply in kept]
    named = {"$": "money", "%": "percent"}.get(found.unit)
    return {
        "kind": "number",
        "right": answers[:1],
        "tolerance": key.tolerance,
        "format" if named else "unit": named or found.unit,
        "wrong": answers[1:],
    }


def _order(found: BankQuestion) -> Fields:
    """Only a matching question that pairs each item with its place: 1, 2, 3."""
    places = {reply.match: reply for reply in found.answers if reply.text}
    wanted = [str(number + 1) for number in range(len(found.answers))]
    if len(places) < 2 or places.keys() != set(wanted):
        raise UserError("import.why.matching")
    return {"kind": "order", "right": _answers([places[place] for place in wanted])}


_CONVERTERS: dict[ExportShape, Callable[[BankQuestion], Fields]] = {
    "single": _choice,
    "several": _choice,
    "shortanswer": _text,
    "numerical": _number,
    "matching": _order,
}
