from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.budget.prices import bundled_prices
from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Text
from course.labs.cost import CostLab, Offer
from tests.support.labs import a_chooser, block, entered, said

FEATURE = CostLab(
    models=(
        Offer(id="large", name="Large", price_in=Decimal(2), price_out=Decimal(10)),
        Offer(id="small", name="Small", price_in=Decimal("0.4"), price_out=Decimal(2)),
    ),
    system=2000,
    documents=18_900,
    input=100,
    output=800,
    requests=100_000,
    adjust=("model", "documents", "output", "cache", "batch"),
)


def test_a_feature_goes_from_5000_to_under_50_whatever_the_price_file_says(home):
    (home / "prices.yaml").write_text("broken: [", encoding="utf-8")
    facts = FEATURE.facts(None)
    assert (facts["total"], facts["model"], facts["biggest"]) == (5000, "large", "documents")
    assert not any("price file" in line for line in said(FEATURE))
    solved = replace(FEATURE, model="small", documents=1000, output=100, cache=True, batch=True)
    assert solved.facts(None)["total"] == Decimal("40.6")


def test_the_report_gives_the_fixed_settings_and_only_savings_within_reach():
    report = said(FEATURE)
    assert "Requests: 100,000" in report
    assert "  Use Small: −$4,000.00, 80%" in report
    assert {saving.field for saving in FEATURE.savings()} == set(FEATURE.adjust)


def test_a_day_is_a_thirtieth_of_the_bill_and_turns_multiply_the_calls():
    facts = CostLab(input=200, output=400, requests=10, per="day", turns=12).facts(None)
    assert (facts["calls"], facts["total"], facts["growth"]) == (3600, Decimal("39.6"), 4)


def test_the_bill_is_hidden_until_there_is_a_guess():
    lab = CostLab(output=350, requests=30_000, ask_guess=True)
    assert "165" not in "".join(said(lab))
    guessed = replace(lab, guess=Decimal(132))
    assert "You guessed $132.00: $33.00 too low." in said(guessed)
    assert guessed.facts(None)["guess_error"] == Decimal("0.2")


def test_a_model_that_the_lesson_does_not_list_is_the_authors_mistake():
    with pytest.raises(UserError):
        replace(FEATURE, model="gpt-4o")


def test_a_broken_price_file_is_mentioned(home):
    (home / "prices.yaml").write_text("broken: [", encoding="utf-8")
    assert "price file is not in use" in said(CostLab.sample())[-1]


@settings(max_examples=25)
@given(st.data())
def test_the_ends_of_every_control_are_accepted(data):
    lab = CostLab.sample()
    for control in lab.all_controls(a_chooser()):
        if control.field == "prompt_text":
            continue
        if hasattr(control, "choices"):
            value = data.draw(st.sampled_from(list(control.choices)))
        else:
            value = control.read(str(data.draw(st.sampled_from([control.least, control.most]))))
        lab = replace(lab, **{control.field: value})
    assert lab.facts(None)["total"] >= 0
    assert lab.view(a_chooser()).problem is None


@pytest.mark.parametrize("tab", ["breakdown", "turns", "models", "savings"])
@pytest.mark.parametrize("model", ["gpt-4o", ""])
def test_real_prices_are_dated_in_every_tab(tab, model):
    lab = replace(CostLab.sample(), tab=tab, model=model)
    assert (bundled_prices().date in "".join(said(lab))) == (bool(model) or tab == "models")


def test_it_says_when_a_models_tokens_can_only_be_estimated(language):
    for model in bundled_prices().models[0], bundled_prices().find("gpt-4o"):
        lines = said(CostLab(real_prices=True, model=model.id))
        assert (t("cost.estimated") in lines) == (not model.tokenizer)


def test_a_model_is_picked_from_the_bars_only_where_the_lesson_allows():
    free = replace(FEATURE, tab="models")
    assert (block(free, "bill").picks, list(block(free, "bill").choices())) == (
        "model",
        ["small", "large"],
    )
    assert not block(replace(free, adjust=("output",)), "bill").picks


def test_nothing_gives_the_bill_away_before_the_guess_which_is_then_judged():
    lab = CostLab(output=350, requests=30_000, ask_guess=True, adjust=("guess",))
    assert "165" not in " ".join(said(lab))
    assert {type(one) for one in lab.view(a_chooser()).blocks} == {Text}
    after = " ".join(said(entered(lab, "guess", "60")))
    assert "$165.00 a month" in after
    assert "$105.00 too low" in after
