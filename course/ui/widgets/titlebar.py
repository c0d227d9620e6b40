"""The top line of every screen."""

from textual.content import Content
from textual.widget import Widget


class TitleBar(Widget):
    """Where you are on the left, and how far along on the right."""

    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }"

    def __init__(self, title: str = "", status: str | Content = "") -> None:
        super().__init__()
        self._title, self._status = title, status

    def show(self, title: str, status: str | Content = "") -> None:
        self._title, self._status = title, status
        self.refresh()

    def render(self) -> Content:
        status = Content.assemble(self._status)
        room = max(self.size.width - status.cell_length - 1, 0)
        title = Content.styled(self._title, "bold $primary").truncate(room, ellipsis=True, pad=True)
        return Content.assemble(title, " ", status)
