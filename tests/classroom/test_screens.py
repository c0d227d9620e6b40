import pytest

from course import paths
from course.classroom.slides import Slides
from course.errors import UserError
from course.i18n import t
from course.labs.bpe import BpeLab
from course.study.destination import Destination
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
        await press(pilot, "right", "end", "enter", "enter")
        await enter(pilot, "task.yaml")
        await enter(pilot, "[/b]Ana")
        assert "[/b]Ana" in screen_words(app)
        assert t("classroom.left", n=4, total=4) in screen_words(app)
        await press(pilot, "e")
        await enter(pilot, "box")
        await press(pilot, "down", "down", "down", "enter")
        drawn = app.screen.sitting.drawn
        right = next(n for n, option in enumerate(drawn.options, start=1) if option.right)
        await press(pilot, str(right), "enter", "escape")
        assert t("classroom.left", n=3, total=4) in screen_words(app)
        assert t("classroom.hand_in_again") in screen_words(app)
        await press(pilot, "e", "enter")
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


def projector(school, *wanted):
    course = study_of(school.course).course
    studio = BpeLab(text="que quiere queso", predict=True)
    return ProjectorApp(course.shelf, Slides(course, wanted, 7), studio)


async def test_the_projector_hides_each_answer_until_a_key_and_records_nothing(school, language):
    async with projector(school, "one").run_test(size=SMALL) as pilot:
        for number in range(1, 7):
            await settle(pilot)
            asked = screen_words(pilot.app)
            assert t("study.question_number", n=number, total=6) in asked
            assert "✓" not in asked
            await press(pilot, "space")
            assert "✓" in screen_words(pilot.app)
            await press(pilot, "pagedown")
        await press(pilot, "a")
        assert t("lab.name.bpe") in screen_words(pilot.app)
    assert not paths.profiles().exists()


async def test_the_projector_explains_an_option_and_varies_a_question(school):
    async with projector(school, "one/word", "one/bill").run_test(size=SMALL) as pilot:
        options = pilot.app.screen.slides.drawn(0).options
        wrong = str(next(n for n, option in enumerate(options, start=1) if not option.right))
        await press(pilot, wrong)
        assert "Words can split." not in screen_words(pilot.app)
        await press(pilot, "space", wrong)
        assert "Words can split." in screen_words(pilot.app)
        await press(pilot, "space")
        before = screen_words(pilot.app)
        await press(pilot, "v")
        assert screen_words(pilot.app) != before


def test_an_assignment_is_presented_with_its_own_seed(school):
    course = study_of(school.course).course
    slides = Slides(course, [str(school.file)], 99)
    assert (len(slides.keys), slides.drawn(0).seed) == (7, 7)
    with pytest.raises(UserError, match=r"present\.unknown"):
        Slides(course, ["one/wrod"], 1)


def test_plain_presenting_waits_before_each_answer(school):
    asked = school.run("class", "present", "one/word").out
    assert "What is a token?" in asked
    assert "It can be any piece." not in asked
    assert "It can be any piece." in school.run("class", "present", "one/word", stdin="\n").out
    assert "[q]" in school.run("class", "present", "bpe", "--text", "que queso", stdin="1\n").out
    assert not paths.profiles().exists()
