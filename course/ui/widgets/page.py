"""A lesson's page of text, with its guess if it has one."""

from textual.widget import Widget

from course.content.lessons import Page
from course.study.lesson_flow import LessonFlow
from course.ui.widgets.answers import answer_widget
from course.ui.widgets.feedback import response_panel, solution_panel
from course.ui.widgets.label import Label
from course.ui.widgets.prose import ProseView
from course.ui.widgets.reading import Reading


def text_page(flow: LessonFlow, page: Page) -> Reading:
    """Once its guess is made, the text and the options give way to the reveal."""
    parts: list[Widget] = [Label(page.title, classes="heading")] if page.title else []
    guess = flow.guess(page)
    if guess and (result := guess.result):
        parts.append(ProseView(guess.drawn.ask))
        if guess.response is not None:
            parts.append(response_panel(guess.drawn, guess.response, result.right, result.feedback))
        if not result.right:
            parts.append(solution_panel(guess.drawn))
        parts.append(ProseView(guess.reveal))
    else:
        parts.append(ProseView(flow.text(page)))
        if guess:
            parts += [ProseView(guess.drawn.ask), answer_widget(guess.drawn)]
    return Reading(*(part for part in parts if part.display))
