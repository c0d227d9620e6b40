"""The column that text is read in."""

from textual.containers import VerticalScroll
from textual.widget import Widget

from course.ui.widgets.sizing import settled_size


class Reading(VerticalScroll, can_focus=False):
    """Its screen scrolls it, so that the arrow keys stay free for the answer or the page."""

    virtual_size = settled_size()
    DEFAULT_CSS = """
    Reading { padding: 0 1 0 2; scrollbar-gutter: stable; max-width: 100; }
    Reading > * { margin-bottom: 1; }
    Reading > .heading { text-style: bold; color: $accent; }
    Reading > *:last-child { margin-bottom: 0; }
    """

    async def replace(self, *widgets: Widget) -> None:
        async with self.batch():
            await self.remove_children()
            await self.mount_all(widget for widget in widgets if widget.display)
        self.scroll_home(animate=False)
