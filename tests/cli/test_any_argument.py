"""Every argument of every command, given what trips terminals, markup and file systems."""

import json
import os
import re
import subprocess
import sys

import pytest

from course.cli.parser import COMMANDS
from course.text.display import visible
from tests.support.fence import fenced

AWKWARD = "[b]<s>{0}%s\x1b]0;title\x07\x9b\u202e🦙"
VALUES = [f"[/INST]{AWKWARD}\udcff", "", " ", "-1", "9" * 5_000, "a\nb"]
# A sound use of each command. Each word in capitals, and then each option, gets the values.
USES = [
    *("list", "lesson ONE", "quiz ONE", "practice ONE", "exam", "placement", "glossary MERGE"),
    *("summary -o OUT", "summary -o - --name TEXT"),
    *("lab COST", "progress", "progress export OUT", "progress import TEXT", "progress reset"),
    *("split TEXT", "bpe train TEXT", "bpe encode TEXT", "compare TEXT TEXT", "count TEXT"),
    *(
        "chunk --size 9 TEXT",
        "context TEXT",
        "cost --input 1 --output 1 --price-in 1 --price-out 1",
    ),
    *("vocab list", "vocab get MINI", "vocab pack OUT", "vocab import TEXT", "check .", "new OUT"),
    *("class assign ONE", "class report TEXT", "class worksheet ONE", "class present ONE"),
    *("join TEXT", "handin", "export ONE --format gift"),
    *("model next TEXT", "model neighbours TEXT", "model write TEXT", "model get TEXT"),
    *("model use TEXT", "model remove TEXT", "model pack OUT", "model import TEXT", "workshop OUT"),
    "import TEXT -o out.yaml",
    # Each variation keeps either the wrong file or the wrong port, so no server starts.
    "serve TEXT --port none",
]
READERS = [
    *("split -f", "bpe train -f", "bpe encode -f", "compare a -f", "count"),
    "chunk --size 99 -f",
    *("context -f", "context a --system", "context a --document"),
]
TEXT = "¿Qué canción?\r\nEsta."


def variations(cli, use, values):
    words = use.lower().split()
    options = re.findall(r"(?m)^  (?:-\w[^,\n]*, )?(--[\w-]+) [A-Z{]", cli(*words, "--help").out)
    common = () if use == "list" else ("--lang", "--profile", "--course")
    for value in values:
        yield from ([*words, f"{option}={value}"] for option in options if option not in common)
        for place, word in enumerate(use.split()):
            if word.isupper():
                yield [*words[:place], value, *words[place + 1 :]]


def assert_safe(outcome, arguments):
    shown = (outcome.out + outcome.err).replace("\t", " ")
    assert visible(shown, lines=True) == shown, arguments
    assert outcome.status == 0 or (outcome.status in (1, 2) and outcome.err), arguments


def test_no_command_is_left_out():
    assert {use.split()[0] for use in USES} == set(COMMANDS)


@pytest.mark.parametrize("use", USES)
def test_any_value_gets_a_result_or_a_message_that_is_safe_to_show(cli, small, tmp_path, use):
    (tmp_path / "text").write_text("one two", encoding="utf-8")
    # Windows allows few of those characters in a name.
    name = AWKWARD if os.name == "posix" else "[b]\u202e🦙"
    (tmp_path / name).write_text(f"{AWKWARD} {AWKWARD}", encoding="utf-8")
    with fenced(tmp_path):
        for arguments in variations(cli, use, [name, *VALUES]):
            assert_safe(cli("--course", small, *arguments), repr(arguments)[:300])


@pytest.mark.parametrize("reader", READERS)
def test_every_usual_encoding_is_read_as_the_same_text(cli, tmp_path, reader):
    path, results = tmp_path / "text.txt", []
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
        path.write_bytes(TEXT.encode(encoding))
        outcome = cli(*reader.split(), path, "--json")
        results.append({key: value for key, value in outcome.json.items() if key != "notices"})
        assert ("Windows-1252" in outcome.err + outcome.out) == (encoding == "cp1252")
        assert "Windows line ends" in outcome.err + outcome.out
    assert results == results[:1] * 4


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize("content", [b"%PDF-1.7 a", b"PK\x03\x04 a", bytes(range(256))])
def test_what_is_not_text_is_refused_by_name(cli, tmp_path, reader, content):
    (tmp_path / "essay.txt").write_bytes(content)
    outcome = cli(*reader.split(), tmp_path / "essay.txt")
    assert (outcome.status, outcome.out, "essay.txt is not" in outcome.err) == (1, "", True)


@pytest.mark.parametrize("command", ["split", "bpe encode", "compare", "chunk --size 9", "context"])
def test_a_million_spaces_are_counted_or_explained(cli, installed, command):
    outcome = cli(*command.split(), " " * 1_000_000 + "x", "--json")
    assert outcome.json if outcome.status == 0 else outcome.err


@pytest.mark.parametrize("command", ["split", "compare", "chunk --size 99", "context"])
def test_an_ascii_locale_does_not_spoil_an_argument(cli, command):
    arguments = [*command.split(), "canción 🦙", "--json"]
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    printed = subprocess.check_output([sys.executable, "-m", "course", *arguments], env=ascii_only)
    assert json.loads(printed) == cli(*arguments).json
