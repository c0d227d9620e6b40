"""The cost and context labs read an API request as the `context` command does."""

import json

import pytest

from course.labs.context import ContextLab
from course.labs.cost import CostLab
from course.tokens.selection import TokenizerChooser
from tests.support.labs import entered, said


def request(model="gpt-4o-2024-08-06"):
    sound = {"type": "input_audio", "input_audio": {"data": "UklG" * 5000, "format": "wav"}}
    content = [{"type": "text", "text": "What is said here?"}, sound]
    return {"model": model, "max_tokens": "990", "messages": [{"role": "user", "content": content}]}


@pytest.fixture
def chooser(installed):
    return TokenizerChooser(installed, wanted="o200k_base")


def test_the_cost_lab_bills_what_a_request_sends_and_names_the_rest(chooser):
    lab = entered(CostLab.sample(), "prompt_text", json.dumps(request()), chooser)
    assert lab.system == 5 + 4 + 3
    assert lab.chosen.id.startswith("gpt-4o")
    assert "1 part left out" in said(lab, chooser)[-1]


@pytest.mark.parametrize("control", ["files", "text"])
def test_the_context_lab_adopts_a_requests_model_and_reply_limit(chooser, tmp_path, control):
    (path := tmp_path / "request.json").write_text(json.dumps(request()))
    typed = str(path) if control == "files" else path.read_text()
    lab = entered(ContextLab.sample(), control, typed, chooser)
    assert (lab.prepare(chooser).window, lab.reply) == (128_000, 990)
    assert entered(lab, "reply", "50", chooser).prepare(chooser).reply == 50


def test_a_model_that_is_not_known_is_named(chooser):
    text = json.dumps(request("mine-7"))
    assert "mine-7" in entered(ContextLab.sample(), "text", text, chooser).source_line(chooser)
    assert "mine-7" in said(entered(CostLab.sample(), "prompt_text", text, chooser), chooser)[-1]


def test_a_request_changes_nothing_that_a_lesson_locks(chooser):
    lab = ContextLab(real_models=True, adjust=("text",))
    lab = entered(lab, "text", json.dumps(request()), chooser)
    assert (lab.model, lab.reply) == ("", 1000)
