"""What the benchmarks share: the corpus, the clock and the way a result is printed."""

import compileall
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from pydoc_data.topics import topics

from course.paths import PACKAGE
from course.tokens.sources import SOURCES
from tests.support import vocabularies


def corpus(characters: int) -> str:
    """Python's own help topics in key order, repeated if need be."""
    text = "".join(topics[key] for key in sorted(topics))
    return (text * (characters // len(text) + 1))[:characters]


def best_time(work: Callable[[], object], repeats: int = 5) -> float:
    """The fastest run, in seconds: the one that the rest of the machine disturbed least."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(
    what: str, figure: float, detail: str, *, at_most: float = 0, at_least: float = 0
) -> None:
    met = figure <= at_most if at_most else figure >= at_least
    target = f"at most {at_most:g}" if at_most else f"at least {at_least:g}"
    print(f"{what}: {figure:.2f} ({target}: {'met' if met else 'MISSED'}; {detail})", flush=True)


@contextmanager
def scratch_home() -> Iterator[Path]:
    """Runs offline in a new home folder that has the real vocabularies."""
    vocabularies.prepare()
    compileall.compile_dir(PACKAGE, quiet=1)  # As pip does on installing.
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(vocabularies.VOCABULARIES, Path(folder) / "vocab")
        os.environ.update(TOKENTUTOR_HOME=folder, TOKENTUTOR_OFFLINE="1")
        yield Path(folder)


def fill_tiktoken_cache(home: Path, name: str) -> None:
    """So that the peers find the vocabulary, and never reach for the network."""
    file, cache = SOURCES[name].files[0], home / "tiktoken"
    cache.mkdir()
    cached = cache / hashlib.sha1(file.address.encode()).hexdigest()
    shutil.copy(home / "vocab" / name / file.name, cached)
    os.environ["TIKTOKEN_CACHE_DIR"] = str(cache)
