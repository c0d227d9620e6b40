"""Small questions asked over a screen. Each gives its answer, or None if it is called off."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar
from weakref import WeakKeyDictionary

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.dom import DOMNode
from textual.screen import ModalScreen, Screen
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from course.errors import UserError
from course.i18n import say, t
from course.keys import Key
from course.paths import typed_path
from course.text.documents import read_document
from course.text.files import MAX_FILE_BYTES, MAX_TEXT_BYTES
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.label import Label
from course.ui.widgets.lineinput import LineInput
from course.ui.widgets.options import Options

T = TypeVar("T")
# For each app, the line that was last called off under each heading.
_drafts: WeakKeyDictionary[object, dict[str, str]] = WeakKeyDictionary()


class Dialog(ModalScreen[T | None], Generic[T]):
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 70%; }
    Dialog > Vertical {
        width: 72; max-width: 100%; height: auto; max-height: 100%;
        padding: 0 1; border: round $primary; background: $background;
    }
    Dialog .heading { text-style: bold; color: $primary; margin-bottom: 1; }
    Dialog OptionList { height: auto; max-height: 16; }
    Dialog TextBox { height: 12; }
    """
    BINDINGS = [Binding("escape", "cancel", "ui.key.cancel", priority=True)]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Label(self.heading, classes="heading")
            yield from self.compose_body()
        yield KeyBar(rows=2)

    def compose_body(self) -> ComposeResult:
        yield from ()

    def ask(self, asker: DOMNode, then: Callable[[T], object]) -> None:
        """Opens it, and calls `then` with the answer unless it is called off."""

        def answered(value: T | None) -> None:
            if value is not None:
                then(value)

        asker.app.push_screen(self, answered)

    def answer(self, value: T | None) -> None:
        # Keys queued behind the first would otherwise close the screen underneath.
        if self.is_active:
            self.dismiss(value)

    def has_changes(self) -> bool:
        """Whether cancelling would throw away the learner's work, and so has to ask first."""
        return False

    def action_cancel(self) -> None:
        if self.has_changes():
            ask_to_discard(self, lambda: self.answer(None))
        else:
            self.answer(None)


class Prompt(Dialog[T]):
    """Asks for one line. It stays open, with the reason, while `read` raises UserError.

    A line that was called off is kept, and ↑ brings it back when the question is next asked.
    """

    BINDINGS = [
        Binding("enter", "accept", "ui.key.accept", priority=True),
        Binding("up", "recall", "ui.key.recall"),
    ]

    def __init__(
        self, heading: str, read: Callable[[str], T], typed: str = "", *, placeholder: str = ""
    ) -> None:
        super().__init__(heading)
        self._read, self._offered = read, typed
        self._input = LineInput(typed, placeholder=placeholder)

    def compose_body(self) -> ComposeResult:
        yield self._input
        yield Label(classes="problem")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "recall" or self.heading in _drafts.get(self.app, {})

    def action_recall(self) -> None:
        self._input.replace(_drafts[self.app][self.heading], 0, len(self._input.value))

    def action_cancel(self) -> None:
        if self._input.value not in ("", self._offered):
            _drafts.setdefault(self.app, {})[self.heading] = self._input.value
        super().action_cancel()

    def action_accept(self) -> None:
        # Enter has priority, so it overtakes keys that arrived in the same burst.
        self._input.call_later(self.call_later, self._accept)

    def _accept(self) -> None:
        try:
            self.answer(self._read(self._input.value))
        except UserError as error:
            self.query_one(".problem", Label).update(say(error))


class Menu(Dialog[T]):
    BINDINGS = [Binding("enter", "accept", "ui.key.accept", priority=True)]

    def __init__(
        self, heading: str, choices: Mapping[T, str | Content], current: T | None = None
    ) -> None:
        super().__init__(heading)
        self._options = Options(compact=True)
        self._choices, self._current = choices, current

    def compose_body(self) -> ComposeResult:
        self.offer(self._choices)
        yield self._options

    def offer(self, choices: Mapping[T, str | Content]) -> None:
        self._choices = choices
        start = next((n for n, value in enumerate(choices) if value == self._current), 0)
        rows = [Option(Content.assemble(name)) for name in choices.values()]
        self._options.set_numbered(rows, start)

    def chosen(self, value: T) -> None:
        self.answer(value)

    def action_accept(self) -> None:
        self._options.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.chosen(list(self._choices)[event.option_index])


def confirm(
    asker: DOMNode, question: str, doing: str, do: Callable[[], object], keeping: str = ""
) -> None:
    """Opens on "no", so that a stray Enter destroys nothing."""
    menu = Menu(question, {False: keeping or t("ui.keep"), True: doing})
    menu.ask(asker, lambda is_sure: do() if is_sure else None)


def ask_to_discard(screen: Screen[Any], discard: Callable[[], None]) -> None:
    question, yes, no = (t(f"ui.discard.{word}") for word in ("ask", "yes", "no"))
    confirm(screen, question, yes, lambda: screen.call_later(discard), no)


class OpenFile(Prompt[str]):
    """Asks for a path, and gives the file's text."""

    def __init__(self, limit: int = MAX_FILE_BYTES) -> None:
        super().__init__(t("ui.open_file"), self._open, placeholder=t("ui.path_hint"))
        self._limit = limit

    def _open(self, typed: str) -> str:
        decoded = read_document(typed_path(typed), limit=self._limit)
        for message in decoded.notices:
            self.notify(say(message), markup=False)
        return decoded.text


class TextDialog(Dialog[str]):
    """Type, paste or open a text. `typed` is a first letter, which replaces `text`."""

    BINDINGS = [
        Binding("enter", "accept", "ui.key.accept", priority=True),
        Binding(Key.NEW_LINE, "new_line", "ui.key.new_line", priority=True),
        Binding(Key.OPEN_WHILE_TYPING, "open", "ui.key.open", priority=True),
    ]

    def __init__(
        self, heading: str, text: str, *, longest: int | None = None, typed: str = ""
    ) -> None:
        from course.ui.widgets.textbox import TextBox

        super().__init__(heading)
        self._box = TextBox(typed or text, longest=longest)
        self._text, self._typed = text, typed

    def compose_body(self) -> ComposeResult:
        yield self._box
        if not self._typed:
            yield Label(t("ui.box.replace"), classes="muted")

    def on_mount(self) -> None:
        if not self._typed:
            self._box.select_all()

    def has_changes(self) -> bool:
        return self._box.value not in ("", self._text)

    def action_new_line(self) -> None:
        self._box.post_message(events.Paste("\n"))

    def action_accept(self) -> None:
        self.answer(self._box.value)

    def action_open(self) -> None:
        def opened(text: str) -> None:
            if self._box.admits(text):
                self.call_later(self.answer, text)

        OpenFile(MAX_TEXT_BYTES).ask(self, opened)
