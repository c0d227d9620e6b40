"""The ways to give an answer: picking options, marking cuts, typing a number or a text."""

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input

from course.errors import UserError
from course.i18n import language, say, t
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import read_number, shown_response
from course.quiz.options import number_text
from course.text.display import piece_label
from course.text.numbers import AmbiguousNumber
from course.ui.dialogs import Menu
from course.ui.widgets.label import Label
from course.ui.widgets.lineinput import LineInput
from course.ui.widgets.prose import prose_lines
from course.ui.widgets.sizing import settled_size

_ROWS_TO_SPACE_OUT = 36


class Answered(Message):
    def __init__(self, source: Widget, response: Response | None) -> None:
        super().__init__()
        self.source = source
        self.response = response


class AnswerWidget(Widget):
    virtual_size = settled_size()
    ALLOW_SELECT = False
    DEFAULT_CSS = "AnswerWidget { height: auto; text-wrap: nowrap; }"

    def __init__(self, drawn: Drawn) -> None:
        super().__init__()
        self.drawn = drawn

    def take_focus(self) -> None:
        self.screen.set_focus(self, scroll_visible=False)

    def submit(self, response: Response) -> None:
        self.post_message(Answered(self, response))


class _Lines(AnswerWidget, can_focus=True):
    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style depends on it, and Textual's own would match them all again."""

    def lines(self, width: int) -> list[Content]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.size.width))


class Choices(_Lines):
    """No option starts under the cursor, so that one Enter too many answers nothing."""

    BINDINGS = [
        Binding("down", "move(1)", "ui.key.choose", key_display="↑↓"),
        Binding("up", "move(-1)", show=False),
        Binding("space", "mark", "answers.key.mark"),
        Binding("space", "pick", show=False),
        Binding("enter", "submit", "answers.key.answer"),
    ]

    def __init__(self, drawn: Drawn) -> None:
        super().__init__(drawn)
        self.cursor: int | None = None
        self.marked: list[int] = []
        self._several = drawn.rules.picks != "one"
        self._in_order = drawn.rules.picks == "ordered"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._several or action != "mark"

    def action_pick(self) -> None:
        self.action_mark()

    def _option_lines(self, index: int, width: int) -> list[Content]:
        box = ""
        if self._several:
            order = str(self.marked.index(index) + 1) if index in self.marked else " "
            box = f"[{order if self._in_order or order == ' ' else 'x'}] "
        current = index == self.cursor
        lead = f"{'▶' if current else ' '} {index + 1}  "
        indent = len(lead + box)
        lines = prose_lines(self.drawn.options[index].text, width - indent) or [Content()]
        first = Content.assemble((lead, "bold $accent"), (box, "bold $primary"), lines[0])
        rows = [first, *(line.pad_left(indent) for line in lines[1:])]
        if current:
            rows = [row.truncate(width, pad=True).stylize_before("on $panel") for row in rows]
        return [*rows, Content()] if self.app.size.height >= _ROWS_TO_SPACE_OUT else rows

    def _owners(self) -> list[int]:
        """The option that each row belongs to."""
        options = range(len(self.drawn.options))
        return [index for index in options for _ in self._option_lines(index, self.size.width)]

    def lines(self, width: int) -> list[Content]:
        options = range(len(self.drawn.options))
        lines = [line for index in options for line in self._option_lines(index, width)]
        if self._several:
            how = t("answers.how.order" if self._in_order else "answers.how.multi")
            lines.append(Content.styled(how, "$text-muted"))
        return lines

    def action_move(self, step: int) -> None:
        start = self.cursor if self.cursor is not None else -1 if step > 0 else 0
        self.cursor = (start + step) % len(self.drawn.options)
        if isinstance(self.parent, Widget):
            y = self.virtual_region.y + self._owners().index(self.cursor)
            self.parent.scroll_to_region(Region(0, y, 1, 2), animate=False)
        self.refresh()

    def action_mark(self) -> None:
        if self.cursor is None:
            self.action_move(1)
        else:
            self._pick(self.cursor)

    def _pick(self, index: int) -> None:
        self.cursor = index
        if not self._several:
            self.submit((self.drawn.options[index].id,))
        elif index in self.marked:
            self.marked.remove(index)
        else:
            self.marked.append(index)
        self.refresh()

    def action_submit(self) -> None:
        needed = len(self.drawn.options) if self._in_order else 1
        if self._several and len(self.marked) >= needed:
            self.submit(tuple(self.drawn.options[index].id for index in self.marked))
        else:
            self.action_mark()

    def on_key(self, event: events.Key) -> None:
        numbers = [str(index + 1) for index in range(len(self.drawn.options))]
        if event.key in numbers:
            event.stop()
            self._pick(numbers.index(event.key))

    def on_click(self, event: events.Click) -> None:
        offset, owners = event.get_content_offset(self), self._owners()
        if offset is not None and offset.y < len(owners):
            self._pick(owners[offset.y])


