"""A lab's text box."""

from typing import TYPE_CHECKING

from textual import events
from textual.binding import Binding
from textual.geometry import Region

from course.keys import Key
from course.labs.controls import TextControl
from course.ui.widgets.textbox import TextBox

if TYPE_CHECKING:
    from course.ui.labs.interaction import Interaction


class LabBox(TextBox):
    """Letters and digits are text here, so ↑ and ↓ go through the examples, or out of the box.

    In a text of several rows they first move the cursor to its edge, unless all is selected.
    """

    DEFAULT_CSS = "LabBox { position: absolute; }"
    BINDINGS = [
        Binding("down", "arrow(1)", "playground.key.example", key_display="↑↓"),
        Binding("up", "arrow(-1)", show=False),
        Binding("enter", "send", "lab.key.send"),
        Binding(Key.NEW_LINE, "new_line", "ui.key.new_line", show=False),
    ]

    def __init__(self, lab: "Interaction", control: TextControl, text: str) -> None:
        super().__init__(longest=control.longest)
        self._lab, self.text_control = lab, control
        self.hint, self.value = control.hint, "" if control.is_message else text
        # The lab's text as it was last seen, to tell its changes from the learner's typing.
        self._followed = text
        # What was sent, until the lab has dealt with it.
        self.sent = ""
        self.place = Region()

    def follow(self, control: TextControl, text: str) -> None:
        self.text_control, self.hint = control, control.hint
        if text != self._followed and text != self.value and not control.is_message:
            self.value = text
            if self.has_focus:
                self.select_all()
        self._followed = text

    @property
    def is_unsent(self) -> bool:
        control = self.text_control
        return control.is_sent and self.value != ("" if control.is_message else self._followed)

    @property
    def _awaits_reply(self) -> bool:
        return self.text_control.is_message and self._lab.can_stop

    def on_text_box_edited(self, event: TextBox.Edited) -> None:
        event.stop()
        if not self.text_control.is_sent and not self._lab.act(self.text_control.name, event.text):
            self.value = self._followed

    async def on_key(self, event: events.Key) -> None:
        is_text = not (
            self.text_control.is_one_line or self.text_control.is_sent or self._lab.lab.on_page
        )
        if event.key == "enter" and not is_text:
            event.prevent_default()  # TextArea would take it for a line break.

    def key_label(self, binding: Binding) -> str | None:
        if binding.key == "down" and not self._lab.examples:
            return ""
        if binding.key == "enter" and self._awaits_reply:
            return ""
        if binding.key == "enter" and not self.text_control.is_sent:
            return main.label if (main := self._lab.view.main) else ""
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "leave":
            # Where each key is a move, stopping the work would take back what was typed.
            return not (self.text_control.is_sent and self._lab.can_stop)
        if action == "new_line":
            return not self.text_control.is_one_line
        return action != "send" or self.text_control.is_sent or self.text_control.is_one_line

    def action_send(self) -> None:
        if self._awaits_reply:
            return
        is_empty_message = self.text_control.is_message and not self.value.strip()
        if (is_empty_message or not self.text_control.is_sent) and self._lab.make_main():
            return
        if self.text_control.is_sent:
            self.sent = self.value
            if not self._lab.act(self.text_control.name, self.sent):
                return
        if self.text_control.is_message:
            self.value = ""
        else:
            self.action_leave()

    def action_new_line(self) -> None:
        self.post_message(events.Paste("\n"))

    def action_arrow(self, step: int) -> None:
        row = self.wrapped_document.location_to_offset(self.cursor_location).y
        if self.selected_text != self.text and 0 <= row + step < self.wrapped_document.height:
            (self.action_cursor_down if step > 0 else self.action_cursor_up)()
        elif examples := self._lab.examples:
            self._lab.turn_tabs(examples, step)
        else:
            self._lab.go_to_stop(step)
