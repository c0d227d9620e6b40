"""The Next token and Embeddings labs, and the Pipeline's last stages. Recorded, unless tiny."""

from dataclasses import replace
from decimal import Decimal

import pytest

from course.content.course import Course
from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Bars, Custom, as_text
from course.labs.embeddings import EmbeddingsLab
from course.labs.next import NextLab
from course.labs.pipeline import PipelineLab
from course.labs.vocabulary_lookup import token_of, word_for, words_in
from course.model.questions import Model
from course.model.storage import NeedsModel
from course.slow_work import stoppable
from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from tests.support.courses import edit
from tests.support.labs import a_chooser, block, entered, said

FRANCE = NextLab(text="The capital of France is")


@pytest.fixture
def chooser():
    return TokenizerChooser(InstalledTokenizers())


def moved(lab, chooser, *moves):
    for move in moves:
        name, _, number = move.partition(" ")
        lab = lab.act(name, chooser, int(number) if number else None)
    return lab


@pytest.mark.parametrize("shape", [NextLab, EmbeddingsLab])
def test_every_example_shows_with_no_model_and_names_it(shape, chooser, language):
    for lab in shape.sample().reachable():
        assert not lab.first_view(chooser).waiting
        assert t("lab.model.recorded", title="SmolLM2-135M-Instruct") in "".join(said(lab, chooser))


def test_the_temperature_reshapes_the_odds(chooser):
    def top(temperature):
        return entered(FRANCE, "temperature", temperature, chooser).facts(chooser)["top_percent"]

    assert FRANCE.facts(chooser)["top"] == " Paris"
    assert top("0") == 100 > top("0,5") > top("1") > top("2")
    assert 46 < top("1") < 48
    with pytest.raises(UserError, match="not_tenths"):
        top("0.75")


def test_going_back_takes_another_branch(chooser):
    lab = moved(FRANCE, chooser, "pick 1", "pick 1", "back", "back", "pick 2")
    facts = lab.facts(chooser)
    assert (facts["written"], facts["steps"], facts["detours"]) == (" the", 1, 1)
    assert replace(FRANCE, picks=(2,)).played(chooser) == lab


def test_rolls_write_what_the_command_would_and_differ_after_going_back(chooser, tiny_model):
    lab = moved(NextLab(text="Some dice", seed=5), chooser, *["roll"] * 4)
    written = tiny_model.write(tiny_model.encode("Some dice"), temperature=1, seed=5, max_tokens=4)
    assert [token.id for token in lab.writing(chooser).written] == [token.id for token in written]
    again = moved(lab, chooser, "restart", *["roll"] * 4)
    assert again.writing(chooser).written != lab.writing(chooser).written


def test_a_branch_that_leaves_the_recording_can_be_walked_back(chooser):
    lab = moved(FRANCE, chooser, "pick 9", "pick 9")
    assert t("next.say.unrecorded") in said(lab, chooser)
    assert {"back", "restart", "pick", "roll"} & set(lab.view(chooser).actions) == {
        "back",
        "restart",
    }
    view = NextLab(text="A text of my own").view(chooser)
    assert isinstance(view.problem, NeedsModel)
    assert not any(isinstance(one, Bars) for one in view.blocks)


def test_a_guess_comes_before_the_odds_and_counts_once(chooser):
    lab = replace(FRANCE, guess_first=True)
    assert "%" not in "".join(said(lab, chooser))
    choices = next(one for one in lab.view(chooser).blocks if one.picks == "guess").choices()
    assert as_text(choices[2]) == "[␣the]"
    lab = moved(lab, chooser, "guess 2")
    assert "✗ [␣the] is only its choice number 2" in said(lab, chooser)[-1]
    lab = moved(lab, chooser, "pick 1", "back")
    assert "guess" not in lab.view(chooser).actions
    assert (lab.facts(chooser)["guessed"], lab.facts(chooser)["right"]) == (1, 0)


def test_the_odd_word_surprises_most(chooser):
    lab = entered(NextLab.sample(), "mode", "surprise")
    assert lab.facts(chooser)["worst"] == lab.facts(chooser)["current"] == " gravel"
    assert moved(lab, chooser, "look 2").facts(chooser)["current"] == " the"


def test_another_cut_of_the_same_text_loses_the_answer(chooser):
    lab = entered(entered(NextLab.sample(), "mode", "pair"), "preset", "2")
    facts = lab.facts(chooser)
    assert lab.other.replace("|", "") == lab.text
    assert (facts["top"], round(facts["top_percent"])) == (" America", 88)
    assert facts["carried_percent"] < 6


def test_the_learners_own_text_is_not_ready_until_the_model_has_worked(chooser, tiny_model):
    lab, calls = NextLab(text="Something new"), []
    assert lab.first_view(chooser).waiting
    with stoppable(lambda done, total: calls.append(done)):
        lab.prepare(chooser)
    assert calls
    assert not replace(lab, temperature=Decimal("0.3")).first_view(chooser).waiting


@pytest.mark.parametrize(
    "typed", ["king - man + woman", "king man woman", "king − man+woman =", "king + woman - man"]
)
def test_a_sum_is_read_however_it_is_typed(typed, chooser):
    assert EmbeddingsLab(mode="analogy", text=typed).facts(chooser)["nearest"] == " queen"


def test_neighbours_can_be_followed_with_no_model(chooser):
    lab = moved(EmbeddingsLab(text="Monday"), chooser, "follow 1")
    assert lab.facts(chooser)["token"] == " Tuesday"
    assert moved(lab, chooser, "follow 1", "back", "back") == EmbeddingsLab(text="Monday")


