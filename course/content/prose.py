"""A course's text: Markdown with `{{ }}` in it, and the blocks that it becomes.

Values are put in after the Markdown is parsed, so `<s>` or `__init__` in a sample stay as they are.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from course.content.expressions.language import Expression, Scope
from course.content.expressions.values import Bar, Id, Merges, Pieces, Step, Value
from course.text.chips import plain_chips
from course.text.display import as_written, visible
from course.text.numbers import format_number
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node
from course.yamlfile.problems import Origin

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MAX_TEMPLATE = 20_000
_RENDER_WORK = 30
PLACEHOLDER = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.DOTALL)
# A file cannot hold this code point, so it can only be a placeholder's stand-in.
_SLOT = "\uffff"
_SLOTS = re.compile(f"{_SLOT}([0-9]+){_SLOT}")

Style = Literal["", "strong", "em", "code", "value", "chips", "bar"]


class Run(NamedTuple):
    """Text in one style, safe to show. Chips have their `pieces` too, and a bar its measures."""

    text: str
    style: Style = ""
    pieces: tuple[bytes, ...] = ()
    share: float = 0
    width: int = 0


Line = tuple[Run, ...]


class Block(NamedTuple):
    kind: Literal["paragraph", "heading", "item", "quote", "code", "table"]
    runs: Line = ()
    marker: str = ""
    rows: tuple[tuple[Line, ...], ...] = ()
    right_aligned: tuple[bool, ...] = ()


class Prose:
    """Given a function, it makes its blocks on first use: most that `check` renders is not read."""

    def __init__(self, blocks: tuple[Block, ...] | Callable[[], tuple[Block, ...]] = ()) -> None:
        self._blocks = blocks

    @property
    def blocks(self) -> tuple[Block, ...]:
        blocks = self._blocks
        if callable(blocks):
            blocks = self._blocks = blocks()
        return blocks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Prose) and self.blocks == other.blocks

    def __hash__(self) -> int:
        return hash(self.blocks)

    def __repr__(self) -> str:
        return f"Prose({self.blocks!r})"

    @classmethod
    def of(cls, *runs: Run | str) -> "Prose":
        return cls((Block("paragraph", tuple(Run(r) if isinstance(r, str) else r for r in runs)),))

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def __add__(self, other: "Prose") -> "Prose":
        return Prose(self.blocks + other.blocks) if other else self

    @cached_property
    def text(self) -> str:
        """Without styles, for plain mode and JSON."""
        text, previous = "", ""
        for block in self.blocks:
            text += "\n" if previous == block.kind == "item" else "\n\n" if previous else ""
            rows = (" | ".join(map(line_text, row)) for row in block.rows)
            text += "\n".join(rows) or block.marker + line_text(block.runs)
            previous = block.kind
        return text


def line_text(runs: Line) -> str:
    return "".join(run.text for run in runs)


def chips_run(pieces: Sequence[bytes]) -> Run:
    return Run(plain_chips(pieces), "chips", tuple(pieces))


def value_runs(value: Value, language: str) -> list[Run]:
    match value:
        case Pieces(items):
            return [chips_run(items)]
        case Step(pieces=Pieces(items), chunk_sizes=sizes):
            chunks = (items[start:end] for start, end in pairwise(accumulate(sizes, initial=0)))
            return [run for chunk in chunks for run in (Run(" ┃ "), chips_run(chunk))][1:]
        case Merges(items, scores):
            runs = []
            for index, (left, right) in enumerate(items):
                runs += [Run(", " if index else ""), chips_run([left]), Run("\u00a0+\u00a0")]
                runs.append(chips_run([right]))
                if scores:
                    runs.append(Run(f"\u00a0({format_number(scores[index], language)})", "value"))
            return runs
        case tuple():
            return [run for item in value for run in (Run(", "), *value_runs(item, language))][1:]
        case Bar():
            return [Run(str(value), "bar", share=value.share, width=value.width)]
        case bool() | Id():
            return [Run(str(value).lower(), "value")]
        case int() | Decimal():
            return [Run(format_number(value, language), "value")]
    return [Run(visible(str(value), lines=True), "value")]


@dataclass(frozen=True)
class Template:
    source: str
    origin: Origin
    # Whether it came from an `en:`/`es:` pair.
    translated: bool = False
    expressions: tuple[Expression, ...] = field(default=(), compare=False)

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Template":
        scalar = builder.scalar_node(node)
        source = scalar.text.replace(_SLOT, "")
        if len(source) > MAX_TEMPLATE:
            builder.fail(node.origin, "expressions.too_long", limit=MAX_TEMPLATE)
        if source.count("{{") != len(PLACEHOLDER.findall(source)) or "{{" in source.split("}}")[-1]:
            builder.fail(node.origin, "expressions.unclosed")

        def parse(match: re.Match[str]) -> Expression:
            below = source.count("\n", 0, match.start()) + 1 if scalar.block else 0
            origin = Origin(node.origin.path, node.origin.line + below)
            return builder.checked(origin, lambda: Expression.parse(match[1], origin))

        steps = ((lambda found=found: parse(found)) for found in PLACEHOLDER.finditer(source))
        return cls(source, node.origin, builder.in_pair, tuple(builder.each(steps)))

    def fill(self, written: Callable[[Expression], str]) -> str:
        """The source with its values put in, and no Markdown read. `\\{` stands for a brace."""
        values = map(written, self.expressions)
        parts = PLACEHOLDER.split(self.source.rstrip("\n"))
        return "".join(
            next(values) if index % 2 else part.replace("\\{", "{")
            for index, part in enumerate(parts)
        )

    def render(self, scope: Scope) -> Prose:
        scope.meter.spend(_RENDER_WORK + len(self.source), self.origin)
        values = [scope.value(each) for each in self.expressions]
        language = scope.context.language
        return Prose(
            lambda: _blocks(self.source, *(tuple(value_runs(v, language)) for v in values))
        )


@lru_cache(maxsize=1024)  # A class reads the same pages.
def _blocks(source: str, *values: Line) -> tuple[Block, ...]:
    def fill(runs: Line) -> Line:
        return tuple(filled for run in runs for filled in _filled(run, values))

    return tuple(
        block._replace(runs=fill(block.runs), rows=tuple(tuple(map(fill, r)) for r in block.rows))
        for block in parse_markdown(source)
    )


def render(template: Template | None, scope: Scope) -> Prose:
    return template.render(scope) if template else Prose()


@lru_cache(maxsize=512)
def _parts(run: Run) -> tuple[Run | int, ...]:
    """Its written words, and between them the number of each value to put in."""
    return tuple(
        int(part)
        if index % 2
        else Run(as_written(part.replace("\t", "    "), lines=True), run.style)
        for index, part in enumerate(_SLOTS.split(run.text))
    )


def _filled(run: Run, values: Sequence[Line]) -> Iterator[Run]:
    for part in _parts(run):
        if isinstance(part, Run):
            yield part
            continue
        for value in values[part] if part < len(values) else ():
            is_text = value.style not in ("chips", "bar")
            yield Run(value.text, run.style) if run.style and is_text else value


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    rules = ["emphasis", "backticks", "escape", "newline", "fence", "list", "table"]
    parser = MarkdownIt("zero").enable([*rules, "blockquote", "heading"])
    # It lists its rules during its first parse, and another thread would find the lists half made.
    parser.parse("A *first* parse.")
    return parser


@lru_cache(maxsize=8192)
def parse_markdown(source: str) -> tuple[Block, ...]:
    numbers = iter(range(len(source)))
    marked = PLACEHOLDER.sub(lambda _: f"{_SLOT}{next(numbers)}{_SLOT}", source)
    blocks: list[Block] = []
    inside: list[str] = []
    marker = ""
    tokens = iter(_markdown().parse(marked))
    for token in tokens:
        if token.type == "table_open":
            blocks.append(_table(tokens))
        elif token.type == "fence":
            blocks.append(Block("code", (Run(token.content.rstrip("\n"), "code"),)))
        elif token.type == "inline" and "list_item_open" in inside:
            indent = "  " * (inside.count("list_item_open") - 1)
            blocks.append(Block("item", _inline(token), indent + marker))
            marker = " " * len(marker)
        elif token.type == "inline" and "blockquote_open" in inside:
            blocks.append(Block("quote", _inline(token)))
        elif token.type == "inline":
            heading = "heading_open" in inside
            blocks.append(Block("heading" if heading else "paragraph", _inline(token)))
        elif token.nesting == 1:
            inside.append(token.type)
            if token.type == "list_item_open":
                marker = f"{token.info}. " if token.info else "• "
        elif token.nesting == -1:
            inside.pop()
    return tuple(blocks)


def _table(tokens: Iterator["Token"]) -> Block:
    rows: list[list[Line]] = []
    right_aligned = []
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            right_aligned.append(token.attrs.get("style") == "text-align:right")
        elif token.type == "inline":
            rows[-1].append(_inline(token))
    return Block("table", rows=tuple(map(tuple, rows)), right_aligned=tuple(right_aligned))


def _inline(token: "Token") -> Line:
    runs = []
    styles: list[Style] = [""]
    for child in token.children or ():
        if child.nesting == 1:
            styles.append("strong" if child.type == "strong_open" else "em")
        elif child.nesting == -1:
            styles.pop()
        else:
            text = {"softbreak": " ", "hardbreak": "\n"}.get(child.type, child.content)
            runs.append(Run(text, "code" if child.type == "code_inline" else styles[-1]))
    return tuple(runs)
