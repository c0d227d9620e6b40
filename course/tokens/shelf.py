"""The tokenizers on this machine. Loading never touches the network."""

import hashlib
import os
import threading
from pathlib import Path

from course import paths
from course.bpe.patterns import PATTERNS
from course.errors import UserError
from course.text.files import read_bytes
from course.tokens.protocol import Tokenizer
from course.tokens.ranked import RankedTokenizer, ranks_from_gpt2, ranks_from_tiktoken
from course.tokens.sources import MINI, SOURCES, VocabularyFile
from course.tokens.trained import load_vocabulary

MINI_FILE = paths.PACKAGE / "tokens" / "mini.json"

# Shared by all shelves: a vocabulary never changes, and takes half a second to load.
_loaded: dict[str, Tokenizer] = {}
_loading = threading.Lock()


class Shelf:
    def __init__(self, *, offline: bool = False) -> None:
        self.offline = offline or os.environ.get("TOKENTUTOR_OFFLINE", "0") not in ("", "0")

    def names(self) -> list[str]:
        """What can be loaded now, best first."""
        return [name for name in (*SOURCES, MINI) if self.has(name)]

    def best_name(self) -> str:
        return next(name for name in (*SOURCES, MINI) if self.has(name))

    def has(self, name: str) -> bool:
        if name in SOURCES:
            return all(_find(name, file) for file in SOURCES[name].files)
        return name == MINI

    def is_loaded(self, name: str) -> bool:
        return name in _loaded and self.has(name)

    def load(self, name: str) -> Tokenizer:
        """`name` is a known name or a path. It is never swapped for another."""
        if not self.has(name):
            raise UserError("tokens.missing" if name in SOURCES else "tokens.unknown", name=name)
        if name not in _loaded:
            with _loading:
                if name not in _loaded:
                    _loaded[name] = _build(name)
        return _loaded[name]


def _build(name: str) -> Tokenizer:
    if name == MINI:
        return load_vocabulary(MINI_FILE, MINI)
    source = SOURCES[name]
    path = _find(name, source.files[0])
    assert path is not None
    data = read_bytes(path)
    ranks = ranks_from_gpt2(data, source.special) if source.hub_repo else ranks_from_tiktoken(data)
    return RankedTokenizer(name, PATTERNS[name], ranks, source.special)


def _find(name: str, file: VocabularyFile) -> Path | None:
    """Our own copy, or else the one in tiktoken's cache."""
    own = paths.vocabularies() / name / file.name
    cache = os.environ.get("TIKTOKEN_CACHE_DIR", "")
    cached = Path(cache) / hashlib.sha1(file.address.encode()).hexdigest()
    return next((path for path in (own, cached) if path.is_file()), None)
