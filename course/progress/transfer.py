"""The file that moves a learner's progress to another machine."""

import json
from datetime import datetime
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints

from course.errors import UserError
from course.progress.records import Answer, Mark, Place, Round
from course.progress.rows import Record, time_text
from course.progress.store import Store
from course.text.files import read_text

FORMAT = "tokentutor-progress"
VERSION = 1
_LISTS: dict[str, type[Record]] = {
    "rounds": Round,
    "answers": Answer,
    "marks": Mark,
    "places": Place,
}


def export_progress(store: Store, course_id: str) -> str:
    records = store.everything()
    lists = {
        name: [vars(record) for record in records if isinstance(record, shape)]
        for name, shape in _LISTS.items()
    }
    exported = {"format": FORMAT, "version": VERSION, "course": course_id, **lists}
    return json.dumps(exported, default=time_text) + "\n"


def import_progress(store: Store, course_id: str, path: Path) -> int:
    """Adds what is new, and returns how much that was. A bad file changes nothing."""
    text = read_text(path).text
    try:
        exported = json.loads(text)
        if exported["format"] != FORMAT:
            raise ValueError
        if exported["version"] > VERSION:
            raise UserError("progress.import_newer", path=path)
        if exported["course"] != course_id:
            raise UserError("progress.other_course", path=path, course=str(exported["course"]))
        records = [record for name in _LISTS for record in _records(_LISTS[name], exported[name])]
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
        raise UserError("progress.not_an_export", path=path) from error
    return store.save(*records)


def _records(shape: type[Record], entries: list[dict[str, Any]]) -> list[Record]:
    types = get_type_hints(shape)
    return [
        shape(**{name: _typed(entry[name], kind) for name, kind in types.items()})
        for entry in entries
    ]


def _typed(value: Any, kind: Any) -> Any:
    """`value` as a `kind`, or ValueError: nothing malformed may reach the store."""
    container, arguments = get_origin(kind), get_args(kind)
    if container is UnionType and NoneType in arguments:
        return None if value is None else _typed(value, arguments[0])
    if container is tuple and isinstance(value, list):
        return tuple(_typed(item, str) for item in value)
    if container is dict and isinstance(value, dict):
        return {_typed(name, str): _typed(item, str) for name, item in value.items()}
    if kind is datetime and (moment := datetime.fromisoformat(value)).tzinfo:
        if 2000 <= moment.year < 3000:
            return moment
    elif kind is str and type(value) is str:
        return value.encode().decode()  # Refuses a lone surrogate.
    elif (container is Literal and value in arguments) or (
        type(value) is kind and 0 <= value < 2**63
    ):
        return value
    raise ValueError(value)
