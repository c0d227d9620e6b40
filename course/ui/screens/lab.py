"""A lab, full screen."""

from textual.app import ComposeResult

from course.i18n import t
from course.labs.lab import Lab
from course.tokens.selection import Bench
from course.ui.labs.base import LabChanged, LabWidget, lab_widget
from course.ui.screens.base import CourseScreen
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.titlebar import TitleBar


class LabScreen(CourseScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = "LabScreen > LabWidget { margin: 0 1; }"

    def __init__(self, lab: Lab, bench: Bench) -> None:
        super().__init__()
        self.lab = lab
        self.bench = bench

    def help_keys(self) -> list[str]:
        return [f"{self.lab.kind}.help"]

    def compose(self) -> ComposeResult:
        yield TitleBar(t(f"lab.name.{self.lab.kind}"))
        yield lab_widget(self.lab, self.bench)
        yield KeyBar(rows=2)

    def settle(self) -> None:
        self.query_one(LabWidget).focus_first()

    def on_lab_changed(self, event: LabChanged) -> None:
        self.lab = event.lab
