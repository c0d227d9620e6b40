"""What every way to give an answer has in common."""

from typing import Self

from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from course.quiz.drawn import Drawn, Response
from course.ui.screens.base import CourseScreen
from course.ui.widgets.sizing import settled_size


class Answered(Message):
    def __init__(self, source: Widget, response: Response | None) -> None:
        super().__init__()
        self.source = source
        self.response = response


def _question(drawn: Drawn) -> tuple[str, int]:
    return drawn.key, drawn.seed


class AnswerWidget(Widget):
    virtual_size = settled_size()
    ALLOW_SELECT = False
    DEFAULT_CSS = "AnswerWidget { height: auto; text-wrap: nowrap; }"

    def __init__(self, drawn: Drawn) -> None:
        super().__init__()
        self.drawn = drawn

    def take_focus(self) -> None:
        self.screen.set_focus(self, scroll_visible=False)

    def on_mount(self) -> None:
        if isinstance(screen := self.screen, CourseScreen):
            old, screen.open_answer = screen.open_answer, self
            if type(old) is type(self) and _question(old.drawn) == _question(self.drawn):
                self.take_over(old)

    def take_over(self, old: Self) -> None:
        """Keeps the half-made answer of `old`, which asked this question before a redraw."""

    def submit(self, response: Response) -> None:
        if isinstance(self.screen, CourseScreen):
            self.screen.open_answer = None
        self.post_message(Answered(self, response))


class DrawnAnswer(AnswerWidget, can_focus=True):
    def watch_has_focus(self, _has_focus: bool) -> None:
        """Does nothing: Textual would apply every style again, and none depends on the focus."""

    def lines(self, width: int) -> list[Content]:
        raise NotImplementedError

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.size.width))
