"""The ways to give an answer: one view for each that a kind of question can ask for."""

from course.quiz.drawn import Drawn
from course.ui.widgets.answers.base import Answered, AnswerWidget
from course.ui.widgets.answers.choices import Choices
from course.ui.widgets.answers.cuts import Cuts
from course.ui.widgets.answers.typed import Number, ShortText

__all__ = ["AnswerWidget", "Answered", "answer_widget"]


def answer_widget(drawn: Drawn) -> AnswerWidget:
    views: dict[str, type[AnswerWidget]] = {
        "options": Choices,
        "number": Number,
        "cuts": Cuts,
        "text": ShortText,
    }
    return views[drawn.rules.view](drawn)
