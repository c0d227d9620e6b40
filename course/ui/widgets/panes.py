"""The two halves of a lab that is a form and its result."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size

from course.labs.controls import ChoiceControl, Control
from course.ui.widgets.form import Form
from course.ui.widgets.label import Label

_NUMBER_WIDTH = len("10,000,000")
_FORM_MARGINS = 5
_WIDEST = 44


class _Scroller(VerticalScroll):
    """Tab stops at it only if there is something to scroll."""

    def allow_focus(self) -> bool:
        return self.max_scroll_y > 0


class Pane(_Scroller):
    """Lines that are made to measure, and made again when the room changes."""

    DEFAULT_CSS = """
    Pane { width: 1fr; height: 1fr; scrollbar-gutter: stable; }
    Pane:focus { background: $surface; }
    """

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self._label = Label()
        self._lines: Callable[[Size], list[Content]] = lambda _: []

    def compose(self) -> ComposeResult:
        yield self._label

    def show(self, lines: Callable[[Size], list[Content]]) -> None:
        self._lines = lines
        self.on_resize()

    def on_resize(self) -> None:
        room = Size(self.size.width - self.styles.scrollbar_size_vertical, self.size.height)
        if room.width > 0:
            self._label.update(Content("\n").join(self._lines(room)))


class SettingsPane(_Scroller):
    """A form, and under it, dimmed, the settings that a lesson has fixed."""

    DEFAULT_CSS = "SettingsPane { height: 1fr; } SettingsPane > Label { text-wrap: nowrap; }"

    def compose(self) -> ComposeResult:
        yield Form()
        yield Label(classes="muted")

    def show(
        self, controls: Sequence[Control], source: object, givens: Sequence[tuple[str, str]]
    ) -> None:
        labels = [*(control.label for control in controls), *(label for label, _ in givens)]
        values = [value for _, value in givens]
        for control in controls:
            values += control.choices.values() if isinstance(control, ChoiceControl) else ()
        width = max(map(cell_len, labels), default=0)
        value_width = max([_NUMBER_WIDTH, *map(cell_len, values)])
        self.styles.width = min(width + value_width + _FORM_MARGINS, _WIDEST)

        form, fixed = self.query_one(Form), self.query_one(Label)
        current = form.controls[form.row].field if form.controls else ""
        # Rows come and go with other settings. The cursor stays on its own.
        form.row = next((n for n, c in enumerate(controls) if c.field == current), form.row)
        form.show([replace(c, label=set_cell_size(c.label, width)) for c in controls], source)
        form.display, fixed.display = bool(controls), bool(givens)
        if givens:
            fixed.update("\n".join(f"  {set_cell_size(k, width)}  {value}" for k, value in givens))
