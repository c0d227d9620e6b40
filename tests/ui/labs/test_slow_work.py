import asyncio
import threading
from dataclasses import replace

import pytest

from course.labs.agent import AgentLab
from course.labs.chat import ChatLab
from course.labs.context import ContextLab
from course.labs.next import NextLab
from course.labs.playground import PlaygroundLab
from course.labs.stopwatch import StopwatchLab
from course.model import measuring
from course.slow_work import before_work, checkpoint
from course.ui.labs.box import LabBox
from course.ui.model_offer import ModelOffer
from tests.support.labs import said
from tests.support.pilots import SMALL, LabHost, screen_words, settle


async def test_in_a_lessons_room_the_turn_is_seen_to_fall_out(language):
    app = LabHost(lab := replace(ChatLab.sample(), adjust=("window",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert f"{lab.opening} {lab.watch}" in screen_words(app)
        await pilot.press("left", "left", "r")
        await settle(pilot)
        words = screen_words(app)
        assert f"{lab.opening} {lab.watch}" not in words
        assert "✗" in words and app.lab.window == 144
        assert "SmolLM2" in words


async def test_a_message_waits_for_the_download_and_is_then_sent(model_hub, installed):
    app = LabHost(ChatLab(reply=2))
    async with app.run_test(size=(160, 48)) as pilot:
        await pilot.press(*"[hl]", "enter")
        assert isinstance(app.screen, ModelOffer)
        await pilot.press("escape")
        assert ("[hl]" in screen_words(app), app.lab.sent, model_hub.asked) == (True, (), [])
        await pilot.press("enter", "enter")
        await settle(pilot)
        assert "user [hl]<|im_end|>" in screen_words(app)
        assert "for 1 request" in screen_words(app)


async def test_a_reply_shows_as_it_grows_and_escape_keeps_what_is_written(tiny_model, monkeypatch):
    picks = iter([[7042, 1], [4649, 1]])

    def pick(*_):
        while (found := next(picks, None)) is None:
            checkpoint()
            threading.Event().wait(0.01)
        return found

    monkeypatch.setattr(measuring, "pick", pick)
    app = LabHost(ChatLab())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(*"Hi", "enter")
        async with asyncio.timeout(30):
            while "Paris France▌" not in screen_words(app):
                await pilot.pause(0.02)
        await pilot.press(*"More", "enter", "escape")
        await settle(pilot)
        assert "Paris France…" in screen_words(app)
        assert (len(app.lab.sent), app.screen.query_one(LabBox).value) == (1, "More")


@pytest.mark.parametrize("kind", [ChatLab, NextLab, PlaygroundLab])
async def test_escape_while_the_lab_works_keeps_what_was_typed(kind, tiny_model, monkeypatch):
    gate, prepare = threading.Event(), kind.prepare

    def slow(lab, chooser):
        before_work()
        while not gate.wait(0.01):
            checkpoint()
        return prepare(lab, chooser)

    app = LabHost(kind.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        box = app.screen.query_one(LabBox)
        await pilot.press(*([] if box.has_focus else ["e"]))
        monkeypatch.setattr(kind, "prepare", slow)
        await pilot.press(*"Hi", *(["enter"] if box.text_control.is_sent else []), "escape")
        gate.set()
        await settle(pilot)
        assert box.value == "Hi"


async def test_escape_stops_a_lab_that_plays_and_stays_in_it(monkeypatch):
    monkeypatch.setattr("course.labs.agent._BEAT_SECONDS", 3600)
    app = LabHost(AgentLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("a")
        assert "a pause" in screen_words(app)
        await pilot.press("escape")
        await settle(pilot)
        assert app.screen is app.host and "a play" in screen_words(app)


async def test_the_stopwatch_fits_a_lesson_and_measures_on_request(tiny_model, language):
    app = LabHost(StopwatchLab(), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        for line in (said(app.lab, app.host.chooser)[index] for index in (4, -1)):
            assert line in screen_words(app)
        await pilot.press("r")
        await settle(pilot)
        assert said(app.lab, app.host.chooser)[0] in screen_words(app)
        assert app.lab.run


@pytest.mark.parametrize("keys", [("plus", "plus", "plus"), ("3", "enter", "l")])
async def test_what_is_done_while_the_lab_works_is_not_lost(keys, monkeypatch):
    gate, prepare = threading.Event(), ContextLab.prepare

    def slow(lab, chooser):
        before_work()
        gate.wait()
        return prepare(lab, chooser)

    app = LabHost(ContextLab())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        monkeypatch.setattr(ContextLab, "prepare", slow)
        await pilot.press(*keys)
        gate.set()
        await settle(pilot)
        await settle(pilot)
        assert app.lab.turns == 3
