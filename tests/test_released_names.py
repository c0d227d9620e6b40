"""Every public name of release 1.0 can still be imported and called as it was."""

import importlib
from functools import reduce
from pathlib import Path

import pytest

from tests.support.public_names import parameters

RELEASED = (Path(__file__).parent / "stored" / "names-1.0.txt").read_text().splitlines()


def fault(line):
    path, called, listed = line.rstrip(")").partition("(")
    module, _, name = path.partition(":")
    try:
        member = reduce(getattr, filter(None, name.split(".")), importlib.import_module(module))
    except (ImportError, AttributeError) as error:
        return str(error)
    if not called:
        return None
    before, now = listed.split(), parameters(member) or []
    by_position = [each.rstrip("=") for each in before if not each.startswith("*")]
    if [each.rstrip("=") for each in now[: len(by_position)]] != by_position:
        return f"its parameters are now {now}"
    was_optional = {each.strip("*="): each.endswith("=") for each in before}
    is_optional = {each.strip("*="): each.endswith("=") for each in now}
    lost = was_optional.keys() - is_optional.keys()
    newly_required = [
        each for each, optional in is_optional.items() if was_optional.get(each, True) > optional
    ]
    return f"its parameters are now {now}" if lost or newly_required else None


def test_every_released_name_works():
    assert {line: found for line in RELEASED if (found := fault(line))} == {}


def test_an_old_path_gives_the_same_module_and_not_a_copy():
    old = importlib.import_module("course.content.activities.bpe.lab")
    assert old is importlib.import_module("course.labs.bpe.lab")
    assert old.__name__ == old.__spec__.name == "course.labs.bpe.lab"


def test_a_path_that_never_existed_is_still_missing():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("course.content.activities.ruler")
