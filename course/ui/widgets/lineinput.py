"""A one-line field for a name, a path or a number."""

from textual.widgets import Input

from course.text.display import visible
from course.ui.widgets.removable import Removable


class LineInput(Removable, Input):
    """Input would send a pasted control character straight to the terminal."""

    DEFAULT_CSS = "LineInput { background: $surface; }"

    def __init__(self, typed: str = "", *, placeholder: str = "", id: str | None = None) -> None:
        super().__init__(
            visible(typed), placeholder=placeholder, id=id, compact=True, select_on_focus=False
        )
        self.cursor_blink = False

    def replace(self, text: str, start: int, end: int) -> None:
        super().replace(visible(text), start, end)
