"""Ids and titles."""

import re

from course.text.display import visible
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


class Phrase(str):
    """A title or another line of text with no Markdown, safe to show."""

    origin: Origin
    translated: bool

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Phrase":
        text = builder.scalar_node(node).text
        if len(text) > MAX_PHRASE:
            builder.fail(node.origin, "expressions.too_long", limit=MAX_PHRASE)
        phrase = cls(visible(" ".join(text.split())))
        phrase.origin, phrase.translated = node.origin, builder.in_pair
        return phrase
