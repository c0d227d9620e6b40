"""A text to read over the lab: one of the files, or the whole report."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll

from course.i18n import t
from course.text.display import visible
from course.ui.dialogs import Dialog
from course.ui.widgets.label import Label

_MOST_CHARACTERS = 8_000


class Reader(Dialog[None]):
    DEFAULT_CSS = """
    Reader > Vertical { width: 78; }
    Reader VerticalScroll { height: auto; max-height: 60vh; }
    """
    BINDINGS = [
        Binding("down", "scroll_down", "ui.key.scroll", key_display="↑↓", priority=True),
        Binding("escape,enter", "cancel", "ui.key.close", priority=True),
    ]

    def __init__(self, heading: str, text: str) -> None:
        super().__init__(visible(heading))
        start = text[:_MOST_CHARACTERS].replace("\r\n", "\n").expandtabs(4).rstrip()
        self._text = visible(start, lines=True)
        if len(text) > _MOST_CHARACTERS:
            self._text += "\n" + t("budget.cut_short", n=len(text) - _MOST_CHARACTERS)

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Label(self._text))

    def action_scroll_down(self) -> None:
        self.query_one(VerticalScroll).scroll_down(animate=False)
