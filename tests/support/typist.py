"""Plays the learner in plain mode."""

import io
import sys
from contextlib import redirect_stdout
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import patch

from course.plain.session import run_plain


class _Keys:
    """Standard input that asks a generator for each line, telling it what was said meanwhile."""

    def __init__(self, script, screen):
        self._script, self._screen, self._seen = script, screen, None

    def readline(self, _limit):
        said = self._screen.getvalue()
        news, self._seen = None if self._seen is None else said[self._seen :], len(said)
        try:
            return f"{self._script.send(news)}\n".encode()
        except StopIteration:
            return b""


def talk(study, destination, script):
    """Gives the transcript. `script` is a generator, or a list of lines and things to call."""
    screen = io.StringIO()
    keys = _Keys(in_order(script) if isinstance(script, list) else script, screen)
    stdin = SimpleNamespace(buffer=keys, encoding="utf-8", isatty=lambda: False)
    with patch.object(sys, "stdin", stdin), redirect_stdout(screen):
        assert run_plain(study, destination) == 0
    return screen.getvalue()


def in_order(steps):
    for step in steps:
        if callable(step):
            step()
        else:
            yield step


def typed_answer(drawn, response=None):
    """What to type for `response`, or else for the right answer."""
    response = drawn.right_response if response is None else response
    if drawn.kind == "number":
        # Three decimals would be asked about, as they could be thousands.
        return response[0] + "0" * (len(response[0].partition(".")[2]) == 3)
    if drawn.kind == "split":
        edges = [0, *map(int, response), len(drawn.subject)]
        return " ".join(str(end - start) for start, end in pairwise(edges))
    ids = [option.id for option in drawn.options]
    return " ".join(str(ids.index(name) + 1) for name in response)
