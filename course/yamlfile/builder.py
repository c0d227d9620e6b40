"""Turns nodes into dataclasses, going on after a problem so as to report them all."""

import dataclasses
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NamedTuple,
    NoReturn,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from course.errors import Message, UserError
from course.text.numbers import parse_number
from course.yamlfile.nodes import Fields, Items, Node, Scalar
from course.yamlfile.problems import (
    MAX_PROBLEMS,
    FieldError,
    Origin,
    Problem,
    add_problem,
    nearest,
    suggestion,
)

T = TypeVar("T")

MAX_ITEMS = 1_000
_SWITCHES = {"true": True, "yes": True, "sí": True, "si": True, "false": False, "no": False}
PLAIN_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,12})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")


class Invalid(Exception):
    """The value could not be built, and the builder has noted why."""


class Builder:
    """Builds in one `language`: wherever an `en:`/`es:` pair stands, its value in that one.

    A class with a `from_yaml(node, builder)` method builds itself, and one with
    `expand_yaml(fields, builder)` first has its shorthand written out. A dataclass field named
    `origin` gets the file and line, and one with `metadata={"yaml": False}` is never read.
    Text in place of False is what the file calls the field.
    """

    def __init__(self, language: str = "", languages: Collection[str] = ()) -> None:
        self.language = language
        self.languages = languages
        self.problems: list[Problem] = []
        self.in_pair = False
        # The whole file, for a value whose meaning depends on what else is in it.
        self.root: Node | None = None

    def note(self, origin: Origin, key: str, /, *, warning: bool = False, **values: object) -> None:
        add_problem(self.problems, Problem(origin, Message(key, **values), warning))

    def fail(self, origin: Origin, key: str, /, **values: object) -> NoReturn:
        self.note(origin, key, warning=False, **values)
        raise Invalid

    def is_pair(self, node: Node) -> bool:
        keys = node.values.keys() if isinstance(node, Fields) else ()
        return bool(keys) and all(key in self.languages for key in keys)

    def build(self, node: Node, shape: Any) -> Any:
        if isinstance(node, Fields) and self.is_pair(node):
            outer, self.in_pair = self.in_pair, True
            try:
                chosen = node.values.get(self.language) or next(iter(node.values.values()))
                return self.build(chosen, shape)
            finally:
                self.in_pair = outer
        container, arguments = _taken_apart(shape)
        if container in (Union, UnionType):
            return self.build(node, next(kind for kind in arguments if kind is not NoneType))
        if container is tuple:
            items = node.items if isinstance(node, Items) else [] if _is_blank(node) else [node]
            if len(items) > MAX_ITEMS:
                self.fail(node.origin, "yaml.long_list", limit=MAX_ITEMS)
            return tuple(self.each(partial(self.build, item, arguments[0]) for item in items))
        if container in (dict, Mapping):
            named = self.fields_node(node).values
            built = self.each(partial(self.build, item, arguments[1]) for item in named.values())
            return dict(zip(named, built, strict=True))
        if hasattr(shape, "from_yaml"):
            return shape.from_yaml(node, self)
        if dataclasses.is_dataclass(shape):
            return self.record(node, shape)
        return self._scalar(self.scalar_node(node), shape)

    def each(self, steps: Iterable[Callable[[], Any]]) -> list[Any]:
        """Runs every step, even after one fails."""
        built, failed = [], False
        for step in steps:
            try:
                built.append(step())
            except Invalid:
                failed = True
        if failed:
            raise Invalid
        return built

    def record(self, node: Node, shape: Any, *, also: Iterable[str] = (), **given: Any) -> Any:
        """A dataclass. `also` lists the keys that the caller has dealt with, for suggestions."""
        fields = self.fields_node(node)
        if hasattr(shape, "expand_yaml"):
            fields = shape.expand_yaml(fields, self)
        found = fields.values.keys() | given.keys()
        missing = [name for name in _required(shape) if name not in found]
        unknown = list(fields.values.keys() - _readable_fields(shape).keys())[:MAX_PROBLEMS]
        # A misspelt field is one slip, and gets one message.
        misspelt = {nearest(name, [*_readable_fields(shape), *also]) for name in unknown}
        for name in missing:
            if name not in misspelt:
                self.note(node.origin, "yaml.missing", field=name)
        values = self.values(fields, shape, also)
        if missing:
            raise Invalid
        if "origin" in shape.__dataclass_fields__:
            values["origin"] = node.origin
        return self.checked(node.origin, lambda: shape(**values, **given), fields.key_origins)

    def values(self, fields: Fields, shape: Any, also: Iterable[str] = ()) -> dict[str, Any]:
        """Those of a dataclass's fields that `fields` sets."""
        known = _readable_fields(shape)

        def value(name: str) -> Any:
            if name not in known:
                hint = suggestion(name, [*known, *also])
                origin = fields.key_origins[name]
                self.fail(origin, "yaml.unknown_field", field=name[:60], hint=hint)
            return self.build(fields.values[name], known[name].type)

        built = self.each(partial(value, name) for name in fields.values)
        return {known[name].name: one for name, one in zip(fields.values, built, strict=True)}

    def checked(
        self, origin: Origin, make: Callable[[], T], lines: Mapping[str, Origin] | None = None
    ) -> T:
        """Notes a UserError from `make` at `origin`, or at its field's line if `lines` has it."""
        try:
            return make()
        except UserError as error:
            if lines and isinstance(error, FieldError):
                origin = lines.get(error.field, origin)
            add_problem(self.problems, Problem(origin, error.message))
            raise Invalid from error

    def fields_node(self, node: Node) -> Fields:
        if _is_blank(node):
            return Fields(node.origin)
        if not isinstance(node, Fields):
            self.fail(node.origin, "yaml.needs_fields")
        return node

    def scalar_node(self, node: Node) -> Scalar:
        if isinstance(node, Scalar):
            return node
        if not isinstance(node, Fields):
            self.fail(node.origin, "yaml.list_for_text")
        strays = [key for key in node.values if key not in self.languages]
        if strays and len(strays) < len(node.values):
            origin, codes = node.key_origins[strays[0]], ", ".join(self.languages)
            self.fail(origin, "yaml.not_a_language", field=strays[0][:40], languages=codes)
        self.note(node.origin, "yaml.syntax.colon")
        raise Invalid

    def decimal(self, node: Scalar) -> Decimal:
        if PLAIN_NUMBER.fullmatch(node.text) and not _GROUPED.fullmatch(node.text):
            return Decimal(node.text)
        return self.checked(node.origin, lambda: parse_number(node.text))

    def _scalar(self, node: Scalar, shape: Any) -> Any:
        if shape is str:
            return node.text
        if shape is Decimal:
            return self.decimal(node)
        if shape is int:
            return int(self.checked(node.origin, lambda: parse_number(node.text, whole=True)))
        choices = {str(choice): choice for choice in get_args(shape)}
        if get_origin(shape) is not Literal:
            assert shape is bool, shape
            choices = _SWITCHES
        if (word := node.text if node.text in choices else node.text.lower()) not in choices:
            hint = suggestion(word, choices)
            self.fail(node.origin, "yaml.not_allowed", value=node.text[:40], hint=hint)
        return choices[word]


class _Field(NamedTuple):
    name: str
    type: Any


@cache
def _taken_apart(shape: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(shape), get_args(shape)


@cache
def _readable_fields(shape: Any) -> dict[str, _Field]:
    """Each field that a file may set, by what the file calls it."""
    types = get_type_hints(shape)
    return {
        field.metadata.get("yaml", field.name): _Field(field.name, types[field.name])
        for field in dataclasses.fields(shape)
        if field.init and field.name != "origin" and field.metadata.get("yaml", True)
    }


@cache
def _required(shape: Any) -> list[str]:
    return [
        field.name
        for field in dataclasses.fields(shape)
        if field.name in _readable_fields(shape)
        and field.default is field.default_factory is dataclasses.MISSING
    ]


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text and not node.quoted
