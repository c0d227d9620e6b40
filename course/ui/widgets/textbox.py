"""Where the learner types or pastes text."""

import re
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.widget import Widget
from textual.widgets import TextArea

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.labs.controls import refuse_if_too_long
from course.text.display import visible
from course.text.files import pasted_text
from course.ui.widgets.removable import Removable

# Past these, TextArea takes too long over each key.
MAX_EDITABLE = 50_000
MAX_LINE = 2_000
_LONG_LINE = re.compile(rf"^[^\n]{{{MAX_LINE}}}", re.MULTILINE)


def is_editable(text: str) -> bool:
    """Whether a TextArea would stay quick, and neither change `text` nor draw its controls."""
    if len(text) > MAX_EDITABLE or _LONG_LINE.search(text):
        return False
    plain = text.replace("\t", " ").replace("\n", " ")
    return plain.isprintable() or visible(plain) == plain


class TextBox(Removable, TextArea):
    """Holds any text in `value`. What it cannot edit, it keeps whole and shows a note for."""

    DEFAULT_CSS = """
    TextBox { height: 3; padding: 0 1; background: $surface; }
    TextBox, TextBox:focus { border: none; border-left: outer $panel; }
    TextBox:focus { border-left: outer $accent; }
    """
    BINDINGS = [Binding("escape", "leave", "ui.key.leave_box")]

    @dataclass
    class Edited(Message):
        text: str

    def __init__(self, text: str = "", *, longest: int | None = None) -> None:
        super().__init__(highlight_cursor_line=False)
        self.cursor_blink = False
        self._longest = longest
        # What an empty box says, if not the usual invitation. Set it before `value`.
        self.hint = ""
        self._held: str | None = None
        self._announced = text
        self.value = text

    @property
    def value(self) -> str:
        return self.text if self._held is None else self._held

    @value.setter
    def value(self, text: str) -> None:
        """Setting it posts no `Edited`."""
        self._announced = text
        self._held = None if is_editable(text) else text
        self._set_placeholder()
        self.load_text(text if self._held is None else "")
        self.move_cursor(self.document.end)

    def _set_placeholder(self) -> None:
        empty = self.hint or t("ui.box.empty")
        self.placeholder = empty if self._held is None else t("ui.box.held", n=len(self._held))

    @property
    def before_cursor(self) -> str:
        """Empty while the box holds a text that it cannot edit."""
        return self.get_text_range((0, 0), self.cursor_location)

    def on_text_area_changed(self, event: TextArea.Changed) -> None:
        event.stop()
        if self._held is not None and self.text:
            self._held = None
            self._set_placeholder()
        if self.value != self._announced:
            self._announced = self.value
            self.post_message(self.Edited(self.value))

    def admits(self, text: str) -> bool:
        return admits(self, text, self._longest)

    async def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()
        event.stop()
        if (pasted := taken_paste(self, event.text, self._longest)) is None:
            return
        start, end = sorted(self.selection)
        before = self.get_text_range((0, 0), start)
        whole = before + pasted + self.get_text_range(end, self.document.end)
        if is_editable(whole):
            self.move_cursor(self.replace(pasted, start, end).end_location)
        elif self.admits(whole):
            self.value = whole
            self.post_message(self.Edited(self.value))

    async def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character and not is_editable(event.character):
            event.prevent_default()
            await self.on_paste(events.Paste(event.character))

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        """Textual knows no character for + and -, and would leave their keys in the footer."""
        return key in (Key.MORE, Key.LESS) or super().check_consume_key(key, character)

    def action_leave(self) -> None:
        """Hands the keys to the nearest thing around it that takes them."""
        around = (node for node in self.ancestors if getattr(node, "can_focus", False))
        self.screen.set_focus(next(around, None))  # type: ignore[arg-type]


def admits(widget: Widget, text: str, longest: int | None) -> bool:
    """If not, `widget` tells the learner why."""
    try:
        refuse_if_too_long(text, longest)
    except UserError as error:
        widget.notify(say(error), severity="warning", markup=False)
        return False
    return True


def taken_paste(widget: Widget, sent: str, longest: int | None = None) -> str | None:
    """The text of a paste, or None if it is refused."""
    return pasted_text(sent) if admits(widget, sent, longest) else None
