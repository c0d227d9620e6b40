from dataclasses import replace
from decimal import Decimal

import pytest
import tiktoken

from course.bpe.patterns import PATTERNS
from course.errors import UserError
from course.i18n import t
from course.labs.corpora import corpus
from course.labs.pipeline import MODES, STAGES, PipelineLab
from course.labs.playground import PlaygroundLab
from course.labs.trained import TrainedLab
from course.labs.vocabulary import VocabularyLab
from course.tokens.installed import Shelf
from course.tokens.recording import Recording
from course.tokens.selection import Bench

SENTENCE = "The night train left the coast an hour late."


def test_the_playground_counts(shelf):
    facts = PlaygroundLab(text="🦙").facts(Bench(shelf))
    names = ("tokens", "characters", "words", "bytes", "cut_characters", "characters_per_token")
    assert [facts[name] for name in names] == [3, 1, 1, 4, 1, Decimal("0.33")]
    assert PlaygroundLab().facts(Bench(shelf))["characters_per_token"] == 0


def test_the_playground_knows_when_letters_share_a_token(shelf):
    for text, most in (("T h-e", 1), ("the", 3)):
        facts = PlaygroundLab(text=text).facts(Bench(shelf))
        assert (facts["letters"], facts["most_letters"]) == ("the", most)


def test_special_tokens_are_text_until_switched_on(shelf):
    lab, bench = PipelineLab(text="fin <|endoftext|>", tokenizer="cl100k_base"), Bench(shelf)
    assert lab.shown(bench).ids == [5589, 83739, 8862, 728, 428, 91, 29]
    assert replace(lab, special=True).shown(bench).ids == [5589, 220, 100257]
    assert replace(lab, special=True).facts(bench)["special_tokens"] == 1


@pytest.mark.parametrize("bad", ["100256", "-1", "hola", "9" * 5000], ids=lambda bad: bad[:6])
def test_a_bad_id_is_named_and_the_rest_is_decoded(shelf, bad):
    lab = PipelineLab(mode="decode", ids=f"[5589, {bad}]", tokenizer="cl100k_base")
    assert bad[:6] in lab.shown(Bench(shelf)).problem
    assert lab.facts(Bench(shelf))["decoded"] == "fin"


def test_search_knows_the_mark_for_a_space(shelf):
    is_token = {
        q: PipelineLab(query=q).facts(Bench(shelf))["query_is_token"] for q in ("gato", "␣gato")
    }
    assert is_token == {"gato": False, "␣gato": True}


def test_every_view_reads_aloud(language):
    bench, pipeline = Bench(Shelf()), replace(PipelineLab.sample(), ids="97")
    labs = [replace(pipeline, mode=mode, stage=stage) for mode in MODES for stage in STAGES]
    labs += [replace(PlaygroundLab.sample(), view=view) for view in ("chips", "ids", "list")]
    assert all(
        len(lab.report(bench)) >= 2 for lab in [*labs, TrainedLab.sample(), VocabularyLab.sample()]
    )
    assert pipeline.facts(bench)["unknown_words"] == 1


def test_spanish_falls_apart_under_merges_learned_from_english():
    lab, bench = TrainedLab(corpus="en").with_preset(2), Bench(Shelf())
    assert lab.facts(bench)["tokens"] > 1.4 * replace(lab, corpus="es").facts(bench)["tokens"]
    assert replace(lab, unit="chars").facts(bench)["unknown_characters"] == 3
    with pytest.raises(UserError, match="no_text"):
        TrainedLab(text=" ").facts(bench)


@pytest.mark.parametrize("size", [256, 1000, 8000])
def test_a_real_curve_equals_tiktoken_on_the_cut_vocabulary(shelf, size):
    real = shelf.load("o200k_base")
    ranks = {real.piece(token): token for token in range(size)}
    cut = tiktoken.Encoding(
        "cut", pat_str=PATTERNS[real.name], mergeable_ranks=ranks, special_tokens={}
    )
    lab = VocabularyLab(source="o200k_base", corpus="es", size=size)
    assert lab.facts(Bench(shelf))["tokens"] == len(cut.encode(corpus("es")))


def test_the_table_is_size_times_width(shelf):
    lab = VocabularyLab(source="o200k_base", text=SENTENCE, size=100_000, tables=2)
    assert lab.facts(Bench(shelf))["parameters"] == 2 * 409_600_000


@pytest.mark.parametrize(
    "make",
    [
        PlaygroundLab.sample,
        lambda: PipelineLab(text=SENTENCE, stage="ids"),
        lambda: PipelineLab(mode="decode", ids_of="good morning"),
        TrainedLab.sample,
        lambda: VocabularyLab(source="o200k_base", text=SENTENCE, size=8000),
    ],
)
def test_a_recorded_lab_shows_the_same_with_no_vocabulary(shelf, make, tmp_path, monkeypatch):
    recording = Recording(shelf.load)
    bench = Bench(shelf, recording, "o200k_base")
    lab = make().played(bench)
    expected = lab.facts(bench), lab.report(bench)
    (tmp_path / "lock").write_text(recording.dumps(), encoding="utf-8")
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path))
    bench = Bench(Shelf(), Recording.read(tmp_path / "lock"), "o200k_base")
    assert (lab.facts(bench), lab.report(bench)) == expected


@pytest.mark.parametrize("name", ["mbert", "xlm-roberta"])
def test_a_tokenizers_own_marks_are_not_taken_for_the_text(shelf, name):
    bench, text = Bench(shelf), "the dog chased"
    back = PipelineLab(text=text, stage="back", tokenizer=name)
    assert back.shown(bench).caption == t("pipeline.caption.marked")
    assert "alters the text" in replace(back, text="a  b").shown(bench).caption
    decoding = PipelineLab(mode="decode", ids_of=text, tokenizer=name).played(bench)
    assert decoding.facts(bench)["decoded"] == text
    report = PlaygroundLab(text=text, tokenizer=name).report(bench)
    assert t("playground.altered", name=name) in report


def test_a_solutions_ids_are_the_recordings_even_after_a_stand_in(shelf, monkeypatch):
    recording = Recording(shelf.load)
    recording.get("gpt2").encode(SENTENCE)
    monkeypatch.setattr(Shelf, "has", lambda _, name: name == "mini")
    bench = Bench(shelf, recording, "gpt2")
    assert bench.tokenizer().name == "mini"
    solved = PipelineLab(mode="decode", ids_of=SENTENCE).played(bench)
    assert solved.facts(bench)["decoded"] == SENTENCE
