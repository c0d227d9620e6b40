"""One passage in many languages, model-translated, and its tokens as each tokenizer gave them."""

import tomllib
from collections.abc import Callable
from functools import cache

from course.paths import PACKAGE
from course.tokens.protocol import Tokenizer
from course.tokens.recording import Recording
from course.tokens.sources import SOURCES

# English comes first: the others are measured against it.
PASSAGE_LANGUAGES = (
    *("en", "es", "pt", "fr", "de", "tr", "sw", "vi"),
    *("ru", "ar", "hi", "zh", "ja", "ko"),
)
RECORD_FILE = PACKAGE / "labs" / "passage.lock"


def passage(code: str) -> str:
    return _texts()["passage"][code]


def examples() -> dict[str, str]:
    """Short texts of different kinds, by id. They are recorded along with the passage."""
    return _texts()["examples"]


@cache
def passage_recording() -> Recording:
    return Recording.read(RECORD_FILE)


def record_passage(load: Callable[[str], Tokenizer]) -> str:
    """What `RECORD_FILE` should hold."""
    recording = Recording(load)
    for tokenizer in filter(None, map(recording.get, SOURCES)):
        for text in (*map(passage, PASSAGE_LANGUAGES), *examples().values()):
            tokenizer.encode(text)
    return recording.dumps()


@cache
def _texts() -> dict[str, dict[str, str]]:
    return tomllib.loads((PACKAGE / "labs" / "passage.toml").read_text(encoding="utf-8"))
