"""The top line of every screen."""

from dataclasses import dataclass

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from course.i18n import t
from course.ui.widgets.bars import bar

LEAST_SIZE = (80, 24)
_BAR_WIDTH = 8
_NAME_WIDTH = 16


@dataclass(frozen=True)
class Transfer:
    """A vocabulary on its way: downloading, and then loading."""

    name: str
    percent: int = 0
    loading: bool = False

    @property
    def content(self) -> Content:
        name = self.name if len(self.name) <= _NAME_WIDTH else f"…{self.name[1 - _NAME_WIDTH :]}"
        if self.loading:
            return Content.styled(t("tokens.loading", name=name), "$accent")
        percent = f" {t('tokens.percent', n=self.percent)}"
        drawn = bar(self.percent, 100, _BAR_WIDTH, "$accent")
        return Content.assemble(f"↓ {name} ", drawn, percent).stylize_before("$accent")


class TitleBar(Widget):
    """Where you are on the left, and how far along on the right. It shows any download too."""

    DEFAULT_CSS = "TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; }"

    def __init__(self, title: str = "", status: str | Content = "") -> None:
        super().__init__()
        self._window = Size()
        self._title, self._status = title, status

    def on_mount(self) -> None:
        # A change of height alone would not redraw it.
        self.screen.screen_layout_refresh_signal.subscribe(self, self._mind_size)

    def _mind_size(self, _: object) -> None:
        if self._window != self.app.size:
            self._window = self.app.size
            self.refresh()

    def show(self, title: str, status: str | Content = "") -> None:
        self._title, self._status = title, status
        self.refresh()

    def render(self) -> Content:
        columns, rows = LEAST_SIZE
        if self.app.size.width < columns or self.app.size.height < rows:
            return Content.styled(t("ui.too_small", columns=columns, rows=rows), "bold $warning")
        status = Content.assemble(self._status)
        transfers: dict[str, Transfer] = getattr(self.app, "transfers", {})
        if transfers:
            latest = next(reversed(transfers.values()))
            status = Content.assemble(latest.content, "  " if status else "", status)
        room = max(self.size.width - status.cell_length - 1, 0)
        title = Content.styled(self._title, "bold $primary").truncate(room, ellipsis=True, pad=True)
        return Content.assemble(title, " ", status)
