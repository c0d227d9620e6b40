"""The quick way to write a question: `right: some text`, and a plain list of wrong options.

A bare answer may be words or a value to compute. It is computed when it calls a function or uses
a name that the file defines, so `right: count(word)` and `right: Lima` both do what they say.
"""

import ast
import re
from collections.abc import Collection, Iterator
from typing import Literal

from course.content.expressions.language import Expression
from course.content.expressions.table import FUNCTIONS
from course.errors import UserError
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Fields, Items, Node, Scalar
from course.yamlfile.problems import nearest

# A `constant`, such as 1969 or 1/2, could be either: the answers beside it decide.
Reading = Literal["words", "computed", "constant"]


def with_words_marked(question: Fields, builder: Builder, *, is_typed: bool) -> Fields:
    """`question`, with each bare answer that is words put under `text:`."""
    listed = {side: _listed(question.values.get(side)) for side in ("right", "wrong")}
    answers = [*listed["right"], *listed["wrong"]]
    names = {*_defined(builder.root), *_defined(question)}
    readings = {a.text: _reading(a, names) for a in answers if isinstance(a, Scalar)}
    computes = (
        "computed" in readings.values()
        or any(isinstance(answer, Fields) and "value" in answer.values for answer in answers)
        or bool(question.values.keys() & {"format", "unit"})
    )
    is_plain = any(isinstance(answer, Scalar) for answer in listed["wrong"])
    constants_are_words = not computes and (is_typed or is_plain or "words" in readings.values())

    def marked(answer: Node) -> Node:
        if not isinstance(answer, Scalar):
            return answer
        reading = readings[answer.text]
        if reading == "words" or (reading == "constant" and constants_are_words):
            return Fields(answer.origin, {"text": answer}, {"text": answer.origin})
        return answer

    values = {
        side: Items(question.values[side].origin, list(map(marked, nodes)))
        for side, nodes in listed.items()
        if any(isinstance(node, Scalar) for node in nodes)
    }
    return Fields(question.origin, question.values | values, question.key_origins)


def _listed(node: Node | None) -> list[Node]:
    if isinstance(node, Items):
        return node.items
    is_blank = node is None or (isinstance(node, Scalar) and not node.text and not node.quoted)
    return [] if is_blank or node is None else [node]


def _defined(holder: Node | None) -> Iterator[str]:
    """The names under `samples`, `let` and `vary`, and those of the cases of a `vary`."""
    for section in ("samples", "let", "vary"):
        yield from _keys(holder.values.get(section) if isinstance(holder, Fields) else None)


def _keys(node: Node | None) -> Iterator[str]:
    if isinstance(node, Fields):
        yield from node.values
    children = node.values.values() if isinstance(node, Fields) else getattr(node, "items", ())
    for child in children:
        yield from _keys(child)


def _reading(answer: Scalar, names: Collection[str]) -> Reading:
    try:
        nodes = list(ast.walk(Expression.parse(answer.text, answer.origin).tree))
    except UserError:
        return "computed" if _is_mistyped_call(answer.text, names) else "words"
    used = {node.id for node in nodes if isinstance(node, ast.Name)} - {"true", "false"}
    if not used:
        return "constant"
    known = {name for name in used if name in names}
    # `2 * m` is a sum with a slip in it, but `byte-pair` and `km/h` are words.
    operators = {type(node.op) for node in nodes if isinstance(node, ast.BinOp)}
    is_multiple = bool(names) and bool(re.search(r"\d \* |\* \d", answer.text))
    is_sum = bool(operators - {ast.Sub}) if known else is_multiple
    is_call = any(isinstance(node, ast.Call) for node in nodes)
    return "computed" if is_call or known == used or is_sum else "words"


def _is_mistyped_call(text: str, names: Collection[str]) -> bool:
    """`cuont(word)` must be reported as a slip, while `print(x)` is only words."""
    if not (call := re.match(r"(\w+)\((.*)", text)) or "{{" in text:
        return False
    takes_name = any(word in names for word in re.findall(r"\w+", call[2]))
    return call[1] in FUNCTIONS or (takes_name and nearest(call[1], list(FUNCTIONS)) is not None)
