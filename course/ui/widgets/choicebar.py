"""A row of names to pick from, such as a lab's examples or its modes."""

from collections.abc import Mapping
from typing import Any

from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from course.text.display import visible


class ChoiceBar(Widget):
    """It takes clicks; its lab binds the keys. If `numbered`, choices are numbers and show."""

    ALLOW_SELECT = False
    DEFAULT_CSS = "ChoiceBar { height: 1; text-wrap: nowrap; }"

    class Picked(Message):
        def __init__(self, choice: Any) -> None:
            super().__init__()
            self.choice = choice

    def __init__(self, *, numbered: bool = True) -> None:
        super().__init__()
        self._numbered = numbered
        self._names: Mapping[Any, str] = {}
        self._current: object = None

    def show(self, names: Mapping[Any, str], current: object) -> None:
        if (names, current) != (self._names, self._current):
            self._names, self._current = names, current
            self.refresh()

    def _parts(self) -> list[Content]:
        """Where the names do not fit, all but the current one shrink to their numbers."""
        full = [self._part(number, name) for number, name in self._names.items()]
        if not self._numbered or sum(part.cell_length for part in full) <= self.size.width:
            return full
        names = self._names.items()
        return [self._part(number, name * (number == self._current)) for number, name in names]

    def _part(self, choice: object, name: str) -> Content:
        number = str(choice) if self._numbered else ""
        name = " " * bool(number and name) + visible(name)
        if choice == self._current:
            return Content.styled(f"[{number}{name}]", "bold $primary")
        return Content.assemble(" ", (number, "$accent"), (f"{name} ", "$text-muted"))

    def render(self) -> Content:
        return Content("").join(self._parts())

    def on_click(self, event: events.Click) -> None:
        x = event.x
        for choice, part in zip(self._names, self._parts(), strict=True):
            x -= part.cell_length
            if x < 0:
                self.post_message(self.Picked(choice))
                return
