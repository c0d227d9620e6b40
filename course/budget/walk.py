"""Finds the files under some paths, leaving out what git would ignore."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from course.errors import Message, UserError, os_cause
from course.text.files import read_bytes, read_text

_HISTORY = frozenset({".git", ".hg", ".svn"})


@dataclass(frozen=True)
class _Rule:
    """One line of an ignore file, which is in the folder `prefix`."""

    prefix: str
    regex: re.Pattern[str]
    folders_only: bool
    ignores: bool


# Outermost file first: the last rule that matches wins.
_Rules = tuple[_Rule, ...]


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


def is_chosen(path: str, patterns: Sequence[str]) -> bool:
    """Patterns are names, folders or wildcards, and `!` leaves out. The last that matches wins.

    >>> is_chosen("src/a.py", ["src"]), is_chosen("src/a.py", ["!*.py"]), is_chosen("a", ["!b"])
    (True, False, True)
    """
    for pattern in reversed(patterns):
        name = pattern.removeprefix("!").replace("\\", "/").removeprefix("./").strip("/")
        # Brackets are common in file names, and rare in what people type as a wildcard.
        if fnmatchcase(f"/{path}/", f"*/{name.replace('[', '[[]')}/*"):
            return not pattern.startswith("!")
    return bool(patterns) and patterns[0].startswith("!")


def walk(
    paths: Iterable[Path], *, ignore: bool = True, exclude: Sequence[str] = ()
) -> Iterator[Found]:
    """Each file once, in order of name. No ignore file hides a path that is asked for."""
    seen: set[str] = set()
    choice = ["*", *(f"!{pattern}" for pattern in exclude)]

    def is_excluded(name: str) -> bool:
        return bool(exclude) and not is_chosen(name, choice)

    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - never raises
            entries: Iterable[Found] = _below(path, ignore, is_excluded)
        else:
            entries = [Found(path, ignored=is_excluded(path.as_posix()))]
        for found in entries:
            place = os.path.abspath(found.path)  # noqa: PTH100 - a link is not its target
            if found.ignored or place not in seen:
                yield found
            if not found.ignored:
                seen.add(place)


def _below(top: Path, ignore: bool, is_excluded: Callable[[str], bool]) -> Iterator[Found]:
    real = Path(os.path.realpath(top))
    start = len(_prefix(real))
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
            place = prefix + name
            if _is_ignored(place, is_folder, rules) or is_excluded(place[start:]):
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
            return () if _is_ignored(folder.as_posix(), True, rules) else rules
    return ()


def _read_rules(folder: Path, name: str) -> _Rules:
    try:
        lines = read_text(folder / name).text.splitlines()
    except UserError:
        return ()
    return tuple(filter(None, (_rule(line, _prefix(folder)) for line in lines)))


def _rule(line: str, prefix: str) -> _Rule | None:
    """pathspec lets a pattern match all that is inside a folder too, which under `!` is not what
    git does. The walk never enters an ignored folder, so a rule need only match the path itself.
    """
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    line = line if line.endswith("\\ ") else line.rstrip()
    pattern = line.removesuffix("/")
    try:
        regex, ignores = GitIgnoreSpecPattern.pattern_to_regex(
            pattern + "/*" * pattern.endswith("/**")
        )
        return (
            _Rule(prefix, re.compile(f"{regex}$"), pattern != line, bool(ignores))
            if regex
            else None
        )
    except (ValueError, re.error):  # Git passes over a bad line, too.
        return None


def _prefix(folder: Path) -> str:
    return folder.as_posix().rstrip("/") + "/"


def _is_ignored(place: str, is_folder: bool, rules: _Rules) -> bool:
    for rule in reversed(rules):
        if (is_folder or not rule.folders_only) and rule.regex.search(place[len(rule.prefix) :]):
            return rule.ignores
    return False
