"""For the widgets that are built on Textual's own."""

from typing import TYPE_CHECKING

from textual.geometry import Region
from textual.strip import Strip

if TYPE_CHECKING:
    from textual.widget import Widget
else:
    Widget = object  # Textual takes a widget's styles from the first base that is a widget.


class Removable(Widget):
    """A removed widget can be painted until the next layout, though it has lost its styles."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.is_attached:
            return super().render_lines(crop)
        return [Strip.blank(crop.width)] * crop.height
