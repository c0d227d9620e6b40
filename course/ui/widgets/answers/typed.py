"""Answering by typing a number or a short text."""

from typing import Self

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input

from course.errors import UserError
from course.i18n import language, say, t
from course.quiz.drawn import Drawn
from course.quiz.grading import typed_value
from course.quiz.options import number_text
from course.text.numbers import AmbiguousNumber
from course.ui.dialogs import Menu
from course.ui.widgets.answers.base import AnswerWidget
from course.ui.widgets.label import Label
from course.ui.widgets.lineinput import LineInput


class _NumberInput(LineInput):
    """While it is empty, letters are left to the screen's keys: no number starts with one."""

    BINDINGS = [Binding("enter", "submit", "answers.key.answer")]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        starts_number = character is not None and character in "0123456789.,-+$(= uU"
        return super().check_consume_key(key, character) and (bool(self.value) or starts_number)

    async def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class _TextInput(LineInput):
    """It takes every letter, so Tab lets go of it to reach the screen's keys."""

    BINDINGS = [
        Binding("enter", "submit", "answers.key.answer"),
        Binding("tab,escape", "let_go", "answers.key.other_keys"),
    ]

    def action_let_go(self) -> None:
        self.screen.set_focus(self.query_ancestor(ShortText), scroll_visible=False)


class _Typed(AnswerWidget):
    DEFAULT_CSS = """
    _Typed LineInput {
        width: 60; max-width: 100%; border-left: outer $accent !important; padding: 0 1;
    }
    _Typed Label { text-wrap: wrap; }
    """

    def __init__(self, drawn: Drawn) -> None:
        super().__init__(drawn)
        self._typed = ""

    def take_focus(self) -> None:
        self.screen.set_focus(self.query_one(Input), scroll_visible=False)

    @on(Input.Changed)
    def _keep(self, event: Input.Changed) -> None:
        self._typed = event.value

    def take_over(self, old: Self) -> None:
        self.query_one(Input).insert_text_at_cursor(old._typed)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.submit(self.drawn.rules.read(self.drawn, event.value))
        except AmbiguousNumber as doubt:
            readings = {
                (format(number, "f"),): number_text(number, self.drawn.unit, language())
                for number in doubt.readings
            }
            Menu(t("answers.which", typed=event.value), readings).ask(self, self.submit)
        except UserError as error:
            if event.value.strip():
                self.query_one(Label).update(Content.styled(say(error), "$error"))


class ShortText(_Typed, can_focus=True):
    BINDINGS = [Binding("tab,enter", "type", "answers.key.type", key_display="Tab")]

    def compose(self) -> ComposeResult:
        yield _TextInput(placeholder=t("answers.type_text"))
        yield Label(self.drawn.rules.note(self.drawn), classes="muted")

    def action_type(self) -> None:
        self.take_focus()


class Number(_Typed):
    def compose(self) -> ComposeResult:
        yield _NumberInput(placeholder=t("answers.type_number"))
        yield Label(self.drawn.rules.note(self.drawn), classes="muted")

    def on_input_changed(self, event: Input.Changed) -> None:
        value = Content.styled(typed_value(event.value, self.drawn.unit), "bold $accent")
        self.query_one(Label).update(value or self.drawn.rules.note(self.drawn))
