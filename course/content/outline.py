"""What the home screen needs of a course, read without loading any lesson's pages."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from course.content.identifiers import Phrase, Reference, Slug, topic_of
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node, Scalar
from course.yamlfile.problems import FieldError, Origin

# Version 2 adds `extends`, `leave_out` and `short_path`; 3 adds `can_do`, `take_away` and
# an activity's `show`.
VERSION = 3
MAX_LESSONS = 200


@dataclass(frozen=True, kw_only=True)
class Part:
    # What `practice` calls it, and other words that it takes for it.
    id: Slug | None = None
    aliases: tuple[str, ...] = ()
    title: Phrase | None = None
    can_do: Phrase | None = None
    lessons: tuple[Slug, ...]


@dataclass(frozen=True, kw_only=True)
class ShortPath:
    """A quick way through the course, for someone who will not take it all."""

    title: Phrase
    minutes: int
    summary: Phrase | None = None
    can_do: tuple[Phrase, ...] = ()
    # Each is `lesson/page`. The lesson may be a file that no part lists.
    pages: tuple[Reference, ...]

    def __post_init__(self) -> None:
        if not self.pages:
            raise FieldError("pages", "content.empty", field="pages")
        check_positive("minutes", self.minutes)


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
    # The edition of the questions. An assignment keeps to the one that it was made with.
    edition: int = 1
    parts: tuple[Part, ...]
    # The id of the bundled course, and the lessons, quizzes and `quiz/question`s to do without.
    extends: Slug | None = None
    leave_out: tuple[Reference, ...] = ()
    short_path: ShortPath | None = None
    # A file of pages, written like a lesson, for the learner's summary.
    take_away: Slug | None = None
    # By lesson, for its ending.
    can_do: Mapping[str, Phrase] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.languages:
            raise FieldError("languages", "content.empty", field="languages")
        if max(len(self.lessons), len(self.languages)) > MAX_LESSONS:
            raise FieldError("parts", "yaml.long_list", limit=MAX_LESSONS)
        if self.leave_out and not self.extends:
            raise FieldError("leave_out", "content.needs_extends")
        check_pass_mark(self.pass_mark)
        check_positive("edition", self.edition)

    @cached_property
    def lessons(self) -> list[Slug]:
        return [lesson for part in self.parts for lesson in part.lessons]

    @property
    def page_files(self) -> list[str]:
        """The files of pages that the short path or the summary use, and that are no lessons."""
        pages = self.short_path.pages if self.short_path else ()
        named = [*(topic_of(page) for page in pages), self.take_away]
        return [str(name) for name in dict.fromkeys(named) if name and name not in self.lessons]

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Outline":
        # Before anything else: a newer format may have fields that this release would reject.
        version = builder.fields_node(node).values.get("version")
        if isinstance(version, Scalar) and builder.build(version, int) > VERSION:
            builder.fail(version.origin, "content.newer", version=version.text)
        outline: Outline = builder.record(node, cls)
        if not outline.lessons:
            builder.fail(node.origin, "content.empty", field="lessons")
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
        raise FieldError(name, "content.positive", field=name)


def check_pass_mark(mark: int | None) -> None:
    if mark is not None and not 1 <= mark <= 100:
        raise FieldError("pass_mark", "content.pass_mark")
