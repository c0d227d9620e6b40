"""What the home screen needs of a course, read without loading any lesson's pages."""

from dataclasses import dataclass
from typing import Self

from course.content.identifiers import Phrase, Slug
from course.errors import UserError
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node, Scalar
from course.yamlfile.problems import Origin

VERSION = 1
MAX_LESSONS = 200


@dataclass(frozen=True, kw_only=True)
class Part:
    title: Phrase | None = None
    lessons: tuple[Slug, ...]


@dataclass(frozen=True, kw_only=True)
class Outline:
    """`lessons/course.yaml`."""

    origin: Origin
    version: int
    id: Slug
    title: Phrase
    languages: tuple[Slug, ...]
    tokenizer: Slug | None = None
    pass_mark: int = 70
    # Of the bank of questions. An assignment keeps to the edition that it was made with.
    edition: int = 1
    parts: tuple[Part, ...]

    def __post_init__(self) -> None:
        for name in ("languages", "lessons"):
            if not getattr(self, name):
                raise UserError("content.empty", field=name)
        if max(len(self.lessons), len(self.languages)) > MAX_LESSONS:
            raise UserError("yaml.long_list", limit=MAX_LESSONS)
        check_pass_mark(self.pass_mark)
        check_positive("edition", self.edition)

    @property
    def lessons(self) -> list[Slug]:
        return [lesson for part in self.parts for lesson in part.lessons]

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Outline":
        # Before anything else: a newer format may have fields that this release would reject.
        version = builder.fields_node(node).values.get("version")
        if isinstance(version, Scalar) and builder.build(version, int) > VERSION:
            builder.fail(version.origin, "content.newer", version=version.text)
        outline: Outline = builder.record(node, cls)
        return outline


class _Head:
    """The first lines of a file. Its other fields are left for when all of it is read."""

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> Self:
        head: Self = builder.record(builder.fields_node(node).only(*cls.__annotations__), cls)
        return head


@dataclass(frozen=True, kw_only=True)
class Heading(_Head):
    id: Slug
    title: Phrase
    minutes: int = 10
    summary: Phrase | None = None


@dataclass(frozen=True, kw_only=True)
class QuizHeading(_Head):
    id: Slug
    title: Phrase | None = None
    pass_mark: int | None = None


def check_positive(name: str, number: int | None) -> None:
    if number is not None and number < 1:
        raise UserError("content.positive", field=name)


def check_pass_mark(mark: int | None) -> None:
    if mark is not None and not 1 <= mark <= 100:
        raise UserError("content.pass_mark")
