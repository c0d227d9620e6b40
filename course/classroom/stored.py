"""The JSON files of a class, read into dataclasses. They pass through many hands."""

import json
from collections.abc import Mapping
from dataclasses import asdict, fields, is_dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from course.errors import UserError
from course.text.files import MEGABYTE, decode, read_bytes

T = TypeVar("T")

# The newest that this release reads. Version 2 adds an assignment's `edition`.
VERSION = 2
MAX_BYTES = 2 * MEGABYTE
MAX_TEXT = 20_000


def stored_text(format_name: str, record: Any) -> str:
    # ASCII only, so that no editor or mail program can spoil a name by its encoding.
    entries = {"format": format_name, "version": record.assignment.version, **asdict(record)}
    return json.dumps(entries, default=datetime.isoformat, indent=1) + "\n"


def text_of(path: Path) -> str:
    """An empty string for a file that is not text."""
    data = read_bytes(path, limit=MAX_BYTES)
    try:
        return decode(data, name=str(path)).text
    except UserError:
        # UTF-16 that was cut inside a character still shows what it was.
        return data.decode("utf-16", "ignore") if data[:2] in (b"\xff\xfe", b"\xfe\xff") else ""


def parse_stored(text: str, format_name: str, shape: type[T], path: Path) -> T:
    try:
        entries = json.loads(text)
        if entries["format"] != format_name or _typed(entries["version"], int) < 1:
            raise ValueError
        if entries["version"] <= VERSION:
            record: T = _typed(entries, shape)
            return record
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError, UserError) as error:
        is_ours = format_name in text or not text.strip()
        raise UserError(f"classroom.{'damaged' if is_ours else 'foreign'}", path=path) from error
    raise UserError("classroom.newer", path=path)


def _typed(value: Any, kind: Any) -> Any:
    if kind is str and type(value) is str and len(value) <= MAX_TEXT:
        return value.encode().decode()  # Refuses a lone surrogate.
    if kind is int and type(value) is int and 0 <= value < 2**63:
        return value
    if kind is datetime and (moment := datetime.fromisoformat(value)).tzinfo:
        # A school computer with a flat battery may well say 1970.
        return moment.replace(year=min(max(moment.year, 1972), 2996))
    container, arguments = get_origin(kind), get_args(kind)
    if container is UnionType:
        return None if value is None else _typed(value, arguments[0])
    if container is Literal and value in arguments:
        return value
    if container is tuple and isinstance(value, list):
        return tuple(_typed(item, arguments[0]) for item in value)
    if container is Mapping and isinstance(value, dict):
        return {_typed(name, str): _typed(item, str) for name, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        # A field that a later version added has a default, and any other is required.
        added = {field.name for field in fields(kind) if field.metadata.get("added")} - value.keys()
        present = ((name, each) for name, each in _types(kind) if name not in added)
        return kind(**{name: _typed(value[name], each) for name, each in present})
    raise ValueError(kind)


@cache
def _types(shape: Any) -> list[tuple[str, Any]]:
    hints = get_type_hints(shape)
    return [(field.name, hints[field.name]) for field in fields(shape)]
