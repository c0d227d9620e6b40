import doctest
import json
import subprocess
import sys
from dataclasses import asdict
from decimal import Decimal
from functools import partial

import pytest

import tokentutor
from course.api import calling
from course.paths import PACKAGE

PAGE = PACKAGE.parent / "docs" / "python.md"


@pytest.fixture(autouse=True)
def language_read_again():
    calling._language.cache_clear()


def test_the_manuals_examples_give_what_it_shows(installed):
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 15) == (0, True)


def test_every_call_is_in_the_manual():
    calls = [name for name in tokentutor.__all__ if name.islower()]
    assert [name for name in calls if f"| `{name}(" not in PAGE.read_text("utf-8")] == []


def test_importing_it_loads_no_interface_and_no_model():
    code = "import sys, tokentutor; print({'textual', 'numpy', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_notebook_gets_chips_in_which_text_stays_text():
    text = "<script>\x1b🦙\n"
    shown = [
        tokentutor.split(text, "mini"),
        tokentutor.train(text * 3, split="none"),
        tokentutor.replay(text, "mini"),
    ]
    for html in (each._repr_html_() for each in shown):
        assert "&lt;" in html
        assert "<s" not in html and "\x1b" not in html
    assert shown[0]._repr_html_().count("<bdi") == len(shown[0])


def test_a_trained_tokenizer_is_the_same_once_saved(tmp_path):
    trained = tokentutor.train("la niña sueña que sueña " * 3)
    trained.save(tmp_path / "own.json")
    saved = tokentutor.split("la niña sueña", tmp_path / "own.json")
    assert saved.ids == tokentutor.split("la niña sueña", trained).ids
    last = trained.merges[-1]
    assert tokentutor.decode([last.rank], trained).encode() == last.left + last.right


def flags_of(options):
    """`hit_rate=50, cache=True` as `--hit-rate 50 --cache`."""
    flags = ([f"--{name.replace('_', '-')}", value] for name, value in options.items())
    return [each for pair in flags for each in pair if each is not True]


@pytest.mark.parametrize(
    "options",
    [
        {"model": "gpt-4o", "turns": 8, "cache": True},
        {"model": "gpt-4o", "system": 3000, "requests": 1000, "hit_rate": 50},
        {"model": "claude-sonnet-4-5", "requests": 10**10, "batch": True},
        {"price_in": 10_000, "price_out": 0.1},
        {"price_in": 10_001, "price_out": 1},
        {"model": "gpt-4o", "hit_rate": 101},
    ],
)
def test_a_bill_is_the_commands(cli, options):
    options = {"input": 500, "output": 200, **options}
    theirs = cli("cost", *flags_of(options), "--json")
    if theirs.status:
        with pytest.raises(tokentutor.Error):
            tokentutor.cost(**options)
    else:
        assert tokentutor.cost(**options).total == Decimal(theirs.json["total"])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("has_vocabularies", [True, False])
@pytest.mark.parametrize(
    "options",
    [
        {"window": 30},
        {"model": "gpt-4", "reply": 9000},
        {"window": 30, "reply": 10, "policy": "keep_system", "tokenizer": "mini"},
        {"window": 30, "as_text": True},
    ],
)
def test_a_fit_is_the_commands(cli, request, has_vocabularies, options):
    if has_vocabularies:
        request.getfixturevalue("installed")
    chat = json.dumps([{"role": role, "content": "Hola, mundo"} for role in ("user", "system") * 2])
    theirs, ours = (
        cli("context", chat, *flags_of(options), "--json").json,
        tokentutor.fit(chat, **options),
    )
    assert (ours.tokens, ours.fits) == (theirs["prompt_tokens"], theirs["fits"])
    assert ours.estimate == theirs["estimate"]
    assert ours.estimate or has_vocabularies or "tokenizer" in options