def test_any_token_can_be_written_as_a_word(tiny_model):
    for token in map(tiny_model.token, range(0, 49_152, 97)):
        (word,) = words_in(word_for(token))
        assert token_of(tiny_model, word) == token


def test_a_word_of_several_tokens_is_never_dropped_in_silence(chooser, tiny_model):
    with pytest.raises(UserError, match="several_tokens"):
        EmbeddingsLab(text="gato").facts(chooser)
    assert t("embeddings.say.left_out", words="gato") in said(
        EmbeddingsLab(mode="map", text="dog, gato, cat, 7")
    )


def test_the_pipeline_shows_the_models_own_rows_and_its_answer(chooser, language):
    lab, model = PipelineLab.sample(), Model()
    ids = model.encode(lab.text)
    vectors = replace(lab, stage="vectors").prepare(chooser)
    assert vectors.ids == list(ids)
    assert vectors.model.rows[ids[0]] == model.row(ids[0], 24)
    assert replace(lab, stage="back").prepare(chooser).ids == [*ids, model.next(ids).tokens[0].id]


def test_with_no_model_the_pipeline_makes_up_no_vector(chooser):
    lab = PipelineLab(text="a fork or a fork", stage="vectors")
    assert lab.prepare(chooser).model.rows == {}
    assert t("pipeline.needs_model") in said(lab, chooser)
    assert lab.facts(chooser)["repeated_tokens"] > 0


def test_rows_go_with_the_models_tokens_whatever_the_labs_tokenizer(chooser, tiny_model):
    lab = PipelineLab(text="a fork or a fork", stage="vectors", tokenizer="gpt2")
    assert lab.prepare(chooser).ids == list(tiny_model.encode(lab.text))
    assert t("pipeline.caption.recut", width=tiny_model.shape.width) in "".join(said(lab, chooser))


def test_the_bars_follow_the_temperature_and_mark_the_recorded_branches(chooser):
    assert "  1. [␣Paris]: 47%, ›" in said(FRANCE)
    assert "  1. [␣Paris]: 100%, ›" in said(moved(FRANCE, chooser, *["cooler"] * 11))
    assert FRANCE.view(chooser).actions["run"].repeats


@pytest.mark.parametrize("shape", [NextLab, EmbeddingsLab])
def test_a_text_of_ones_own_survives_the_examples_and_the_modes(shape, chooser):
    first = shape.modes[0]
    lab = shape.sample().act("text", chooser, "mine").act("preset", chooser, 2)
    for mode in (*shape.modes[1:], first):
        lab = lab.act("mode", chooser, mode)
    assert lab.act("preset", chooser, 0).text == "mine"


def test_the_map_places_every_word_within_its_bounds(chooser):
    lab = entered(EmbeddingsLab.sample(), "mode", "map")
    points = next(one for one in lab.view(chooser).blocks if isinstance(one, Custom)).data
    assert [point.chip.piece.decode().strip() for point in points] == lab.text.split()
    assert (min(p.x for p in points), max(p.y for p in points)) == (0, 1)


def test_a_neighbour_that_is_not_recorded_leaves_the_learner_in_place(chooser):
    lab = moved(EmbeddingsLab(text="Madrid"), chooser, "follow 9")
    bars = block(lab, "nearest").bars
    view = lab.act("follow", chooser, next(b.value for b in bars if not b.aside)).view(chooser)
    assert (view.lab, type(view.problem)) == (lab, NeedsModel)


def test_a_token_looks_only_back_and_most_at_what_it_needs(chooser, language):
    lab = NextLab.sample().changed("mode", "attention", chooser)
    shown = lab.prepare(chooser)
    assert shown.most.text == {"en": " walnut", "es": " Lima"}[language]
    assert sum(token.share for token in shown.seen) == pytest.approx(1, abs=0.01)
    earlier = moved(lab, chooser, "look 3").prepare(chooser)
    assert [shade is not None for shade in earlier.chips().heat[:6]] == [0, 1, 1, 1, 0, 0]


def test_the_pipeline_shows_attention_on_a_learners_text(chooser, tiny_model):
    lab = PipelineLab(text="Zebras hum", model=True, stage="next")
    assert "It looks most at" in " ".join(said(lab, chooser))
    assert "It looks most at" not in " ".join(said(replace(lab, text="a"), chooser))


def test_writing_on_pauses_at_the_end_of_a_sentence(chooser):
    lab, pauses = FRANCE, []
    for _ in range(2):
        lab = lab.act("pick", chooser, 1)
        pauses.append(lab.view(chooser).actions["run"].pauses)
    assert lab.facts(chooser)["written"] == " Paris."
    assert pauses == [False, True]


@pytest.mark.parametrize("lab", [NextLab(), EmbeddingsLab()])
def test_a_text_may_be_as_long_as_in_the_release(lab):
    text = "cat".center(50_000)
    assert lab.act("text", a_chooser(), text).text == text


def test_a_course_with_such_a_text_passes_check_and_opens(small, cli, tiny_model):
    long_text = "Monday".ljust(19_000)  # All of a lab's settings may hold 20,000.
    page = f"""  - id: long
    embeddings:
      text: "{long_text}"
      task: {{en: Go to Friday., es: Ve a Friday.}}
      goal: token == " Friday"
      solution: Friday
  - id: recap"""
    edit(small, "lessons/one.yaml", "  - id: recap", page)
    assert cli("check", small, "--record").status == 0
    start = Course(InstalledTokenizers(), small).lesson("one").pages[2].activity.start
    assert (start.text, start.view(a_chooser()).problem) == (long_text, None)
