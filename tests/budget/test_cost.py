from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from genai_prices import Usage, calc_price
from hypothesis import given
from hypothesis import strategies as st

from course.budget.cost import Workload, bill, request_cost
from course.budget.cost_words import rates_line, share, warnings
from course.budget.prices import bundled_prices
from course.budget.savings import quotes, savings
from course.budget.tariff import Model, Rules
from course.errors import UserError

MADE_UP = Rules().model("made-up", Decimal(2), Decimal(10))
TABLE = bundled_prices()
sizes = st.integers(0, 5000)
workloads = st.builds(
    Workload,
    system=sizes,
    documents=sizes,
    input=sizes,
    output=sizes,
    reasoning=sizes,
    conversations=st.integers(1, 10**6),
    turns=st.integers(1, 20),
    history_limit=st.none() | sizes,
    cache=st.booleans(),
    hit_rate=st.integers(0, 100),
)


def total(model=MADE_UP, **fields):
    return bill(Workload(**fields), model).total


def reference(model, *, batch=False, **usage):
    return calc_price(
        Usage(**usage),
        model.id,
        provider_id=model.provider,
        genai_request_timestamp=datetime.fromisoformat(TABLE.date).replace(hour=12, tzinfo=UTC),
        price_context={"processing": "batch"} if batch else None,
    ).total_price


@pytest.mark.parametrize("batch", [False, True])
@pytest.mark.parametrize("model", TABLE.models, ids=lambda model: model.id)
def test_agrees_with_genai_prices_on_each_side_of_every_tier(model, batch):
    edges = [tier.above + step for tier in model.tiers for step in (-1, 0, 1)]
    for sent in (5000, 123_457, *edges):
        usage = {"batch": batch, "input_tokens": sent, "output_tokens": 777}
        plain = reference(model, **usage)
        assert total(model, input=sent, output=700, reasoning=77, batch=batch) == plain
        assert batch or request_cost(model, sent, 777) == plain

        written = reference(model, cache_write_tokens=4000, **usage)
        read = reference(model, cache_read_tokens=4000, **usage)
        cached = {"system": 4000, "input": sent - 4000, "cache": True, "hit_rate": 100}
        assert (
            total(model, output=777, conversations=3, batch=batch, **cached) == written + 2 * read
        )


def test_prices_are_per_million_and_reasoning_is_output():
    assert total(input=1000, output=250, conversations=30_000) == 135
    assert total(reasoning=1000) == total(output=1000) == Decimal("0.01")
    assert total(input=1000, output=250, conversations=30_000, batch=True) == Decimal("67.5")
    assert total(input=1000, conversations=0) == 0


def test_crossing_a_tier_reprices_the_whole_request():
    tiered = Rules(tier_above=200_000).model("", Decimal(2), Decimal(10))
    assert total(tiered, input=200_000, output=1000) == Decimal("0.41")
    assert total(tiered, input=200_001, output=1000) == Decimal("0.815004")


def test_history_is_paid_again_but_documents_and_reasoning_do_not_join_it():
    result = bill(Workload(input=200, output=400, documents=50, reasoning=9, turns=12), MADE_UP)
    assert result.tokens["history"] == 600 * 12 * 11 // 2
    assert result.by_turn[11] - result.by_turn[10] == Decimal("0.0012")


def test_a_history_limit_stops_the_growth():
    work = Workload(input=200, output=400, turns=5, history_limit=1000)
    assert [work.history(turn) for turn in range(1, 6)] == [0, 600, 1000, 1000, 1000]


@pytest.mark.parametrize(("requests", "times"), [(1, "1.25"), (2, "1.35"), (10, "2.15")])
def test_the_first_request_writes_the_cache_and_the_rest_read_it(requests, times):
    cached = total(system=2000, conversations=requests, cache=True, hit_rate=100)
    assert cached == total(system=2000) * Decimal(times)


def test_each_miss_pays_the_write_premium():
    cached = total(system=2000, conversations=100, cache=True, hit_rate=40)
    assert cached == total(system=2000) * (40 * Decimal("0.1") + 60 * Decimal("1.25"))


def test_a_prefix_under_the_minimum_is_not_cached():
    work = Workload(system=1023, conversations=10, cache=True)
    assert bill(work, MADE_UP).total == total(system=1023, conversations=10)
    assert "under 1,024 tokens" in warnings(work, MADE_UP)[0]
    assert bill(replace(work, system=1024), MADE_UP).cache_read == 9 * 1024


