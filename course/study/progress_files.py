"""Exports, imports and erases a learner's progress. Each action says what it did."""

import json
from datetime import datetime
from pathlib import Path

from course.errors import Message, UserError
from course.progress.rows import TABLES, time_text
from course.study.study import Study
from course.text.files import holds_other, read_text, unused_path, write_file
from course.text.json_records import MALFORMED, JsonReader

FORMAT = "tokentutor-progress"
# Version 2 adds marks of the kind "read".
VERSION = 2


def export_text(study: Study) -> str:
    records = study.store.everything()
    lists = {
        name: [vars(record) for record in records if isinstance(record, shape)]
        for name, shape in TABLES.items()
    }
    exported = {"format": FORMAT, "version": VERSION, "course": study.course.outline.id, **lists}
    return json.dumps(exported, default=time_text) + "\n"


def import_from(study: Study, path: Path) -> Message:
    """Adds what is new. A bad file changes nothing."""
    text = read_text(path).text
    try:
        exported = json.loads(text)
        if exported["format"] != FORMAT:
            raise ValueError
        if exported["version"] > VERSION:
            raise UserError("progress.import_newer", path=path)
        if exported["course"] != study.course.outline.id:
            raise UserError("progress.other_course", path=path, course=str(exported["course"]))
        reader = JsonReader(_in_this_millennium)
        records = [reader.read(each, TABLES[name]) for name in TABLES for each in exported[name]]
    except MALFORMED as error:
        raise UserError("progress.not_an_export", path=path) from error
    added = study.store.save(*records)
    _require_saved(study)
    return Message("progress.imported", n=added) if added else Message("progress.nothing_new")


def export_to(study: Study, path: Path) -> Message:
    if holds_other(path, FORMAT.encode()):
        raise UserError("progress.exists", path=path)
    write_file(path, export_text(study))
    return Message("progress.exported", path=path.absolute())


def reset(study: Study) -> Message:
    """Leaves an export beside the progress file, so that a slip can be undone."""
    exported = export_text(study)
    _require_saved(study)
    assert study.store.database.path is not None
    copy = unused_path(study.store.database.path.with_suffix(".erased.json"))
    write_file(copy, exported)
    study.store.clear()
    _require_saved(study)
    return Message("progress.reset_done", path=copy)


def _require_saved(study: Study) -> None:
    if not study.store.database.can_save:
        raise UserError("progress.not_changed")


def _in_this_millennium(moment: datetime) -> datetime:
    if not 2000 <= moment.year < 3000:
        raise ValueError(moment)
    return moment
