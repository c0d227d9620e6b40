"""Turns drawn questions into the kinds that Moodle has, whatever the file's format."""

from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice, pairwise
from typing import Literal

from course.classroom.exports.markup import html_of
from course.content.course import Course
from course.content.prose import Prose, Run
from course.errors import Message
from course.i18n import speaking, t
from course.quiz.drawn import Drawn, Option
from course.quiz.grading import explanation, shown_response
from course.quiz.variants import Variants
from course.text.numbers import rounded

CUT = "/"
_PLACES = 12

Kind = Literal["single", "several", "numerical", "shortanswer", "matching"]


@dataclass(frozen=True)
class Reply:
    """`text` is HTML, except where it is typed. In a matching question it goes with `match`."""

    text: str
    grade: str
    feedback: str = ""
    match: str = ""


@dataclass(frozen=True, kw_only=True)
class Item:
    name: str
    kind: Kind
    text: str
    replies: tuple[Reply, ...]
    tolerance: str
    feedback: str
    hint: str


@dataclass(frozen=True)
class Category:
    """The variants of one question. A Moodle quiz takes one of them at random."""

    path: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Bank:
    categories: list[Category]
    left_out: list[Message]


def bank_of(course: Course, quiz_id: str, variants: int, seed: int) -> Bank:
    bank = Bank([], [])
    for key in course.question_keys(quiz_id):
        template, name = Variants.of(course, key), key.partition("/")[2]
        template.draw(seed)  # Raises if no variant can be asked.
        drawn = list(islice(filter(_can_be_held, template.draws(seed)), variants))
        if not drawn:
            bank.left_out.append(Message("export.untypable", id=name, cut=CUT))
            continue
        with speaking(course.language):
            items = tuple(_item(f"{name} {n}", each) for n, each in enumerate(drawn, start=1))
        bank.categories.append(Category(f"{course.outline.id}-{course.language}/{key}", items))
    return bank


def _can_be_held(drawn: Drawn) -> bool:
    # Moodle trims a typed answer and reads * as a wildcard, and a space at a cut cannot be seen.
    return drawn.kind != "split" or drawn.subject.replace("-", "").isalnum()


def _item(name: str, drawn: Drawn) -> Item:
    kinds: dict[str, Kind] = {
        "multi": "several",
        "number": "numerical",
        "split": "shortanswer",
        "order": "matching",
    }
    # A matching question has no feedback for each answer, so there it all comes at the end.
    why = explanation(drawn) if drawn.kind == "order" else drawn.why
    if drawn.kind == "split":
        why = shown_response(drawn, drawn.right_response) + why
    return Item(
        name=name,
        kind=kinds.get(drawn.kind, "single"),
        text=html_of(drawn.ask + _instruction(drawn)),
        replies=tuple(_reply(drawn, option) for option in _in_order(drawn)),
        tolerance=_plain(drawn.tolerance),
        feedback=html_of(why),
        hint=html_of(drawn.hint),
    )


def _in_order(drawn: Drawn) -> list[Option]:
    """Moodle gives a typed answer the first one that matches, so the right one goes first."""
    typed = drawn.kind in ("number", "split")
    return sorted(drawn.options, key=lambda option: typed and not option.right)


def _instruction(drawn: Drawn) -> Prose:
    if drawn.kind == "number":
        named = {"$": "export.in_dollars", "%": "export.in_percent"}
        unit = t(named.get(drawn.unit, "export.in_unit"), unit=drawn.unit) if drawn.unit else ""
        return Prose.of(Run(f"{unit} {t('export.number')}".strip(), "em"))
    if drawn.kind == "split":
        return Prose.of(Run(t("export.split", cut=CUT), "em"), " ", Run(drawn.subject, "code"))
    if drawn.kind == "order":
        return Prose.of(Run(t("export.order"), "em"))
    return Prose()


def _reply(drawn: Drawn, option: Option) -> Reply:
    reply = Reply(html_of(option.text), "100" if option.right else "0", html_of(option.why))
    if drawn.kind == "number":
        return replace(reply, text=_plain(option.number))
    if drawn.kind == "split":
        edges = pairwise([0, *option.cuts, len(drawn.subject)])
        return replace(reply, text=CUT.join(drawn.subject[a:b] for a, b in edges))
    if drawn.kind == "order":
        return replace(reply, match=str(drawn.right_options.index(option) + 1))
    if drawn.kind == "multi":
        # Ticking everything earns nothing. Moodle's list of grades has 1/1 to 1/10, to 5 places.
        alike = sum(other.right == option.right for other in drawn.options)
        share = rounded(Decimal(100 if option.right else -100) / alike, 5)
        return replace(reply, grade=_plain(share))
    return reply


def _plain(number: Decimal) -> str:
    """With no exponent, which GIFT lacks, and no zeros at the end."""
    return format(rounded(number, _PLACES), "f").rstrip("0").rstrip(".")
