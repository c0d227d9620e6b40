"""A list to choose from."""

from textual.widgets import OptionList

from course.ui.widgets.removable import Removable


class Options(Removable, OptionList):
    """OptionList fails on PgUp and PgDn while it has no room, or before its first layout."""

    def action_page_up(self) -> None:
        self._turn_page(-1)

    def action_page_down(self) -> None:
        self._turn_page(1)

    def _turn_page(self, direction: int) -> None:
        rows = max(self.virtual_size.height, self.option_count, 1)
        in_view = self.scrollable_content_region.height * self.option_count // rows
        target = (self.highlighted or 0) + direction * max(in_view, 1)
        enabled = (index for index, option in enumerate(self.options) if not option.disabled)
        self.highlighted = min(
            enabled, key=lambda index: (abs(index - target), -direction * index), default=None
        )
