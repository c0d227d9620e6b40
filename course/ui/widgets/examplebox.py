"""A text box that also goes through a lab's examples."""

from collections.abc import Callable

from textual.binding import Binding

from course.ui.widgets.textbox import TextBox


class ExampleBox(TextBox):
    """Letters and digits are text here, so ↑ and ↓ go through the examples.

    In a text of several rows they move the cursor, unless all of it is selected.
    """

    BINDINGS = [
        Binding("down", "example(1)", "playground.key.example", key_display="↑↓"),
        Binding("up", "example(-1)", show=False),
    ]

    def __init__(self, text: str, show_example: Callable[[int], None]) -> None:
        super().__init__(text)
        self._show_example = show_example

    def action_example(self, step: int) -> None:
        if self.one_row or self.selected_text == self.text or self.wrapped_document.height == 1:
            self._show_example(step)
        elif step > 0:
            self.action_cursor_down()
        else:
            self.action_cursor_up()
