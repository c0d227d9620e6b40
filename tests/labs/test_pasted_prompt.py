"""The cost lab prices a prompt that the learner pastes."""

from decimal import Decimal

import pytest
from textual import events

from course.errors import UserError
from course.labs.context_counts import MAX_PROMPT
from course.labs.cost import CostLab
from course.study.destination import Destination
from course.tokens.selection import TokenizerChooser
from tests.support.labs import a_chooser, entered, said
from tests.support.learner import learner

PROMPT = "Answer in French.\nBe brief."


def test_its_tokens_are_billed_as_the_system_prompt(installed):
    chooser = TokenizerChooser(installed, wanted="o200k_base")
    lab = entered(CostLab(input=0, output=0, requests=10**6), "prompt_text", PROMPT, chooser)
    tokens = len(installed.load("o200k_base").encode(PROMPT))
    assert lab.facts(chooser)["total"] == Decimal(2) * tokens
    assert f"Your prompt is {tokens} tokens in o200k_base." in "\n".join(said(lab, chooser))


def test_a_size_typed_afterwards_replaces_it(installed):
    chooser = TokenizerChooser(installed)
    lab = entered(entered(CostLab(), "prompt_text", PROMPT, chooser), "system", "900", chooser)
    assert (lab.system, lab.prompt_text, lab.facts(chooser)["prompt_tokens"]) == (900, "", 0)


def test_one_past_the_limit_is_refused(installed):
    with pytest.raises(UserError, match="too_long"):
        entered(CostLab(), "prompt_text", "a" * (MAX_PROMPT + 1), TokenizerChooser(installed))


async def test_a_paste_and_a_number_of_requests_meet_the_lessons_goal():
    page = Destination("lesson", "your-own-project", "your-feature")
    async with learner(destination=page) as user:
        user.app.post_message(events.Paste("a " * MAX_PROMPT))
        await user.press()
        assert "tokentutor count" in user.sees
        user.app.post_message(events.Paste(PROMPT))
        await user.press(*["down"] * 4, "5", "0", "0", "enter")
        assert "That is your budget" in user.sees


def test_a_prompt_that_a_lesson_starts_with_is_counted():
    text, chooser = "Answer in French.", a_chooser()
    opened = CostLab(prompt_text=text).view(chooser).lab
    assert opened.system == CostLab().act("prompt_text", chooser, text).system > 0
