import pytest

from course import paths
from course.errors import UserError
from course.i18n import t
from course.labs.bpe import BpeLab
from course.study.destination import Destination
from course.study.presentation import Presentation
from course.study.slide_deck import slides_for
from course.ui.app import CourseApp
from course.ui.screens.projector import ProjectorApp
from tests.support.classes import scores_of
from tests.support.courses import study_of
from tests.support.pilots import SMALL, screen_words, settle


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await settle(pilot)


async def enter(pilot, text):
    await pilot.press(*text)
    await press(pilot, "enter")
    await settle(pilot)


async def test_a_student_joins_answers_and_hands_in_without_leaving_the_app(school, language):
    study = study_of(school.course)
    async with CourseApp(study).run_test(size=SMALL) as pilot:
        app = pilot.app
        app.go(Destination("assignment"))
        await settle(pilot)
        await press(pilot, "enter")
        await enter(pilot, "task.yaml")
        await enter(pilot, "[/b]Ana")
        assert "[/b]Ana" in screen_words(app)
        assert t("classroom.left", n=4, total=4) in screen_words(app)
        await press(pilot, "w")
        await enter(pilot, "box")
        await press(pilot, "down", "down", "down", "enter")
        drawn = app.screen.sitting.drawn
        right = next(n for n, option in enumerate(drawn.options, start=1) if option.right)
        await press(pilot, str(right), "enter", "escape")
        assert t("classroom.left", n=3, total=4) in screen_words(app)
        assert t("classroom.hand_in_again") in screen_words(app)
        await press(pilot, "w", "enter")
        assert t("classroom.handed", path="").strip() in screen_words(app)
        await press(pilot, "l")
        assert t("classroom.handed", path="").strip() in screen_words(app)
    assert scores_of(school.report()) == [("[/b]Ana", 1)]


async def test_the_next_student_gets_none_of_the_screens_or_the_work_of_the_last(school):
    school.take(school.join("Ana"), "two")
    study = study_of(school.course, "Ana")
    async with CourseApp(study, Destination("quiz", "one")).run_test(size=SMALL) as pilot:
        app = pilot.app
        app.go(Destination("assignment"))
        await settle(pilot)
        await press(pilot, "u")
        await enter(pilot, "ana")
        assert "Is it yours?" in screen_words(app)
        await press(pilot, "down", "enter")
        await enter(pilot, "Ana B")
        assert (study.profile, len(app.screen_stack)) == ("Ana B", 2)
        assert "4 of 4 left" in screen_words(app)


async def test_reopening_offers_those_who_joined_on_this_computer(school):
    school.take(school.join("Ana"), "two")
    app = CourseApp(study_of(school.course), Destination("assignment"))
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await press(pilot, "down", "enter")
        assert (app.study.profile, "3 of 4 left" in screen_words(app)) == ("Ana", True)


def projector(school, *wanted, pages=None):
    course = study_of(school.course).course
    studio = BpeLab(text="que quiere queso", predict=True)
    return ProjectorApp(
        course.installed, Presentation(slides_for(course, wanted, 7, pages=pages)), studio
    )


async def test_the_projector_hides_each_answer_until_a_key_and_records_nothing(school, language):
    async with projector(school, "one", pages=False).run_test(size=SMALL) as pilot:
        for number in range(1, 7):
            await settle(pilot)
            asked = screen_words(pilot.app)
            assert t("study.question_number", n=number, total=6) in asked
            assert "✓" not in asked
            await press(pilot, "enter")
            assert "✓" in screen_words(pilot.app)
            await press(pilot, "pagedown")
        await press(pilot, "a")
        assert t("lab.name.bpe") in screen_words(pilot.app)
    assert not paths.profiles().exists()


async def test_the_projector_explains_an_option_and_varies_a_question(school):
    async with projector(school, "one/word", "one/bill").run_test(size=SMALL) as pilot:
        options = pilot.app.screen.flow.slide.drawn.options
        wrong = str(next(n for n, option in enumerate(options, start=1) if not option.right))
        await press(pilot, wrong)
        assert "Words can split." not in screen_words(pilot.app)
        await press(pilot, "enter", wrong)
        assert "Words can split." in screen_words(pilot.app)
        await press(pilot, "enter")
        before = screen_words(pilot.app)
        await press(pilot, "x")
        assert screen_words(pilot.app) != before


def test_an_assignment_is_presented_with_its_own_seed(school):
    course = study_of(school.course).course
    slides = slides_for(course, [str(school.file)], 99)
    assert (len(slides), slides[0].drawn.seed) == (7, 7)
    with pytest.raises(UserError, match=r"present\.unknown"):
        slides_for(course, ["one/wrod"], 1)


def test_plain_presenting_waits_before_each_answer(school):
    asked = school.run("class", "present", "one/word").out
    assert "What is a token?" in asked
    assert "It can be any piece." not in asked
    assert "It can be any piece." in school.run("class", "present", "one/word", stdin="\n").out
    assert "[q]" in school.run("class", "present", "bpe", "--text", "que queso", stdin="1\n").out
    assert not paths.profiles().exists()


async def test_the_projector_shows_a_lessons_pages_and_labs_and_then_its_quiz(school, language):
    async with projector(school, "one").run_test(size=SMALL) as pilot:
        await settle(pilot)
        screen, labs = pilot.app.screen, 0
        for _ in range(12):
            if screen.activity:
                await press(pilot, "escape", "s")
                labs += t("study.solution_shown") in screen_words(pilot.app)
            if t("study.question_number", n=1, total=6) in screen_words(pilot.app):
                break
            await press(pilot, "pagedown")
        assert (labs, screen.flow.slide.key) == (1, "one/word")
    assert not paths.profiles().exists()


async def test_the_projector_takes_hands_twice_and_says_who_was_right_only_at_the_reveal(school):
    async with projector(school, "one/word").run_test(size=SMALL) as pilot:
        await settle(pilot)
        options = pilot.app.screen.flow.slide.drawn.options
        for right, wrong in ((5, 15), (18, 2)):
            await press(pilot, "e")
            await enter(pilot, " ".join(str(right if o.right else wrong) for o in options))
        assert "18 · 90%" in screen_words(pilot.app) and "right" not in screen_words(pilot.app)
        await press(pilot, "enter")
        assert "18 of 20 got it right. At the first vote, 5 of 20." in screen_words(pilot.app)


def test_plain_presenting_has_pages_labs_and_hands(school):
    said = school.run("class", "present", "one/try-it", "one/word", stdin="s\n\n3\n4, 4\n\n").out
    wanted = ("Page 1 of 1", "Type 2 whole numbers", "4 · 50%", "4 of 8 got", "Words can split.")
    assert [text for text in wanted if text not in said] == []
    assert not paths.profiles().exists()


def test_an_assignment_is_presented_with_its_pages_only_if_they_are_asked_for(school):
    course = study_of(school.course).course
    assert len(slides_for(course, [str(school.file)], 1)) == 7
    keys = [slide.key for slide in slides_for(course, [str(school.file)], 1, pages=True)]
    assert keys[:-7] == [f"one/{page.id}" for page in course.lesson("one").pages]
