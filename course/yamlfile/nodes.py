"""Reads YAML into nodes that keep their line. Scalars stay text: the field decides their type."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from course.errors import Message, UserError
from course.text.files import MEGABYTE, read_text, repair
from course.yamlfile.problems import FileProblems, Origin, Problem, add_problem, problem_at

Keys = tuple[str, ...]

MAX_BYTES = 2 * MEGABYTE
MAX_DEPTH = 32
# Counted with aliases written out, so that a few lines cannot stand for millions.
MAX_NODES = 100_000
MAX_CHARACTERS = 2 * MAX_BYTES

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_HARD_SPACE = re.compile(r"[ -]*(?:\w+:)?\u00a0")
_COMMENT = re.compile(r" +#\S")
_CURLY = re.compile("[“”][^“”]*[“”]|[‘’][^‘’]*[‘’]")
_UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


@dataclass
class Node:
    origin: Origin

    def children(self) -> Iterable["Node"]:
        return ()

    def walk(self) -> list["Node"]:
        """Itself, and every node below it."""
        found = [self]
        for node in found:
            found += node.children()
        return found


@dataclass
class Scalar(Node):
    text: str
    quoted: bool = False
    block: bool = False
    # Unquoted, with more than one space before it: the author may have meant one as text.
    padded: bool = False
    # Unquoted: where it starts and ends in the file.
    span: tuple[int, int] | None = None


@dataclass
class Items(Node):
    items: list[Node] = field(default_factory=list)
    in_brackets: bool = False

    def children(self) -> Iterable[Node]:
        return self.items


@dataclass
class Fields(Node):
    values: dict[str, Node] = field(default_factory=dict)
    key_origins: dict[str, Origin] = field(default_factory=dict)
    in_brackets: bool = False
    # As the file has them, quoted or not.
    keys: list[Scalar] = field(default_factory=list)

    def children(self) -> Iterable[Node]:
        return self.values.values()

    def only(self, *keys: str) -> "Fields":
        return self.without(*(self.values.keys() - set(keys)))

    def with_value(self, key: str, node: Node) -> "Fields":
        return Fields(self.origin, self.values | {key: node}, {key: node.origin} | self.key_origins)

    def without(self, *keys: str) -> "Fields":
        kept = {key: node for key, node in self.values.items() if key not in keys}
        return Fields(self.origin, kept, self.key_origins)


def read_nodes(path: Path, problems: list[Problem], until: Keys = ()) -> Node:
    """Adds to `problems` what it can read past, and raises FileProblems for the rest."""
    try:
        decoded = read_text(path, limit=MAX_BYTES)
    except UserError as error:
        raise FileProblems([Problem(Origin(path), error.message)]) from error
    for notice in decoded.notices:
        if notice.key == "files.broken":  # The file may have been cut short.
            raise FileProblems([Problem(Origin(path), Message("files.cut_short", path=path))])
    return parse_nodes(decoded.text, path, problems, until)


def parse_nodes(text: str, path: Path, problems: list[Problem], until: Keys = ()) -> Node:
    """`path` only names the text in messages."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    for key in until:  # What follows it is not read, so it need not be checked or copied either.
        before, found_key, _ = text.partition(f"\n{key}:")
        text = before + found_key
    if found := _UNPRINTABLE.search(text):
        origin = Origin(path, text.count("\n", 0, found.start()) + 1)
        raise problem_at(origin, "yaml.control", char=found[0], code=f"{ord(found[0]):04x}")
    reader = _Reader(path, text, problems)
    try:
        return reader.document(until)
    except yaml.MarkedYAMLError as error:
        raise FileProblems([*problems, reader.explain(error)]) from error
    except (ValueError, OverflowError) as error:  # Pure-Python PyYAML, on \UFFFFFFFF.
        raise problem_at(Origin(path), "yaml.syntax.escape") from error


