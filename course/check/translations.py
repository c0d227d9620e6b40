"""Checks that every language says everything, with the same computed values."""

import ast
import dataclasses
import re
from collections.abc import Iterator, Mapping, Sequence

from course.check.findings import Findings
from course.content.expressions.language import Expression
from course.content.identifiers import Phrase
from course.content.prose import PLACEHOLDER, Template
from course.errors import UserError
from course.i18n import LANGUAGES, language
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Fields, Items, Node, Scalar

_CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2,}")


def check_pairs(
    root: Node, languages: Sequence[str], findings: Findings, *, strict: bool = True
) -> bool:
    """Returns whether any text is in several languages. Unless `strict`, a gap only warns."""
    fields = [node for node in root.walk() if isinstance(node, Fields)]
    pairs = list(filter(Builder("", LANGUAGES).is_pair, fields))
    # One language may accept more spellings of a short text than another.
    spellings = {id(node.values.get("right")) for node in fields if _is_text_question(node)}
    is_translated = any(len(pair.values) > 1 for pair in pairs)
    for pair in pairs:
        for code in languages:
            is_blank = code in pair.values and _is_empty(pair.values[code])
            if is_blank or (code not in pair.values and (strict or is_translated)):
                warning = not (strict or is_blank)
                findings.add(pair.origin, "check.missing_translation", warning=warning, name=code)
        first, *others = pair.values.values()
        for other in others:
            if odd := _unshared_placeholders(first, other):
                findings.add(other.origin, "check.placeholders", odd=", ".join(sorted(odd)))
            lengths = {len(node.items) for node in (first, other) if isinstance(node, Items)}
            if len(lengths) > 1 and id(pair) not in spellings:
                findings.add(other.origin, "check.list_lengths")
    return is_translated


def check_untranslated(
    content: object, languages: Sequence[str], findings: Findings, *, strict: bool = True
) -> None:
    """In a course of two languages, a plain string is right only for a name, a sum or code."""
    for text in texts_in(content) if len(languages) > 1 else ():
        written = text.source if isinstance(text, Template) else text
        words = _WORD.findall(_CODE.sub("", PLACEHOLDER.sub("", written)))
        if text.translated and not written.strip():
            findings.add(text.origin, "check.missing_translation", name=language())
        elif not text.translated and len(words) > 1:
            findings.add(
                text.origin,
                "check.one_language",
                warning=not strict,
                languages=", ".join(languages),
            )


def _is_text_question(node: Fields) -> bool:
    return getattr(node.values.get("kind"), "text", "") == "text"


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and (node.block or not node.quoted)


def _unshared_placeholders(first: Node, other: Node) -> set[str]:
    ours, theirs = _placeholders(first), _placeholders(other)
    if ours == theirs:
        return set()
    return {_spelled(each, first) for each in ours} ^ {_spelled(each, other) for each in theirs}


def _placeholders(node: Node) -> set[str]:
    texts = (each.text for each in node.walk() if isinstance(each, Scalar))
    return {source for text in texts for source in PLACEHOLDER.findall(text)}


def _spelled(source: str, node: Node) -> str:
    """In one way, whatever its spaces and quotes."""
    try:
        return ast.unparse(Expression.parse(source, node.origin).tree)
    except UserError:  # Reported when the file is loaded in that language.
        return source.strip()


def texts_in(content: object) -> Iterator[Template | Phrase]:
    if isinstance(content, Template | Phrase):
        yield content
    elif isinstance(content, tuple | Mapping):
        for item in content.values() if isinstance(content, Mapping) else content:
            yield from texts_in(item)
    elif dataclasses.is_dataclass(content):
        for field in dataclasses.fields(content):
            yield from texts_in(getattr(content, field.name))
