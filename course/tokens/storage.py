"""Where vocabulary files are kept, and whether they are what they should be."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from course import paths
from course.errors import UserError
from course.text.files import read_bytes
from course.tokens.names import hub_repo
from course.tokens.sources import HUB_FILE, HUB_PREFIX, VocabularyFile

# Files of the right size that turned out to have the wrong hash, as they were then.
_damaged: set[tuple[Path, int]] = set()


def own_path(name: str, file_name: str = HUB_FILE) -> Path:
    """Where we keep a file of the published tokenizer `name`."""
    repo = hub_repo(name)
    return paths.vocabularies() / (f"hf/{repo}" if repo else name) / file_name


def hub_names() -> list[str]:
    """Every `hf:OWNER/NAME` that has been downloaded or imported."""
    try:
        folders = [file.parent for file in paths.vocabularies().glob(f"hf/*/*/{HUB_FILE}")]
    except OSError:
        return []
    names = (f"{HUB_PREFIX}{folder.parent.name}/{folder.name}" for folder in folders)
    return sorted(filter(hub_repo, names))


def copies(name: str, file: VocabularyFile) -> Iterator[Path]:
    """Our copy, then tiktoken's, if their size is right. Nothing is read, so this is quick."""
    for path in _places(name, file):
        try:
            status = path.stat()
        except OSError:
            continue
        if status.st_size == file.size and (path, status.st_mtime_ns) not in _damaged:
            yield path


def read_verified(name: str, file: VocabularyFile) -> bytes | None:
    """The first copy whose hash is right. A wrong one is passed over, and never deleted."""
    for path in copies(name, file):
        with suppress(UserError):
            if sha256(data := read_bytes(path)) == file.sha256:
                return data
        with suppress(OSError):
            _damaged.add((path, path.stat().st_mtime_ns))
    return None


def sha256(data: bytes) -> str:
    import hashlib

    return hashlib.sha256(data).hexdigest()


def _places(name: str, file: VocabularyFile) -> Iterator[Path]:
    yield own_path(name, file.name)
    if file.address and (cache := _tiktoken_cache()):
        import hashlib

        yield cache / hashlib.sha1(file.address.encode(), usedforsecurity=False).hexdigest()


def _tiktoken_cache() -> Path | None:
    """Follows tiktoken's own rule, in which an empty variable turns the cache off."""
    for variable in ("TIKTOKEN_CACHE_DIR", "DATA_GYM_CACHE_DIR"):
        if variable in os.environ:
            return Path(os.environ[variable]) if os.environ[variable] else None
    import tempfile

    try:
        return Path(tempfile.gettempdir()) / "data-gym-cache"
    except OSError:  # No temporary folder can be written to.
        return None
