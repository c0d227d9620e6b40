"""Questions and quizzes, as their authors write them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from course.content.data import Case, Datum, as_text
from course.content.expressions.language import Expression, Scope
from course.content.identifiers import Phrase, Reference, Slug, id_from_words
from course.content.outline import check_pass_mark, check_positive
from course.content.prose import Template
from course.content.shorthand import with_words_marked
from course.errors import UserError
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Fields, Items, Node, Scalar
from course.yamlfile.problems import FieldError, Origin

# Each has a module of its name in `course/quiz/kinds/`, with all its rules.
Kind = Literal["choice", "multi", "number", "split", "merge", "order", "text"]
# In these a bare answer is always a value to compute. In the others it may be words.
_ONLY_COMPUTED = ("number", "split", "merge")
Ignorable = Literal["case", "accents", "spaces"]
# Options are picked by one digit. Answers that are typed and never listed can be more.
MAX_OPTIONS = 9
MAX_ANSWERS = 50


@dataclass(frozen=True, kw_only=True)
class Answer:
    """A computed `value`, or a `text`."""

    origin: Origin
    value: Expression | None = None
    text: Template | None = None
    why: Template | None = None
    misconception: Slug | None = None

    def __post_init__(self) -> None:
        if (self.value is None) == (self.text is None):
            raise UserError("content.value_or_text")

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Answer":
        if isinstance(node, Scalar):
            # Only words need translating, so the halves of an en/es pair are text.
            name = "text" if builder.in_pair else "value"
            node = Fields(node.origin, {name: node}, {name: node.origin})
        answer: Answer = builder.record(node, cls)
        return answer

    def literal(self, scope: Scope) -> str:
        """As a learner would type it: no Markdown is read, and numbers have no thousands marks."""
        if self.value is not None:
            return as_text(scope.value(self.value))
        assert self.text is not None
        return self.text.fill(lambda expression: as_text(scope.value(expression)))


@dataclass(frozen=True, kw_only=True)
class Question:
    origin: Origin
    id: Slug
    kind: Kind = "choice"
    # The lesson page that teaches it: `page`, or `lesson/page`.
    page: str = ""
    # The first edition of the course that asks it, and the first that no longer does.
    since: int = 1
    retired: int | None = None
    # The question that takes over a retired one's place in a learner's mastery and practice.
    replaced_by: Slug | None = None
    # Never in one round with these, each an `id` of this quiz or a `quiz/id`.
    not_with: tuple[Reference, ...] = ()
    vary: Mapping[str, tuple[Case, ...]] = field(default_factory=dict)
    let: Mapping[str, Expression] = field(default_factory=dict)
    where: Expression | None = None
    claims: tuple[Expression, ...] = ()
    ask: Template
    right: tuple[Answer, ...]
    wrong: tuple[Answer, ...] = ()
    why: Template | None = None
    # Feedback for a wrong answer that has no `why` of its own.
    otherwise: Template | None = None
    hint: Template | None = None
    format: Literal["number", "money", "percent"] = "number"
    unit: str = ""
    tolerance: Expression | None = None
    ignore: tuple[Ignorable, ...] = ("case", "accents", "spaces")

    def __post_init__(self) -> None:
        if len(self.right) + len(self.wrong) > MAX_ANSWERS:
            raise UserError("content.too_many_options", limit=MAX_ANSWERS)
        for name, cases in self.vary.items():
            if not cases:
                raise FieldError("vary", "content.empty_vary", name=name)

    def is_in(self, edition: int) -> bool:
        return self.since <= edition and (self.retired is None or edition < self.retired)

    @classmethod
    def expand_yaml(cls, fields: Fields, builder: Builder) -> Fields:
        written = fields.values.get("kind")
        kind = written.text.lower() if isinstance(written, Scalar) else "choice"
        if kind in _ONLY_COMPUTED or builder.in_pair:
            return fields
        return with_words_marked(fields, builder, is_typed=kind == "text")

    @property
    def is_computed(self) -> bool:
        return all(answer.value for answer in (*self.right, *self.wrong))


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """What lessons and quizzes share: the names and the tokenizer that their expressions see."""

    origin: Origin
    id: Slug
    tokenizer: Slug | None = None
    samples: Mapping[str, Datum] = field(default_factory=dict)
    let: Mapping[str, Expression] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Quiz(Sheet):
    """The quiz of the lesson with the same id, or one that stands alone."""

    title: Phrase | None = None
    pass_mark: int | None = None
    # How many of its questions one round asks. By default, all.
    asks: int | None = None
    questions: tuple[Question, ...]
    # The ids of the questions that a teacher has added to a bundled quiz.
    added: tuple[str, ...] = field(default=(), metadata={"yaml": False})

    @classmethod
    def expand_yaml(cls, fields: Fields, builder: Builder) -> Fields:
        """Gives an id to each question that has none."""
        if not isinstance(listed := fields.values.get("questions"), Items):
            return fields
        ids = (node.values.get("id") for node in listed.items if isinstance(node, Fields))
        taken = {node.text for node in ids if isinstance(node, Scalar)}

        def with_id(node: Node) -> Node:
            if not isinstance(node, Fields) or "id" in node.values or builder.is_pair(node):
                return node
            ask = node.values.get("ask")
            if isinstance(ask, Fields):  # The first language's words give the id in all.
                ask = next(iter(ask.values.values()), None)
            name = id_from_words(ask.text if isinstance(ask, Scalar) else "", taken)
            return node.with_value("id", Scalar(node.origin, name))

        return fields.with_value("questions", Items(listed.origin, [*map(with_id, listed.items)]))

    def __post_init__(self) -> None:
        if not self.questions:
            raise UserError("content.empty", field="questions")
        check_pass_mark(self.pass_mark)
        check_positive("asks", self.asks)

    @cached_property
    def by_id(self) -> dict[str, Question]:
        """Of two with one id, which `check` reports, the first."""
        return {question.id: question for question in reversed(self.questions)}
