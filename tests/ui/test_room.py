"""What a small screen leaves out, and what a large one adds."""

from dataclasses import replace

from course.labs.context import ContextLab
from tests.support.learner import learner
from tests.support.pilots import LabHost, screen_text, settle

LARGE = (160, 48)


async def click_on(pilot, text):
    rows = screen_text(pilot.app).split("\n")
    y = max(y for y, row in enumerate(rows) if text in row)
    await pilot.click(offset=(rows[y].index(text) + 1, y))
    await settle(pilot)


async def test_a_stand_in_covers_nothing_and_the_help_explains_it(small):
    async with learner(small) as user:
        assert "(teaching tokenizer) is a stand-in" in user.sees
        assert not user.app._notifications
        await user.press("question_mark")
        assert "vocab get o200k_base" in user.sees


async def test_the_context_lab_foretells_what_more_turns_would_lose():
    app = LabHost(ContextLab.sample())
    async with app.run_test(size=LARGE) as pilot:
        await settle(pilot)
        rows = [row.split("│")[-1].split() for row in screen_text(app).split("\n")]
        for turns in (10, 11, 15):
            contents = replace(app.lab, turns=turns).prepare(app.host.chooser)
            row = next(row for row in rows if row[:1] == [str(turns)])
            assert str(len(contents.lost) or contents.fit.free) in row[1:]
            assert ("dropped" in row) == bool(contents.lost)
