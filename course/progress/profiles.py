"""Each learner on a shared computer has a folder, with a progress file for each course."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from course import paths
from course.errors import UserError

DEFAULT = "default"
MAX_NAME = 40
_NAME = re.compile(rf"\w[\w .'’-]{{0,{MAX_NAME - 1}}}")
# Windows will not make a folder with one of these names.
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def profile_names() -> list[str]:
    with suppress(OSError):
        return sorted(path.name for path in paths.profiles().iterdir() if path.is_dir())
    return []


def profile_name(typed: str) -> str:
    """`ana` finds the profile `Ana`, as it would on Windows and macOS."""
    name = _tidy(typed).rstrip(". ")
    if not _NAME.fullmatch(name) or _RESERVED.fullmatch(name):
        raise UserError("progress.bad_profile", name=typed[: 2 * MAX_NAME], limit=MAX_NAME)
    known = (DEFAULT, *profile_names())
    return next((other for other in known if _tidy(other).casefold() == name.casefold()), name)


def progress_file(profile: str, course_id: str | None) -> Path:
    """`course_id` is None for the course that comes with tokentutor."""
    name = f"course-{course_id}" if course_id else "progress"
    return paths.profiles() / profile / f"{name}.sqlite"


def assignments_folder(profile: str) -> Path:
    return paths.profiles() / profile / "assignments"


def has_assignments(profile: str) -> bool:
    return os.path.isdir(assignments_folder(profile))  # noqa: PTH112 - Path's can raise


def _tidy(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))
