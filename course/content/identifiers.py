"""Ids and titles."""

import re
from itertools import count

from course.text.accents import without_accents
from course.text.display import Written, as_written
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node
from course.yamlfile.problems import Origin

MAX_PHRASE = 1_000
ID_PATTERN = re.compile(r"\w[\w-]{0,59}")


class Slug(str):
    """An id. Progress is tied to it and files are named after it, so it is kept simple."""

    origin: Origin

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Slug":
        text = builder.scalar_node(node).text
        if builder.in_pair or not ID_PATTERN.fullmatch(text):
            builder.fail(node.origin, "content.bad_id", id=text[:60])
        slug = cls(text)
        slug.origin = node.origin
        return slug


class Reference(str):
    """What another file calls a lesson, a quiz or a question. `check` sees that it exists."""

    origin: Origin

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Reference":
        reference = cls(builder.scalar_node(node).text[:130])
        reference.origin = node.origin
        return reference


def topic_of(key: str) -> str:
    """The quiz of a `quiz/question`, or the lesson of a `lesson/page`."""
    return key.partition("/")[0]


def question_key(name: str, quiz_id: str) -> str:
    """What that quiz means by `name`, which is one of its own ids or a `quiz/question`."""
    return name if "/" in name else f"{quiz_id}/{name}"


def id_from_words(words: str, taken: set[str]) -> str:
    """An id for a question that was given none, from its first words. It is added to `taken`."""
    found = re.findall(r"[^\W_]+", without_accents(words[:300].lower()))
    stem = "-".join(found[:6])[:50].strip("-") or "question"
    name = next(each for n in count(1) if (each := f"{stem}-{n}" if n > 1 else stem) not in taken)
    taken.add(name)
    return name


class Phrase(Written):
    """A title or another line of text with no Markdown, safe to show."""

    origin: Origin
    translated: bool

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Phrase":
        text = builder.scalar_node(node).text
        if len(text) > MAX_PHRASE:
            builder.fail(node.origin, "expressions.too_long", limit=MAX_PHRASE)
        phrase = cls(as_written(" ".join(text.split())))
        phrase.origin, phrase.translated = node.origin, builder.in_pair
        return phrase
