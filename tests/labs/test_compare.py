import shutil
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Chips, Table, as_text
from course.labs.compare import CompareLab, Sample
from course.labs.passage import PASSAGE_LANGUAGES
from course.tokens import installed as installed_module
from course.tokens.installed import InstalledTokenizers
from course.tokens.recording import Recording
from course.tokens.selection import TokenizerChooser
from tests.support.labs import a_chooser, block, said
from tests.support.vocabularies import VOCABULARIES

WORDS = (Sample(id="english", text="railway"), Sample(id="spanish", text="ferrocarril"))


def test_the_dearest_language_can_be_picked_with_no_vocabulary():
    lab, chooser = (
        CompareLab(tab="languages", tokenizers=("gpt2",), ask="guess"),
        TokenizerChooser(InstalledTokenizers()),
    )
    assert {(bar.amount, bar.figure, bar.aside) for bar in block(lab, "bars").bars} == {
        (0, "?", "")
    }
    assert len(block(lab, "bars").choices()) == len(PASSAGE_LANGUAGES)
    assert not any(isinstance(one, Chips | Table) for one in lab.view(chooser).blocks)
    assert not lab.facts(chooser)["pick_is_most"]
    assert not replace(lab, pick="ko").facts(chooser)["pick_is_most"]
    right = lab.act("row", chooser, "hi")
    assert right.facts(chooser)["pick_is_most"]
    assert right.facts(chooser)["pick_ratio"] == Decimal("6.88")
    assert "◆ Hindi: 502, ×6.88" in "".join(said(right, chooser))
    assert "model-translated" in said(right, chooser)[1]


def test_one_look_at_the_facts_records_the_whole_grid(installed, tmp_path, monkeypatch):
    lab = CompareLab(tab="texts", texts=WORDS, tokenizers=("o200k_base", "mbert"))
    recording = Recording(installed.load)
    assert lab.facts(TokenizerChooser(installed, recording))["spread"] == 2
    (tmp_path / "lock").write_text(recording.dumps(), encoding="utf-8")
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path))
    chooser = TokenizerChooser(InstalledTokenizers(), Recording.read(tmp_path / "lock"))
    rows = replace(lab, tab="tokenizers", shown="spanish").rows(chooser)
    assert [(row.key, row.tokens) for row in rows] == [("o200k_base", 4), ("mbert", 1)]


def test_a_stand_in_is_named_when_nothing_listed_can_split_the_text():
    chooser, lab = (
        TokenizerChooser(InstalledTokenizers()),
        CompareLab(text="hola", tokenizers=("gpt2",)),
    )
    assert "  gpt2: not on this machine" in said(lab, chooser)
    assert lab.facts(chooser)["tokenizer"] == "mini"
    assert "as gpt2 is not here" in said(replace(lab, tab="texts"), chooser)[0]


def test_adjust_still_lets_the_learner_look_and_pick():
    lab = CompareLab(tab="texts", texts=WORDS, ask="pick", adjust=("pick",))
    assert list(lab.view(a_chooser()).actions) == ["row"]


@pytest.mark.parametrize(
    "fields",
    [
        {"tokenizers": ()},
        {"tokenizers": ("../tokenizer.json",)},
        {"tokenizer": "../tokenizer.json"},
        {"languages": ("xx",)},
        {"texts": WORDS * 2},
        {"shown": "nothing"},
        {"pick": "nothing"},
    ],
)
def test_an_authors_mistakes_are_refused(fields):
    with pytest.raises(UserError):
        CompareLab(**fields)


@given(data=st.data())
def test_whatever_the_controls_are_set_to_there_is_a_count(data):
    starts = [
        CompareLab.sample(),
        CompareLab(tab="languages", ask="guess"),
        CompareLab(tab="texts"),
    ]
    lab, chooser = data.draw(st.sampled_from(starts)), TokenizerChooser(InstalledTokenizers())
    for _ in range(5):
        view = lab.view(chooser)
        action = data.draw(st.sampled_from(list(view.actions.values())))
        if action.name == "text":
            value = data.draw(st.text(max_size=5))
        else:
            choices = action.asks.choices if action.asks else block(lab, "bars", chooser).choices()
            value = data.draw(st.sampled_from(list(choices)))
        lab = lab.act(action.name, chooser, value)
        assert lab.facts(chooser)["rows"] >= 1
        assert "\x1b" not in "".join(said(lab, chooser))


def test_it_opens_on_six_tokenizers_with_their_tokens_and_no_vocabulary():
    lab, chooser = CompareLab.sample(), a_chooser()
    assert "  gpt2: 20, ×2.86" in said(lab)
    assert "".join(said(lab)).count("[␣спасибо]") == 2
    lab = lab.act("shown", chooser, "spanish").act("row", chooser, "gpt2")
    assert [(bar.value, bar.amount) for bar in block(lab, "bars").bars if bar.is_current] == [
        ("gpt2", 13)
    ]
    assert "[Desa][##fort][##una]" in "".join(said(lab))
    lab = lab.act("view", chooser, "languages").act("row", chooser, "hi")
    assert "  Hindi: 502, ×6.88" in said(lab)
    assert len(block(lab, "tokens").line.pieces) == 502
    assert lab.act("view", chooser, "tokenizers").view(chooser).actions["shown"].asks.choices["hi"]


def test_the_grid_marks_the_fewest_for_each_text():
    row = next(r for r in block(CompareLab.sample(), "grid").rows if r.cells[0] == "Four languages")
    assert list(map(as_text, row.cells[1:4])) == ["✓ 7", "12", "20"]


def test_the_learners_text_is_split_by_every_tokenizer(installed):
    lab, chooser = CompareLab(tokenizers=("gpt2", "mbert")), TokenizerChooser(installed)
    assert t("compare.empty") in said(lab, chooser)
    lines = said(lab.act("text", chooser, "[/INST]"), chooser)
    assert lines[lines.index("  gpt2: 3, ×1.00") + 1] == "[[/][INST][]]"


def test_a_damaged_vocabulary_does_not_stop_the_others(home, monkeypatch):
    monkeypatch.setattr(installed_module, "_loaded", {})
    path = shutil.copytree(VOCABULARIES / "mbert", home / "vocab" / "mbert") / "tokenizer.json"
    path.write_bytes(path.read_bytes()[::-1])
    lines = said(CompareLab(text="a", tokenizers=("mbert", "mini")))
    assert "  mbert: not on this machine" in lines
    assert any(line.endswith("1, ×1.00") for line in lines)


def test_a_solution_looks_at_the_row_that_it_picks():
    lab, chooser = CompareLab(tab="languages", ask="guess", pick="sw"), a_chooser()
    assert lab.played(chooser).facts(chooser)["shown"] == "sw"


def test_slow_counts_appear_one_by_one(installed):
    lab, stages = CompareLab(text="one by one " * 500, tokenizers=("mini", "gpt2", "mbert")), []
    chooser = TokenizerChooser(installed)
    assert lab.first_view(chooser).waiting
    lab.view(chooser, lambda so_far: stages.append(so_far()))
    bars = [next(one for one in view.blocks if one.name == "bars").bars for view in stages]
    assert [[bool(bar.amount) for bar in each] for each in bars] == [
        [True, False, False],
        [True, True, False],
    ]


def test_a_tokenizer_that_is_not_here_is_never_shown_as_pending():
    lab, stages = CompareLab(text="word", tokenizers=("mini", "gpt2")), []
    lab.view(a_chooser(), stages.append)
    assert stages == []
