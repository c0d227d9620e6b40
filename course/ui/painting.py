"""Makes a change of several widgets one paint."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from textual.widget import Widget

from course.ui.typeahead import idle


@asynccontextmanager
async def one_paint(widget: Widget) -> AsyncIterator[None]:
    """Each widget asks for its repaint in its own time, and Textual would paint for the first."""
    screen = widget.screen
    async with widget.batch():
        yield
        await idle()
    screen.check_idle()  # The end of a batch does not restart the screen's painting.
