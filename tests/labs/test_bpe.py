from dataclasses import replace

import pytest

from course.errors import UserError
from course.i18n import say
from course.labs.bpe import BpeLab
from course.labs.bpe.narration import outline_lines
from course.text.files import MAX_TEXT_BYTES
from course.tokens.installed import InstalledTokenizers
from course.tokens.recording import Recording
from course.tokens.selection import TokenizerChooser
from tests.support.labs import said

QUE = "que quiere queso, que quede quieto"


@pytest.fixture
def chooser():
    return TokenizerChooser(InstalledTokenizers())


def pick(lab, chooser, left, right):
    run = lab.run(chooser)
    (choice,) = [rival for rival in run.choices(lab.step) if rival.pair == (left, right)]
    return lab.guessing(choice, run)


def test_a_played_solution_predicts_every_merge(chooser):
    facts = BpeLab(text=QUE, predict=True, step=3).played(chooser).facts(chooser)
    assert [facts[name] for name in ("step", "right", "streak", "last")] == [3, 3, 3, " que"]
    facts = BpeLab(text=QUE).played(chooser).facts(chooser)
    assert [facts[name] for name in ("finished", "merges", "tokens", "right")] == [True, 5, 16, 0]


def test_a_tied_pair_is_right_and_a_miss_is_explained_with_the_counts(chooser):
    lab = BpeLab(text="aaabdaaabac", split="none", predict=True, step=1)
    tied = pick(lab, chooser, b"a", b"b")
    assert tied.facts(chooser)["right"] == 1
    assert "[aa] + [a] is seen first" in " ".join(said(tied, chooser))
    missed = pick(lab, chooser, b"b", b"d")
    assert (missed.facts(chooser)["predicted"], missed.facts(chooser)["right"]) == (1, 0)
    assert "[b] + [d] occurs 1 time, and [aa] + [a] occurs 2 times" in " ".join(
        said(missed, chooser)
    )


def test_a_miss_in_encoding_is_explained_with_the_ranks(installed):
    chooser = TokenizerChooser(installed)
    lab = BpeLab(mode="encode", text="ferrocarril", predict=True, step=5)
    assert "1,614" not in " ".join(said(lab, chooser))
    assert "1,614" in " ".join(said(replace(lab, clues=True), chooser))
    told = " ".join(said(pick(lab, chooser, b"c", b"ar"), chooser))
    assert "[c] + [ar] has rank 6,830, and [ar] + [r] has rank 1,614" in told


def test_the_winner_has_no_favourite_place_among_the_choices(chooser):
    run = BpeLab(corpus="es").run(chooser)
    places = [run.choices(step).index(run.merge(step)) for step in range(run.total)]
    assert all(places.count(place) > run.total / 8 for place in range(4))


def test_predictions_are_taken_back_by_going_back_or_changing_the_text(chooser):
    lab = BpeLab(text=QUE, predict=True).played(chooser)
    assert lab.at(2, lab.run(chooser)).score().right == 2
    assert replace(lab, text=QUE * 2).score().predicted == 0


def test_a_lesson_replays_from_its_recording_alone(installed, tmp_path, monkeypatch):
    lab, recording = BpeLab(mode="encode", text="ferrocarril", step=99), Recording(installed.load)
    expected = said(lab, TokenizerChooser(installed, recording, "o200k_base"))
    (tmp_path / "lock").write_text(recording.dumps(), encoding="utf-8")
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path))
    assert (
        said(
            lab,
            TokenizerChooser(
                InstalledTokenizers(), Recording.read(tmp_path / "lock"), "o200k_base"
            ),
        )
        == expected
    )
    assert "[fer][roc][arr][il]" in expected


@pytest.mark.parametrize("mode", ["train", "encode"])
@pytest.mark.parametrize("text", ["", " ", "hola", "\x1b[2J[/b] 🦙🦙 \x1b[2J"])
def test_every_frame_of_any_text_can_be_read_out(chooser, language, mode, text):
    lab = BpeLab(mode=mode, text=text, stage="text", predict=True, split="words")
    run = lab.run(chooser)
    while True:
        assert all(line and "\x1b" not in line and "�" not in line for line in said(lab, chooser))
        if lab.position(run) == run.total:
            break
        lab = lab.forward(run)


def test_a_huge_text_is_refused_with_the_limit(chooser):
    with pytest.raises(UserError) as refusal:
        BpeLab(text="ñ" * (MAX_TEXT_BYTES // 2 + 1)).facts(chooser)
    assert "10 MB" in say(refusal.value)


def test_a_tree_goes_down_to_the_bytes(chooser):
    run = BpeLab(text="ñu ñu", split="words").run(chooser)
    assert outline_lines(run, (0, 3)) == [
        "[ñu] merge 2",
        "  [ñ] merge 1",
        "    [‹C3›] C3",
        "    [‹B1›] B1",
        "  [u] 75",
    ]
