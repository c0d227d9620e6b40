import random
import threading

import pytest
from textual import events

from course.labs import training
from course.labs.bpe import BpeLab
from course.text.files import MAX_TEXT_BYTES
from course.tokens.selection import TokenizerChooser
from course.ui.labs.bpe import BpeWidget
from course.ui.widgets.keybar import key_hints
from tests.support.pilots import SMALL, LabHost, screen_text, screen_words, settle

QUE = "que quiere queso, que quede quieto"


class Still(LabHost):
    def on_mount(self):
        self.animation_level = "none"


def studio(app):
    return app.host.query_one(BpeWidget)


def find(app, text):
    lines = screen_text(app).splitlines()
    return next((line.index(text), y) for y, line in enumerate(lines) if text in line)


def key_of(app, left, right):
    pairs = [choice.pair for choice in studio(app).run.choices(app.lab.step)]
    return str(pairs.index((left, right)) + 1)


async def test_from_text_to_ids_in_both_modes(installed):
    app = Still(BpeLab(text="ferrocarril ferrocarril", stage="text"), TokenizerChooser(installed))
    async with app.run_test(size=SMALL) as pilot:
        for stage in ("TEXT", "CHUNKS", "BYTES", "MERGES"):
            assert stage in screen_text(app)
            await pilot.press("right")
        await pilot.press("end")
        assert "no pair occurs twice any more" in screen_words(app)
        await pilot.press("v")
        await settle(pilot)
        assert "ENCODE o200k_base" in screen_words(app)
        await pilot.press("end")
        assert "fer 855 roc 27212 arr 1614" in screen_words(app)


async def test_any_walk_gives_the_frame_of_going_straight_there():
    app, keys = Still(BpeLab(corpus="es")), ["right", "right", "left", "end", "down"]
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        for seed in range(3):
            await pilot.press(*random.Random(seed).choices(keys, k=6), "left")
            walked, step = studio(app).painted()[1], app.lab.step
            await pilot.press("home", "j", *str(step), "enter")
            await pilot.pause()
            assert studio(app).painted()[1] == walked


async def test_playing_moves_through_every_beat_and_stops_at_the_end(monkeypatch):
    monkeypatch.setattr(BpeWidget, "_tick", lambda self: None)
    app = LabHost(BpeLab(text=QUE))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("plus", "a")
        assert "▶ 2×" in screen_text(app)
        widget, beats = studio(app), []
        while widget.playing:
            widget.advance(0.05)
            beats.append(widget.scene(widget.run).beat)
        assert list(dict.fromkeys(beats)) == ["light", "close", "land", "count", "rest"]
        assert widget.lab.step == 5
        await pilot.press("ctrl+r", "left")
        assert (widget.lab.step, widget.motion) == (4, None)


@pytest.mark.parametrize("embedded", [False, True])
async def test_predicting_keeps_a_score(embedded):
    app = Still(BpeLab(text=QUE, predict=True), embedded=embedded)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(key_of(app, b"q", b"u"))
        assert "1 of 1 right" in screen_words(app)
        await pilot.press("enter")
        await pilot.click(offset=find(app, "qu + i"))
        assert "qu + i occurs 2 times, and ␣ + qu occurs 5 times" in screen_words(app)
        await pilot.press("enter", "right", "right", "down", "enter")
        assert (app.lab.step, app.lab.score().predicted) == (3, 3)


async def test_a_lesson_can_lock_everything_but_the_steps():
    lab = BpeLab(text=QUE, adjust=("step",), on_page=True)
    app = Still(lab, embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press(*"texopvu")
        studio(app).post_message(events.Paste("other text"))
        await pilot.pause()
        assert (app.screen, app.lab) == (app.host, lab)
        assert [hint.key for hint in key_hints(app.screen)][:3] == ["right", "left", "a"]


async def test_the_mouse_scrubs_and_opens_a_tree():
    app = Still(BpeLab(text=QUE))
    async with app.run_test(size=SMALL) as pilot:
        x, y = find(app, "●")
        await pilot.mouse_down(offset=(x, y))
        await pilot.hover(offset=(79, y + 3))
        await pilot.mouse_up(offset=(79, y + 3))
        assert app.lab.step == 5
        await pilot.click(offset=find(app, "␣quie"))
        await pilot.pause()
        assert "How ␣quie was built" in screen_words(app)
        assert "20 71 75 69 65" in screen_words(app)
        await pilot.press("right")
        assert "How r was built" in screen_words(app)
        await pilot.press("escape")
        await pilot.click(offset=find(app, "chunks"))
        assert (app.lab.step, app.lab.stage) == (0, "chunks")


async def test_a_short_text_is_offered_the_samples_and_options_apply(language):
    app = Still(BpeLab(text="hola"))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=find(app, {"en": "a sample text", "es": "un texto de"}[language]))
        await pilot.press("down", "down", "enter")
        await settle(pilot)
        await pilot.press("tab", "down", "down", "right", "enter")
        await settle(pilot)
        assert (app.lab.corpus, app.lab.unit, studio(app).run.total) == ("es", "chars", 200)


async def test_empty_and_huge_texts_get_a_sentence():
    app = Still(BpeLab())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("right", "a", "i", "j", "1")
        assert "There is no text yet" in screen_words(app)
        studio(app).post_message(events.Paste("a" * (MAX_TEXT_BYTES + 1)))
        await settle(pilot)
        assert ["10 MB" in note.message for note in app._notifications] == [True]
        assert app.lab.text == ""
        studio(app).become(BpeLab(text="a" * (MAX_TEXT_BYTES + 1)))
        await settle(pilot)
        assert "the limit here is 10 MB" in screen_words(app)
        await pilot.press("e", *"abab", "enter", "end")
        assert "256 ab" in screen_words(app)


async def test_long_work_shows_progress_and_can_be_cancelled(monkeypatch):
    real_train, halfway, resume = training.train, threading.Event(), threading.Event()

    def stalling(text, *, progress, **options):
        def watch(done, total):
            progress(done, total)
            if done == total // 2:
                halfway.set()
                resume.wait()

        return real_train(text, progress=watch, **options)

    app = Still(BpeLab(text=QUE, step=2, merges=20))
    async with app.run_test(size=SMALL) as pilot:
        monkeypatch.setattr(training, "train", stalling)
        await pilot.press("x")
        while not halfway.is_set():
            await pilot.pause()
        await pilot.pause()
        assert "50%" in screen_words(app)
        await pilot.press("escape")
        resume.set()
        await settle(pilot)
        assert (app.screen, app.lab.corpus, app.lab.step) == (app.host, "own", 2)


async def test_the_merges_open_as_a_tokenizer():
    app = Still(BpeLab(text=QUE, step=3, split="gpt2"))
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("t")
        await settle(pilot)
        opened = app.screen.lab
        assert (opened.kind, opened.text, opened.merges, opened.split) == (
            "trained",
            QUE,
            3,
            "gpt2",
        )


async def test_a_tokenizer_that_cannot_be_replayed_names_the_key_that_changes_it(installed):
    app = Still(BpeLab(mode="encode", text=QUE, tokenizer="mbert"), TokenizerChooser(installed))
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press(screen_words(app).partition(" another tokenizer")[0][-1])
        await settle(pilot)
        assert "Choose a tokenizer" in screen_words(app)


async def test_a_click_works_on_a_page_that_waits_for_a_text():
    app = Still(BpeLab(text=QUE, predict=True, adjust=("text",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.click(offset=find(app, "q + u"))
        assert app.lab.score().right == 1
