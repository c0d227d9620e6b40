"""Finds the files under some paths, leaving out what git would ignore."""

import glob
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import takewhile
from pathlib import Path

from course.budget.gitignored import ignored_by_git, is_linked_worktree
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
# Takes a file's path relative to the folder that is walked, and its full path.
_Excluded = Callable[[str, Path], bool]


@dataclass(frozen=True)
class Found:
    """A file to read, unless it is `ignored` or has a `problem`. Then it may be a folder."""

    path: Path
    problem: Message | None = None
    ignored: bool = False
    # It was asked for by name, and not met in a folder.
    named: bool = False


def check_exists(path: Path) -> None:
    """A mistyped path is an error, where a file that cannot be read is only skipped."""
    if not (os.path.lexists(path) or _is_deep_pattern(path)):
        read_bytes(path)  # Raises, with the cause.


def is_chosen(path: str, patterns: Sequence[str]) -> bool:
    """Patterns are names, folders or wildcards, and `!` leaves out. The last that matches wins.

    >>> is_chosen("src/a.py", ["src"]), is_chosen("src/a.py", ["!*.py"]), is_chosen("a", ["!b"])
    (True, False, True)
    """
    for pattern in reversed(patterns):
        name = pattern.removeprefix("!").replace("\\", "/").removeprefix("./").strip("/")
        if _holds(f"*/{name}", f"/{path}"):
            return not pattern.startswith("!")
    return bool(patterns) and patterns[0].startswith("!")


def _holds(pattern: str, path: str) -> bool:
    """Whether `path` matches, or is in a folder that does. `/**/` may stand for no folder."""
    # Brackets are common in file names, and rare in what people type as a wildcard.
    pattern = pattern.replace("[", "[[]") + "/*"
    return any(fnmatchcase(f"{path}/", form) for form in {pattern, pattern.replace("/**/", "/")})


def _is_deep_pattern(path: Path) -> bool:
    """Such as `src/**/*.py`, which shells leave alone, or expand only one level deep."""
    return "**" in path.parts and not os.path.lexists(path)


def expanded(names: Iterable[str]) -> Iterator[str]:
    """The shells of Windows leave wildcards to the program. `walk` sees to `**`."""
    for name in names:
        literal = os.path.lexists(name) or _is_deep_pattern(Path(name))
        matches = [] if literal else glob.glob(name)  # noqa: PTH207 - may be absolute
        yield from sorted(matches) or [name]


def walk(
    paths: Iterable[Path], *, ignore: bool = True, exclude: Sequence[str] = ()
) -> Iterator[Found]:
    """Each file once, in order of name. No ignore file hides a path that is asked for.

    A pattern in `exclude` is looked for below each path. With a slash, it is also a path itself.
    """
    seen: set[str] = set()
    choice = ["*", *(f"!{pattern}" for pattern in exclude)]
    places = [_absolute(name) for name in (p.replace("\\", "/") for p in exclude) if "/" in name]

    def is_excluded(name: str, path: Path) -> bool:
        return bool(exclude) and (
            not is_chosen(name, choice) or any(_holds(place, _absolute(path)) for place in places)
        )

    for path in paths:
        if os.path.isdir(path):  # noqa: PTH112 - never raises
            entries: Iterable[Found] = _below(path, ignore, is_excluded)
        elif _is_deep_pattern(path):
            entries = _matching(path, ignore, is_excluded)
        else:
            entries = [Found(path, ignored=is_excluded(path.as_posix(), path), named=True)]
        for found in entries:
            place = _absolute(found.path)
            if found.ignored or place not in seen:
                yield found
            if not found.ignored:
                seen.add(place)


def _absolute(path: str | Path) -> str:
    return os.path.abspath(path).replace(os.sep, "/")  # noqa: PTH100 - a link is not its target


def _matching(pattern: Path, ignore: bool, is_excluded: _Excluded) -> Iterator[Found]:
    """Not `glob`, which follows links round in loops and enters what git ignores."""
    from pathspec import GitIgnoreSpec

    top = Path(*takewhile(lambda part: not {"*", "?"} & set(part), pattern.parts))
    wanted = GitIgnoreSpec.from_lines([f"/{pattern.relative_to(top).as_posix()}"])
    matched = False
    for found in _below(top, ignore, is_excluded):
        if wanted.match_file(found.path.relative_to(top)):
            matched = True
            yield found
        elif os.path.isdir(found.path):  # noqa: PTH112 - left out, and it may hold a match
            yield found
    if not matched:
        raise UserError("budget.no_match", pattern=pattern)


def _below(top: Path, ignore: bool, is_excluded: _Excluded) -> Iterator[Found]:
    real = Path(os.path.realpath(top))
    start = len(_prefix(real))
    # Where git can say what it ignores, there is no need to read the rules.
    by_git = ignored_by_git(real) if ignore else frozenset()
    pending = [(top, real, by_git, _inherited(real) if by_git is None else ())]
    while pending:
        folder, real, by_git, rules = pending.pop()
        try:
            with os.scandir(folder) as listing:
                entries = {entry.name: entry for entry in listing}
        except OSError as error:
            yield Found(folder, Message("files.unreadable", path=folder, cause=os_cause(error)))
            continue
        if ignore and ".git" in entries:  # A repository has its own rules.
            if folder != top:
                if by_git is not None and is_linked_worktree(real):
                    yield Found(folder, ignored=True)
                    continue
                by_git = ignored_by_git(real)
            rules = _read_rules(real, ".git/info/exclude") if by_git is None else ()
        if by_git is None and ".gitignore" in entries:
            rules += _read_rules(real, ".gitignore")
        folders, prefix = [], _prefix(real)
        for name in sorted(entries.keys() - _HISTORY):
            path, is_folder = folder / name, _is_folder(entries[name])
            place = prefix + name
            ignored = _is_ignored(place, is_folder, rules) if by_git is None else place in by_git
            if ignored or is_excluded(place[start:], path):
                yield Found(path, ignored=True)
            elif not is_folder:
                yield Found(path)
            elif Path(os.path.realpath(path)) != real / name:
                # Like git, follow no link to a folder: it may loop, or lead out of the project.
                yield Found(path, Message("budget.folder_link", path=path))
            else:
                folders.append((path, real / name, by_git, rules))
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
    inside = f"{pattern}/*" if pattern.endswith("/**") else pattern
    try:
        regex, ignores = GitIgnoreSpecPattern.pattern_to_regex(inside)
        if not regex:  # A blank line or a comment.
            return None
        return _Rule(prefix, re.compile(f"{regex}$"), pattern != line, bool(ignores))
    except (ValueError, re.error):  # Git passes over a bad line, too.
        return None


def _prefix(folder: Path) -> str:
    return folder.as_posix().rstrip("/") + "/"


def _is_ignored(place: str, is_folder: bool, rules: _Rules) -> bool:
    for rule in reversed(rules):
        if (is_folder or not rule.folders_only) and rule.regex.search(place[len(rule.prefix) :]):
            return rule.ignores
    return False