class _Reader:
    """Works from the parser's events, since PyYAML's own composer has no limits."""

    def __init__(self, path: Path, text: str, problems: list[Problem]) -> None:
        self._path = path
        self._lines = text.split("\n")
        self._problems = problems
        self._events: Iterator[Any] = yaml.parse(text, LOADER)
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._nodes = self._characters = self._deepest = 0

    def document(self, until: Keys) -> Node:
        next(self._events)
        if not isinstance(next(self._events), yaml.DocumentStartEvent):
            raise problem_at(Origin(self._path), "yaml.empty")
        root = self._node(next(self._events), 0, until)
        for event in () if until else self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                raise problem_at(self._origin(event.start_mark), "yaml.two_documents")
        return root

    def _origin(self, mark: Any) -> Origin:
        return Origin(self._path, min(mark.line + 1, len(self._lines)))

    def _note(self, origin: Origin, key: str, warning: bool = False, **values: object) -> None:
        add_problem(self._problems, Problem(origin, Message(key, **values), warning))

    def _spend(self, origin: Origin, nodes: int, characters: int, depth: int) -> None:
        self._nodes += nodes
        self._characters += characters
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise problem_at(origin, "yaml.too_deep", limit=MAX_DEPTH)
        if self._nodes > MAX_NODES or self._characters > MAX_CHARACTERS:
            raise problem_at(origin, "yaml.too_many", limit=MAX_NODES)

    def _node(self, event: Any, depth: int, until: Keys = ()) -> Node:
        origin = self._origin(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise problem_at(origin, "yaml.syntax.start", char="*")
            node, nodes, characters, height = self._anchors[event.anchor]
            self._spend(origin, nodes, characters, depth + height)
            return node
        if event.tag:
            self._note(origin, "yaml.syntax.start", char="!")
        nodes, characters, deepest = self._nodes, self._characters, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self._spend(origin, 1, len(event.value), depth)
            node = self._scalar(event, origin)
        else:
            self._spend(origin, 1, 0, depth + 1)
            is_list = isinstance(event, yaml.SequenceStartEvent)
            node = self._items(origin, depth + 1) if is_list else self._fields(origin, depth, until)
            node.in_brackets = bool(event.flow_style)
        if event.anchor:
            cost = (self._nodes - nodes, self._characters - characters, self._deepest - depth)
            self._anchors[event.anchor] = (node, *cost)
        self._deepest = max(deepest, self._deepest)
        return node

    def _scalar(self, event: Any, origin: Origin) -> Scalar:
        text = event.value
        if event.style:
            return Scalar(origin, repair(text).text, quoted=True, block=event.style in "|>")
        start, end = event.start_mark, event.end_mark
        if not text:
            return Scalar(origin, text)
        if _COMMENT.match(self._lines[end.line], end.column, end.column + 20):
            self._note(self._origin(end), "yaml.comment", True, kept=text[-30:])
        if _CURLY.fullmatch(text):
            self._note(origin, "yaml.curly")
        before = self._lines[start.line][max(start.column - 3, 0) : start.column]
        return Scalar(origin, text, padded=before == ":  ", span=(start.index, end.index))

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _items(self, origin: Origin, depth: int) -> Items:
        return Items(origin, [self._node(event, depth) for event in self._children()])

    def _fields(self, origin: Origin, depth: int, until: Keys) -> Fields:
        fields = Fields(origin)
        for event in self._children():
            key = self._node(event, depth + 1)
            if not isinstance(key, Scalar):
                raise problem_at(key.origin, "yaml.syntax.start", char="{")
            if key.text in until:
                break
            if not key.quoted and _HARD_SPACE.match(key.text):
                raise problem_at(key.origin, "yaml.syntax.nbsp")
            if key.text in fields.values:
                first = fields.key_origins[key.text].line
                self._note(key.origin, "yaml.duplicate", field=key.text[:60], first=first)
            fields.keys.append(key)
            fields.key_origins[key.text] = key.origin
            fields.values[key.text] = self._node(next(self._events), depth + 1)
        return fields

    def explain(self, error: yaml.MarkedYAMLError) -> Problem:
        """The parser's complaints are in English and for programmers: name the likely slip."""
        said = f"{error.context} {error.problem}"
        unclosed = error.context_mark and re.search("quoted scalar|flow (seq|map)|simple key", said)
        origin = self._origin(error.context_mark if unclosed else error.problem_mark)
        line = self._lines[origin.line - 1]
        value = re.sub(r"^[\s-]*(?:[\w-]+: +)?", "", line)
        # The parser may complain of a no-break space only on the line after it.
        for number in (origin.line, max(origin.line - 1, 1)):
            if _HARD_SPACE.match(self._lines[number - 1]):
                return Problem(Origin(self._path, number), Message("yaml.syntax.nbsp"))
        if line.startswith("```"):
            what = Message("yaml.syntax.fence")
        elif "\t" in line:
            what = Message("yaml.syntax.tab")
        elif "escape" in said or "hexdecimal" in said:
            what = Message("yaml.syntax.escape")
        elif re.search("[“”‘’]", value[:1] + value[-1:]):
            what = Message("yaml.curly")
        elif "quoted scalar" in said:
            what = Message("yaml.syntax.quote")
        elif "mapping values" in said and ": " in value + " ":
            what = Message("yaml.syntax.colon")
        elif "flow " in said:
            what = Message("yaml.syntax.bracket")
        elif value[:1] and value[0] in "[{`@%*&!|>\"'":
            what = Message("yaml.syntax.start", char=value[0])
        else:
            what = Message("yaml.syntax.indent")
        return Problem(origin, what)
