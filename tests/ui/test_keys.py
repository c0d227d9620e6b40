"""Typing is never a shortcut, cancelling loses nothing, and numbers pick."""

import pytest
from textual import events

from course.content.attempt import Attempt
from course.i18n import language
from course.labs.bpe import BpeLab
from course.labs.chunking import ChunkingLab
from course.labs.compare import CompareLab
from course.labs.lab import lab_class
from course.labs.playground import PlaygroundLab
from course.study.destination import Destination
from course.text.files import MAX_TEXT_BYTES, MEGABYTE
from course.ui.dialogs import TextDialog
from course.ui.widgets.textbox import TextBox
from tests.support.courses import study_of
from tests.support.learner import Learner, learner
from tests.support.pilots import SMALL, LabHost, settle


def pages_that_take_text(course):
    """In My files, the only text is a pattern that stands for ticks."""
    return [
        Destination("lesson", lesson.id, page.id)
        for lesson in map(course.lesson, course.lesson_ids)
        for page in lesson.pages
        if page.activity
        and page.activity.start.kind != "files"
        and Attempt(course, lesson, page).takes_text
    ]


async def test_every_page_that_asks_for_text_takes_text():
    study, deaf = study_of(), []
    pages = pages_that_take_text(study.course)
    async with learner(study=study) as user:
        for page in pages:
            user.app.go(page)
            await user.press()
            attempt = user.screen.activity.attempt
            await user.press("s", "l")
            box = user.screen.focused
            typed = getattr(box, "value", "")
            if not typed.endswith("sl") or attempt.solution_shown or language() != "en":
                deaf.append(page.page)
            while len(user.app.screen_stack) > 1:
                await user.app.pop_screen()
    assert len(pages) >= 9
    assert deaf == []


async def test_the_arrows_go_through_the_examples_from_the_box_and_keep_what_was_typed():
    async with learner(
        destination=Destination("lesson", "what-is-a-token", "rule-of-thumb")
    ) as user:
        attempt = user.screen.activity.attempt
        await user.press("down")
        assert attempt.lab.preset == 2
        await user.press("q", "1", "down")
        assert attempt.lab.preset == 1
        await user.press("up")
        assert attempt.lab.text == "q1"
        await user.press("down", "escape", "l")
        spanish = user.screen.activity.attempt
        assert spanish.lab.presets == spanish.activity.start.presets != attempt.lab.presets
        assert (spanish.lab.preset, spanish.lab.own_example.text) == (1, "q1")


async def test_neither_space_nor_enter_skips_an_activity():
    async with learner(
        destination=Destination("lesson", "tokenizers-differ", "no-exchange-rate")
    ) as user:
        await user.press("space", "enter", "enter")
        assert user.screen.flow.page.id == "no-exchange-rate"
        assert "n skips" in user.sees
        await user.press("s", "enter")
        assert user.screen.flow.page.id != "no-exchange-rate"


async def test_digits_pick_a_lesson_and_a_page():
    async with learner() as user:
        lessons = user.app.study.course.lesson_ids
        await user.press("4", "1", "2")
        assert user.screen.flow.title == user.app.study.course.title(lessons[11])
        await user.press("c", "3")
        assert user.screen.flow.index == 2
        await user.press("escape", "1", "enter")
        assert user.screen.flow.title == user.app.study.course.title(lessons[0])
        await user.press("escape", "4")
        assert user.screen.flow.title == user.app.study.course.title(lessons[3])


async def test_escape_never_saves_and_never_loses_what_was_typed():
    app = LabHost(BpeLab(text="abab"))
    async with app.run_test(size=SMALL) as pilot:
        user = Learner(pilot)
        await user.press("e", "x", "ctrl+j", "y", "escape")
        assert "Throw away your changes?" in user.sees
        await user.press("escape", "enter")
        assert app.lab.text == "x\ny"
        await user.press("e", "z", "escape", "down", "space")
        assert (user.on, app.lab.text) == ("LabScreen", "x\ny")
        await user.press("j", "7", "escape", "j", "up")
        assert user.screen.focused.value == "7"


async def test_a_lab_opens_as_it_was_left_and_its_examples_change_language():
    playground = Destination("lab", "playground")
    async with learner(destination=playground) as user:
        await user.press("h", "i", "escape", "escape", "l")
        user.app.go(playground)
        await user.press()
        assert user.screen.lab.text == "hi"
        spanish = user.screen.lab.presets
        await user.press("escape", "l")
        assert user.screen.lab.presets == PlaygroundLab.sample().presets != spanish


@pytest.mark.parametrize(
    ("lab", "keys", "size"),
    [
        (CompareLab(text="hola"), ["e"], MEGABYTE),
        (ChunkingLab(text="hola"), ["e"], 200_000),
        (PlaygroundLab(text="hola"), [], MAX_TEXT_BYTES),
    ],
    ids=["compare", "chunking", "playground"],
)
async def test_a_paste_past_the_limit_is_refused_and_the_text_stays(lab, keys, size):
    app = LabHost(lab)
    async with app.run_test(size=SMALL) as pilot:
        await Learner(pilot).press(*keys)
        app.post_message(events.Paste("a" * (size + 1)))
        await settle(pilot)
        assert isinstance(app.screen, TextDialog) == bool(keys)
        assert app.screen.query_one(TextBox).value == app.lab.text == "hola"
        assert ["too long" in note.message for note in app._notifications] == [True]


async def test_leaving_a_page_with_a_text_half_typed_asks_first():
    page = Destination("lesson", "what-is-a-token", "rule-of-thumb")
    async with learner(destination=page) as user:
        await user.press("h", "i", "escape", "escape", "enter")
        assert user.screen.activity.attempt.lab.text == "hi"
        await user.press("l", "l", "f", "escape", "l")
        assert user.screen.lab.text == "hi"
        assert "Spanish" not in user.sees
        await user.press("escape")
        assert user.on == "LessonScreen"
        user.screen.set_focus(None)
        await user.press("escape", "down", "enter")
        assert user.on == "HomeScreen"


async def test_on_a_text_setting_h_is_what_the_footer_says():
    async with learner(
        destination=Destination("lesson", "your-own-project", "your-feature")
    ) as user:
        assert "h hint" not in user.sees
        await user.press("escape")
        assert "h hint" in user.sees
        await user.press("h")
        assert (user.on, user.screen.activity.attempt.hints_taken) == ("LessonScreen", 1)


async def test_a_digit_picks_from_a_pop_up_menu():
    app = LabHost(lab_class("chat").sample())
    async with app.run_test(size=SMALL) as pilot:
        user = Learner(pilot)
        await user.press("escape", "m")
        assert "2 SmolLM2-135M-Instruct" in user.sees
        await user.press("2")
        assert app.lab.model == "smollm2-135m"


async def test_the_footer_offers_no_sign_that_a_box_would_take_as_text():
    app = LabHost(lab_class("next").sample())
    async with app.run_test(size=SMALL) as pilot:
        user = Learner(pilot)
        await user.press()
        assert "+- temperature" in user.sees
        await user.press("e")
        assert "+- temperature" not in user.sees
