"""A change of language keeps an answer that is half given."""

import pytest

from course.i18n import language
from course.study.destination import Destination
from course.ui.widgets.answers import AnswerWidget
from tests.support.learner import learner

TWO = "\n    right: [{en: a, es: a}, {en: b, es: b}]\n    wrong: [{en: c, es: c}]"


@pytest.mark.parametrize(
    ("question", "keys", "kept"),
    [
        ("text\n    right: Lima", ["L", "i", "tab"], lambda w: w.query_one("Input").value == "Li"),
        (f"multi{TWO}", ["2"], lambda w: w.marked == [1]),
    ],
    ids=["typed", "ticked"],
)
async def test_it_is_still_there(small, question, keys, kept):
    quiz = f"id: two\nquestions:\n  - id: q\n    ask: {{en: Say, es: Di}}\n    kind: {question}\n"
    (small / "quizzes" / "two.yaml").write_text(quiz)
    async with learner(small, Destination("quiz", "two")) as user:
        await user.press(*keys, "l")
        assert language() == "es"
        assert kept(user.on_show(AnswerWidget)[0])
