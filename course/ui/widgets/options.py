"""A list to choose from."""

from textual.widgets import OptionList

from course.ui.widgets.removable import Removable


class Options(Removable, OptionList):
    """OptionList fails on PgUp and PgDn while it has no room, or before its first layout."""

    def _move_page(self, direction: int) -> None:
        self._update_lines()
        if (self.highlighted or 0) in self._index_to_line:
            super()._move_page(1 if direction > 0 else -1)
