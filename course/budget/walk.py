"""Finds the files under some paths, leaving out what git would ignore."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from course.errors import Message, UserError, os_cause
from course.text.files import read_bytes, read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_HISTORY = frozenset({".git", ".hg", ".svn"})
# The rules of each ignore file that applies, outermost first, with the folder that they start at.
_Rules = tuple[tuple[str, "GitIgnoreSpec"], ...]


@dataclass(frozen=True)
class Found:
    """A file to read, unless it is `ignored` or has a `problem`. Then it may be a folder."""

    path: Path
    problem: Message | None = None
    ignored: bool = False


def check_exists(path: Path) -> None:
    """A mistyped path is an error, where a file that cannot be read is only skipped."""
    if not os.path.lexists(path):
        read_bytes(path)  # Raises, with the cause.


def walk(paths: Iterable[Path], *, ignore: bool = True) -> Iterator[Found]:
    """Each file once, in order of name. A path that is asked for is never ignored."""
    seen: set[str] = set()
    for path in paths:
        for found in _below(path, ignore) if os.path.isdir(path) else [Found(path)]:  # noqa: PTH112
            place = os.path.abspath(found.path)  # noqa: PTH100 - a link is not its target
            if found.ignored or place not in seen:
                yield found
            if not found.ignored:
                seen.add(place)


def _below(top: Path, ignore: bool) -> Iterator[Found]:
    real = Path(os.path.realpath(top))
    pending = [(top, real, _inherited(real) if ignore else ())]
    while pending:
        folder, real, rules = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            yield Found(folder, Message("files.unreadable", path=folder, cause=os_cause(error)))
            continue
        if ignore and ".git" in entries:
            rules = _read_rules(real, ".git/info/exclude")  # A repository has its own rules.
        if ignore and ".gitignore" in entries:
            rules += _read_rules(real, ".gitignore")
        folders, prefix = [], _prefix(real)
        for name in sorted(entries.keys() - _HISTORY):
            path, is_folder = folder / name, _is_folder(entries[name])
            if _is_ignored(prefix + name + "/" * is_folder, rules):
                yield Found(path, ignored=True)
            elif not is_folder:
                yield Found(path)
            elif Path(os.path.realpath(path)) != real / name:
                # Like git, follow no link to a folder: it may loop, or lead out of the project.
                yield Found(path, Message("budget.folder_link", path=path))
            else:
                folders.append((path, real / name, rules))
        pending += reversed(folders)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # Reading it will fail too, and say why.
        return False


def _inherited(folder: Path) -> _Rules:
    """The rules of the folders above, up to the root of the repository, if there is one."""
    rules: _Rules = ()
    for parent in folder.parents:
        rules = _read_rules(parent, ".gitignore") + rules
        if os.path.lexists(parent / ".git"):
            rules = _read_rules(parent, ".git/info/exclude") + rules
            # Whoever asks for an ignored folder wants what is in it.
            return () if _is_ignored(_prefix(folder), rules) else rules
    return ()


def _read_rules(folder: Path, name: str) -> _Rules:
    try:
        lines = read_text(folder / name).text.splitlines()
    except UserError:
        return ()
    from pathspec import GitIgnoreSpec

    def is_valid(line: str) -> bool:
        try:
            GitIgnoreSpec.from_lines([line])
        except Exception:  # Git passes over a bad line; pathspec raises, and so may `re`.
            return False
        return True

    return ((_prefix(folder), GitIgnoreSpec.from_lines(filter(is_valid, lines))),)


def _prefix(folder: Path) -> str:
    return folder.as_posix().rstrip("/") + "/"


def _is_ignored(place: str, rules: _Rules) -> bool:
    for prefix, spec in reversed(rules):
        verdict = spec.check_file(place.removeprefix(prefix)).include
        if verdict is not None:
            return verdict
    return False
