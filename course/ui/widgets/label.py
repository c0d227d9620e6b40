"""Text that is shown as it is."""

from textual.content import Content
from textual.widgets import Static


class Label(Static):
    """A Static that never reads `[brackets]` as markup. Style it with Content."""

    def __init__(
        self, content: str | Content = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(content, markup=False, id=id, classes=classes)
