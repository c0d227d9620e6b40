"""Writes the dated price table: `python -m scripts.update_prices 2026-12-25`.

Every figure comes from the data bundled in genai-prices (Pydantic, MIT licence), as it stands on
the given date. Nothing is fetched: for newer prices, upgrade that package first.
"""

import json
from argparse import ArgumentParser
from datetime import date
from importlib.metadata import version

from genai_prices.data import providers

from course.budget.price_library import Listing, noon, table_entry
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


def table_text(day: date) -> str:
    known = {
        (maker.id, model.id): Listing(maker, model) for maker in providers for model in maker.models
    }
    table = {
        "version": 1,
        "date": day.isoformat(),
        "source": f"genai-prices {version('genai-prices')}",
        "credit": "https://github.com/pydantic/genai-prices, MIT licence",
        "models": [
            table_entry(known[maker, name], noon(day))
            for maker, names in MODELS.items()
            for name in names
        ],
    }
    return json.dumps(table, indent=1) + "\n"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("date", type=date.fromisoformat, help="the prices' date, as YYYY-MM-DD")
    write_file(TABLE_FILE, table_text(parser.parse_args().date))
    print(TABLE_FILE)
