import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from course.bpe.encode import replay
from course.errors import UserError
from course.i18n import say
from course.labs.passage import PASSAGE_LANGUAGES, passage
from course.text.display import piece_label
from course.tokens.building import from_source
from course.tokens.hub import HubTokenizer
from course.tokens.protocol import pieces_of
from course.tokens.sources import DEFAULTS, MINI, SOURCES
from tests.support.known_ids import KNOWN_IDS
from tests.support.vocabularies import VOCABULARIES

TEXTS = st.text() | st.text(" \n\r\t'sSañ¿12.<|>🦙日\u0301\u088f")


def smollm2_with(**changes):
    definition = json.loads((VOCABULARIES / "smollm2" / "tokenizer.json").read_bytes())
    return HubTokenizer("changed", json.dumps(definition | changes))


def refusal(action):
    with pytest.raises(UserError) as caught:
        action()
    return say(caught.value)


@pytest.mark.parametrize("name", SOURCES)
def test_ids_are_those_of_the_reference_libraries(installed, name):
    known = {text: ids[name] for text, ids in KNOWN_IDS.items() if name in ids}
    assert known
    assert {text: installed.load(name).encode(text) for text in known} == known


def test_sizes(installed):
    sizes = [installed.load(name).size for name in SOURCES]
    assert sizes == [200_019, 100_277, 50_257, 49_152, 250_002, 119_547]


@pytest.mark.parametrize("name", [*DEFAULTS, MINI])
@given(text=TEXTS)
def test_pieces_and_chunks_rejoin(installed, name, text):
    tokenizer = installed.load(name)
    assert b"".join(pieces_of(tokenizer, text)) == text.encode()
    assert b"".join(tokenizer.merge_rules().chunks(text)) == text.encode()


@pytest.mark.parametrize("name", ["xlm-roberta", "mbert", "smollm2"])
@given(text=TEXTS)
def test_any_text_gets_ids_that_have_pieces(installed, name, text):
    tokenizer = installed.load(name)
    assert all(tokenizer.piece(token) for token in tokenizer.encode(text))


@given(text=TEXTS)
def test_smollm2_replays_to_its_own_tokens_unless_it_drops_a_byte(installed, text):
    tokenizer = installed.load("smollm2")
    pieces = pieces_of(tokenizer, text)
    if b"".join(pieces) == text.encode():
        assert replay(text, tokenizer).pieces() == pieces
    else:
        assert "changes or drops" in refusal(lambda: replay(text, tokenizer))


def test_smollm2_is_replayed_by_its_own_pre_split_and_ranks(installed):
    tokenizer = installed.load("smollm2")
    rules = tokenizer.merge_rules()
    assert rules.chunks("año 12") == ["año".encode(), b" ", b"1", b"2"]
    assert [rules.rank(b" ", b"t"), rules.rank(b" t", b"he"), rules.rank(b"1", b"2")] == [
        0,
        8,
        None,
    ]
    steps = replay("ferrocarril", tokenizer).steps
    assert len(steps) == len("ferrocarril") - 4
    assert not any(step.whole for step in steps)
    assert "changes or drops" in refusal(lambda: rules.chunks("a\x04b"))


def test_a_pre_split_by_pattern_is_followed():
    split = {"type": "Split", "pattern": {"Regex": r"\p{N}{1,3}| ?\p{L}+"}, "behavior": "Isolated"}
    to_bytes = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
    steps = [split | {"invert": False}, to_bytes | {"use_regex": False}]
    tokenizer = smollm2_with(pre_tokenizer={"type": "Sequence", "pretokenizers": steps})
    assert tokenizer.merge_rules().chunks("1234 the, x") == [b"123", b"4", b" the", b",", b" x"]


def test_a_pre_split_that_cannot_be_followed_is_refused():
    step = {"type": "ByteLevel", "add_prefix_space": True, "trim_offsets": True}
    assert "cannot be followed exactly" in refusal(smollm2_with(pre_tokenizer=step).merge_rules)


@pytest.mark.parametrize(("name", "kind"), [("xlm-roberta", "Unigram"), ("mbert", "WordPiece")])
def test_other_families_say_why_they_cannot_be_replayed(installed, name, kind):
    assert f"it is a {kind} tokenizer" in refusal(installed.load(name).merge_rules)


def test_a_bpe_of_characters_shows_its_fallback_bytes_and_is_not_replayed():
    vocab = {f"<0x{byte:02X}>": byte for byte in range(256)} | {"▁": 256, "a": 257, "▁a": 258}
    model = {"type": "BPE", "vocab": vocab, "merges": [["▁", "a"]], "byte_fallback": True}
    spaces = {"type": "Replace", "pattern": {"String": " "}, "content": "▁"}
    decoder = {"type": "Sequence", "decoders": [{"type": "ByteFallback"}, {"type": "Fuse"}]}
    definition = {"version": "1.0", "model": model, "normalizer": spaces, "decoder": decoder}
    tokenizer = HubTokenizer("tiny", json.dumps(definition))
    assert pieces_of(tokenizer, " añ") == [b" a", b"\xc3", b"\xb1"]
    assert "characters, not bytes" in refusal(tokenizer.merge_rules)


