"""Every lesson, activity and quiz, in each language, offline and at 80x24."""

import pytest

from course.content.course import Course
from course.study.destination import Destination
from course.tokens.installed import InstalledTokenizers
from tests.support.learner import learner
from tests.support.pilots import screen_text

LEAST_LAB_ROWS = 13


def assert_fits(user):
    shown = screen_text(user.app)
    assert not any(text.max_scroll_y for text in user.on_show("Reading, #brief")), shown
    assert all(lab.size.height >= LEAST_LAB_ROWS for lab in user.on_show("LabWidget")), shown


@pytest.mark.parametrize("name", Course(InstalledTokenizers()).lesson_ids)
async def test_a_lesson_and_its_quiz_can_be_completed(name, language):
    async with learner(destination=Destination("lesson", name)) as user:
        for page in user.screen.flow.lesson.pages:
            assert user.screen.flow.page is page
            assert_fits(user)
            if page.guess:
                await user.answer(right=False)
            if page.activity:
                user.screen.set_focus(user.screen.activity.query_one("LabWidget"))
                if user.screen.focused.check_consume_key("h", "h"):  # It is waiting for a text.
                    await user.press("escape")
                for _ in page.activity.hints:
                    await user.press("h")
                    assert_fits(user)
                assert not user.screen.activity.attempt.is_solved
                await user.press("s")
                assert user.screen.activity.attempt.is_solved
            assert_fits(user)
            await user.press("enter")
        assert user.screen.page.can_do
        await user.press("enter")
        while user.on == "QuizScreen":
            assert_fits(user)
            await user.answer()
            assert_fits(user)
            await user.press("enter")
        assert "100" in user.sees
    async with learner() as user:
        assert [s.id for s in user.app.study.standings() if s.passed and s.finished] == [name]
        user.app.go(Destination("menu", "lessons"))
        await user.press()
        assert "✓" in user.sees
