"""Every use of a private name of Textual or asyncio, where no public call does the job.

`tests/ui/test_internals.py` has a test for each, which fails when the name goes away.
"""

import asyncio
import codecs
import sys
from collections.abc import Iterator, Sized
from functools import partial
from importlib import import_module

from rich.text import Text
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.message import Message

from course.ui.pastes import Pastes


def ready_callbacks() -> Sized:
    """What the event loop is about to run. It is a live view, and empty if the loop hides it."""
    ready: Sized = getattr(asyncio.get_running_loop(), "_ready", ())
    return ready


def decode_keys_as(encoding: str) -> None:
    """Textual reads keys as strict UTF-8, so one ñ in Latin-1 would end the app."""
    if sys.platform != "win32":
        decoder = partial(codecs.getincrementaldecoder(encoding), "replace")
        driver = import_module("textual.drivers.linux_driver")
        vars(driver)["getincrementaldecoder"] = lambda _: decoder


class _PasteParser(XTermParser):
    def __init__(self, debug: bool = False) -> None:
        super().__init__(debug)
        self._pastes = Pastes()

    def feed(self, data: str) -> Iterator[Message]:
        # An empty string tells the parser that the input has ended.
        for part in self._pastes.split(data) if data else [data]:
            yield from super().feed(part) if isinstance(part, str) else [part]


def keep_pastes_whole() -> None:
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{driver}"))["XTermParser"] = _PasteParser


class DiscreetApp(App[None]):
    """Textual's own crash report prints local variables, and so the learner's text."""

    def crash_report(self, error: BaseException | None) -> str:
        raise NotImplementedError

    def _fatal_error(self) -> None:
        if not self._exit_renderables:  # Later errors only follow from the first.
            report = self.crash_report(sys.exc_info()[1] or self._exception)
            self._exit_renderables.append(Text(report))
        self._close_messages_no_wait()
