"""A lab's controls, one to a row."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from course.labs.controls import ChoiceControl, Control, NumberControl
from course.ui.dialogs import Menu, Prompt, TextDialog
from course.ui.text_limits import Limit
from course.ui.widgets.sizing import settled_size


class Form(Widget, can_focus=True):
    """Arrows choose a row and step its value; Enter edits it, and so does typing one.

    It scrolls if it is short of room.
    """

    ALLOW_SELECT = False
    virtual_size = settled_size()
    DEFAULT_CSS = "Form { height: auto; max-height: 100%; text-wrap: nowrap; }"
    BINDINGS = [
        Binding("down", "move(1)", "ui.key.choose", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
        Binding("right", "step(1)", "ui.key.change", key_display="←→"),
        Binding("left", "step(-1)", show=False),
        Binding("enter", "edit", "ui.key.edit"),
        Binding("space", "edit", "ui.key.edit"),
    ]

    class Changed(Message):
        def __init__(self, field: str, value: Any) -> None:
            super().__init__()
            self.field = field
            self.value = value

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.controls: Sequence[Control] = ()
        self.row = 0
        self._values: dict[str, Any] = {}

    def show(self, controls: Sequence[Control], source: object) -> None:
        """Shows each control with the value of its field in `source`."""
        resized = len(controls) != len(self.controls)
        self.controls = controls
        self._values = {control.field: getattr(source, control.field) for control in controls}
        self.row = max(0, min(self.row, len(controls) - 1))
        self.refresh(layout=resized)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.controls)

    @property
    def _top(self) -> int:
        height = self.size.height
        return max(0, min(self.row - height // 2, len(self.controls) - height))

    @property
    def _label_width(self) -> int:
        return max((cell_len(control.label) for control in self.controls), default=0)

    def render(self) -> Content:
        rows = range(self._top, min(self._top + self.size.height, len(self.controls)))
        return Content("\n").join(self._draw(row, rows) for row in rows)

    def _draw(self, row: int, rows: range) -> Content:
        control, current = self.controls[row], row == self.row and self.has_focus
        value = self._values[control.field]
        room = max(self.size.width - self._label_width - 5, 1)
        shown = Content(control.show(value[: room + 1] if type(control) is Control else value))
        left, right = "‹›" if current and type(control) is not Control else "  "
        mark = " "
        if row == rows[0] > 0:
            mark = "↑"
        elif row == rows[-1] < len(self.controls) - 1:
            mark = "↓"
        line = Content.assemble(
            ("▶" if current else mark, "$accent"),
            " ",
            Content(control.label).truncate(self._label_width, pad=True),
            " ",
            (left, "$accent"),
            shown.truncate(room, ellipsis=True).stylize("bold $primary"),
            (right, "$accent"),
        ).truncate(self.size.width, pad=True)
        return line.stylize_before("on $panel") if current else line

    def on_focus(self) -> None:
        self.refresh()

    def on_blur(self) -> None:
        self.refresh()

    def action_move(self, step: int) -> None:
        self.row = (self.row + step) % max(len(self.controls), 1)
        self.refresh()
        self.refresh_bindings()

    def action_step(self, direction: int) -> None:
        if self.controls:
            control = self.controls[self.row]
            self._set(control, control.step(self._values[control.field], direction))

    def action_edit(self, typed: str = "") -> None:
        if not self.controls:
            return
        control = self.controls[self.row]

        def chosen(value: Any) -> None:
            if value is not None:
                self._set(control, value)

        value = self._values[control.field]
        if isinstance(control, ChoiceControl) and len(control.choices) == 2:
            self.action_step(1)
        elif isinstance(control, ChoiceControl):
            self.app.push_screen(Menu(control.label, control.choices, value), chosen)
        elif isinstance(control, NumberControl):
            prompt = Prompt(control.label, control.read, typed, placeholder=control.show(value))
            self.app.push_screen(prompt, chosen)
        else:
            limit = Limit(characters=control.longest)
            self.app.push_screen(TextDialog(control.label, value, limit=limit, typed=typed), chosen)

    def _set(self, control: Control, value: Any) -> None:
        self._values[control.field] = value
        self.post_message(self.Changed(control.field, value))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Whether the key starts a value for the current row."""
        if not (self.controls and character and character.isprintable()) or key == "space":
            return False
        control = self.controls[self.row]
        is_digit = character.isdigit() and isinstance(control, NumberControl)
        return is_digit or type(control) is Control

    def on_key(self, event: events.Key) -> None:
        if event.character and self.check_consume_key(event.key, event.character):
            event.stop()
            self.action_edit(event.character)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and self._top + offset.y < len(self.controls):
            self.row = self._top + offset.y
            self.refresh()
            self.action_edit()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-1)
