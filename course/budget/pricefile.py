"""The user's own price file."""

from dataclasses import dataclass
from pathlib import Path

from course.budget.tariff import Model, check_range, plain_name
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
        _check_names(built.models, builder.fields_node(node).values["models"], builder)
        return built


def _check_names(models: tuple[Model, ...], listed: Node, builder: Builder) -> None:
    seen = set()
    for model, node in zip(models, getattr(listed, "items", [listed]), strict=False):
        origin, name = builder.fields_node(node).key_origins["id"], plain_name(model.id)
        if not name:
            builder.note(origin, "prices.unnamed")
        elif name in seen:
            builder.note(origin, "prices.twice", name=name)
        seen.add(name)


def read_price_file(path: Path) -> PriceFile:
    return read_yaml(path, PriceFile)
