"""The Next token and Embeddings labs, and the Pipeline's last stages. Recorded, unless tiny."""

from dataclasses import replace
from decimal import Decimal

import pytest

from course.errors import UserError
from course.i18n import t
from course.labs.embeddings import EmbeddingsLab
from course.labs.next import NextLab
from course.labs.pipeline import PipelineLab
from course.labs.token_words import token_of, word_for, words_in
from course.model.installed import NeedsModel
from course.model.questions import Model
from course.tokens.installed import Shelf
from course.tokens.selection import Bench

FRANCE = NextLab(text="The capital of France is")


@pytest.fixture
def bench():
    return Bench(Shelf())


def moved(lab, bench, *moves):
    for move in moves:
        name, _, typed = move.partition(" ")
        lab = lab.act(name, bench, typed)[0]
    return lab


@pytest.mark.parametrize("shape", [NextLab, EmbeddingsLab])
def test_every_example_shows_with_no_model_and_names_it(shape, bench, language):
    for lab in shape.sample().reachable():
        assert lab.is_ready(bench)
        assert t("lab.model.recorded", title="SmolLM2-135M-Instruct") in lab.report(bench)[0]


def test_the_temperature_reshapes_the_odds(bench):
    def top(temperature):
        return FRANCE.entered("temperature", temperature, bench).facts(bench)["top_percent"]

    assert FRANCE.facts(bench)["top"] == " Paris"
    assert top("0") == 100 > top("0,5") > top("1") > top("2")
    assert 46 < top("1") < 48
    with pytest.raises(UserError, match="not_tenths"):
        top("0.75")


def test_going_back_takes_another_branch(bench):
    lab = moved(FRANCE, bench, "pick 1", "pick 1", "back", "back", "pick 2")
    facts = lab.facts(bench)
    assert (facts["written"], facts["steps"], facts["detours"]) == (" the", 1, 1)
    assert replace(FRANCE, picks=(2,)).played(bench) == lab


def test_rolls_write_what_the_command_would_and_differ_after_going_back(bench, tiny_model):
    lab = moved(NextLab(text="Some dice", seed=5), bench, *["roll"] * 4)
    written = tiny_model.write(tiny_model.encode("Some dice"), temperature=1, seed=5, max_tokens=4)
    assert [token.id for token in lab.writing(bench).written] == [token.id for token in written]
    again = moved(lab, bench, "restart", *["roll"] * 4)
    assert again.writing(bench).written != lab.writing(bench).written


def test_a_branch_that_leaves_the_recording_can_be_walked_back(bench):
    lab = moved(FRANCE, bench, "pick 9", "pick 9")
    assert lab.report(bench)[-1] == t("next.say.unrecorded")
    assert [action.name for action in lab.actions(bench)] == ["back", "restart"]
    with pytest.raises(NeedsModel):
        NextLab(text="A text of my own").report(bench)


def test_a_guess_comes_before_the_odds_and_counts_once(bench):
    lab = replace(FRANCE, guess_first=True)
    assert "%" not in "".join(lab.report(bench))
    choices = list(lab.actions(bench)[0].asks.choices.values())
    lab = moved(lab, bench, f"guess {choices.index('[␣the]') + 1}")
    assert "✗ [␣the] is only its choice number 2" in lab.report(bench)[-1]
    lab = moved(lab, bench, "pick 1", "back")
    assert lab.actions(bench)[0].name == "pick"
    assert (lab.facts(bench)["guessed"], lab.facts(bench)["right"]) == (1, 0)


def test_the_odd_word_surprises_most(bench):
    lab = NextLab.sample().entered("mode", "surprise", bench)
    assert lab.facts(bench)["worst"] == lab.facts(bench)["current"] == " gravel"
    assert moved(lab, bench, "look 3").facts(bench)["current"] == " the"


def test_another_cut_of_the_same_text_loses_the_answer(bench):
    lab = NextLab.sample().entered("mode", "pair", bench).entered("preset", "2", bench)
    facts = lab.facts(bench)
    assert lab.other.replace("|", "") == lab.text
    assert (facts["top"], round(facts["top_percent"])) == (" America", 88)
    assert facts["carried_percent"] < 6


def test_the_learners_own_text_is_not_ready_until_the_model_has_worked(bench, tiny_model):
    lab, calls = NextLab(text="Something new"), []
    assert not lab.is_ready(bench)
    lab.prepare(bench, lambda done, total: calls.append(done))
    assert calls
    assert replace(lab, temperature=Decimal("0.3")).is_ready(bench)


@pytest.mark.parametrize(
    "typed", ["king - man + woman", "king man woman", "king − man+woman =", "king + woman - man"]
)
def test_a_sum_is_read_however_it_is_typed(typed, bench):
    assert EmbeddingsLab(mode="analogy", text=typed).facts(bench)["nearest"] == " queen"


def test_neighbours_can_be_followed_with_no_model(bench):
    lab = moved(EmbeddingsLab(text="Monday"), bench, "follow 1")
    assert lab.facts(bench)["token"] == " Tuesday"


def test_any_token_can_be_written_as_a_word(tiny_model):
    for token in map(tiny_model.token, range(0, 49_152, 97)):
        (word,) = words_in(word_for(token))
        assert token_of(tiny_model, word) == token


def test_a_word_of_several_tokens_is_never_dropped_in_silence(bench, tiny_model):
    with pytest.raises(UserError, match="several_tokens"):
        EmbeddingsLab(text="gato").report(bench)
    assert EmbeddingsLab(mode="map", text="dog, gato, cat, 7").report(bench)[-1].endswith("gato")


def test_the_pipeline_shows_the_models_own_rows_and_its_answer(bench, language):
    lab, model = PipelineLab.sample(), Model()
    ids = model.encode(lab.text)
    vectors = replace(lab, stage="vectors").shown(bench)
    assert vectors.ids == list(ids)
    assert vectors.model.rows[ids[0]] == model.row(ids[0], 24)
    assert replace(lab, stage="back").shown(bench).ids == [*ids, model.next(ids).tokens[0].id]


def test_with_no_model_the_pipeline_makes_up_no_vector(bench):
    lab = PipelineLab(text="a fork or a fork", stage="vectors")
    assert lab.shown(bench).model.rows == {}
    assert "tokentutor model get" in lab.report(bench)[-1]
    assert lab.facts(bench)["repeated_tokens"] > 0


def test_rows_go_with_the_models_tokens_whatever_the_labs_tokenizer(bench, tiny_model):
    lab = PipelineLab(text="a fork or a fork", stage="vectors", tokenizer="gpt2")
    assert lab.shown(bench).ids == list(tiny_model.encode(lab.text))
    assert lab.report(bench)[-1] == t("pipeline.caption.recut", width=tiny_model.shape.width)
