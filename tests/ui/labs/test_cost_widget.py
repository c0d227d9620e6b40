from decimal import Decimal

from course.budget.cost_words import money
from course.budget.prices import bundled_prices
from course.i18n import t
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
        assert (app.lab.view, app.lab.model) == ("models", "gpt-4o-mini")
        await pilot.press("m", "home", "enter")
        await settle(pilot)
        assert "$ / M input" in screen_words(app)
        assert app.lab.model == ""


async def test_a_lesson_shows_its_givens_and_keeps_them_fixed(language):
    offers = [Offer(id=n, name=f"[{n}]", price_in=Decimal(2), price_out=Decimal(10)) for n in "bi"]
    lab = CostLab(models=tuple(offers), system=2000, view="models", adjust=("output",))
    app = LabHost(lab, embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        await click_on(pilot, "[i]")
        await pilot.press("m", "down", "right")
        await settle(pilot)
        assert (app.lab.model, app.lab.system, app.lab.output) == ("b", 2000, 400)
        assert t("cost.part.system") in screen_text(app)
        assert money(Decimal(10)) in screen_text(app)


async def test_nothing_gives_the_bill_away_before_the_guess():
    lab = CostLab(output=350, requests=30_000, ask_guess=True, adjust=("guess",))
    app = LabHost(lab, embedded=True)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert "165" not in screen_text(app)
        assert "█" not in screen_text(app)
        await pilot.press("6", "0", "enter")
        await settle(pilot)
        assert "$165.00 a month" in screen_words(app)
        assert "$105.00 too low" in screen_words(app)


async def test_the_date_stays_beside_the_largest_bill(language):
    lab = CostLab(real_prices=True, model="gpt-4o", input=10**7, requests=10**9, turns=200)
    app = LabHost(lab)
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert bundled_prices().date in screen_text(app)
        assert " ".join(lab.warnings()[0].split()) in screen_words(app)


async def test_real_prices_are_dated_beside_the_learners_own(language):
    app = LabHost(CostLab(real_prices=True, view="models"))
    async with app.run_test(size=SMALL) as pilot:
        await settle(pilot)
        assert bundled_prices().date in screen_text(app)


async def test_it_says_when_a_models_tokens_can_only_be_estimated(language):
    for model in bundled_prices().models[0], bundled_prices().find("gpt-4o"):
        app = LabHost(CostLab(real_prices=True, model=model.id))
        async with app.run_test(size=SMALL) as pilot:
            await settle(pilot)
            assert (t("cost.estimated") in screen_text(app)) == (not model.tokenizer)
