"""Keeps code that is fed random input offline, and inside one folder."""

import errno
import os
import sys
from contextlib import chdir, contextmanager
from pathlib import Path
from unittest.mock import patch

from course.paths import PACKAGE, bundled_course

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT
# Each audit event that changes the disk, and how many of its first arguments are paths.
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.rename": 2, "sqlite3.connect": 1}
_NETWORK = {"socket.connect", "socket.getaddrinfo"}
_OURS = [PACKAGE, bundled_course() / "lessons", bundled_course() / "quizzes", Path(sys.prefix)]
_folders = []


@contextmanager
def fenced(folder):
    """Elsewhere, writing and listing are denied, as they are in another user's folder."""
    folder = Path(folder).resolve()
    places = dict.fromkeys(("HOME", "USERPROFILE"), str(folder))
    places |= {"TOKENTUTOR_HOME": str(folder / "home"), "TIKTOKEN_CACHE_DIR": str(folder / "none")}
    with patch.dict(os.environ, places, TOKENTUTOR_OFFLINE="1"), chdir(folder):
        _folders.append(folder)
        try:
            yield
        finally:
            _folders.pop()


def _audit(event, arguments):
    if not _folders:
        return
    if event == "open" and arguments[2] & _WRITING:
        _require_inside(arguments[0], _folders)
    elif event in _CHANGES:
        for path in arguments[: _CHANGES[event]]:
            _require_inside(path, _folders)
    elif event == "os.scandir":
        _require_inside(arguments[0] or ".", _folders + _OURS)
    elif event in _NETWORK:
        raise AssertionError(f"{event} while offline")


def _require_inside(path, folders):
    if not isinstance(path, int):
        real = Path(os.path.realpath(os.fsdecode(path)))
        if not any(real.is_relative_to(folder.resolve()) for folder in folders):
            raise PermissionError(errno.EACCES, "Outside the fence", str(path))


# A hook cannot be taken away again, so it does nothing until there is a folder.
sys.addaudithook(_audit)
