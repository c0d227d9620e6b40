"""Writes the dated price table: `python -m scripts.update_prices 2026-12-25`.

Every figure comes from the data bundled in genai-prices (Pydantic, MIT licence), as it stands on
the given date. Nothing is fetched: for newer prices, upgrade that package first.
"""

import json
from argparse import ArgumentParser
from datetime import UTC, date, datetime, time
from importlib.metadata import version
from typing import Any

from genai_prices.data import providers
from genai_prices.types import ModelInfo, ModelPrice, TieredPrices
from tiktoken import encoding_name_for_model

from course.budget.prices import TABLE_FILE
from course.text.files import write_file

# A model whose price depends on the hour of the day does not fit the table.
MODELS = {
    "anthropic": ("claude-fable-5-2", "claude-opus-5-5", "claude-sonnet-5-5", "claude-haiku-5-5"),
    "openai": (
        "gpt-6.3-astra",
        "gpt-6.2-sol",
        "gpt-6-luna",
        "gpt-5.5",
        "gpt-5.4-mini",
        "gpt-4o",
        "gpt-4o-mini",
    ),
    "google": ("gemini-4-carbon", "gemini-4-hydrogen", "gemini-3.5-flash-lite"),
    "mistral": ("mistral-large-4",),
    "x-ai": ("grok-4.7",),
}
RATES = ("input", "output", "cache_read", "cache_write")
BATCH = {"processing": "batch"}


def table_text(day: date) -> str:
    moment = datetime.combine(day, time(12), UTC)
    known = {(maker.id, model.id): model for maker in providers for model in maker.models}
    table = {
        "version": 1,
        "date": day.isoformat(),
        "source": f"genai-prices {version('genai-prices')}",
        "credit": "https://github.com/pydantic/genai-prices, MIT licence",
        "models": [
            _entry(maker, known[maker, name], moment)
            for maker, names in MODELS.items()
            for name in names
        ],
    }
    return json.dumps(table, indent=1) + "\n"


def _entry(provider: str, model: ModelInfo, moment: datetime) -> dict[str, Any]:
    standard, batch = model.get_prices(moment), model.get_prices(moment, BATCH)
    entry = {
        "id": model.id,
        "provider": provider,
        "window": model.context_window,
        "tokenizer": _tokenizer(model.id),
        **_tariff(standard),
    }
    return entry if batch == standard else entry | {"batch": _tariff(batch)}


def _tariff(price: ModelPrice) -> dict[str, Any]:
    stated = {name: rate for name in RATES if (rate := getattr(price, f"{name}_mtok")) is not None}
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


def _tokenizer(model_id: str) -> str | None:
    try:
        return encoding_name_for_model(model_id)
    except KeyError:
        return None


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("date", type=date.fromisoformat, help="the prices' date, as YYYY-MM-DD")
    write_file(TABLE_FILE, table_text(parser.parse_args().date))
    print(TABLE_FILE)
