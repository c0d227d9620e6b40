"""Counting files, chunking, fitting a window and pricing."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from course.api.calling import public, sound_text, warn
from course.api.tokens import Choice, chosen
from course.budget import counting
from course.budget.bodies.fitting import Checker
from course.budget.bodies.reading import read_bodies, text_body
from course.budget.bodies.size import left_out_notices
from course.budget.chunks import MAX_SIZE, Chunk, check_sizes, chunk_text
from course.budget.context import POLICIES, Policy
from course.budget.cost import Workload, bill
from course.budget.cost_words import warnings
from course.budget.prices import load_prices
from course.budget.tariff import MAX_TOKENS, MAX_TYPED_PRICE, Model, Rules, check_range
from course.budget.walk import check_exists, expanded, walk
from course.cli.count_output import check_counted
from course.errors import UserError
from course.i18n import say

Price = Decimal | float


@dataclass(frozen=True)
class Fit:
    """`tokens` is the input. `parts` is what the window holds, with the room for the reply."""

    fits: bool
    tokens: int
    window: int | None
    free: int
    over: int
    parts: dict[str, int]
    # The positions of the messages that the policy dropped.
    lost: list[int]
    estimate: bool
    # What could not be counted, in words.
    left_out: list[str]


@dataclass(frozen=True)
class Cost:
    """Dollars, not rounded."""

    total: Decimal
    input: Decimal
    output: Decimal
    parts: dict[str, Decimal]


@dataclass(frozen=True)
class LogCost:
    """Dollars, not rounded. Unless it is `complete`, warnings have said what `total` lacks."""

    total: Decimal
    complete: bool
    requests: int
    parts: dict[str, Decimal]
    models: dict[str, Decimal]


@public
def count_files(*paths: str | os.PathLike[str], tokenizer: Choice = None) -> dict[str, int]:
    """The tokens of each file under `paths`, as `tokentutor count` finds them."""
    wanted = [Path(name) for name in expanded(os.fspath(path) for path in paths)]
    for path in wanted:
        check_exists(path)
    tally = counting.count_files(list(walk(wanted)), chosen(tokenizer))
    check_counted(tally)
    warn(skipped.message for skipped in tally.skipped)
    warn(dict.fromkeys(notice for file in tally.files for notice in file.notices))
    return {file.path: file.tokens for file in tally.files}


@public
def chunk(text: str, size: int, overlap: int = 0, tokenizer: Choice = None) -> list[Chunk]:
    """Parts of at most `size` tokens, cut at text boundaries."""
    check_range("size", size, 1, MAX_SIZE)
    check_range("overlap", overlap, 0, MAX_SIZE)
    text, used = sound_text(text), chosen(tokenizer)
    check_sizes(size, overlap, len(text))
    return list(chunk_text(text, used, size, overlap))


@public
def fit(
    request: str | Sequence[Mapping[str, Any]] | Mapping[str, Any],
    window: int | None = None,
    *,
    model: str | None = None,
    reply: int | None = None,
    policy: Policy = "refuse",
    tokenizer: Choice = None,
    as_text: bool = False,
) -> Fit:
    """Whether a text, a list of messages or a provider's request body fits, with its reply."""
    check_range("window", window, 1, MAX_TOKENS)
    check_range("reply", reply, 0, MAX_TOKENS)
    if policy not in POLICIES:
        raise UserError("lab.not_a_choice", typed=policy, choices=", ".join(POLICIES))
    checker = Checker(
        table=load_prices,
        tokenizer_for=lambda named: chosen(
            tokenizer, named.tokenizer if named else None, labelled=True
        ),
        room=lambda name, window: reply if name == "reply" else None,
        policy=policy,
        model=load_prices().find(model) if model else None,
        window=window,
        chose_tokenizer=bool(tokenizer),
    )
    text = sound_text(request) if isinstance(request, str) else json.dumps(request)
    body, *others = [text_body(text)] if as_text else read_bodies(text)
    if others:
        raise UserError("api.several_requests")
    checked = checker.check(body)
    if not checked.has_verdict:
        raise UserError("api.no_window")
    left_out, result = left_out_notices(checked.size.left_out), checked.fit
    warn([*left_out, *checked.notes])
    return Fit(
        fits=checked.fits,
        tokens=checked.request.input,
        window=checked.window,
        free=result.free,
        over=result.over,
        parts={name: tokens for name, tokens in result.parts.items() if tokens},
        lost=list(result.lost),
        estimate=checked.is_estimate,
        left_out=list(map(say, left_out)),
    )


@public
def prices(model: str) -> Model:
    """A model's prices in dollars a million tokens, and its `window`."""
    return load_prices().find(model)


@public
def cost(
    input: int = 0,
    output: int = 0,
    *,
    model: str | None = None,
    price_in: Price | None = None,
    price_out: Price | None = None,
    system: int = 0,
    requests: int = 1,
    turns: int = 1,
    cache: bool = False,
    hit_rate: int | None = None,
    batch: bool = False,
) -> Cost:
    """What `requests` conversations of `turns` turns cost, at a model's prices or stated ones."""
    if model is not None and price_in is None and price_out is None:
        priced = prices(model)
    elif model is None and price_in is not None and price_out is not None:
        priced = Rules().model("", _price("price_in", price_in), _price("price_out", price_out))
    else:
        raise UserError("api.which_prices")
    work = Workload.described(
        system=system,
        input=input,
        output=output,
        conversations=requests,
        turns=turns,
        cache=cache,
        hit_rate=hit_rate,
        batch=batch,
    )
    warn(warnings(work, priced))
    found = bill(work, priced)
    parts = {name: amount for name, amount in found.costs.items() if amount}
    return Cost(found.total, found.input_cost, found.output_cost, parts)


@public
def cost_log(
    *paths: str | os.PathLike[str],
    model: str | None = None,
    batch: bool = False,
    encoding: str | None = None,
) -> LogCost:
    """What the requests in some logs, or folders of them, cost: as `tokentutor cost --log`."""
    # The price library is slow to import.
    from course.budget.usage import words
    from course.budget.usage.bill import LogBill
    from course.budget.usage.sources import logs_under

    logs = logs_under(Path(path).expanduser() for path in paths)
    bill = LogBill(logs, load_prices(), model=model, batch=batch, encoding=encoding)
    bill.check_priced()
    warn(words.notices(bill))
    models: dict[str, Decimal] = {}
    for each in bill.models:
        models[each.model.id] = models.get(each.model.id, 0) + each.costs.total
    return LogCost(bill.costs.total, bill.complete, bill.requests, bill.costs.by_part(), models)


def _price(name: str, price: Price) -> Decimal:
    if not 0 <= price <= MAX_TYPED_PRICE:  # Not `check_range`, which cannot write out a NaN.
        raise UserError(
            "prices.out_of_range", name=name, value=str(price), least=0, most=MAX_TYPED_PRICE
        )
    return Decimal(str(price))  # Through its text, 0.1 is a tenth and not the float nearest to it.
