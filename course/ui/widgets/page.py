"""A lesson's page of text, with its guess if it has one."""

from textual.widget import Widget

from course.content.course import Course
from course.content.lessons import Lesson, Page
from course.content.prose import render
from course.content.scopes import scope_of
from course.quiz.drawn import AnswerKey, Response
from course.quiz.grading import grade
from course.quiz.variants import Variants
from course.ui.widgets.answers import answer_widget
from course.ui.widgets.feedback import response_panel, solution_panel
from course.ui.widgets.label import Label
from course.ui.widgets.prose import ProseView
from course.ui.widgets.reading import Reading

# By page id and key: where another language asks about other words, the guess is made again.
Guesses = dict[tuple[str, AnswerKey], Response | None]


def text_page(course: Course, lesson: Lesson, page: Page, guesses: Guesses, seed: int) -> Reading:
    """Once its guess is in `guesses`, the text and the options give way to the reveal."""
    scope = scope_of(course, lesson)
    parts: list[Widget] = [Label(page.title, classes="heading")] if page.title else []
    drawn = Variants(course, lesson, page.guess).draw(seed) if page.guess else None
    is_guessed = drawn is not None and (page.id, drawn.answer_key) in guesses
    if not is_guessed:
        parts.append(ProseView(render(page.text, scope)))
    if drawn:
        parts.append(ProseView(drawn.ask))
        if not is_guessed:
            parts.append(answer_widget(drawn))
        else:
            response = guesses[page.id, drawn.answer_key]
            result = grade(drawn, response)
            if response is not None:
                parts.append(response_panel(drawn, response, result.right, result.feedback))
            if not result.right:
                parts.append(solution_panel(drawn))
            parts.append(ProseView(render(page.reveal, scope)))
    return Reading(*(part for part in parts if part.display))
