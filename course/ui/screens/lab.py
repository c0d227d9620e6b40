"""A lab, full screen."""

from collections.abc import Callable

from textual.app import ComposeResult

from course.i18n import language, t
from course.labs.lab import Lab
from course.tokens.selection import TokenizerChooser
from course.ui.labs.base import LabChanged, LabWidget
from course.ui.labs.widget_for import lab_widget
from course.ui.screens.base import CourseScreen
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.titlebar import TitleBar


class LabScreen(CourseScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = "LabScreen > LabWidget { margin: 0 1; }"

    def __init__(
        self, lab: Lab, chooser: TokenizerChooser, start: Callable[[], Lab] | None = None
    ) -> None:
        super().__init__()
        self.lab = lab
        self.chooser = chooser
        self._start = start or lab.sample
        self._language = language()

    def resume(self, left: "LabScreen") -> None:
        """Goes on from where the learner left the same lab, so that Esc loses no text."""
        self.lab, self._language = left.lab, left._language
        self._translate()

    def _translate(self) -> None:
        self.lab, self._language = self.lab.translated(self._start, self._language), language()

    async def rebuild(self) -> None:
        # A change that is still being worked out has not been reported yet.
        self.lab = self.query_one(LabWidget).lab
        self._translate()
        await super().rebuild()

    def help_keys(self) -> list[str]:
        return [f"{self.lab.kind}.help"]

    def compose(self) -> ComposeResult:
        yield TitleBar(t(f"lab.name.{self.lab.kind}"))
        yield lab_widget(self.lab, self.chooser)
        yield KeyBar(rows=2)

    def settle(self) -> None:
        self.query_one(LabWidget).focus_first()

    def on_lab_changed(self, event: LabChanged) -> None:
        self.lab = event.lab
