from dataclasses import replace
from decimal import Decimal

import pytest
import tiktoken

from course.bpe.patterns import PATTERNS
from course.errors import UserError
from course.i18n import speaking, t
from course.labs.blocks import Chips, as_text
from course.labs.bpe import BpeLab
from course.labs.corpora import corpus
from course.labs.pipeline import MODES, STAGES, PipelineLab
from course.labs.playground import PlaygroundLab
from course.labs.trained import TrainedLab
from course.labs.vocabulary import VocabularyLab
from course.plain.blocks import block_lines
from course.tokens.installed import InstalledTokenizers
from course.tokens.recording import Recording
from course.tokens.selection import TokenizerChooser
from course.tokens.trained import load_vocabulary
from tests.support.labs import a_chooser, block, entered, said

SENTENCE = "The night train left the coast an hour late."


def test_the_playground_counts(installed):
    facts = PlaygroundLab(text="🦙").facts(TokenizerChooser(installed))
    names = ("tokens", "characters", "words", "bytes", "cut_characters", "characters_per_token")
    assert [facts[name] for name in names] == [3, 1, 1, 4, 1, Decimal("0.33")]
    assert PlaygroundLab().facts(TokenizerChooser(installed))["characters_per_token"] == 0


def test_the_playground_knows_when_letters_share_a_token(installed):
    for text, most in (("T h-e", 1), ("the", 3)):
        facts = PlaygroundLab(text=text).facts(TokenizerChooser(installed))
        assert (facts["letters"], facts["most_letters"]) == ("the", most)


def test_special_tokens_are_text_until_switched_on(installed):
    lab, chooser = (
        PipelineLab(text="fin <|endoftext|>", tokenizer="cl100k_base"),
        TokenizerChooser(installed),
    )
    assert lab.prepare(chooser).ids == [5589, 83739, 8862, 728, 428, 91, 29]
    assert replace(lab, special=True).prepare(chooser).ids == [5589, 220, 100257]
    assert replace(lab, special=True).facts(chooser)["special_tokens"] == 1


@pytest.mark.parametrize("bad", ["100256", "-1", "hola", "9" * 5000], ids=lambda bad: bad[:6])
def test_a_bad_id_is_named_and_the_rest_is_decoded(installed, bad):
    lab = PipelineLab(mode="decode", ids=f"[5589, {bad}]", tokenizer="cl100k_base")
    assert bad[:6] in lab.prepare(TokenizerChooser(installed)).problem
    assert lab.facts(TokenizerChooser(installed))["decoded"] == "fin"


def test_search_knows_the_mark_for_a_space(installed):
    is_token = {
        q: PipelineLab(query=q).facts(TokenizerChooser(installed))["query_is_token"]
        for q in ("gato", "␣gato")
    }
    assert is_token == {"gato": False, "␣gato": True}


def test_every_view_reads_aloud(language):
    chooser, pipeline = (
        TokenizerChooser(InstalledTokenizers()),
        replace(PipelineLab.sample(), ids="97"),
    )
    labs = [replace(pipeline, mode=mode, stage=stage) for mode in MODES for stage in STAGES]
    labs += [replace(PlaygroundLab.sample(), tab=view) for view in ("chips", "ids", "list")]
    assert all(
        len(said(lab, chooser)) >= 2 and not lab.view(chooser).problem
        for lab in [*labs, TrainedLab.sample(), VocabularyLab.sample()]
    )
    assert pipeline.facts(chooser)["unknown_words"] == 1


def test_spanish_falls_apart_under_merges_learned_from_english():
    lab, chooser = entered(TrainedLab(corpus="en"), "preset", "2"), a_chooser()
    assert lab.facts(chooser)["tokens"] > 1.4 * replace(lab, corpus="es").facts(chooser)["tokens"]
    assert replace(lab, unit="chars").facts(chooser)["unknown_characters"] == 3
    with pytest.raises(UserError, match="no_text"):
        TrainedLab(text=" ").facts(chooser)


@pytest.mark.parametrize("size", [256, 1000, 8000])
def test_a_real_curve_equals_tiktoken_on_the_cut_vocabulary(installed, size):
    real = installed.load("o200k_base")
    ranks = {real.piece(token): token for token in range(size)}
    cut = tiktoken.Encoding(
        "cut", pat_str=PATTERNS[real.name], mergeable_ranks=ranks, special_tokens={}
    )
    lab = VocabularyLab(source="o200k_base", corpus="es", size=size)
    assert lab.facts(TokenizerChooser(installed))["tokens"] == len(cut.encode(corpus("es")))


