"""Asks git what it ignores. Only git knows the index, worktrees and the user's own rules."""

import os
from contextlib import suppress
from pathlib import Path

_SECONDS = 60
# A repository's settings could name a program to run as its file monitor.
_GIT = ("git", "-c", "core.fsmonitor=false", "-c", "core.precomposeUnicode=false")
_IGNORED = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
# Set inside a git hook, where they would point git away from the folder that is asked about.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def ignored_by_git(folder: Path) -> frozenset[str] | None:
    """None if git cannot tell: it is missing, there is no repository, or `folder` is ignored."""
    if not any(os.path.lexists(place / ".git") for place in (folder, *folder.parents)):
        return None
    import subprocess

    environment = {name: value for name, value in os.environ.items() if name not in _HOOK_VARIABLES}
    try:
        listed = subprocess.run(
            (*_GIT, "-C", str(folder), *_IGNORED),
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None
    names = os.fsdecode(listed).split("\0")[:-1]
    if any(name.startswith(("./", "../")) for name in names):
        return None
    return frozenset((folder / name).as_posix() for name in names)


def is_linked_worktree(folder: Path) -> bool:
    """Whether `folder` is a second checkout of a repository, made by `git worktree add`."""
    with suppress(OSError):
        if (folder / ".git").is_file():
            with (folder / ".git").open("rb") as pointer:
                return b"/worktrees/" in pointer.readline(4096)
    return False
