import json
from dataclasses import replace

import pytest

from course.errors import UserError
from course.i18n import say
from course.labs.context import Attachment, ContextLab
from course.labs.cost import CostLab
from course.tokens.selection import TokenizerChooser
from tests.support.labs import entered, said


def test_the_cost_lab_takes_any_model_and_advises_no_batch_for_a_chat(installed):
    lab = entered(CostLab.sample(), "model", "gpt-4.1-2025-04-14", TokenizerChooser(installed))
    assert (lab.chosen.id, lab.is_real, "gpt-4.1" in lab.catalog) == ("gpt-4.1", True, True)
    assert "batch" not in [saving.field for saving in lab.savings()]
    assert "at most 32,768" in "".join(said(replace(lab, output=40_000)))
    with pytest.raises(UserError):
        entered(CostLab(adjust=("model",)), "model", "gpt-5", TokenizerChooser(installed))


def test_the_context_lab_checks_a_real_models_caps(installed):
    chooser = TokenizerChooser(installed)
    lab = entered(ContextLab(real_models=True, reply=40_000), "model", "gpt-4.1", chooser)
    assert lab.facts(chooser)["refused"]
    assert "at most 32,768" in lab.prepare(chooser).verdict()


def test_an_attached_request_counts_as_what_it_sends(installed):
    picture = {"url": "data:image/png;base64," + "abcd" * 5000, "detail": "low"}
    message = {"role": "user", "content": [{"type": "image_url", "image_url": picture}]}
    text = json.dumps({"model": "gpt-4o", "messages": [message], "previous_response_id": "r"})
    lab, chooser = (
        ContextLab(files=(Attachment("request.json", text),)),
        TokenizerChooser(installed),
    )
    assert [entry.tokens for entry in lab.prepare(chooser).entries if entry.name] == [85 + 4]
    assert "estimated" in lab.source_line(chooser)
    assert "previous_response_id" in lab.source_line(chooser)


@pytest.mark.parametrize(
    ("lab", "name"),
    [(CostLab(adjust=("prompt_text",)), "prompt_text"), (ContextLab(adjust=("text",)), "text")],
)
def test_broken_json_is_refused_with_its_place_even_where_the_model_is_locked(lab, name):
    with pytest.raises(UserError) as raised:
        entered(lab, name, '{"messages": [\n{"role": "user" "content": "hola"}]}')
    assert "line 2" in say(raised.value)
