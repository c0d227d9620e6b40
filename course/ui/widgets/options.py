"""A list to choose from."""

from collections.abc import Mapping, Sequence

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.timer import Timer
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from course.ui.widgets.removable import Removable

# How long a 1 waits for a second digit, in a list that goes past 9.
_DIGIT_SECONDS = 0.8
# Each state's mark, and its style.
STATE_MARKS = {
    "": (" ", ""),
    "next": ("→", "bold $primary"),
    "todo": ("○", "$text-muted"),
    "started": ("◐", "$primary"),
    "done": ("✓", "$success"),
}


class Options(Removable, OptionList):
    """Enter or Space picks the highlighted row, and its number picks a row that shows one."""

    BINDINGS = [Binding("space", "select", show=False)]

    # The row that has each number.
    numbers: Mapping[int, int] = {}
    _digits = ""
    _wait: Timer | None = None

    def set_numbered(self, options: Sequence[Option], highlighted: int = 0) -> None:
        """Shows `options`, with a number before each that can be picked."""
        rows = [row for row, option in enumerate(options) if not option.disabled]
        self.numbers = dict(enumerate(rows, start=1))
        self.set_options(options)
        for number, row in self.numbers.items():
            label = options[row].prompt
            assert isinstance(label, Content)
            shown = (f"{number:>{len(str(len(rows)))}} ", "dim")
            self.replace_option_prompt_at_index(row, Content.assemble(shown, label))
        self.highlighted = highlighted

    def on_key(self, event: events.Key) -> None:
        typed = self._digits + event.key
        self._forget_digits()
        if not (event.key.isdecimal() and self.numbers):
            return
        event.stop()
        if int(typed) not in self.numbers:
            return
        self.highlighted = self.numbers[int(typed)]
        if int(typed) * 10 in self.numbers:
            self._digits, self._wait = typed, self.set_timer(_DIGIT_SECONDS, self._pick_typed)
        else:
            self.action_select()

    def _pick_typed(self) -> None:
        if self._digits and self.has_focus and self.screen.is_active:
            self.action_select()
        self._forget_digits()

    def _forget_digits(self) -> None:
        if self._wait:
            self._wait.stop()
        self._digits, self._wait = "", None

    def action_select(self) -> None:
        self._forget_digits()
        super().action_select()

    def action_page_up(self) -> None:
        self._turn_page(-1)

    def action_page_down(self) -> None:
        self._turn_page(1)

    def _turn_page(self, direction: int) -> None:
        """OptionList's own fails while it has no room, or before its first layout."""
        rows = max(self.virtual_size.height, self.option_count, 1)
        in_view = self.scrollable_content_region.height * self.option_count // rows
        target = (self.highlighted or 0) + direction * max(in_view, 1)
        enabled = (index for index, option in enumerate(self.options) if not option.disabled)
        self.highlighted = min(
            enabled, key=lambda index: (abs(index - target), -direction * index), default=None
        )


def heading_option(text: str) -> Option:
    return Option(Content.styled(text, "bold $accent"), disabled=True)
