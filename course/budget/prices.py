"""Real prices: the dated table that ships with the course, under the user's own price file."""

import json
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from course import paths
from course.budget.tariff import Model, Tariff, Tier, plain_name
from course.errors import UserError
from course.i18n import t

TABLE_FILE = paths.PACKAGE / "budget" / "prices.json"
DEFAULT_MODEL = "claude-sonnet-5-5"
_IDENTITY = ("provider", "window", "tokenizer")


@dataclass(frozen=True)
class PriceTable:
    date: str
    source: str
    models: tuple[Model, ...]
    own_file: Path | None = None
    own_date: str = ""
    # Whether the user's price file was left out because it could not be read.
    own_failed: bool = False

    def find(self, name: str) -> Model:
        """The model of that name, in any case and with any separators, or a UserError."""
        for same in (str, plain_name):
            for model in self.models:
                if same(model.id) == same(name):
                    return model
        if near := self._near(name):
            raise UserError("prices.unknown_near", name=name[:60], near=", ".join(near))
        raise UserError("prices.unknown", name=name[:60])

    def origin(self, model: Model | None = None) -> str:
        """Where a model's figures come from, and their date, to show beside them."""
        if model is None or not model.own:
            return t("prices.dated", date=self.date)
        return t("prices.own_dated", date=self.own_date) if self.own_date else t("prices.own")

    def _near(self, name: str) -> list[str]:
        from difflib import get_close_matches

        wanted = plain_name(name[:60])
        ids = {plain_name(model.id): model.id for model in self.models}
        near = (
            [key for key in ids if wanted and wanted in key]
            or get_close_matches(wanted, ids, cutoff=0.6)
            or [key for key in ids if get_close_matches(wanted, key.split("-"), cutoff=0.75)]
        )
        return [ids[key] for key in near[:5]]


def load_prices(own_file: Path | None = None) -> PriceTable:
    """The table, with `own_file`, or else the price file in the user's folder, laid over it."""
    path = own_file or paths.prices_file()
    try:
        status = path.stat()
    except (OSError, ValueError) as error:
        if own_file is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return bundled_prices()
        return _overlaid(path, None)
    return _overlaid(path, (status.st_mtime_ns, status.st_size))


def usable_prices() -> PriceTable:
    """For a lab, which must open even if the user's price file is broken: see `own_failed`."""
    try:
        return load_prices()
    except UserError:
        return replace(bundled_prices(), own_failed=True)


@cache
def bundled_prices() -> PriceTable:
    table = json.loads(TABLE_FILE.read_text(encoding="utf-8"))
    models = tuple(Model(**_fields(entry)) for entry in table["models"])
    return PriceTable(table["date"], table["source"], models)


@lru_cache(maxsize=4)
def _overlaid(path: Path, stamp: tuple[int, int] | None) -> PriceTable:
    """`stamp` is there so that an edited file is read again."""
    from course.budget.pricefile import read_price_file

    own, table = read_price_file(path), bundled_prices()
    known = {plain_name(model.id): model for model in table.models}
    models = []
    for model in own.models:
        # A new price does not change what the model is.
        old = known.pop(plain_name(model.id), model)
        same = {name: getattr(model, name) or getattr(old, name) for name in _IDENTITY}
        models.append(replace(model, own=True, **same))
    return replace(table, models=(*models, *known.values()), own_file=path, own_date=own.date)


def _fields(entry: dict[str, Any]) -> dict[str, Any]:
    prices = ("input", "output", "cache_read", "cache_write")
    fields = entry | {name: Decimal(entry[name]) for name in prices if name in entry}
    if "tiers" in entry:
        fields["tiers"] = tuple(Tier(**_fields(tier)) for tier in entry["tiers"])
    if "batch" in entry:
        fields["batch"] = Tariff(**_fields(entry["batch"]))
    return fields
