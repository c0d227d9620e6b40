"""The terminal's renderer, on labs that are a form and a picture."""

import re
from decimal import Decimal

from course.budget.cost_words import money, warnings
from course.budget.prices import bundled_prices
from course.i18n import t
from course.labs.context import ContextLab
from course.labs.cost import CostLab, Offer
from tests.support.pilots import SMALL, LabHost, screen_text, screen_words, settle


async def click_on(pilot, words):
    rows = screen_text(pilot.app).splitlines()
    y = max(number for number, row in enumerate(rows) if words in row)
    await pilot.click(offset=(rows[y].index(words), y))
    await settle(pilot)


async def test_every_view_is_whole_and_dated(language):
    app = LabHost(CostLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        for sign in ("cost.side.output", "cost.plot_axis", "cost.same_counts", "cost.savings_note"):
            await settle(pilot)
            shown = screen_text(app)
            assert t(sign) in shown
            assert bundled_prices().date in shown
            assert "█" in shown or "▇" in shown
            assert "…" not in shown
            await pilot.press("v")


async def test_a_typed_size_changes_the_bill_and_a_bad_one_is_explained():
    app = LabHost(CostLab(adjust=("input",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("4", "x", "enter")
        assert "4x" in screen_words(app)
        assert app.lab.input == 1000
        await pilot.press("backspace", "k", "enter")
        await settle(pilot)
        assert "$11.00 a month" in screen_words(app)


async def test_views_and_models_take_clicks_and_keys():
    app = LabHost(CostLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await click_on(pilot, "Models")
        await click_on(pilot, "gpt-4o-mini")
        assert (app.lab.tab, app.lab.model) == ("models", "gpt-4o-mini")
        await pilot.press("m", "home", "enter")
        await settle(pilot)
        assert "$ / M input" in screen_words(app)
        assert app.lab.model == ""


async def test_a_lesson_shows_its_givens_and_keeps_them_fixed(language):
    offers = [Offer(id=n, name=f"[{n}]", price_in=Decimal(2), price_out=Decimal(10)) for n in "bi"]
    lab = CostLab(models=tuple(offers), system=2000, tab="models", adjust=("output",))
    app = LabHost(lab, embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await click_on(pilot, "[i]")
        await pilot.press("m", "right")
        await settle(pilot)
        assert (app.lab.model, app.lab.system, app.lab.output) == ("b", 2000, 400)
        assert t("cost.part.system") in screen_text(app)
        assert money(Decimal(10)) in screen_text(app)


async def test_the_date_stays_beside_the_largest_bill(language):
    lab = CostLab(real_prices=True, model="gpt-4o", input=10**7, requests=10**9, turns=200)
    app = LabHost(lab)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert bundled_prices().date in screen_text(app)
        assert " ".join(warnings(lab.work, lab.chosen)[0].split()) in screen_words(app)


async def test_an_instruction_falls_out_and_a_policy_keeps_it(language):
    said = t("context.sample_instruction")
    lab = ContextLab(
        window=4000, turns=5, policy="drop_oldest", instruction=said, adjust=("turns", "policy")
    )
    app = LabHost(lab, embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert t("context.instruction.seen", instruction=said) in screen_text(app)
        await pilot.press("plus")
        await settle(pilot)
        assert t("context.instruction.lost", instruction=said) in screen_text(app)
        assert f"✗ {t('context.row.system')}" in screen_text(app)
        await pilot.press("down", "right")
        await settle(pilot)
        assert t("context.instruction.seen", instruction=said) in screen_text(app)
        assert f"✗ {t('context.row.turn', n=1)}" in screen_text(app)
        assert "…" not in screen_text(app)


async def test_an_overflow_is_drawn_past_the_windows_end():
    app = LabHost(ContextLab(window=1000, adjust=("reply",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("plus", "o")
        await settle(pilot)
        bar = screen_text(app).splitlines()[1].rstrip()
        assert (len(bar), bar.partition("┃")[2].strip("░")) == (77, "")
        assert "611 tokens too many" in screen_words(app)
        assert app.lab.turns == 0


async def test_a_file_is_added_counted_and_taken_out(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "[b]").write_text("ferrocarril", encoding="utf-16")
    app = LabHost(ContextLab())
    async with app.run_test(size=SMALL) as pilot:
        await pilot.press("o", *"[b", "enter")
        assert t("files.cause.missing") in screen_words(app)
        await pilot.press("]", "enter")
        await settle(pilot)
        assert re.search(r"✓ \[b\] \W*4 ", screen_words(app))
        assert "counted with o200k_base" in screen_words(app)
        await pilot.press("backspace", "enter")
        await settle(pilot)
        assert app.lab.files == ()


async def test_the_cursor_stays_on_its_setting_and_no_row_is_cut_short(language):
    app = LabHost(ContextLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert "…" not in screen_text(app)
        await pilot.press("down", "right", "right", "right")
        await settle(pilot)
        assert app.lab.policy == "refuse"
        assert "…" not in screen_text(app)


async def test_arrows_alone_reach_the_tabs_and_the_list_beside_the_form():
    offers = [Offer(id=n, price_in=Decimal(2), price_out=Decimal(p)) for p, n in enumerate("ab", 1)]
    app = LabHost(CostLab(models=tuple(offers), adjust=("model",)), embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await pilot.press("down", "right", "down", "down")
        assert (app.lab.tab, app.lab.model) == ("models", "b")


async def test_the_least_needed_blocks_go_first_and_come_back_with_room():
    app = LabHost(CostLab.sample())
    async with app.run_test(size=(160, 48)) as pilot:
        shown = []
        for size in ((160, 48), (80, 24), (80, 15), (160, 48)):
            await pilot.resize_terminal(*size)
            await settle(pilot)
            signs = ("Input $", t("cost.saves_most"), "Turn 1 costs")
            shown.append(sum(sign in screen_words(app) for sign in signs))
        assert shown == [3, 2, 1, 3]


async def test_a_lab_can_be_painted_once_its_page_is_hidden():
    app = LabHost(CostLab.sample())
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        widget = app.screen.query_one("LabWidget")
        widget.display = False
        await settle(pilot)
        widget.paint()
        widget.display = True
        await settle(pilot)
        assert "a month" in screen_words(app)
