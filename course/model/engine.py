"""A model in memory, shared by every thread. It loads on first use."""

import atexit
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from pathlib import Path

import numpy as np

from course.errors import UserError
from course.model import storage
from course.model.catalog import MODELS
from course.model.folders import weight_files
from course.model.passes import IDLE_SECONDS, Job, Passes
from course.model.transformer import Array, last_look, scores
from course.model.weights import load_embeddings, load_weights
from course.slow_work import checkpoint

# Tokens scored at once: each gets a score for the whole vocabulary.
_SCORED_BLOCK = 64

_choosing = threading.Lock()
_current: "Engine | None" = None


class Engine:
    def __init__(self, name: str) -> None:
        self.shape = storage.shape_of(name)
        self.files = _files(name)
        self.embeddings = load_embeddings(self.files, self.shape)
        # The threads that are using it, and the one that did last, with the time.
        self.users: list[int] = []
        self.last_used = (0, 0.0)
        self._passes: Passes | None = None

    @cached_property
    def lengths(self) -> Array:
        """The length of each embedding row. It is never 0, so an empty row's cosines are 0."""
        squares = np.einsum("ij,ij->i", self.embeddings, self.embeddings)
        lengths: Array = np.maximum(np.sqrt(squares), 1e-12)
        return lengths

    @property
    def passes(self) -> Passes:
        """Loads the rest of the weights, which the questions about embeddings do without."""
        if self._passes is None:
            with _holding(_choosing):
                if self._passes is None:
                    self._passes = Passes(load_weights(self.files, self.shape, self.embeddings))
        return self._passes

    @contextmanager
    def alone(self, start: Sequence[int] = ()) -> Iterator["Engine"]:
        """The same model with at most `start` cached, while all other threads wait."""
        with self.passes.alone(start) as passes:
            own = copy(self)
            own._passes = passes
            yield own

    def next_scores(self, ids: Sequence[int]) -> Array:
        """[vocabulary]. Only the tokens that no recent question shared are read."""
        self.passes.finish(job := Job(list(ids), len(ids) - 1))
        assert job.scores is not None
        return self._checked(job.scores)

    def scores_after_each(self, ids: Sequence[int], first: int) -> Iterator[Array]:
        """The scores after `ids[first]`, and after each later token."""
        self.passes.finish(job := Job(list(ids), first))
        vectors = np.concatenate(job.vectors)
        for start in range(0, len(vectors), _SCORED_BLOCK):
            checkpoint()
            block = vectors[start : start + _SCORED_BLOCK]
            yield from self._checked(scores(self.passes.weights, block))

    def looks(self, ids: Sequence[int], layers: Sequence[int]) -> Array:
        """[layers, groups, heads, tokens]: where the last of `ids` looks."""
        found: list[Array] = []
        job = Job(
            list(ids), len(ids) - 1, lambda cache: found.extend(last_look(cache, n) for n in layers)
        )
        self.passes.finish(job)
        return self._checked(np.stack(found))

    def _checked(self, found: Array) -> Array:
        if not np.isfinite(found).all():
            raise UserError("model.not_numbers", path=self.files[0].parent)
        return found

    @property
    def is_spare(self) -> bool:
        """Whether no other thread is using it, or is between two tokens of a reply."""
        thread, when = self.last_used
        is_over = thread == threading.get_ident() or time.monotonic() > when + IDLE_SECONDS
        return is_over and not self.users


@contextmanager
def working(name: str) -> Iterator[Engine]:
    """Any number of threads share a model. Only one is kept in memory, so another has to wait."""
    try:
        while not (loaded := _entered(name)):
            time.sleep(0.05)
            checkpoint()
        try:
            with np.errstate(all="ignore"):  # Weights that give no numbers get a message instead.
                yield loaded
        finally:
            loaded.last_used = (threading.get_ident(), time.monotonic())
            loaded.users.remove(threading.get_ident())
    except MemoryError:
        unload()
        needed = storage.memory_of(name)
        raise UserError("model.memory", title=storage.title_of(name), size=needed) from None


def _entered(name: str) -> Engine | None:
    global _current
    files = _files(name)  # It asks the disk, which forty writers must not do in turn.
    with _holding(_choosing):
        if _current and _current.files != files:
            if not _current.is_spare:
                return None
            _current = None
        if _current is None:
            if name in MODELS:
                storage.verify(name)
            _current = Engine(name)
        _current.users.append(threading.get_ident())
        return _current


@contextmanager
def _holding(lock: threading.Lock) -> Iterator[None]:
    while not lock.acquire(timeout=0.05):
        checkpoint()
    try:
        yield
    finally:
        lock.release()


@atexit.register
def _let_the_pass_end() -> None:
    """BLAS can hang if the program exits while a background thread is inside it."""
    end = time.monotonic() + 1
    _choosing.acquire(timeout=1)
    while _current and _current.users and time.monotonic() < end:
        time.sleep(0.01)


def unload() -> None:
    global _current
    with _choosing:
        _current = None


def _files(name: str) -> list[Path]:
    return [storage.weights_path(name)] if name in MODELS else weight_files(Path(name))
