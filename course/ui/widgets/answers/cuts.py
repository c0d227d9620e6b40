"""Answering by marking where a text is cut."""

from typing import Self

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content

from course.i18n import t
from course.quiz.drawn import Drawn, Response
from course.quiz.grading import shown_response
from course.text.display import piece_label
from course.ui.widgets.answers.base import DrawnAnswer
from course.ui.widgets.prose import prose_lines


class Cuts(DrawnAnswer):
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

    def take_over(self, old: Self) -> None:
        if old.drawn.subject == self.drawn.subject:
            self.cursor, self.cuts, self._touched = old.cursor, old.cuts, old._touched
            self.refresh(layout=True)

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
