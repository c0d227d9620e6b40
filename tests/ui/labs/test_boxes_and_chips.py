import re

from textual import events

from course.i18n import t
from course.labs.files import FilesLab
from course.labs.pipeline import PipelineLab
from course.labs.playground import PlaygroundLab
from course.labs.trained import TrainedLab
from course.tokens.trained import load_vocabulary
from course.ui.labs.widget import BlockWidget
from tests.support.pilots import SMALL, LabHost, screen_text, screen_words, settle


async def press(pilot, *keys):
    await settle(pilot)
    await pilot.press(*keys)
    await settle(pilot)


async def paste(pilot, text):
    await press(pilot)
    pilot.app.post_message(events.Paste(text))
    await settle(pilot)


async def test_typing_replaces_the_sample_and_survives_the_presets(installed, language):
    app = LabHost(PlaygroundLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, *"hola")
        assert "id 122845" in screen_text(app)
        await press(pilot, *["down"] * 4)
        assert "‹99›=🦙" in screen_text(app)
        await press(pilot, "down", "down")
        assert app.lab.text == "hola"


async def test_pasted_text_is_kept_as_it_is_and_its_surprises_are_named(installed):
    text = "[/INST] cancio\u0301n\r\n\x1b[31m שלום"
    app = LabHost(PlaygroundLab())
    async with app.run_test(size=SMALL) as pilot:
        await paste(pilot, text)
        assert app.lab.text == text
        assert "\x1b" not in screen_text(app)
        for key in ("files.crlf", "files.decomposed", "playground.right_to_left"):
            assert t(key) in screen_words(app)
        assert t("playground.unit.per_token", n=2) in screen_text(app)
        await press(pilot, "escape", "v", "v")
        assert "2. id" in screen_text(app)


async def test_a_big_paste_becomes_chips_that_keys_and_clicks_select(installed):
    app = LabHost(PlaygroundLab())
    async with app.run_test(size=SMALL) as pilot:
        await paste(pilot, " word" * 40_000 + "!")
        assert "40,001 tokens" in screen_text(app)
        rows = screen_text(app).splitlines()
        await pilot.click(offset=(8, next(y for y, row in enumerate(rows) if "␣word ␣word" in row)))
        await settle(pilot)
        assert "token 2 " in screen_text(app)
        await press(pilot, "end")
        assert "token 40,001 · id 0" in screen_text(app)


async def test_a_lesson_can_lock_the_playground():
    app = LabHost(PlaygroundLab(text="hola", adjust=("view",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, "e", "x", "o", "t", "v")
        assert (app.lab.text, app.lab.tab, app.screen) == ("hola", "ids", app.host)
        assert t("tokens.mini") in screen_text(app)


async def test_enter_in_a_box_of_one_line_makes_the_labs_main_move():
    app = LabHost(PipelineLab(text="hola"), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, *"sol", "enter")
        assert (app.lab.text, app.lab.stage) == ("sol", "tokens")


async def test_enter_is_a_line_break_in_a_box_except_on_a_lessons_page():
    texts = []
    for embedded in (False, True):
        app = LabHost(PlaygroundLab(), embedded=embedded)
        async with app.run_test(size=SMALL) as pilot:
            await press(pilot, "a", "enter", "b", "ctrl+j", "c")
            texts.append(app.lab.text)
    assert texts == ["a\nb\nc", "ab\nc"]


async def test_a_trained_tokenizer_is_saved_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    app = LabHost(TrainedLab(text="aaabdaaabac", merges=2, split="none", unit="bytes"))
    async with app.run_test(size=SMALL) as pilot:
        for key in ("w", "enter", "w", "enter"):
            await press(pilot, key)
    assert {load_vocabulary(path, "t").piece(257) for path in tmp_path.iterdir()} == {b"aaa"}
    assert len(list(tmp_path.iterdir())) == 2


async def test_a_notice_keeps_its_last_word_whatever_its_length():
    app = LabHost(PlaygroundLab())
    async with app.run_test(size=SMALL, notifications=True) as pilot:
        for length in range(26, 31):
            app.clear_notifications()
            await settle(pilot)
            app.notify(f"Saved as {'z' * length}")
            await settle(pilot)
            assert "z" * length in screen_words(app)


async def test_a_long_report_on_files_scrolls_to_its_end(tmp_path, installed):
    (tmp_path / "notes.txt").write_text("Some words.")
    for number in range(5):
        (tmp_path / f"{number}.gif").write_bytes(b"GIF89a" + bytes(50))
    app = LabHost(FilesLab())
    async with app.run_test(size=SMALL) as pilot:
        await press(pilot, "o", "e", "ctrl+u", *str(tmp_path), "enter")
        await press(pilot, "i", "end")
        unwrapped = re.sub(r"[\s│↑]", "", screen_text(app))  # A line may end within a path.
        assert "4.gif" in unwrapped and "↓ │" not in screen_text(app)


async def test_painting_only_the_changed_rows_leaves_none_stale(installed):
    app = LabHost(PlaygroundLab(text="one two 🦙 three\n" * 9 + "four " * 50))
    async with app.run_test(size=SMALL) as pilot:
        for keys in (["x", "enter", "y"], ["backspace"] * 3, ["up"] * 7 + ["z", "space", "q"]):
            await press(pilot, *keys)
            painted = screen_text(app)
            app.screen.query_one(BlockWidget).notify_style_update()
            app.screen.query_one(BlockWidget).refresh()
            await settle(pilot)
            assert screen_text(app) == painted
