import asyncio
from dataclasses import replace

import pytest

from course.i18n import say
from course.labs.compare import CompareLab
from course.ui import jobs
from tests.support.labs import a_chooser
from tests.support.mirror import LOGIN_PAGE, online
from tests.support.pilots import SMALL, LabHost, screen_text, screen_words, settle
from tests.support.vocabularies import VOCABULARIES


@pytest.fixture
def mirror(monkeypatch):
    with online(monkeypatch) as server:
        yield server


def host():
    lab = replace(CompareLab.sample(), tokenizers=("o200k_base",))
    return LabHost(lab.act("text", a_chooser(), "ferrocarril"))


def notices(app):
    return [notification.message for notification in app._notifications]


async def until_halfway(pilot):
    async with asyncio.timeout(60):
        while "↓ o200k_base ━━━┄┄┄┄┄ 49%" not in screen_text(pilot.app):
            await pilot.pause(0.01)


async def test_a_download_shows_its_progress_blocks_no_key_and_reaches_the_open_lab(mirror):
    mirror.faults["o200k"] = "stall"
    app, landed = host(), []
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        app.installed_changed.subscribe(app.screen, landed.append)
        app.fetch_default()
        await until_halfway(pilot)
        await pilot.press("x")
        assert app.lab.current_sample().text != "ferrocarril"
        await pilot.press("left")
        mirror.resume.set()
        await settle(pilot)
        assert "fer roc arr il" in screen_words(app)
        assert "%" not in screen_text(app)
        assert landed == ["o200k_base"]
        assert notices(app) == ["o200k_base is ready, and is now the default tokenizer."]


async def test_quitting_midway_waits_for_nothing_and_leaves_nothing(mirror, home):
    mirror.faults["o200k"] = "stall"
    app = host()
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        app.fetch_default()
        await until_halfway(pilot)
        await pilot.press("q")
    assert jobs.running
    mirror.resume.set()
    while jobs.running:
        await asyncio.sleep(0.01)
    assert mirror.asked == ["/o200k_base.tiktoken"]
    assert list(home.iterdir()) == []


async def test_a_fallback_is_announced_once_and_not_tried_again_at_the_next_start(mirror):
    mirror.faults["/"] = LOGIN_PAGE
    said = []
    for _ in range(2):
        app = host()
        async with app.run_test(size=SMALL) as pilot:
            app.fetch_default()
            await settle(pilot)
            said += [say(app.stand_in)] * app.stand_in_is_news
            assert not notices(app)
    assert (len(said), len(mirror.asked)) == (1, 1)
    assert all(part in said[0] for part in ("Using mini", "log in", "vocab get o200k_base"))


async def test_the_picker_downloads_what_is_missing(mirror, language):
    app = host()
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("t", "end", "up", "up")
        assert screen_text(app).count(" MB") == 6
        await pilot.press("enter")
        await settle(pilot)
        assert (app.lab.tokenizer, app.installed.is_loaded("mbert")) == ("mbert", True)


async def test_the_picker_explains_a_bad_name_and_a_gated_repository(mirror):
    mirror.faults["a/b"] = (401, "GatedRepo")
    app = host()
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("t", "end", "up", "enter", "a", "enter")
        assert "does not name a repository" in screen_words(app)
        await pilot.press("/", "b", "enter")
        await settle(pilot)
        assert "is gated" in notices(app)[0]
        assert (app.lab.added, app.transfers) == ((), {})


async def test_the_picker_opens_a_file():
    app, path = host(), str(VOCABULARIES / "mbert" / "tokenizer.json")
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("t", "end", "enter")
        app.screen.query_one("Input").value = f"'{path}'"
        await pilot.press("enter")
        await settle(pilot)
        assert app.lab.tokenizer == path
        assert [row.tokens for row in app.lab.rows(app.host.chooser) if row.pieces] == [1]
