"""Makes keys that are typed ahead do what they would have done if typed slowly.

Textual hands a key to the focused widget at once, and runs its action later, once it has bubbled
up to the app. So in a burst, keys go to a widget or screen that an earlier key is about to replace,
a priority key overtakes the text before it, and actions run in the middle of a redraw.
"""

import asyncio
import time
from collections import deque
from typing import Any

from textual import events
from textual.app import App

from course.ui.internals import ready_callbacks

# An animation on a slow machine may never leave the app idle. Input goes on once both are spent:
# time alone would run out during one slow handler.
_MOST_TURNS = 200
_MOST_SECONDS = 0.3

_waiting: set[object] = set()


class TypeAhead:
    """Holds each key, click and paste until all that the one before it set off is done."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self.held: deque[events.Event] = deque()
        self._released: deque[events.Event] = deque()
        self._feeder: asyncio.Task[None] | None = None

    def takes(self, event: events.Event) -> bool:
        """If so, the app must leave `event` alone: it is posted again when its turn comes."""
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            return False
        if self._released and event is self._released[0]:
            self._released.popleft()
            return self._is_aimed_at_nothing(event)
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            return False
        self.held.append(event)
        if self._feeder is None or self._feeder.done():
            self._feeder = asyncio.create_task(self._feed())
        return True

    def _is_aimed_at_nothing(self, event: events.Event) -> bool:
        """Until the next paint, the mouse still finds widgets that have been removed."""
        if not isinstance(event, events.MouseEvent):
            return False
        under = self._app.screen.get_widgets_at(event.x, event.y)
        return any(not widget.is_attached for widget, _ in under)

    async def _feed(self) -> None:
        while self.held:
            await idle(last=True)
            self._released.append(self.held.popleft())
            self._app.post_message(self._released[-1])


async def idle(*, last: bool = False) -> None:
    """Returns when no other task has anything to do.

    Other tasks that are waiting here do not count as busy, unless this one must go `last`.
    """
    ready = ready_callbacks()
    turns, end, task = 0, time.monotonic() + _MOST_SECONDS, asyncio.current_task()
    _waiting.add(task)
    try:
        while len(ready) > (0 if last else len(_waiting) - 1):
            if turns >= _MOST_TURNS and time.monotonic() >= end:
                return
            turns += 1
            await asyncio.sleep(0)
    finally:
        _waiting.discard(task)
