"""The choices that outlive a run, kept in `settings.json`."""

import json
from contextlib import ExitStack, suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from course import paths
from course.errors import UserError
from course.text.files import read_text, set_aside, write_file

VERSION = 1
_LOCK_SECONDS = 5


@dataclass(frozen=True)
class Settings:
    language: str = ""
    theme: str = "dark"
    reduced_motion: bool = False
    # The language model for the labs: a name, or a folder. Empty means the default.
    model: str = ""


class SettingsStore:
    """Where a learner's settings are kept: by default, in this computer's `settings.json`."""

    def load(self) -> Settings:
        return load_settings()

    def save(self, **changes: Any) -> None:
        """Raises UserError."""
        save_settings(**changes)


def load_settings() -> Settings:
    """Whatever is usable in the file: a bad one must not keep the course from opening."""
    stored = _read() or {}
    usable: dict[str, Any] = {
        field.name: stored[field.name]
        for field in fields(Settings)
        if type(stored.get(field.name)) is type(field.default)
    }
    return Settings(**usable)


def save_settings(**changes: Any) -> None:
    """Changes some settings, and keeps the entries that a later release may have added."""
    path = paths.settings_file()
    with _locked(path):
        stored = _read()
        if stored is None:
            set_aside(path)
        chosen = asdict(replace(load_settings(), **changes))
        merged = {"version": VERSION, **chosen, **(stored or {}), **changes}
        write_file(path, json.dumps(merged, indent=2) + "\n")


def _locked(path: Path) -> ExitStack:
    """Keeps another copy of the program from saving between our reading and our writing."""
    from filelock import FileLock

    held = ExitStack()
    # On a disk that takes no lock, the write itself succeeds or says what is wrong.
    with suppress(OSError, NotImplementedError):
        held.enter_context(FileLock(path.with_name(f".{path.name}.lock"), timeout=_LOCK_SECONDS))
    return held


def _read() -> dict[str, Any] | None:
    """The file's entries, or None if it is there and damaged."""
    path = paths.settings_file()
    try:
        if not path.exists():
            return {}
        stored = json.loads(read_text(path).text)
    except (OSError, UserError, ValueError, RecursionError):
        return None
    return stored if isinstance(stored, dict) else None
