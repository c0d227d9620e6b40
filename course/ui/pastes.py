"""Takes pastes out of the terminal's input before it is read as keys."""

from collections.abc import Iterator

from textual import events

_START, _END = "\x1b[200~", "\x1b[201~"


class Pastes:
    """Textual's own parser reads a colour code inside a paste as keys, and takes a second a MB."""

    def __init__(self) -> None:
        # None between pastes.
        self._parts: list[str] | None = None
        # The last few characters, which may be the first half of the closing mark.
        self._tail = ""

    def split(self, data: str) -> Iterator[str | events.Paste]:
        """What was typed, as it came, and each paste once all of it is here."""
        while data:
            if self._parts is None:
                typed, mark, data = data.partition(_START)
                self._parts = [] if mark else None
                if typed:
                    yield typed
                continue
            pasted, mark, data = (self._tail + data).partition(_END)
            if mark:
                whole, self._parts, self._tail = "".join([*self._parts, pasted]), None, ""
                yield events.Paste(whole)
            else:
                self._parts.append(pasted[: -len(_END)])
                self._tail = pasted[-len(_END) :]