def test_a_files_truncation_and_padding_do_not_change_a_count():
    cut = {"direction": "Right", "max_length": 2, "strategy": "LongestFirst", "stride": 0}
    pad = {"strategy": {"Fixed": 9}, "direction": "Right", "pad_to_multiple_of": None}
    pad |= {"pad_id": 0, "pad_type_id": 0, "pad_token": "<|endoftext|>"}
    tokenizer = smollm2_with(truncation=cut, padding=pad)
    assert tokenizer.encode("ferrocarril") == KNOWN_IDS["ferrocarril"]["smollm2"]


def test_special_tokens_are_text_unless_asked_for(installed):
    text = "fin <|endoftext|>"
    assert installed.load("cl100k_base").encode(text) == [5589, 83739, 8862, 728, 428, 91, 29]
    assert installed.load("cl100k_base").encode(text, special=True) == [5589, 220, 100257]
    assert 0 not in installed.load("smollm2").encode(text)
    assert installed.load("smollm2").encode(text, special=True)[-1] == 0


def test_a_million_spaces_get_a_message_and_no_panic(installed):
    said = refusal(lambda: installed.load("o200k_base").encode(" " * 1_000_000 + "x"))
    assert "extremely long run" in said


def test_part_of_a_character_is_shown_as_hex(installed):
    def labels(name, text):
        return [piece_label(piece) for piece in pieces_of(installed.load(name), text)]

    assert labels("o200k_base", "🦙") == ["‹F0 9F›", "‹A6›", "‹99›"]
    assert labels("gpt2", "¿") == ["‹C2›", "‹BF›"]


def test_wordpiece_keeps_its_marks_and_has_an_unknown_token(installed):
    mbert = installed.load("mbert")
    assert pieces_of(mbert, "Hola 🦙") == [b"Ho", b"##la", b"[UNK]"]
    assert mbert.decode(mbert.encode("Hola mundo")) == b"Hola mundo"


def test_the_id_of_a_byte_is_not_its_value(installed):
    assert installed.load("cl100k_base").encode("a") == [64]


@pytest.mark.parametrize("text", ["1234567", "a\u088f's"])
def test_a_replay_ends_on_tiktokens_tokens(installed, text):
    for tokenizer in map(installed.load, DEFAULTS):
        assert replay(text, tokenizer).pieces() == pieces_of(tokenizer, text)


@pytest.mark.parametrize("name", ["cl100k_base", "smollm2"])
@pytest.mark.parametrize("token_id", [100_256, -1, 2**70])
def test_an_id_with_no_token(installed, name, token_id):
    assert "No token has this id" in refusal(lambda: installed.load(name).decode([token_id]))


def test_a_servers_small_xlm_roberta_is_the_librarys(installed):
    small, whole = from_source("xlm-roberta", small=True), installed.load("xlm-roberta")._whole

    @given(
        st.lists(TEXTS | st.sampled_from(["<s>", "<mask>", " ", "▁", "ﬁ"])).map("".join),
        st.booleans(),
    )
    @example(" ".join(map(passage, PASSAGE_LANGUAGES)), False)
    def agree(text, special):
        ids = whole.encode(text, special=special)
        assert small.encode(text, special=special) == ids
        assert small.decode(ids) == whole.decode(ids)
        assert list(map(small.piece, ids)) == list(map(whole.piece, ids))

    agree()
    assert (small.size, small.wrapping_tokens) == (whole.size, whole.wrapping_tokens)


def test_xlm_roberta_reads_special_tokens_only_when_asked(installed):
    tokenizer, text = installed.load("xlm-roberta"), "a <s> b<mask></s>"
    assert pieces_of(tokenizer, "a <s> b") == [b" a", b" <", b"s", b">", b" b"]
    assert {0, 2, 250_001}.isdisjoint(tokenizer.encode(text))
    assert tokenizer.encode(text, special=True) == [10, 0, 876, 250_001, 2]


def test_a_unigram_file_with_no_special_tokens_is_left_as_it_is():
    vocab = [["?", 0.0], ["[", -3.0], [",", -3.0], ["1", -3.0], ["[,1", -1.0]]
    model = {"type": "Unigram", "unk_id": 0, "vocab": vocab}
    definition = json.dumps({"version": "1.0", "added_tokens": [], "model": model})
    assert HubTokenizer("own", definition).encode("[,1") == [4]


def test_a_servers_tokenizer_replays_as_any_other(installed):
    small, whole = from_source("gpt2", small=True), from_source("gpt2")
    pairs = [(b"t", b"he"), (b"zq", b"xj"), (b"<|endof", b"text|>")]
    assert [small.rank(*pair) for pair in pairs] == [whole.rank(*pairs[0]), None, None]