class Cuts(_Lines):
    """The text, spaced out, with a cursor that goes between its characters."""

    BINDINGS = [
        Binding("right", "move(1)", "answers.key.move", key_display="←→"),
        Binding("left", "move(-1)", show=False),
        Binding("space", "mark", "answers.key.cut"),
        Binding("enter", "submit", "answers.key.answer"),
    ]

    def __init__(self, drawn: Drawn) -> None:
        super().__init__(drawn)
        self.cursor = 1
        self.cuts: set[int] = set()
        self._touched = False
        self._labels = [piece_label(char.encode()) for char in drawn.subject]

    @property
    def _response(self) -> Response:
        return tuple(map(str, sorted(self.cuts)))

    def _gaps(self, width: int) -> list[tuple[int, int]]:
        """The row and the column of the gap after each character."""
        gaps, row, column = [], 0, 0
        for label in self._labels:
            if column and column + cell_len(label) + 1 > width:
                row, column = row + 1, 0
            column += cell_len(label) + 1
            gaps.append((row, column - 1))
        return gaps

    def lines(self, width: int) -> list[Content]:
        gaps = self._gaps(width)
        lines = [Content() for _ in range(2 * gaps[-1][0] + 2)]
        for cut, (label, (row, column)) in enumerate(zip(self._labels, gaps, strict=True), 1):
            gap = ("┃" if cut in self.cuts else " ", "bold $accent")
            lines[2 * row] += Content.assemble((label, "bold"), gap)
            if cut == self.cursor:
                lines[2 * row + 1] = Content.styled("▲", "$accent").pad_left(column)
        preview = prose_lines(shown_response(self.drawn, self._response), width)
        return [*lines, *preview, Content.styled(t("answers.how.split"), "$text-muted")]

    def action_move(self, step: int) -> None:
        self.cursor = max(1, min(self.cursor + step, len(self._labels) - 1))
        self._touched = True
        self.refresh()

    def action_mark(self) -> None:
        self.cuts ^= {self.cursor} - {len(self._labels)}
        self._touched = True
        self.refresh(layout=True)

    def action_submit(self) -> None:
        # "No cuts" is an answer too, but not one to give by an Enter too many.
        if self._touched:
            self.submit(self._response)
        else:
            self._touched = True
            self.notify(t("answers.no_cuts"), markup=False)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        for cut, (row, column) in enumerate(self._gaps(self.size.width)[:-1], start=1):
            if offset is not None and row == offset.y // 2 and column >= offset.x:
                self.cursor = cut
                self.action_mark()
                return


class _NumberInput(LineInput):
    """While it is empty, letters are left to the screen's keys: no number starts with one."""

    BINDINGS = [Binding("enter", "submit", "answers.key.answer")]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        starts_number = character is not None and character in "0123456789.,-+$ uU"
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
    _Typed LineInput { width: 32; border-left: outer $accent !important; padding: 0 1; }
    _Typed Label { text-wrap: wrap; }
    """

    def take_focus(self) -> None:
        self.screen.set_focus(self.query_one(Input), scroll_visible=False)


class ShortText(_Typed, can_focus=True):
    DEFAULT_CSS = "ShortText LineInput { width: 60; max-width: 100%; }"
    BINDINGS = [Binding("tab,enter", "type", "answers.key.type", key_display="Tab")]

    def compose(self) -> ComposeResult:
        yield _TextInput(placeholder=t("answers.type_text"))
        yield Label(self.drawn.rules.note(self.drawn), classes="muted")

    def action_type(self) -> None:
        self.take_focus()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.submit(self.drawn.rules.read(self.drawn, event.value))
        except UserError as error:
            if event.value.strip():
                self.query_one(Label).update(Content.styled(say(error), "$error"))


class Number(_Typed):
    def compose(self) -> ComposeResult:
        yield _NumberInput(placeholder=t("answers.type_number"))
        yield Label(self.drawn.rules.note(self.drawn), classes="muted")

    def on_input_changed(self, event: Input.Changed) -> None:
        try:
            read = shown_response(self.drawn, read_number(self.drawn, event.value))
            note = t("answers.read_as", number=read.text)
        except UserError:
            note = self.drawn.rules.note(self.drawn)
        self.query_one(Label).update(note)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.submit(read_number(self.drawn, event.value))
        except AmbiguousNumber as doubt:
            readings = {
                (format(number, "f"),): number_text(number, self.drawn.unit, language())
                for number in doubt.readings
            }
            menu = Menu(t("answers.which", typed=event.value), readings)
            self.app.push_screen(menu, lambda chosen: self.submit(chosen) if chosen else None)
        except UserError as error:
            if event.value.strip():
                self.query_one(Label).update(Content.styled(say(error), "$error"))


def answer_widget(drawn: Drawn) -> AnswerWidget:
    views: dict[str, type[AnswerWidget]] = {
        "options": Choices,
        "number": Number,
        "cuts": Cuts,
        "text": ShortText,
    }
    return views[drawn.rules.view](drawn)
