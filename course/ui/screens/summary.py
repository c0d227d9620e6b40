"""The whole course on one screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets.option_list import Option

from course.i18n import t
from course.study.destination import Destination
from course.ui.screens.study import StudyScreen
from course.ui.widgets.entries import Entry, heading_option, number_lessons
from course.ui.widgets.keybar import KeyBar
from course.ui.widgets.options import Options
from course.ui.widgets.titlebar import TitleBar


class SummaryScreen(StudyScreen):
    HELP_KEY = "home.help_summary"
    DEFAULT_CSS = """
    SummaryScreen > OptionList { height: 1fr; max-height: 100%; max-width: 98; margin: 1 1 0 1; }
    SummaryScreen.-tall.-wide > .page { height: auto; border: round $primary 40% !important; }
    """
    BINDINGS = [Binding("enter", "choose", "rounds.key.page", priority=True)]

    def compose(self) -> ComposeResult:
        course = self.study.course
        options: list[Option] = []
        for part in course.outline.parts:
            if part.title:
                title = f"\n{part.title}" if options else part.title
                options.append(heading_option(title))
            for name in part.lessons:
                heading, number = course.heading(name), course.lesson_ids.index(name) + 1
                line = Content.assemble(
                    (f"{number:>2}  ", "$text-muted"), heading.summary or heading.title
                )
                options.append(Entry(line, Destination("lesson", name)))
        yield TitleBar(course.outline.title, t("home.name.summary"))
        yield Options(*options, compact=True, classes="page")
        yield KeyBar()

    def settle(self) -> None:
        number_lessons(self.query_one(Options), self.study.course.lesson_ids)
        self.query_one(Options).focus()
