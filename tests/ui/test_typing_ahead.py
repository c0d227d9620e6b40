"""Input that comes faster than the screen can follow, and keys on screens with no room."""

import asyncio
import math

import pytest
from textual import events
from textual.keys import key_to_character
from textual.widgets import OptionList

from course import i18n
from course.study.destination import Destination
from course.ui import typeahead
from course.ui.dialogs import TextDialog
from course.ui.widgets.label import Label
from tests.support.courses import edit
from tests.support.learner import learner
from tests.support.pilots import busy_nodes


async def burst(user, *keys):
    for key in keys:
        user.app.post_message(events.Key(key, key_to_character(key)))
    await user.press()


async def test_keys_reach_the_screen_that_an_earlier_key_opens(small):
    async with learner(small) as user:
        await burst(user, "colon", *"two", "enter")
        assert "One page." in user.sees


async def test_a_priority_key_does_not_overtake_the_text_before_it(small):
    async with learner(small) as user:
        answers = []
        user.app.push_screen(TextDialog("", ""), answers.append)
        await burst(user, *"hola", "enter")
        assert answers == ["hola"]


async def test_languages_switch_over_a_stack_of_screens_while_pages_turn(small):
    async with learner(small, Destination("progress")) as user:
        user.app.go(Destination("lesson", "one"))
        await burst(user, "l", "s", "l", "pagedown", "escape", "s", "l", "pagedown")
        assert (i18n.language(), "Eso es todo." in user.sees) == ("es", True)
        await burst(user, "escape", "l", "escape", "l")
        assert "Lección uno" in user.sees


async def test_the_key_bar_outlives_the_widgets_that_its_keys_depend_on(small):
    async with learner(small) as user:
        await user.screen.query("OptionList").remove()
        user.screen.query_one("KeyBar")._read_keys()
        assert user.app.is_running


async def test_a_paint_and_held_keys_do_not_wait_for_each_other(monkeypatch):
    monkeypatch.setattr(typeahead, "_MOST_TURNS", math.inf)
    order = []

    async def wait(name, **how):
        await typeahead.idle(**how)
        order.append(name)

    await asyncio.wait_for(asyncio.gather(wait("keys", last=True), wait("paint")), timeout=30)
    assert order == ["paint", "keys"]


async def test_a_click_on_what_was_just_removed_does_nothing(small):
    async with learner(small, Destination("progress")) as user:
        label = user.screen.query(Label).first()
        x, y = label.region.offset
        with user.app.batch_update():  # Holds back the paint.
            await label.remove()
            user.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False, x, y))
            await typeahead.idle()
            while user.app.type_ahead.held or busy_nodes(user.app):
                await asyncio.sleep(0.001)
        await user.press()
        assert (user.on, user.app.return_code) == ("ProgressScreen", None)


@pytest.mark.parametrize("place", [Destination("glossary"), Destination("lab", "playground")])
async def test_what_was_just_removed_can_still_be_painted(small, place):
    async with learner(small, place) as user:
        with user.app.batch_update():
            await user.screen.query("LineInput, Options, TextBox").remove()
            assert user.sees


@pytest.mark.parametrize("place", [None, Destination("exam"), Destination("menu", "more")])
async def test_a_list_with_no_room_takes_the_page_keys(small, place):
    async with learner(small, place, size=(2, 2)) as user:
        await user.press("down", "pagedown", "pageup")
        assert user.screen.query(OptionList).first().highlighted is not None


async def test_a_broken_question_that_was_never_reached_does_not_hide_the_result(small):
    edit(small, "quizzes/one.yaml", "right: calls *", "right: calls / (reply - reply) *")
    async with learner(small, Destination("quiz", "one")) as user:
        user.screen.sitting.time_up()
        user.screen.settle()
        await user.press()
        assert "0 of 6 right" in user.sees
