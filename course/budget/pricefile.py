"""The user's own price file."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from course.budget.tariff import Model
from course.errors import UserError
from course.yamlfile import read_yaml

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class PriceFile:
    version: int
    date: str = ""
    models: tuple[Model, ...]


def read_price_file(path: Path) -> PriceFile:
    prices = read_yaml(path, PriceFile)
    for name, times in Counter(model.id.casefold() for model in prices.models).items():
        if times > 1:
            raise UserError("prices.twice", path=path, name=name)
    return prices
