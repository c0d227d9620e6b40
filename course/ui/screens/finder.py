"""Type to narrow a list: the command palette, and the glossary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, OptionList

from course.content.prose import Prose
from course.i18n import t
from course.ui.dialogs import Dialog
from course.ui.widgets.lineinput import LineInput
from course.ui.widgets.options import Options
from course.ui.widgets.prose import ProseView

T = TypeVar("T")

_NAME_WIDTH = 36


@dataclass(frozen=True)
class Found(Generic[T]):
    name: str
    kind: str
    value: T
    about: Prose = field(default_factory=Prose)


class Finder(Dialog[T]):
    DEFAULT_CSS = """
    Finder > Vertical { width: 78; height: 90%; max-height: 34; }
    Finder .heading { margin-bottom: 0; }
    Finder OptionList { height: 1fr; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    Finder OptionList > .option-list--option-highlighted {
        background: $primary 30%; text-style: bold;
    }
    Finder ProseView { min-height: 6; border-top: solid $panel; }
    """
    BINDINGS = [
        Binding("down", "move(1)", "ui.key.choose", key_display="↑↓", priority=True),
        Binding("up", "move(-1)", show=False),
        Binding("enter", "accept", "home.key.open", priority=True),
    ]

    def __init__(
        self, heading: str, search: Callable[[str], Sequence[Found[T]]], typed: str = ""
    ) -> None:
        super().__init__(heading)
        self._search = search
        self._typed = typed
        self._found: Sequence[Found[T]] = ()

    def compose_body(self) -> ComposeResult:
        yield LineInput(self._typed, placeholder=t("home.search"))
        options = Options(compact=True)
        options.can_focus = False
        yield options
        yield ProseView()

    def on_mount(self) -> None:
        self._fill(self._typed)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._fill(event.value)

    def _fill(self, typed: str) -> None:
        self._found, options = self._search(typed), self.query_one(OptionList)
        options.set_options(
            Content.assemble(f"{found.name:<{_NAME_WIDTH}}  ", (found.kind, "$text-muted"))
            for found in self._found
        )
        options.highlighted = 0 if self._found else None
        self._describe()

    def _describe(self) -> None:
        index = self.query_one(OptionList).highlighted
        about = Prose.of(t("home.no_match")) if index is None else self._found[index].about
        self.query_one(ProseView).show(about or Prose.of(""))

    def action_move(self, step: int) -> None:
        options = self.query_one(OptionList)
        (options.action_cursor_down if step > 0 else options.action_cursor_up)()

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def action_accept(self) -> None:
        if (index := self.query_one(OptionList).highlighted) is not None:
            self.answer(self._found[index].value)

    def on_option_list_option_selected(self) -> None:
        self.action_accept()
