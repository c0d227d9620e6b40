"""Text that is shown as it is."""

from textual.content import Content
from textual.widgets import Static

from course.ui.widgets.sizing import settled_size


class Label(Static):
    """A Static that never reads `[brackets]` as markup. Style it with Content."""

    virtual_size = settled_size()

    def __init__(
        self, content: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(content, markup=False, id=id, classes=classes)
