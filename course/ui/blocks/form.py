"""A lab's settings, one to a row, and under them, dimmed, those that a lesson has fixed."""

from rich.cells import cell_len
from textual.content import Content

from course.labs.actions import View
from course.labs.blocks import Block
from course.labs.controls import ChoiceControl, TextControl
from course.text.display import visible
from course.ui.blocks.drawing import Drawing, fitted

_NUMBER_WIDTH = len("10,000,000")
_MARGINS = 5
_WIDEST = 45


def _label_width(view: View) -> int:
    labels = [*(row.asks.label for row in view.rows if row.asks), *dict(view.givens)]
    return max(map(cell_len, labels), default=0)


def form_width(view: View) -> int:
    """Enough for any choice, so that the picture beside it stays still."""
    values = [value for _, value in view.givens]
    for row in view.rows:
        values += row.asks.choices.values() if isinstance(row.asks, ChoiceControl) else ()
    return min(
        _label_width(view) + max([_NUMBER_WIDTH, *map(cell_len, values)]) + _MARGINS + 1, _WIDEST
    )


class FormDrawing(Drawing[Block]):
    def __init__(self, view: View, width: int) -> None:
        super().__init__(Block(name="form", place="side"), width)
        self.values, self._givens = view.rows, view.givens
        self._label_width = _label_width(view)
        self.full = len(self.values) + len(self._givens)
        self.least_rows = min(len(self.values) or 3, 3)

    def line(self, row: int, pointer: int | None) -> Content:
        if row >= len(self.values):
            label, value = self._givens[row - len(self.values)]
            given = Content.assemble("  ", fitted(Content(label), self._label_width), "  ", value)
            return given.stylize("$text-muted")
        control, value = self.values[row].asks, self.values[row].value
        room = max(self.width - self._label_width - _MARGINS, 1)
        is_text = isinstance(control, TextControl)
        shown = Content(control.show(value[: room + 1] if is_text else value))
        left, right = "‹›" if row == pointer and not is_text else "  "
        line = Content.assemble(
            ("▶ " if row == pointer else "  ", "$accent"),
            fitted(Content(visible(control.label)), self._label_width + 1),
            (left, "$accent"),
            shown.truncate(room, ellipsis=True).stylize("bold $primary"),
            (right, "$accent"),
        )
        return fitted(line, self.width).stylize_before("on $panel") if row == pointer else line
