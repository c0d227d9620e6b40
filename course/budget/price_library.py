"""Any model that genai-prices lists. Importing it takes 0.3 s, so do that only when it is needed.

Only the data bundled with that package is read: nothing here goes to the network.
"""

import re
from collections.abc import Mapping
from datetime import UTC, date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from genai_prices import Usage, calc_price, extract_usage
from genai_prices.data import providers
from genai_prices.types import ModelInfo, ModelPrice, Provider, TieredPrices, TimeOfDateConstraint

from course.errors import UserError
from course.tokens.names import model_tokenizer

RATES = ("input", "output", "cache_read", "cache_write")
BATCH = {"processing": "batch"}
_MOST_OFFERED = 5
_BEDROCK_ID = re.compile(r"([a-z]+\.)?(anthropic|amazon|meta)\.")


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


def reply_usage(reply: Mapping[str, Any]) -> Usage:
    """A reply's shape tells whose API wrote it, whichever model answered."""
    usage = reply.get("usage")
    if not isinstance(usage, dict):
        # Google's SDK writes in snake_case, and the library reads what the API sends.
        usage = reply.get("usageMetadata") or reply.get("usage_metadata") or {}
        camel = {re.sub("_(.)", lambda m: m[1].upper(), key): n for key, n in usage.items()}
        readable, api = {"usageMetadata": camel}, ("google", "default")
    elif "prompt_tokens" in usage:
        readable = {"usage": usage}
        api = ("openai", "chat" if "completion_tokens" in usage else "embeddings")
        if hits := usage.get("prompt_cache_hit_tokens"):  # DeepSeek's name for them.
            readable = {"usage": {"prompt_tokens_details": {"cached_tokens": hits}} | usage}
    else:
        is_responses = "input_tokens_details" in usage
        readable = {"usage": usage}
        api = ("openai", "responses") if is_responses else ("anthropic", "default")
    try:
        return extract_usage(readable, provider_id=api[0], api_flavor=api[1]).usage
    except (ValueError, TypeError, ArithmeticError) as error:
        raise UserError("usage.no_usage") from error


def usage_cost(
    found: Listing, usage: Usage, moment: datetime, reply: Mapping[str, Any], *, batch: bool
) -> Decimal:
    """At the prices of that moment, and of the service tier that the reply reports."""
    stated = {**reply, **(reply["usage"] if isinstance(reply.get("usage"), dict) else {})}
    context = {k: stated[k] for k in ("service_tier", "speed") if isinstance(stated.get(k), str)}
    if batch or context.get("service_tier") == "batch":
        context = BATCH
    try:
        price = found.model.calc_price(
            usage, found.provider, genai_request_timestamp=moment, price_context=context
        )
    except (ValueError, ArithmeticError) as error:
        raise UserError("usage.no_usage") from error
    return price.total_price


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
