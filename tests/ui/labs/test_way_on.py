"""The footer names a way to every part of a lab, and each key that it names does something."""

from dataclasses import replace

import pytest

from course.i18n import t
from course.labs.agent import AgentLab
from course.labs.cost import CostLab
from course.labs.files import FilesLab
from course.labs.next import NextLab
from course.labs.vocabulary import VocabularyLab
from course.study.destination import Destination
from course.ui.labs.base import LabWidget
from course.ui.widgets.keybar import KeyBar, key_hints
from tests.support.learner import learner
from tests.support.pilots import SMALL, LabHost, screen_text, screen_words, settle


def footer(app):
    return [hint.key for hint in key_hints(app.screen)]


async def turn_to(user, kind):
    flow = user.screen.flow
    kinds = [page.activity and page.activity.start.kind for page in flow.pages]
    user.screen.action_turn(kinds.index(kind) - flow.index)
    await user.press()


async def test_enter_too_early_says_why_until_the_next_move(language):
    async with learner(destination=Destination("path")) as user:
        await turn_to(user, "playground")
        await user.press("enter")
        assert t("lesson.not_met_in_box") in screen_words(user.app)
        await user.press("x")
        assert t("lesson.not_met_in_box") not in screen_words(user.app)
        await user.press("escape", "enter")
        assert t("lesson.not_met") in screen_words(user.app)


async def test_enter_alone_steps_through_the_studio_and_goes_on():
    async with learner(destination=Destination("path")) as user:
        await turn_to(user, "bpe")
        index = user.screen.flow.index
        await user.press("enter", "enter", "enter")
        assert user.screen.activity.attempt.is_solved
        await user.press("enter")
        assert user.screen.flow.index == index + 1


async def test_a_bet_in_two_columns_is_reached_by_the_footers_keys(language):
    async with learner(destination=Destination("path")) as user:
        await turn_to(user, "compare")
        attempt = user.screen.activity.attempt
        assert {"1", "down", "right", "enter"} <= set(footer(user.app))
        await user.press("left", "down", "down", "right", "right", "enter")
        assert attempt.lab.pick == attempt.lab.languages[9]


async def test_the_arrows_leave_a_long_example_from_its_edge():
    async with learner(
        destination=Destination("lesson", "what-is-a-token", "rule-of-thumb")
    ) as user:
        attempt = user.screen.activity.attempt
        await user.press("right", "up")
        assert attempt.lab.preset == 1
        await user.press("down", "down")
        assert attempt.lab.preset == 2


async def test_a_list_has_no_numbers_while_a_digit_would_be_typed():
    async with learner(destination=Destination("lesson", "text-to-vectors", "neighbours")) as user:
        assert " 4 ␣" not in screen_text(user.app)
        await user.press("escape")
        assert " 4 ␣" in screen_text(user.app)


async def test_the_footer_leads_to_the_agents_settings(language):
    app = LabHost(AgentLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert {"down", "left", "escape"} <= set(footer(app))
        assert all(hint.label[0].islower() for hint in key_hints(app.screen))
        await pilot.press("down", "right")
        assert app.lab.steps > AgentLab.sample().steps


async def test_an_empty_line_keeps_a_number():
    app = LabHost(CostLab(adjust=("input",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("enter", "enter")
        await settle(pilot)
        assert (app.screen, app.lab.input) == (app.host, 1000)


async def test_the_arrows_open_and_close_a_folder():
    app = LabHost(FilesLab())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("tab")
        while "▾ shop/" not in next(row for row in screen_text(app).splitlines() if "▶" in row):
            await pilot.press("down")
        await pilot.press("left")
        assert app.lab.toggled == {"shop/"}
        await pilot.press("right")
        assert not app.lab.toggled


async def test_a_click_on_the_vocabularys_plot_sets_the_size():
    app = LabHost(VocabularyLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        y, row = next((y, r) for y, r in enumerate(screen_text(app).splitlines()) if " 0 │" in r)
        await pilot.click(offset=(row.index("█"), y))
        await settle(pilot)
        assert app.lab.size == 256
        await pilot.press("right")
        assert app.lab.size == 275


@pytest.mark.parametrize("pauses", [False, True])
async def test_a_move_repeats_until_it_pauses(pauses):
    app = LabHost(AgentLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        widget = app.screen.query_one(LabWidget)
        widget.view.actions["play"] = replace(widget.view.actions["play"], pauses=pauses)
        widget._repeat("play")
        assert widget.lab.step == (1 if pauses else 2)


async def test_the_agents_page_keeps_its_footer_to_two_rows(language):
    async with learner(destination=Destination("lesson", "agents", "step-by-step")) as user:
        assert user.screen.query_one(KeyBar).size.height == 2
        assert "end" in footer(user.app)


async def test_the_footer_gives_back_a_third_row():
    app = LabHost(NextLab.sample())
    async with app.run_test(size=(60, 24)) as pilot:
        await settle(pilot)
        assert app.screen.query_one(KeyBar).size.height == 3
        await pilot.press("e")
        await settle(pilot)
        assert app.screen.query_one(KeyBar).size.height == 2