@pytest.mark.parametrize("has_vocabularies", [True, False])
def test_a_comparison_is_the_commands(cli, request, has_vocabularies):
    if has_vocabularies:
        request.getfixturevalue("installed")
    ours = tokentutor.compare("ferrocarril")
    assert ours == cli("compare", "ferrocarril", "--json").json["texts"][0]["tokens"]
    assert ("mini" in ours) != has_vocabularies


def test_chunks_are_the_commands(cli, installed):
    text = "Uno es corto. Dos tampoco es largo. " * 9
    theirs = cli("chunk", text, "--size", 20, "--overlap", 5, "--json").json["chunks"]
    assert list(map(asdict, tokentutor.chunk(text, 20, 5))) == theirs


@pytest.mark.parametrize(
    "call",
    [tokentutor.count, partial(tokentutor.chunk, size=9), tokentutor.count_files],
)
def test_a_bare_number_never_comes_from_a_stand_in(call):
    with pytest.raises(tokentutor.Error, match=r"(?s)vocab get o200k_base.*tokenizer='mini'"):
        call(str(PAGE))
    assert call(str(PAGE), tokenizer="mini")


def test_splitting_works_with_no_vocabulary():
    tokens = tokentutor.split("hola")
    assert tokentutor.decode(tokens.ids, tokens.tokenizer) == "hola"
    with pytest.raises(tokentutor.Error, match="none stands in"):
        tokentutor.decode(tokens.ids)


def test_saving_a_tokenizer_replaces_no_other_file(tmp_path):
    (notes := tmp_path / "notes.json").write_text("{}")
    with pytest.raises(tokentutor.Error):
        tokentutor.train("aaa").save(notes)
    assert notes.read_text() == "{}"


def test_files_are_counted_as_the_command_does(cli, installed, tmp_path):
    (tmp_path / "a.txt").write_text("Hola, mundo", encoding="utf-8")
    (tmp_path / "b.bin").write_bytes(bytes(range(256)))
    with pytest.warns(UserWarning, match=r"b\.bin"):
        counts = tokentutor.count_files(tmp_path)
    assert list(counts.values()) == [cli("split", "Hola, mundo", "--json").json["count"]]
    assert tokentutor.count_files(tmp_path / "**" / "*.txt") == counts


def test_a_part_of_a_request_that_is_not_counted_is_named(installed):
    body = {"model": "gpt-4o", "input": "Hi", "previous_response_id": "resp_1"}
    with pytest.warns(UserWarning) as warned:
        result = tokentutor.fit(body)
    assert "previous_response_id" in str(warned[0].message)
    assert (result.fits, result.estimate, len(result.left_out)) == (True, True, 1)


def test_the_model_gives_probabilities_in_order(tiny_model):
    shares = [share for _, share in tokentutor.next_tokens("Some words", top=3)]
    assert len(shares) == 3
    assert 1 > shares[0] >= shares[1] >= shares[2] > 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: tokentutor.count("a", "no-such-tokenizer"),
        lambda: tokentutor.decode([-1], "mini"),
        lambda: tokentutor.train("a", -1),
        lambda: tokentutor.train("a", split="lines"),
        lambda: tokentutor.chunk("a", 0),
        lambda: tokentutor.chunk("a", 5, 5),
        lambda: tokentutor.fit("a"),
        lambda: tokentutor.fit("a", 9, policy="hope"),
        lambda: tokentutor.cost(1, price_in=float("nan"), price_out=1),
        lambda: tokentutor.cost(-1, model="gpt-4o"),
        lambda: tokentutor.count_files("no-such-file"),
        lambda: tokentutor.next_tokens("no model is here"),
    ],
)
def test_a_slip_raises_one_error_in_the_users_language(call, monkeypatch):
    messages = set()
    for name in ("en_GB.UTF-8", "es_MX.UTF-8"):
        monkeypatch.setenv("LC_ALL", name)
        calling._language.cache_clear()
        with pytest.raises(tokentutor.Error) as raised:
            call()
        messages.add(str(raised.value))
    assert len(messages) == 2
