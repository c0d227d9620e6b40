"""Reads a log of what requests used: the providers' replies as JSON, or a table of counts."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from course.budget.json_lines import after_gap, json_values
from course.errors import Message, UserError
from course.i18n import language
from course.text.numbers import parse_count

# Each count, and the columns that hold it. `input` includes the cached tokens, as OpenAI counts
# it. Anthropic's two columns come on top of it.
_COLUMNS = {
    "model": "model model_id model_name model_version modelo",
    "input": "input_tokens prompt_tokens tokens_in input tokens_de_entrada tokens_entrada entrada",
    "output": "output_tokens completion_tokens tokens_out output tokens_de_salida tokens_salida "
    "salida",
    "read": "cached_tokens cached_input_tokens input_cached_tokens cache_read_tokens "
    "tokens_en_cache",
    "written": "cache_write_tokens",
    "read_besides": "cache_read_input_tokens",
    "written_besides": "cache_creation_input_tokens cache_creation_tokens",
    "requests": "num_model_requests requests peticiones",
    "batch": "batch",
}
_COLUMN_OF = {
    name.replace("_", ""): column for column, names in _COLUMNS.items() for name in names.split()
}
# Columns whose tokens are already in other columns, so ignoring them loses nothing.
_IMPLIED = {"totaltokens", "reasoningtokens", "inputuncachedtokens", "tokenstotales"}
_USAGE_KEYS = ("usage", "usageMetadata", "usage_metadata")
# Where batches, streams and logging tools keep the reply.
_WRAPPERS = ("response", "body", "result", "message")
_HEADER_WITHIN = 30
_YES = ("true", "yes", "1", "verdadero", "si")


@dataclass(frozen=True)
class Counts:
    """`input` includes the tokens read from a cache and those written to it."""

    input: int = 0
    output: int = 0
    read: int = 0
    written: int = 0
    requests: int = 1


@dataclass(frozen=True, kw_only=True)
class Row:
    """Has `counts`, or a provider's `reply` that holds them, or else a `problem`."""

    line: int
    model: str = ""
    counts: Counts | None = None
    reply: Mapping[str, Any] | None = None
    batch: bool = False
    problem: Message | None = None


@dataclass
class UsageLog:
    text: str
    # Columns that count tokens and are not understood. Filled in as the rows are read.
    unread: dict[str, None] = field(default_factory=dict)

    def rows(self) -> Iterator[Row]:
        start = after_gap(self.text, 0)
        is_json = re.match(r"\{|\[\s*\{", self.text[start : start + 200])
        return self._json_rows() if is_json else self._table_rows()

    def _json_rows(self) -> Iterator[Row]:
        for line, value in _json_entries(self.text):
            for entry in value if isinstance(value, list) else [value]:
                if isinstance(entry, dict):
                    yield self._json_row(line, entry)
                else:
                    yield Row(line=line, problem=Message("usage.broken"))

    def _json_row(self, line: int, entry: dict[str, Any]) -> Row:
        reply, model = entry, ""
        while True:
            names = (reply.get(key) for key in ("model", "modelVersion", "model_version"))
            model = next((name for name in names if isinstance(name, str)), model)
            if any(isinstance(reply.get(key), dict) for key in _USAGE_KEYS):
                return Row(line=line, model=model, reply=reply, batch="custom_id" in entry)
            if not (inner := [reply[k] for k in _WRAPPERS if isinstance(reply.get(k), dict)]):
                break
            reply = inner[0]
        cells = {_column(key): "" if value is None else str(value) for key, value in entry.items()}
        if "input" not in cells:
            return Row(line=line, model=model, problem=Message("usage.no_usage"))
        self._note_unread(list(entry))
        return _counted_row(line, cells)

    def _table_rows(self) -> Iterator[Row]:
        try:
            reader, header = _find_header(self.text)
            self._note_unread(header)
            columns = [_column(name) for name in header]
            for cells in reader:
                if not any(map(str.strip, cells)) or cells == header:
                    continue
                last = max(n for n, column in enumerate(columns) if column in ("input", "output"))
                if len(cells) <= last or any(map(str.strip, cells[len(header) :])):
                    yield Row(line=reader.line_num, problem=Message("usage.ragged"))
                else:
                    yield _counted_row(reader.line_num, dict(zip(columns, cells, strict=False)))
        except csv.Error as error:
            raise UserError("usage.not_a_log") from error

    def _note_unread(self, names: list[str]) -> None:
        for name in names:
            if re.search("token|cach", _bare(name)) and not _column(name):
                self.unread |= {} if _bare(name) in _IMPLIED else {name[:60]: None}


def _json_entries(text: str) -> Iterator[tuple[int, Any]]:
    """A log is often cut short, so one broken line must not cost the others. It gives None."""
    lines = io.StringIO(text, newline=None)
    filled = ((n, line) for n, line in enumerate(lines, start=1) if after_gap(line, 0) < len(line))
    if re.match(r"\s*[\[{]\s*?[\r\n]", text):  # Indented, and so not a value a line.
        try:
            yield from json_values(text)
        except (ValueError, RecursionError) as error:
            line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
            raise UserError("usage.broken_at", line=line) from error
        return
    for number, line_text in filled:
        try:
            yield from [(number, value) for _, value in json_values(line_text)]
        except (ValueError, RecursionError):
            yield number, None


def _find_header(text: str) -> tuple[Any, list[str]]:
    """A reader that stands just after the header, which may have a title above it."""
    for separator in ",;\t|":
        lines = io.StringIO(text, newline=None)
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        for cells in islice(reader, _HEADER_WITHIN):
            columns = [column for column in map(_column, cells) if column]
            if {"input", "output"} <= set(columns):
                if twice := [cell for cell in cells if columns.count(_column(cell)) > 1]:
                    raise UserError("usage.twice", names=", ".join(twice))
                return reader, cells
    raise UserError("usage.not_a_log")


def _counted_row(line: int, cells: Mapping[str, str]) -> Row:
    model = cells.get("model", "").strip()

    def count(column: str, default: int | None = 0) -> int:
        typed = cells.get(column, "").strip()
        if not typed and default is None:
            raise UserError("usage.no_usage")
        return parse_count(typed, language=language()) if typed else default or 0

    try:
        read, written = count("read_besides"), count("written_besides")
        counts = Counts(
            count("input", None) + read + written,
            count("output", None if "output" in cells else 0),
            count("read") + read,
            count("written") + written,
            max(count("requests"), 1),
        )
    except UserError as error:
        return Row(line=line, model=model, problem=error.message)
    return Row(line=line, model=model, counts=counts, batch=_bare(cells.get("batch", "")) in _YES)


def _column(name: str) -> str:
    return _COLUMN_OF.get(_bare(name), "")


def _bare(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name[:100]).lower())
