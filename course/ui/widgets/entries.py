"""The rows of a list of places to go."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets.option_list import Option

from course.study.destination import Destination
from course.ui.widgets.options import Options


class Entry(Option):
    def __init__(self, label: Content, destination: Destination, about: str = "") -> None:
        super().__init__(label)
        self.destination = destination
        self.about = about


def number_lessons(options: Options, lessons: Sequence[str]) -> None:
    """Makes a lesson's number pick its row: the last one, if several lead to it."""
    options.numbers = {
        lessons.index(option.destination.name) + 1: row
        for row, option in enumerate(options.options)
        if isinstance(option, Entry) and option.destination.kind == "lesson"
    }


def heading_option(text: str) -> Option:
    return Option(Content.styled(text, "bold $accent"), disabled=True)
