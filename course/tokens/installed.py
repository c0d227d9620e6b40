"""The tokenizers on this machine. Loading never touches the network."""

import os
import threading
from collections.abc import Hashable
from pathlib import Path

from course import paths
from course.errors import UserError
from course.slow_work import before_work
from course.tokens import storage
from course.tokens.names import hub_repo, is_portable, not_found
from course.tokens.protocol import Tokenizer
from course.tokens.sources import DEFAULTS, HUB_PREFIX, MINI, SOURCES

MINI_FILE = paths.PACKAGE / "tokens" / "mini.json"

# Shared by all instances: a vocabulary takes half a second to load. Each name keeps the version
# that it was loaded at, so that a file that has been saved again is read again.
_loaded: dict[str, tuple[Hashable, Tokenizer]] = {}
_loading: dict[str, threading.Lock] = {}


class InstalledTokenizers:
    """Without `disk`, a name is never read as a path and nothing is downloaded.

    A front end whose learners are not the owner of this machine must deny it. Its
    vocabularies are then loaded in their smallest form.
    """

    def __init__(self, *, offline: bool = False, disk: bool = True) -> None:
        self.disk = disk
        is_told = os.environ.get("TOKENTUTOR_OFFLINE", "0") not in ("", "0")
        self.offline = offline or is_told or not disk

    def require_disk(self) -> None:
        if not self.disk:
            raise UserError("lab.no_disk")

    def _version(self, name: str) -> Hashable | None:
        return _version(name) if self.disk or is_portable(name) else None

    def names(self) -> list[str]:
        """What can be loaded now: the defaults best first, the other families, and `mini`."""
        return [*filter(self.has, SOURCES), *storage.hub_names(), MINI]

    def best_name(self) -> str:
        return next(filter(self.has, DEFAULTS), MINI)

    def has(self, name: str) -> bool:
        return self._version(name) is not None

    def is_loaded(self, name: str) -> bool:
        return name in _loaded and _loaded[name][0] == self._version(name)

    def load(self, name: str) -> Tokenizer:
        """`name` is a known name, `hf:OWNER/NAME` or a path. It is never swapped for another."""
        version = self._version(name)
        if version is None:
            raise not_found(name)
        if name not in _loaded or _loaded[name][0] != version:
            before_work(name)
        with _loading.setdefault(name, threading.Lock()):
            if name not in _loaded or _loaded[name][0] != version:
                from course.tokens.building import from_file, from_source

                if name in SOURCES:
                    built = from_source(name, small=not self.disk)
                else:
                    built = from_file(_file(name), name)
                _loaded[name] = version, built
            return _loaded[name][1]


def _version(name: str) -> Hashable | None:
    """Something that changes when the tokenizer does, or None if it is not here."""
    if name in SOURCES:
        here = all(any(storage.copies(name, file)) for file in SOURCES[name].files)
        return name if here else None
    if not name.strip() or (name.startswith(HUB_PREFIX) and not hub_repo(name)):
        return None
    try:
        path = _file(name)
        status = path.stat()
    except (OSError, ValueError):
        return None
    return path, status.st_ino, status.st_size, status.st_mtime_ns


def _file(name: str) -> Path:
    if name == MINI:
        return MINI_FILE
    if hub_repo(name):
        return storage.own_path(name)
    path = paths.typed_path(name)
    # A model's folder will do for the tokenizer inside it.
    return path / "tokenizer.json" if path.is_dir() else path
