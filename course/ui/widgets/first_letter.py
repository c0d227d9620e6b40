"""Stands in for a text box on a page that asks for text and has no room for one."""

from collections.abc import Callable

from textual import events
from textual.binding import Binding
from textual.widget import Widget


class FirstLetter(Widget, can_focus=True):
    """While it has the focus, a letter is the start of a text for `edit`, and never a command."""

    DEFAULT_CSS = "FirstLetter { width: 0; height: 0; }"
    BINDINGS = [
        Binding("enter", "edit", "ui.key.type"),
        Binding("escape", "leave", "ui.key.other_keys"),
    ]

    def __init__(self, edit: Callable[[str], None]) -> None:
        super().__init__()
        self._edit = edit

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character is not None and character.isprintable()

    def on_key(self, event: events.Key) -> None:
        if event.character and event.is_printable:
            event.stop()
            self._edit(event.character)

    def action_edit(self) -> None:
        self._edit("")

    def action_leave(self) -> None:
        if isinstance(self.parent, Widget):
            self.parent.focus()