def test_the_table_is_size_times_width(installed):
    lab = VocabularyLab(source="o200k_base", text=SENTENCE, size=100_000, tables=2)
    assert lab.facts(TokenizerChooser(installed))["parameters"] == 2 * 409_600_000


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
def test_a_recorded_lab_shows_the_same_with_no_vocabulary(installed, make, tmp_path, monkeypatch):
    recording = Recording(installed.load)
    chooser = TokenizerChooser(installed, recording, "o200k_base")
    lab = make().played(chooser)
    expected = lab.facts(chooser), said(lab, chooser)
    (tmp_path / "lock").write_text(recording.dumps(), encoding="utf-8")
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path))
    chooser = TokenizerChooser(
        InstalledTokenizers(), Recording.read(tmp_path / "lock"), "o200k_base"
    )
    assert (lab.facts(chooser), said(lab, chooser)) == expected


@pytest.mark.parametrize("name", ["mbert", "xlm-roberta"])
def test_a_tokenizers_own_marks_are_not_taken_for_the_text(installed, name):
    chooser, text = TokenizerChooser(installed), "the dog chased"
    back = PipelineLab(text=text, stage="back", tokenizer=name)
    assert back.prepare(chooser).caption == t("pipeline.caption.marked")
    assert "alters the text" in replace(back, text="a  b").prepare(chooser).caption
    decoding = PipelineLab(mode="decode", ids_of=text, tokenizer=name).played(chooser)
    assert decoding.facts(chooser)["decoded"] == text
    report = said(PlaygroundLab(text=text, tokenizer=name), chooser)
    assert t("playground.altered", name=name) in report


def test_a_solutions_ids_are_the_recordings_even_after_a_stand_in(installed, monkeypatch):
    recording = Recording(installed.load)
    recording.get("gpt2").encode(SENTENCE)
    monkeypatch.setattr(InstalledTokenizers, "has", lambda _, name: name == "mini")
    chooser = TokenizerChooser(installed, recording, "gpt2")
    assert chooser.tokenizer().name == "mini"
    solved = PipelineLab(mode="decode", ids_of=SENTENCE).played(chooser)
    assert solved.facts(chooser)["decoded"] == SENTENCE


def chips_of(lab, chooser):
    return next(one for one in lab.view(chooser).blocks if isinstance(one, Chips))


@pytest.mark.parametrize(("shape", "box"), [(PlaygroundLab, "text"), (TrainedLab, "trial")])
def test_the_learners_text_becomes_a_tab_and_survives_the_examples(shape, box):
    chooser, lab = a_chooser(), shape.sample()
    assert 0 not in lab.view(chooser).actions["preset"].asks.choices
    lab = lab.act(box, chooser, "hola")
    for number in (2, 3, 1):
        lab = lab.act("preset", chooser, number)
        assert lab.view(chooser).actions[box].value == lab.presets[number - 1].text
    assert lab.view(chooser).actions["preset"].asks.choices[0] == t("playground.own")
    assert lab.act("preset", chooser, 0).facts(chooser)["typed"] == "hola"


def test_each_token_is_described_listed_or_written_as_its_id(installed):
    lab, chooser = PlaygroundLab(text="hola mundo"), TokenizerChooser(installed)
    assert chips_of(lab, chooser).describe(0) == "token 1 · id 122845 · 4 bytes: 68 6F 6C 61"
    assert block(lab, "list", chooser).listed_ids[0] == 122845
    assert chips_of(entered(lab, "view", "ids"), chooser).line.pieces[0] == b"122845"
    assert "[hola]: id 122845, 68 6F 6C 61" in said(entered(lab, "view", "list"), chooser)


def test_a_pasted_texts_surprises_are_named_and_nothing_reaches_the_terminal(installed):
    text = "[/INST] cancio\u0301n\r\n\x1b[31m שלום"
    lines = said(PlaygroundLab(text=text), TokenizerChooser(installed))
    assert "\x1b" not in "".join(lines)
    assert {t("files.crlf"), t("files.decomposed"), t("playground.right_to_left")} <= set(lines)


def test_a_long_text_is_split_off_the_screen(installed):
    lab, chooser = PlaygroundLab(text=" word" * 40_000 + "!"), TokenizerChooser(installed)
    assert lab.first_view(chooser).waiting
    assert chips_of(lab, chooser).describe(40_000).startswith("token 40,001 · id 0")


def test_a_page_can_lock_the_playground_and_keep_ids_and_bytes_for_later():
    lab, chooser = PlaygroundLab(text="hola", adjust=("view",), show=("tokens",)), a_chooser()
    assert list(lab.view(chooser).actions) == ["view"]
    assert chips_of(lab, chooser).describe is None
    assert t("tokens.mini") in said(lab)[0]
    assert not any(word in "".join(said(lab)) for word in ("id ", "byte"))


