import asyncio
import shutil

import pytest

from course.study.destination import Destination
from course.ui import reloading
from tests.support.courses import FILES, edit, write_course
from tests.support.learner import learner
from tests.support.pilots import settle

LESSON, QUIZ, OUTLINE = "lessons/one.yaml", "quizzes/one.yaml", "lessons/course.yaml"


@pytest.fixture(autouse=True)
def no_timer(monkeypatch):
    monkeypatch.setattr(reloading, "POLL_SECONDS", 3600)


async def saved(user):
    """The first look sees a change, and the second that it is over."""
    for _ in range(2):
        user.app.call_later(user.app.reloader.poll)
        await settle(user.pilot)


async def test_the_app_notices_a_save_by_itself(small, monkeypatch):
    monkeypatch.setattr(reloading, "POLL_SECONDS", 0.05)
    async with learner(small) as user, asyncio.timeout(60):
        edit(small, LESSON, "Lesson one", "A new title")
        while "A new title" not in user.sees:
            await asyncio.sleep(0.02)
        assert user.on == "HomeScreen"


async def test_a_save_keeps_the_page_even_when_it_moves(small):
    async with learner(small, Destination("lesson", "one", "recap")) as user:
        untouched = user.app.study.course.lesson("two")
        edit(small, LESSON, "That is all.", "That is new.")
        edit(small, LESSON, "pages:\n", "pages:\n  - {id: first, text: Hello}\n")
        await saved(user)
        assert "That is new." in user.sees
        assert user.app.study.course.lesson("two") is untouched
        assert "4/4" in user.sees


async def test_what_was_typed_in_an_activity_is_kept(small):
    async with learner(small, Destination("lesson", "one", "try-it")) as user:
        await user.press(*"xyz")
        typed = user.screen.activity.attempt.lab.text
        edit(small, LESSON, "Type three words.", "Type some words.")
        await saved(user)
        assert "Type some words." in user.sees
        assert user.screen.activity.attempt.lab.text == typed != "a"


async def test_errors_stay_in_view_until_they_are_mended(small, language):
    async with learner(small, Destination("lesson", "one", "recap")) as user:
        line = edit(small, LESSON, "claims:", "clams:")
        other = edit(small, QUIZ, "    page: opening", "\tpage: opening")
        await saved(user)
        await user.press("escape")
        assert f"{LESSON}:{line}" in user.sees
        assert f"{QUIZ}:{other}" in user.sees
        assert "claims" in user.sees
        write_course(small)
        await saved(user)
        assert user.on == "LessonScreen"
        assert "3/3" in user.sees


async def test_a_false_claim_is_shown_at_each_save_and_can_be_put_away(small):
    async with learner(small, Destination("lesson", "one")) as user:
        edit(small, LESSON, "count(word) > 1", "count(word) > 100")
        await saved(user)
        assert "This claim is false" in user.sees
        await user.press("escape")
        assert user.on == "LessonScreen"
        edit(small, "lessons/two.yaml", "One page.", "A page.")
        await saved(user)
        assert "This claim is false" in user.sees


@pytest.mark.parametrize("name", [OUTLINE, LESSON, QUIZ])
async def test_a_course_broken_from_the_start_opens_once_mended(small, name):
    edit(small, name, "id:", "di:")
    async with learner(small, Destination("lesson", "two")) as user:
        await user.press("escape", "l", "g", "colon", "ctrl+p", "question_mark", "enter")
        assert user.on == "ProblemsDialog"
        assert name in user.sees
        write_course(small)
        await saved(user)
        assert "One page." in user.sees
        await user.press("escape")
        assert user.on == "HomeScreen"
        assert "Lesson two" in user.sees


async def test_a_removed_page_gives_way_to_its_neighbour(small):
    async with learner(small, Destination("lesson", "one", "try-it")) as user:
        text = FILES[LESSON]
        edit(small, LESSON, text[text.index("  - id: try-it") : text.index("  - id: recap")], "")
        await saved(user)
        assert "That is all." in user.sees


@pytest.mark.parametrize("kind", ["lesson", "quiz", "summary"])
async def test_a_removed_lesson_or_quiz_leads_home(small, kind):
    async with learner(small, Destination(kind, "two")) as user:
        await user.press("question_mark")
        edit(small, OUTLINE, "[one, two]", "[one]")
        (small / "lessons/two.yaml").unlink()
        (small / "quizzes/two.yaml").unlink()
        await saved(user)
        assert user.on == "HomeScreen"
        assert "Lesson two" not in user.sees


async def test_a_quiz_goes_on_without_a_removed_question(small):
    async with learner(small, Destination("quiz", "one", seed=1)) as user:
        await user.answer()
        await user.press("enter")
        first, current, following, *_ = user.screen.sitting.keys
        edit(small, QUIZ, f"- id: {first.partition('/')[2]}\n", "- id: renamed-a\n")
        await saved(user)
        assert user.screen.sitting.drawn.key == current
        edit(small, QUIZ, f"- id: {current.partition('/')[2]}\n", "- id: renamed-b\n")
        await saved(user)
        assert user.screen.sitting.drawn.key == following
        assert "1 of 4" in user.sees


async def test_a_result_closes_when_its_question_breaks(small):
    async with learner(small, Destination("quiz", "two")) as user:
        await user.answer()
        await user.press("enter")
        assert user.on == "ResultScreen"
        edit(small, "quizzes/two.yaml", "2 * n", "2 * nn")
        await saved(user)
        assert "“nn” is not defined" in user.sees
        await user.press("escape")
        assert user.on == "HomeScreen"


async def test_the_whole_folder_can_vanish_and_come_back_under_another_id(small):
    async with learner(small, Destination("lesson", "one")) as user:
        shutil.rmtree(small)
        await saved(user)
        assert user.on == "ProblemsDialog"
        edit(write_course(small), OUTLINE, "id: small", "id: renamed")
        await saved(user)
        assert user.on == "HomeScreen"
        assert user.app.study.store.places() == []


@pytest.mark.parametrize("keys", ["g", "colon", "3 p", "3 j", "enter s"])
async def test_no_screen_crashes_on_expressions_that_fail(small, keys):
    for name in (LESSON, QUIZ, "quizzes/two.yaml"):
        text = FILES[name].replace("{en: Two pieces become one.", '{en: "{{ 1/0 }}"')
        text = text.replace("    page:", "    where: 1/0\n    page:") if name != LESSON else text
        (small / name).write_text(text.replace("tokens(word)", "1/0"), encoding="utf-8")
    async with learner(small) as user:
        await user.press(*keys.split())
        assert "“1/0”" in user.sees
