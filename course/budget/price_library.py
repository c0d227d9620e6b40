"""Any model that genai-prices lists. Importing it takes 0.3 s, so do that only when it is needed.

Only the data bundled with that package is read: nothing here goes to the network.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from genai_prices import Usage, calc_price
from genai_prices.data import providers
from genai_prices.types import ArrayMatch, ModelInfo, Provider, TieredPrices, TimeOfDateConstraint
from genai_prices.types import ModelPrice as ModelPrice

from course.budget.tariff import RATES, Model, Tariff, tariff_fields
from course.errors import UserError
from course.tokens.names import model_tokenizer

BATCH = {"processing": "batch"}
_MOST_OFFERED = 5
_BEDROCK_ID = re.compile(r"([a-z]+\.)?(anthropic|amazon|meta|openai)\.")
_COMMON_APIS = ("openai", "anthropic", "google", "aws")


class Listing(NamedTuple):
    provider: Provider
    model: ModelInfo


@lru_cache(maxsize=256)
def listing(name: str) -> Listing | None:
    """`name` is an id as an API takes it, or `PROVIDER/ID` for a model that several serve."""
    name = name.strip().lower().removeprefix("models/")
    provider, _, model = name.partition("/")
    if _BEDROCK_ID.match(name):
        provider, model = "aws", name
    # The library does not guess OpenAI from the names of its embedding models.
    if found := (model and _at(provider, model)) or _at(None, name) or _at("openai", name):
        return found
    hosts = [Listing(each, info) for each in providers if (info := each.find_model(name))]
    if len(hosts) > 1:
        near = ", ".join(f"{host.provider.id}/{name}" for host in hosts[:_MOST_OFFERED])
        raise UserError("prices.several_hosts", name=name, near=near)
    return hosts[0] if hosts else None


def listed_ids() -> list[str]:
    """Those that need no provider's name."""
    return [
        model.id
        for provider in providers
        for model in provider.models
        if provider.model_match and provider.model_match.is_match(model.id)
    ]


def noon(day: date) -> datetime:
    return datetime.combine(day, time(12), UTC)


def table_entry(found: Listing, moment: datetime) -> dict[str, Any]:
    """The model as `prices.json` holds it."""
    model = found.model
    standard, batch = model.get_prices(moment), model.get_prices(moment, BATCH)
    if standard.input_mtok is None:
        raise UserError("prices.not_by_token", name=model.id)
    entry = {
        "id": model.id,
        "provider": found.provider.id,
        "window": model.context_window,
        "tokenizer": model_tokenizer(model.id.rpartition("/")[2]) or None,
        **_tariff(standard),
    }
    return entry if batch == standard else entry | {"batch": _tariff(batch)}


def caveats(model: ModelInfo, moment: datetime) -> tuple[str, ...]:
    """The locale key of each thing in its prices that a price per token cannot hold."""
    conditions = model.prices if isinstance(model.prices, list) else []
    due = {
        "prices.by_hour": any(isinstance(c.constraint, TimeOfDateConstraint) for c in conditions),
        "prices.per_request": vars(model.get_prices(moment)).get("requests_kcount"),
    }
    return tuple(key for key in due if due[key])


def listing_of(model: Model, name: str) -> Listing | None:
    """The listing behind a model that was found under `name`."""
    for spelling in (name, f"{model.provider}/{model.id}"):
        with suppress(UserError):
            found = listing(spelling)
            if found and (found.provider.id, found.model.id) == (model.provider, model.id):
                return found
    return None


def is_served(host: str, name: str) -> bool:
    return _at(host, name) is not None


def extractors(provider_id: str) -> Iterator[dict[str, set[str]]]:
    """What each field of a usage counts: in the provider's APIs, then in the common ones."""
    for wanted in (provider_id, *_COMMON_APIS):
        for provider in providers:
            for extractor in provider.extractors or () if provider.id == wanted else ():
                kinds: dict[str, set[str]] = {}
                for mapping in extractor.mappings:
                    steps = [mapping.path] if isinstance(mapping.path, str) else mapping.path
                    path = ".".join(map(_step_name, steps))
                    kinds.setdefault(path, set()).add(mapping.dest)
                yield kinds


def _step_name(step: str | ArrayMatch) -> str:
    return step if isinstance(step, str) else str(getattr(step.match, "equals", ""))


def has_variant(found: Listing, key: str, value: str) -> bool:
    """Whether the model has prices for a service tier, a speed or a batch."""
    variants = found.model.price_variants or ()
    return _is_own(found) and any(variant.when.get(key) == value for variant in variants)


def price_at(found: Listing, moment: datetime, context: Mapping[str, str]) -> ModelPrice:
    return found.model.get_prices(moment, context if _is_own(found) else None)


def _is_own(found: Listing) -> bool:
    """A host with no price for a model borrows its maker's, but not the maker's discounts."""
    return any(model is found.model for model in found.provider.models)


def tariff(price: ModelPrice) -> Tariff:
    return Tariff(**tariff_fields(_tariff(price)))


def flat_rates(price: ModelPrice, input_tokens: int) -> dict[str, Any]:
    """For requests of one length, by the library's names, with all that is charged besides text."""
    stated = {name: rate for name, rate in vars(price).items() if rate is not None}
    return {name: _price_at(rate, input_tokens) for name, rate in stated.items()}


def costs_at(rates: Mapping[str, Any], usage: dict[str, int]) -> tuple[Decimal, Decimal, Decimal]:
    """Of the input, of the output, and in all."""
    # The library wants to be told that a count is zero where two others could overlap.
    zeros = {name.replace("_mtok", "_tokens"): 0 for name in rates if "_mtok" in name}
    try:
        price = ModelPrice(**rates).calc_price(Usage(**zeros | usage))
    except ValueError as error:
        raise UserError("usage.parts_over_whole") from error
    return price["input_price"], price["output_price"], price["total_price"]


def has_price_for(found: Listing, kind: str) -> bool:
    """Whether a kind of count, such as sound or searches, has ever had a price of its own."""
    prices = found.model.prices
    every = [each.prices for each in prices] if isinstance(prices, list) else [prices]
    keys = (kind.replace("_tokens", "_mtok"), f"{kind}_kcount")
    return any(vars(price).get(key) is not None for price in every for key in keys)


def _at(provider: str | None, name: str) -> Listing | None:
    try:
        price = calc_price(Usage(input_tokens=0), name, provider_id=provider)
    except LookupError:
        return None
    return Listing(price.provider, price.model)


def _tariff(price: ModelPrice) -> dict[str, Any]:
    stated = {name: rate for name in RATES if (rate := getattr(price, f"{name}_mtok")) is not None}
    stated.setdefault("output", 0)  # An embedding model writes nothing.
    tiered = [rate for rate in stated.values() if isinstance(rate, TieredPrices)]
    starts = sorted({tier.start for rate in tiered for tier in rate.tiers})

    def rates(input_tokens: int) -> dict[str, Any]:
        return {name: str(_price_at(rate, input_tokens)) for name, rate in stated.items()}

    tiers = [{"above": start, **rates(start + 1)} for start in starts]
    return rates(0) | ({"tiers": tiers} if tiers else {})


def _price_at(rate: Any, input_tokens: int) -> Any:
    if not isinstance(rate, TieredPrices):
        return rate
    return [rate.base, *(tier.price for tier in rate.tiers if input_tokens > tier.start)][-1]
