"""Turns drawn questions into the kinds that Moodle has, whatever the file's format."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from course.classroom.exports.markup import html_of
from course.content.course import Course
from course.errors import Message
from course.i18n import speaking
from course.quiz.drawn import Drawn
from course.quiz.kinds.base import Exported, ExportedAnswer, ExportShape
from course.quiz.kinds.number import plain_number
from course.quiz.kinds.split import CUT
from course.quiz.variants import Variants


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
    kind: ExportShape
    text: str
    replies: tuple[Reply, ...]
    tolerance: str
    feedback: str
    hint: str
    case_matters: bool = False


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
        with speaking(course.language):
            items = tuple(islice(_items(name, template.draws(seed)), variants))
        if items:
            path = f"{course.outline.id}-{course.language}/{key}"
            bank.categories.append(Category(path, items))
        else:
            bank.left_out.append(Message("export.untypable", id=name, cut=CUT))
    return bank


def _items(name: str, draws: Iterator[Drawn]) -> Iterator[Item]:
    held = ((drawn, exported) for drawn in draws if (exported := drawn.rules.exported(drawn)))
    for number, (drawn, exported) in enumerate(held, start=1):
        yield _item(f"{name} {number}", drawn, exported)


def _item(name: str, drawn: Drawn, exported: Exported) -> Item:
    # Moodle gives a typed answer the first one that matches, so the right ones go first.
    answers = sorted(exported.answers, key=lambda each: bool(each.typed) and not each.option.right)
    return Item(
        name=name,
        kind=exported.shape,
        text=html_of(drawn.ask + exported.instruction),
        replies=tuple(map(_reply, answers)),
        tolerance=plain_number(drawn.tolerance),
        feedback=html_of(exported.feedback),
        hint=html_of(drawn.hint),
        case_matters=exported.case_matters,
    )


def _reply(answer: ExportedAnswer) -> Reply:
    text = answer.typed or html_of(answer.option.text)
    return Reply(text, plain_number(answer.grade), html_of(answer.option.why), answer.match)
