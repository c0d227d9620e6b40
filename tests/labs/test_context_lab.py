from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.i18n import t
from course.labs.blocks import as_text
from course.labs.context import Attachment, ContextLab
from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from tests.support.labs import a_chooser, block, said

FULL = ContextLab(window=4000, turns=12, instruction="Answer in French.")


def test_a_request_is_measured_with_no_tokenizer():
    facts = ContextLab(documents=4, turns=4).facts(None)
    assert (facts["input"], facts["room"], facts["fits"]) == (6200 + 14 * 4 + 3, 1741, True)
    assert ContextLab(documents=4, turns=4, reply=1742).facts(None)["refused"]
    assert ContextLab(documents=4, turns=4, overhead=False).facts(None)["input"] == 6200


@pytest.mark.parametrize(
    ("policy", "place", "kept", "lost", "turns"),
    [
        ("refuse", "system", False, False, 0),
        ("drop_oldest", "system", False, True, 7),
        ("keep_system", "system", True, False, 5),
        ("compact", "system", True, False, 5),
        ("keep_system", "first_turn", False, True, 5),
        ("compact", "first_turn", False, True, 5),
    ],
)
def test_what_becomes_of_an_instruction(policy, place, kept, lost, turns):
    facts = replace(FULL, policy=policy, instruction_in=place).facts(None)
    assert (facts["instruction_kept"], facts["instruction_lost"]) == (kept, lost)
    assert facts["turns_kept"] == turns


def test_the_report_lists_exactly_what_is_lost():
    assert said(replace(FULL, policy="drop_oldest"))[-3:] == [
        "✗ The model no longer reads “Answer in French.”",
        "Lost: System prompt (500 tokens)",
        "Lost: Turns 1–5 (2,000 tokens)",
    ]


def test_the_output_cap_refuses_what_the_window_would_hold():
    lab = ContextLab(reasoning=1, reply=1000, output_cap=1000)
    assert lab.facts(None)["refused"]
    assert "the cap is 1,000" in said(lab)[-1]
    assert replace(lab, reasoning=0).facts(None)["fits"]


def test_own_text_is_counted_and_labelled_for_the_model(installed):
    lab = ContextLab(model="gpt-4o", text="ferrocarril", files=(Attachment("a", "one two"),))
    chooser = TokenizerChooser(installed)
    facts = lab.facts(chooser)
    assert (facts["window"], facts["message"], facts["documents_kept"]) == (128_000, 4, 1)
    assert "counted with o200k_base" in lab.source_line(chooser)
    assert "estimated with" in replace(lab, model="claude-opus-5-5").source_line(chooser)


@settings(max_examples=25)
@given(st.data())
def test_the_ends_of_every_control_are_accepted(data):
    lab, chooser = ContextLab.sample(), TokenizerChooser(InstalledTokenizers())
    for control in lab.all_controls(a_chooser()):
        if control.field not in ("text", "files"):
            ends = list(getattr(control, "choices", ())) or [control.least, control.most]
            lab = replace(lab, **{control.field: data.draw(st.sampled_from(ends))})
    facts = lab.facts(chooser)
    assert facts["refused"] or facts["used"] <= facts["window"]


def test_a_page_does_not_show_at_which_turn_the_window_overflows():
    names = [one.name for one in replace(FULL, on_page=True).view(a_chooser()).blocks]
    assert "contents" in names and "growth" not in names
    growth = block(replace(FULL, turns=6), "growth")
    assert [bar.amount > growth.edge for bar in growth.bars[5:7]] == [False, True]


def test_with_no_vocabulary_own_text_is_an_estimate_that_says_so(language):
    lines = said(ContextLab(model="gpt-4o", text="hola"))
    assert t("context.estimate", name=t("tokens.mini")) in lines[0]


@pytest.mark.parametrize("turns", [10, 11, 15])
def test_it_foretells_what_more_turns_would_lose(turns):
    lab = ContextLab.sample()
    contents = replace(lab, turns=turns).prepare(a_chooser())
    bar = next(bar for bar in block(lab, "growth").bars if bar.label == str(turns))
    assert str(len(contents.lost) or contents.fit.free) in as_text(bar.aside).split()
    assert ("dropped" in as_text(bar.aside)) == bool(contents.lost)
