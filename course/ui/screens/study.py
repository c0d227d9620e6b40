"""What the screens about a learner's course have in common."""

from textual.binding import Binding
from textual.message import Message
from textual.widgets import OptionList

from course.study.destination import Destination
from course.study.study import Study
from course.ui.screens.base import CourseScreen


class Go(Message):
    """Asks the app for another part of the course, over this screen or `instead` of it."""

    def __init__(self, screen: CourseScreen, destination: Destination, instead: bool) -> None:
        super().__init__()
        self.screen = screen
        self.destination = destination
        self.instead = instead


class Saved(Message):
    """Progress was written: if that went wrong, the app says so."""


class StudyScreen(CourseScreen):
    AUTO_FOCUS = ""
    DEFAULT_CSS = """
    StudyScreen { align-horizontal: center; }
    StudyScreen.-tall.-wide { align-vertical: middle; }
    /* A page is written for 24 rows. With many more, a frame keeps it from looking lost. */
    StudyScreen.-tall.-wide Reading, StudyScreen.-tall.-wide .page {
        max-height: 30; padding: 1 2 1 3; border: round $primary 40%;
    }
    StudyScreen OptionList:focus { background-tint: transparent; }
    StudyScreen OptionList > .option-list--option-disabled { color: $accent; }
    StudyScreen OptionList:blur > .option-list--option-highlighted {
        background: transparent; color: $foreground; text-style: none;
    }
    StudyScreen OptionList:focus > .option-list--option-highlighted {
        background: $primary 30%; color: $foreground; text-style: bold;
    }
    """
    BINDINGS = [
        Binding("down", "scroll(1)", "ui.key.scroll", key_display="↑↓", show=False),
        Binding("up", "scroll(-1)", show=False),
    ]

    def __init__(self, study: Study) -> None:
        super().__init__()
        self.study = study
        self._was_covered = False

    async def returned(self) -> None:
        """Called when the screen above this one closes: progress may have changed."""

    def on_screen_suspend(self) -> None:
        self._was_covered = True

    async def on_screen_resume(self) -> None:
        if self._was_covered:
            await self.returned()

    def action_choose(self) -> None:
        if isinstance(self.focused, OptionList):
            self.focused.action_select()

    def go(self, destination: Destination, *, instead: bool = False) -> None:
        self.post_message(Go(self, destination, instead))

    def action_scroll(self, rows: int) -> None:
        # By name: importing it would make the home screen load all that draws a lesson.
        for reading in self.query("Reading"):
            if reading.region.overlaps(self.region):  # Not a page that waits out of sight.
                reading.scroll_relative(y=3 * rows, animate=False)
