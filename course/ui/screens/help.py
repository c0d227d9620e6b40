"""What `?` shows: what the screen is for, and every key that works on it."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content

from course.i18n import t
from course.ui.dialogs import Dialog
from course.ui.widgets.keybar import KeyHint
from course.ui.widgets.label import Label


class HelpDialog(Dialog[str]):
    """Gives the key that was clicked, so that the keys not in the footer work by mouse too."""

    DEFAULT_CSS = """
    HelpDialog > Vertical { width: 78; }
    HelpDialog VerticalScroll { height: auto; max-height: 75vh; }
    HelpDialog .keys { layout: grid; grid-size: 2; height: auto; margin-top: 1; }
    """
    BINDINGS = [
        Binding("down", "scroll_down", "ui.key.scroll", key_display="↑↓"),
        Binding("escape,question_mark,enter", "cancel", "ui.key.close", priority=True),
    ]

    def __init__(
        self, paragraphs: list[str], hints: list[KeyHint], *, problem: bool = False
    ) -> None:
        super().__init__(t("home.problem" if problem else "ui.help"))
        self._paragraphs = paragraphs
        self._hints = hints

    def compose_body(self) -> ComposeResult:
        with VerticalScroll():
            yield Label("\n\n".join(self._paragraphs))
            with Container(classes="keys"):
                for hint in self._hints:
                    yield _KeyLine(hint)

    def action_scroll_down(self) -> None:
        self.query_one(VerticalScroll).scroll_down()


class _KeyLine(Label):
    def __init__(self, hint: KeyHint) -> None:
        super().__init__(Content.assemble((f"{hint.shown:>8} ", "bold $accent"), hint.label))
        self._key = hint.key

    def on_click(self) -> None:
        self.query_ancestor(HelpDialog).answer(self._key)
