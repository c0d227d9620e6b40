"""The language model at work in plain mode: Ctrl+C stops it, and a reply prints as it grows."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from course.errors import UserError
from course.labs.actions import View
from course.labs.blocks import Transcript
from course.labs.lab import Lab
from course.plain.blocks import passage_line, view_lines
from course.plain.console import Console, wrapped
from course.slow_work import stoppable
from course.text.display import visible
from course.tokens.selection import TokenizerChooser


class _Interrupted(Exception):
    """Not a UserError, which a lab would take for the model's answer."""


@contextmanager
def _interruptible() -> Iterator[None]:
    """Ctrl+C stops the model between layers, so that it stays sound. A second one leaves."""
    is_ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (is_ours and threading.current_thread() is threading.main_thread()):
        yield
        return
    pressed = False

    def press(*_: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def watch(done: int, total: int) -> None:
        if pressed:
            raise _Interrupted

    signal.signal(signal.SIGINT, press)
    try:
        with stoppable(watch):
            yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)


def worked_out(
    console: Console, lab: Lab, chooser: TokenizerChooser, last: View
) -> tuple[View, list[str]]:
    """The lab's view, and its lines that were printed as they grew. `last` came before it."""
    before = view_lines(last)
    so_far, printed = lab.first_view(chooser), ""
    if not so_far.waiting:
        return so_far, []
    if not lab.uses_model:
        return lab.view(chooser), []

    def extend(line: str) -> None:
        nonlocal printed
        if (text := wrapped(line)).startswith(printed):
            print(text[len(printed) :], end="", flush=True)
            printed = text

    def grow(view_now: Callable[[], View]) -> None:
        nonlocal so_far
        so_far = view_now()
        # Whole words only: the last may yet move to the next line, or end in half a character.
        if (line := _last_passage(so_far)) not in before:
            extend(line.rpartition(" ")[0].rstrip(" "))

    console.say(so_far.waiting)
    try:
        with _interruptible():
            view = lab.view(chooser, grow)
    except _Interrupted:
        view = so_far.lab.view(chooser) if so_far.lab != lab else last
        view = replace(view, problem=UserError("plain.lab.stopped"))
    if not printed:
        return view, []
    extend(line := _last_passage(view))
    print()
    return view, [line]


def _last_passage(view: View) -> str:
    for block in view.blocks:
        if isinstance(block, Transcript) and block.follows_end and block.passages:
            last = len(block.passages) - 1
            said = block.said[last : last + 1] if block.said else ()
            return visible(said[0]) if said else passage_line(block.passages[last])
    return ""
