"""The user's own price file."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from course.budget.tariff import Model, check_range, plain_name
from course.errors import UserError
from course.yamlfile import read_yaml
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class PriceFile:
    version: int
    date: str = ""
    models: tuple[Model, ...]

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "PriceFile":
        # The version comes first: a newer file's fields would all look like mistakes.
        if stated := builder.fields_node(node).values.get("version"):
            version = builder.build(stated, int)
            if version > VERSION:
                builder.fail(stated.origin, "prices.newer", version=version)
            builder.checked(stated.origin, lambda: check_range("version", version, 1, VERSION))
        built: PriceFile = builder.record(node, cls)
        return built


def read_price_file(path: Path) -> PriceFile:
    prices = read_yaml(path, PriceFile)
    for name, times in Counter(plain_name(model.id) for model in prices.models).items():
        if not name:
            raise UserError("prices.unnamed", path=path)
        if times > 1:
            raise UserError("prices.twice", path=path, name=name)
    return prices
