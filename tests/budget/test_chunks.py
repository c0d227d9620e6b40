from itertools import accumulate, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.measure import corpus
from course.budget.chunks import chunk_text
from course.budget.cuts import cut_three_ways
from course.errors import UserError

PARTS = [
    "hola",
    " ",
    "  ",
    "\n",
    "\n\n",
    "\r\n",
    ". ",
    "Sí",
    "🦙",
    "鹦鹉。",
    "e\u0301",
    "1234",
    ",",
    "\n```\n",
    "\n# ",
    " Dr.",
]
texts = st.lists(st.sampled_from(PARTS) | st.text(max_size=4), max_size=60).map("".join)


def cut(text, tokenizer, size, overlap=0):
    return [chunk.text for chunk in chunk_text(text, tokenizer, size, overlap)]


@pytest.mark.parametrize("name", ["o200k_base", "gpt2", "mini", "xlm-roberta", "mbert"])
@given(text=texts, size=st.integers(20, 40) | st.integers(8, 20), share=st.floats(0, 0.99))
def test_chunks_fit_and_cover_the_text(installed, name, text, size, share):
    room = size - 2 if name in ("xlm-roberta", "mbert") else size
    tokenizer, overlap = installed.load(name), int(room * share)
    assert "".join(cut(text, tokenizer, size)) == text
    chunks = list(chunk_text(text, tokenizer, size, overlap))
    for chunk in chunks:
        assert chunk.text == text[chunk.start : chunk.end] != ""
        assert chunk.tokens == len(tokenizer.encode(chunk.text)) <= room
    for before, after in pairwise(chunks):
        assert before.start < after.start <= before.end < after.end
        assert len(tokenizer.encode(text[after.start : before.end])) <= overlap
    assert not text or (chunks[0].start, chunks[-1].end) == (0, len(text))


@pytest.mark.parametrize(
    ("text", "size", "first"),
    [
        ("One two three. Four five six.\n\nSeven eight. Nine ten.", 12, "six.\n\n"),
        ("One two three. Four five six seven eight nine ten", 9, "three."),
        ("It costs 3.50, e.g. for one two three four five six seven", 14, " three"),
        ("first = 1\nsecond = 2\nthird = 3\n", 12, "second = 2\n"),
        ("今天下雨。明天我们一起去公园散步吧", 8, "下雨。"),
    ],
)
def test_the_best_boundary_in_reach_is_chosen(installed, text, size, first):
    assert cut(text, installed.load("o200k_base"), size)[0].endswith(first)


def test_an_accent_or_a_joined_emoji_stays_whole_if_it_can(installed):
    tokenizer, family = installed.load("o200k_base"), "👨\u200d👩\u200d👧"
    assert cut(family * 3, tokenizer, 12) == [family] * 3
    assert all(chunk.startswith("e") for chunk in cut("e\u0301" * 20, tokenizer, 5))


def test_overlap_repeats_whole_words(installed):
    chunks = cut("one two three four five six seven", installed.load("o200k_base"), 4, 2)
    assert chunks == ["one two three four", " three four five six", " five six seven"]


def test_a_character_that_cannot_fit_is_named(installed):
    with pytest.raises(UserError) as raised:
        cut("a 🦙", installed.load("o200k_base"), 2)
    assert raised.value.message.values == {"character": "🦙", "n": 3, "size": 2}


@pytest.mark.parametrize("text", [corpus(200_000), "x" * 200_000, "鹦鹉" * 30_000], ids=len)
def test_each_character_is_encoded_only_a_few_times(installed, monkeypatch, text):
    tokenizer, encoded = installed.load("o200k_base"), []
    encode = tokenizer.encode
    monkeypatch.setattr(tokenizer, "encode", lambda part: encoded.append(len(part)) or encode(part))
    cut(text, tokenizer, 200, 20)
    assert sum(encoded) < 8 * len(text)


def test_each_way_of_cutting_does_its_own_damage(installed):
    tokenizer = installed.load("o200k_base")
    llamas = cut_three_ways("🦙" * 4, tokenizer, 4, 0, lambda: None)
    assert [piece.tokens for piece in llamas["characters"].pieces] == [12]
    assert (llamas["characters"].too_big, llamas["tokens"].broken_characters) == (1, 2)
    assert [piece.data.decode() for piece in llamas["boundaries"].pieces] == ["🦙"] * 4
    words = cut_three_ways("The train leaves. Passengers wait.", tokenizer, 5, 0, lambda: None)
    assert words["characters"].pieces[0].data == b"The train leaves. Pa"
    assert (words["characters"].cut_words, words["characters"].split_sentences) == (1, 1)
    assert (words["boundaries"].cut_words, words["boundaries"].split_sentences) == (0, 0)


@given(text=texts, size=st.integers(4, 30))
def test_with_no_overlap_every_way_rejoins(installed, text, size):
    for cutting in cut_three_ways(text, installed.load("gpt2"), size, 0, lambda: None).values():
        assert b"".join(piece.data for piece in cutting.pieces) == text.encode()


@pytest.mark.parametrize(
    "sentences",
    [
        [
            "Llovió toda la tarde.",
            " Abrió la puerta la Dra. Vega sin prisa.",
            " Vive en EE. UU. hoy.",
        ],
        ["It rained all day.", " The door was opened by Mr. J. Smith at six.", " See Fig. 2 now."],
        ["1. Open the box with care.\n", "2. Take out all the parts.\n", "3. Count them twice."],
        ["Do these things in turn.", " 2. Take out all the parts.", " 3. Count them twice."],
    ],
)
def test_an_abbreviation_or_a_lists_number_ends_no_chunk(installed, sentences):
    tokenizer = installed.load("o200k_base")
    longest = max(len(tokenizer.encode(sentence)) for sentence in sentences)
    ends = set(accumulate(map(len, sentences)))
    for size in range(longest + 1, 30):
        assert {chunk.end for chunk in chunk_text("".join(sentences), tokenizer, size)} <= ends


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("overlap", [0, 8])
def test_a_heading_stays_with_its_text_and_code_that_fits_stays_whole(installed, line_end, overlap):
    code = "```sh\n# Fetch it.\nmake all\n\n\nmake test\n```".replace("\n", line_end)
    text = "# Tea\n\nBoil some water in a clean pot.\n\n## Pour\n\nFill the cup up to the top.\n\n"
    text = (text + "{}\n\nLast\n====\n\nDrink it while it is hot.\n").replace("\n", line_end)
    for size in range(19, 50):
        chunks = cut(text.format(code), installed.load("o200k_base"), size, overlap)
        assert any(code in chunk for chunk in chunks)
        assert not any(chunk.rstrip().endswith(("Tea", "Pour", "Last", "=")) for chunk in chunks)
