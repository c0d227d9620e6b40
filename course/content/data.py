"""Samples and `vary` values."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from course.content.expressions.values import Value
from course.yamlfile.builder import PLAIN_NUMBER, Builder
from course.yamlfile.nodes import Fields, Items, Node


@dataclass(frozen=True)
class Datum:
    """A sample or a `vary` value: a number if it is written as one unquoted, and else text."""

    value: Value

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Datum":
        if isinstance(node, Items):
            return cls(tuple(item.value for item in builder.build(node, tuple[Datum, ...])))
        scalar = builder.scalar_node(node)
        if not scalar.quoted and PLAIN_NUMBER.fullmatch(scalar.text):
            return cls(builder.decimal(scalar) if "." in scalar.text else int(scalar.text))
        if scalar.padded:
            builder.note(node.origin, "content.lost_space", warning=True, text=scalar.text[:40])
        return cls(scalar.text)


@dataclass(frozen=True)
class Case:
    """One entry of a `vary` list: a value, or several named ones that go together."""

    value: Value | None = None
    named: Mapping[str, Datum] | None = None

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Case":
        if isinstance(node, Fields):
            return cls(named=builder.build(node, dict[str, Datum]))
        return cls(value=Datum.from_yaml(node, builder).value)

    def names(self, name: str) -> dict[str, Value]:
        return unwrapped(self.named or {}) if self.value is None else {name: self.value}


def unwrapped(data: Mapping[str, Datum]) -> dict[str, Value]:
    return {name: datum.value for name, datum in data.items()}


def as_text(value: Value) -> str:
    return format(value, "f") if isinstance(value, Decimal) else str(value)