def test_a_conversation_reads_what_the_turn_before_wrote_until_history_is_cut():
    work = Workload(input=500, output=100, turns=4, cache=True, hit_rate=100)
    # Prompts of 500, 1,100, 1,700 and 2,300: the first is under the minimum.
    assert (bill(work, MADE_UP).cache_read, bill(work, MADE_UP).cache_written) == (2800, 2300)
    cut = bill(replace(work, history_limit=1500), MADE_UP)
    assert (cut.cache_read, cut.cache_written) == (1100, 1200)


def test_a_conversations_cache_covers_the_newest_message():
    model = TABLE.find("claude-sonnet-5-5")
    chat = {"input": 5000, "output": 200, "turns": 8, "cache": True, "hit_rate": 100}
    prompts = [5000 + 5200 * turn for turn in range(8)]
    billed = sum(
        reference(
            model,
            input_tokens=sent,
            output_tokens=200,
            cache_read_tokens=before,
            cache_write_tokens=sent - before,
        )
        for before, sent in zip([0, *prompts], prompts, strict=False)
    )
    assert total(model, **chat) == billed == Decimal("0.13392")


def test_documents_end_the_cached_prefix_and_a_lone_message_is_not_cached():
    work = Workload(documents=50, input=1000, output=200, turns=3, cache=True, hit_rate=100)
    assert (bill(work, MADE_UP).cache_read, bill(work, MADE_UP).cache_written) == (1200, 2400)
    assert not bill(Workload(input=5000, conversations=9, cache=True), MADE_UP).cache_written


def test_a_batch_is_not_advised_for_a_conversation():
    def advised(**fields):
        return "batch" in [s.field for s in savings(Workload(input=100, **fields), MADE_UP)]

    assert (advised(), advised(turns=2)) == (True, False)
    assert "live chat" in warnings(Workload(input=100, turns=2, batch=True), MADE_UP)[0]


def test_a_discount_that_is_not_listed_is_not_invented():
    bare = Model(id="bare", input=Decimal(2), output=Decimal(10), window=1000)
    work = Workload(system=5000, conversations=10, cache=True, batch=True)
    assert bill(work, bare).total == Decimal("0.1")
    too_long, no_batch, no_cache = warnings(work, bare)
    assert ("refused" in too_long, "batch" in no_batch, "cache" in no_cache) == (True,) * 3


@given(workloads)
def test_turns_add_up_to_the_bill_and_a_batch_halves_it(work):
    result = bill(work, MADE_UP)
    assert abs(sum(result.by_turn) * work.conversations - result.total) < Decimal("1e-12")
    assert min(result.costs.values()) >= 0
    assert bill(replace(work, batch=True), MADE_UP).total * 2 == result.total


@given(workloads)
def test_every_saving_is_what_making_the_change_gives(work):
    found = savings(work, MADE_UP)
    assert [each.amount for each in found] == sorted((e.amount for e in found), reverse=True)
    for each in found:
        changed = bill(replace(work, **{each.field: each.value}), MADE_UP)
        assert bill(work, MADE_UP).total - changed.total == each.amount > 0


def test_the_cheaper_model_is_the_next_one_down_that_fits():
    prices = {"big": (10, None), "narrow": (5, 100), "middle": (2, None), "tiny": (1, None)}
    models = [Rules().model(k, Decimal(p), Decimal(p), window) for k, (p, window) in prices.items()]
    work = Workload(input=1000)
    assert [q.model.id for q in quotes(work, models) if q.fits] == ["tiny", "middle", "big"]
    assert savings(work, models[0], models)[0].value == "middle"


@pytest.mark.parametrize("fields", [{"input": -1}, {"turns": 0}, {"hit_rate": 101}])
def test_a_workload_that_makes_no_sense_is_refused(fields):
    with pytest.raises(UserError):
        Workload(**fields)


def test_rounding_a_share_never_hides_a_difference():
    shares = [share(Decimal(part), Decimal(1000)) for part in (0, 1, 500, 999, 1000, 1001)]
    assert shares == ["0%", "<1%", "50%", ">99%", "100%", ">100%"]


def test_halved_prices_say_that_they_are_a_batchs():
    assert rates_line(Workload(input=10), MADE_UP) == "$2.00 in, $10.00 out per million"
    in_batch = Workload(input=10, batch=True)
    assert rates_line(in_batch, MADE_UP) == "$1.00 in, $5.00 out per million, in a batch"
    assert "batch" not in rates_line(in_batch, replace(MADE_UP, batch=None))
