import json

import pytest
import tiktoken
from hypothesis import given
from hypothesis import strategies as st

from course.bpe.split import SPLITS, UNITS
from course.bpe.train import train
from course.errors import UserError
from course.tokens.protocol import pieces_of
from course.tokens.trained import load_vocabulary, save_training, training_file

LETTERS = "aab ñ你🦙\n'1\x1c"
texts = st.text(LETTERS, max_size=150)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "mine.json"
    save_training(path, train("que quiere queso, que quede quieto", merges=10))
    return path


@pytest.mark.parametrize("unit", UNITS)
@pytest.mark.parametrize("split", SPLITS)
@given(text=texts, trial=texts)
def test_tiktoken_gives_the_pieces_that_the_merges_do(tmp_path, split, unit, text, trial):
    training = train(LETTERS + text, merges=30, split=split, unit=unit)
    save_training(tmp_path / "t.json", training)
    tokenizer = load_vocabulary(tmp_path / "t.json", "t")
    assert pieces_of(tokenizer, trial + text) == training.apply(trial + text)


def test_a_character_never_seen_falls_back_to_bytes(tmp_path):
    (tmp_path / "t.json").write_text(training_file(train("ababab", merges=2, unit="chars"), 1))
    tokenizer = load_vocabulary(tmp_path / "t.json", "t")
    assert pieces_of(tokenizer, "ababñ") == [b"ab", b"ab", b"\xc3", b"\xb1"]


def test_plain_tiktoken_loads_it_as_the_manual_says(saved):
    data = json.loads(saved.read_text(encoding="utf-8"))
    ranks = {bytes.fromhex(token): rank for rank, token in enumerate(data["tokens"])}
    mine = tiktoken.Encoding(
        "mine", pat_str=data["pattern"], mergeable_ranks=ranks, special_tokens={}
    )
    assert mine.encode("y que") == load_vocabulary(saved, "t").encode("y que") == [121, 258]


@pytest.mark.parametrize(
    ("field", "change", "key"),
    [
        ("format", lambda _: "other", "foreign"),
        ("version", lambda version: version + 1, "newer"),
        ("version", lambda _: "1", "damaged"),
        ("split", lambda _: ["words"], "damaged"),
        ("tokens", lambda tokens: tokens[1:], "damaged"),
        ("tokens", lambda tokens: [*tokens, tokens[0]], "damaged"),
        ("tokens", lambda tokens: [*tokens, ""], "damaged"),
        ("tokens", lambda tokens: [*tokens, "zz"], "damaged"),
        ("tokens", lambda tokens: [*tokens, 7], "damaged"),
    ],
)
def test_an_unsound_file_is_refused(saved, field, change, key):
    data = json.loads(saved.read_text(encoding="utf-8"))
    saved.write_text(json.dumps({**data, field: change(data[field])}), encoding="utf-8")
    with pytest.raises(UserError, match=f"trained.file.{key}"):
        load_vocabulary(saved, "t")


def test_a_cut_file_is_damaged_and_other_text_is_foreign(saved):
    for content, key in ((saved.read_bytes()[:300], "damaged"), (b"[" * 9999, "foreign")):
        saved.write_bytes(content)
        with pytest.raises(UserError, match=key):
            load_vocabulary(saved, "t")


def test_the_pattern_in_the_file_is_never_used(saved):
    data = json.loads(saved.read_text(encoding="utf-8"))
    saved.write_text(json.dumps({**data, "pattern": "("}), encoding="utf-16")
    assert load_vocabulary(saved, "t").encode("y que") == [121, 258]