def test_the_pipeline_shows_its_whole_flow_and_enter_goes_through_it(language):
    lab, chooser = PipelineLab.sample(), a_chooser()
    rows = {as_text(row.cells[0]): row.cells[1:] for row in block(lab, "flow").rows}
    tokens, ids, vectors = (rows[t(f"pipeline.stage.{n}")] for n in ("tokens", "ids", "vectors"))
    assert [as_text(cell) for cell in ids] == list(map(str, lab.prepare(chooser).ids))
    assert len(tokens) == len(ids) == len(vectors)
    assert all(as_text(cell)[0] in "+-" for cell in vectors)
    assert "%" in as_text(rows[t("pipeline.stage.next")][0])
    for stage in lab.stages[1:]:
        assert lab.view(chooser).actions["onward"].is_main
        lab = lab.act("onward", chooser)
        (current,) = (row for row in block(lab, "flow").rows if row.is_current)
        assert as_text(current.cells[0]) == t(f"pipeline.stage.{stage}")
    assert "onward" not in lab.view(chooser).actions
    vectors = replace(lab, stage="vectors")
    assert t("pipeline.column.vector") in block(vectors, "detail").headings
    assert t("pipeline.caption.vectors", width=576) in "".join(said(vectors))


def test_on_a_page_the_flow_gives_no_later_stage_away():
    lab = replace(PipelineLab.sample(), on_page=True, stage="tokens")
    assert not any(char.isdigit() for char in "".join(block_lines([block(lab, "flow")])))


def test_the_pipelines_other_modes(installed):
    chooser = TokenizerChooser(installed)
    decoding = entered(PipelineLab(text="hola"), "mode", "decode", chooser).view(chooser).lab
    assert decoding.ids == "122845"
    assert t("pipeline.decode.text", text="hola") in "".join(said(decoding, chooser))
    assert "[␣strawberry]" in "".join(said(PipelineLab(mode="search", query="strawberry"), chooser))
    assert "[UNK]" in "".join(said(replace(PipelineLab.sample(), mode="units"), chooser))
    assert decoding.act("mode", chooser, "steps").act("special", chooser).special


def test_a_trained_tokenizer_is_compared_listed_and_saved(tmp_path):
    lab, chooser = TrainedLab(text="aaabdaaabac", merges=2, split="none"), a_chooser()
    assert lab.prepare(chooser).verdict() in said(lab)
    assert list(block(lab, "all").line.pieces) == [b"aa", b"aaa"]
    path = lab.act("save", chooser).save(str(tmp_path / "mine.json"))
    assert load_vocabulary(path, "mine").piece(257) == b"aaa"
    assert "save" not in replace(lab, on_page=True).view(chooser).actions


def test_a_missing_training_text_is_asked_for_with_its_control_at_hand():
    view = entered(TrainedLab.sample(), "corpus", "own").view(a_chooser())
    assert (view.problem.message.key, "text" in view.actions) == ("trained.no_text", True)


def test_the_size_steps_along_the_curve_and_stops_at_its_end(language):
    lab, chooser = VocabularyLab.sample(), a_chooser()
    largest = lab.prepare(chooser).largest
    lab = lab.act("more", chooser)
    columns = block(lab, "curve").columns
    assert [column.label for column in columns if column.is_current] == ["350"]
    assert [c.amount for c in columns] == sorted((c.amount for c in columns), reverse=True)
    assert t("vocabulary.parameters") in said(lab)[0]
    beyond = replace(lab, size=5000)
    assert beyond.view(chooser).actions["size"].value == beyond.act("more", chooser).size == largest


def test_your_tokenizer_opens_in_the_learners_language(language):
    lab = TrainedLab.sample()
    assert (lab.corpus, lab.trial) == (language, t(f"trained.sample.{language}"))


def test_the_examples_follow_the_language_and_a_typed_text_stays():
    with speaking("en"):
        second = PlaygroundLab.sample().act("preset", a_chooser(), 2)
        typed = second.act("text", a_chooser(), "mine")
    with speaking("es"):
        presets = PlaygroundLab.sample().presets
        assert second.translated(PlaygroundLab.sample, "en").text == presets[1].text
        assert typed.translated(PlaygroundLab.sample, "en").text == "mine"


def test_the_studios_short_training_does_not_replace_a_longer_one():
    text, chooser = "one training serves two labs " * 3, a_chooser()
    lab = TrainedLab(text=text, merges=10)
    lab.view(chooser)
    BpeLab(text=text, merges=2).view(chooser)
    assert not lab.first_view(chooser).waiting
