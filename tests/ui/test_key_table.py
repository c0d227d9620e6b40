"""Every screen, lab and dialog, and the manual, against the one table of keys."""

import pkgutil
import re
import tomllib
from importlib import import_module

import pytest
from textual.binding import Binding
from textual.dom import DOMNode

import course.ui
from course import paths
from course.keys import Key

# The actions that carry out each meaning. One that fits none needs another key.
ACTIONS = {
    Key.CONFIRM: "accept choose submit reveal next go_on turn type play cancel send",
    Key.CANCEL: "cancel back leave let_go",
    Key.PICK: "pick mark tick select",
    Key.NEXT_FIELD: "type let_go",
    Key.UP: "move scroll arrow recall",
    Key.DOWN: "move scroll scroll_down arrow",
    Key.LEFT: "move turn fold backward",
    Key.RIGHT: "move turn fold next onward finish",
    Key.FIRST: "go",
    Key.LAST: "go",
    Key.PAGE_DOWN: "turn next onward past_lab",
    Key.PAGE_UP: "turn backward",
    Key.HELP: "help cancel",
    Key.GO_TO: "palette",
    Key.NEXT_PAGE: "turn next onward",
    Key.PREVIOUS_PAGE: "turn backward",
    Key.HINT: "hint",
    Key.SOLUTION: "solution",
    Key.CONTENTS: "contents",
    Key.FULL_SCREEN: "full_screen",
    Key.GLOSSARY: "glossary",
    Key.LANGUAGE: "language",
    Key.QUIT: "quit",
    Key.ANIMATE: "animate",
    Key.EDIT: "type hands",
    Key.INSPECT: "options",
    Key.JUMP: "quiz page",
    Key.SKIP: "pass",
    Key.OPEN: "join import",
    Key.PRACTISE: "practice",
    Key.RUN: "again check",
    Key.USER: "profile other_student",
    Key.WRITE: "export summary hand_in",
    Key.NEXT_EXAMPLE: "variant vary",
    Key.START_OVER: "reset",
    Key.NEW_LINE: "new_line",
    Key.OPEN_WHILE_TYPING: "open",
    Key.GO_TO_WHILE_TYPING: "palette",
    Key.QUIT_WHILE_TYPING: "quit",
    Key.THEME: "theme",
    Key.REDUCED_MOTION: "motion",
}
BY_NUMBER = "discuss"
PRINTED = {"Esc": "escape", "PgDn": "pagedown", "PgUp": "pageup", "+": "plus", "-": "minus"}
PRINTED |= {"↑": "up", "↓": "down", "←": "left", "→": "right", "?": "question_mark", ":": "colon"}


def bindings():
    for module in pkgutil.walk_packages(course.ui.__path__, "course.ui."):
        for value in vars(import_module(module.name)).values():
            is_node = isinstance(value, type) and issubclass(value, DOMNode)
            if is_node and value.__module__ == module.name:
                for binding in Binding.make_bindings(vars(value).get("BINDINGS", ())):
                    yield (
                        value.__name__,
                        binding.key,
                        re.findall(r"(\w+)(?:\(|$)", binding.action)[0],
                    )


def test_every_binding_has_the_meaning_of_its_key():
    found = list(bindings())
    allowed = {**ACTIONS, **dict.fromkeys("0123456789", BY_NUMBER)}
    allowed["shift+tab"] = allowed[Key.NEXT_FIELD]
    # A lab's own actions have theirs from its view.
    odd = [row for row in found if row[2] not in [*allowed.get(row[1], "").split(), "press"]]
    assert odd == []
    assert {key for _, key, _ in found if not key.isdigit()} == {*Key, "shift+tab"}


def test_no_key_is_handled_behind_the_table():
    sources = (path.read_text("utf-8") for path in (paths.PACKAGE / "ui").rglob("*.py"))
    assert not [name for text in sources for name in re.findall(r"def key_\w\(", text)]


def test_the_manual_lists_the_same_keys_with_the_same_meanings():
    page = (paths.PACKAGE.parent / "docs/keys.md").read_text("utf-8").split("\n## ")[0]
    rows = re.findall(r"^\| `?(.+?)`? \| (.+?) \|", page, re.MULTILINE)[1:]
    listed = [(PRINTED.get(key, key.lower()), meaning) for key, meaning in rows]
    assert listed == [(key, key.name.replace("_", " ").capitalize()) for key in Key]


@pytest.mark.parametrize(
    ("area", "entry", "key"),
    [
        ("bpe", "help", Key.PRACTISE),
        ("present", "help", Key.EDIT),
        ("rounds", "offer_hint", Key.HINT),
        ("rounds", "offer_solution", Key.SOLUTION),
        ("rounds", "taught_in", Key.JUMP),
    ],
)
@pytest.mark.parametrize("language", ["en", "es"])
def test_a_text_names_the_right_key(language, area, entry, key):
    texts = tomllib.loads((paths.PACKAGE / f"locales/{language}/{area}.toml").read_text("utf-8"))
    assert re.findall(r"\b(?:[Pp]ress|[Pp]ulsa) ([a-z])\b", texts[entry]) == [key]
