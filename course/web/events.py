"""Pushes news to open pages, as server-sent events."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from typing import Any, Literal

from starlette.responses import StreamingResponse

# Every student, the teacher's pages, or the student with this number.
Audience = Literal["students", "teacher"] | int

# Given an event's name, the part of the page that it changes, if that is to be sent along.
Part = Callable[[str], str]

_STREAMS_EACH = 6
# Often enough for a proxy to keep the stream open, and for a phone that has gone to be noticed.
_HEARTBEAT_SECONDS = 20


class _Listener:
    def __init__(self) -> None:
        # Only the latest of each name, so that a page that has stopped reading costs no memory.
        self.waiting: dict[str, Any] = {}
        self.wake = asyncio.Event()
        self.is_open = True

    def close(self) -> None:
        self.is_open = False
        self.wake.set()


class Events:
    def __init__(self) -> None:
        self._listeners: dict[Audience, list[_Listener]] = {}
        self._loop: asyncio.AbstractEventLoop | None = None
        # The latest of each name, and when: a page starts to listen a moment after it was drawn.
        self._latest: dict[Audience, dict[str, tuple[float, Any]]] = {}

    def publish(self, audience: Audience, name: str, data: Any = None) -> None:
        """From any thread. In the page, it refreshes `[data-live~=NAME]` and fires `live:NAME`."""
        self._latest.setdefault(audience, {})[name] = time.time(), data
        if self._loop and (audience == "students" or audience in self._listeners):
            with suppress(RuntimeError):  # The server has stopped.
                self._loop.call_soon_threadsafe(self._deliver, audience, name, data)

    def is_listening(self, who: Audience) -> bool:
        """Whether they have a page open and in view."""
        return who in self._listeners

    def stream(
        self, who: Audience, since: float, is_allowed: Callable[[], bool], part: Part | None = None
    ) -> StreamingResponse:
        """It begins with the news `since` a time, and ends once `is_allowed` says no."""
        lines = self._lines(who, since, is_allowed, part)
        return StreamingResponse(lines, 200, {"X-Accel-Buffering": "no"}, "text/event-stream")

    def close(self) -> None:
        """Ends every stream, or stopping the server would wait for them."""
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.close()

    def _deliver(self, audience: Audience, name: str, data: Any) -> None:
        everyone = (who for who in self._listeners if isinstance(who, int))
        for who in everyone if audience == "students" else [audience]:
            for listener in self._listeners.get(who, ()):
                listener.waiting[name] = data
                listener.wake.set()

    async def _lines(
        self, who: Audience, since: float, is_allowed: Callable[[], bool], part: Part | None
    ) -> AsyncIterator[str]:
        def lines(news: Iterable[tuple[str, Any]]) -> str:
            told = (
                {"name": name, "data": data, "html": part and part(name)} for name, data in news
            )
            return "".join(f"data: {json.dumps(each)}\n\n" for each in told)

        self._loop, listener = asyncio.get_running_loop(), _Listener()
        theirs = self._listeners.setdefault(who, [])
        theirs.append(listener)
        for oldest in theirs[:-_STREAMS_EACH]:
            oldest.close()
        try:
            heard: list[Audience] = ["students", who] if isinstance(who, int) else [who]
            latest = [news for each in heard for news in list(self._latest.get(each, {}).items())]
            latest.sort(key=lambda news: news[1][0])
            yield "retry: 2000\n\n" + lines(
                (name, data) for name, (at, data) in latest if at > since
            )
            while listener.is_open:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_HEARTBEAT_SECONDS):
                        await listener.wake.wait()
                listener.wake.clear()
                if not is_allowed():
                    return
                waiting, listener.waiting = listener.waiting, {}
                yield lines(waiting.items()) or ":\n\n"
        finally:
            theirs.remove(listener)
            if not theirs:
                del self._listeners[who]
