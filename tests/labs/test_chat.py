"""The chat lab. Its example runs on the recording, and the learner's messages on a tiny model."""

from dataclasses import replace
from decimal import Decimal

import pytest

from course.errors import UserError
from course.i18n import t
from course.labs.blocks import Transcript, as_text
from course.labs.chat import LEAST_WINDOW, ChatLab
from course.model.chat import chat_ids
from course.model.storage import NeedsModel
from course.tokens.installed import InstalledTokenizers
from course.tokens.selection import TokenizerChooser
from tests.support.labs import entered, said

CHOOSER = TokenizerChooser(InstalledTokenizers())


def again(lab):
    return lab.act("again", CHOOSER)


def test_the_name_falls_out_and_a_policy_keeps_it_with_no_download(language):
    lab = ChatLab.sample()
    first = lab.facts(CHOOSER)
    assert (first["remembers"], first["turns_lost"], first["requests"]) == (True, 0, 3)
    lab = entered(lab, "window", "144", CHOOSER)
    assert lab.prepare(CHOOSER).is_stale
    assert lab.facts(CHOOSER)["answer"] == first["answer"]
    lost = (lab := again(lab)).facts(CHOOSER)
    assert (lost["forgot"], lost["turns_lost"]) == (True, 1)
    assert lost["chance"] < first["chance"] / 1000
    kept = again(entered(lab, "policy", "keep_first", CHOOSER)).facts(CHOOSER)
    assert (kept["remembers"], kept["turns_lost"], kept["requests"]) == (True, 1, 5)
    assert kept["cost"] == Decimal(3 * kept["input"] + 15 * kept["output"]) / 10**6


@pytest.mark.parametrize("policy", ["refuse", "drop_oldest", "keep_system", "keep_first"])
def test_every_window_is_recorded_and_holds_what_is_sent(language, policy):
    start = ChatLab.sample().changed("policy", policy, CHOOSER)
    for window in range(LEAST_WINDOW, 200, 7):
        last = again(start.changed("window", window, CHOOSER)).prepare(CHOOSER).last
        if last.prompt:
            assert len(last.prompt) + start.reply == last.fit.used <= window
        else:
            assert (last.fit.over > 0, last.cost, last.answer) == (True, 0, "")


def test_a_new_message_needs_the_model_and_in_spanish_the_larger_one(
    language, installed, monkeypatch
):
    monkeypatch.setattr("course.tokens.installed._loaded", {})
    with pytest.raises(NeedsModel) as raised:
        entered(ChatLab.sample(), "text", "Hola", CHOOSER)
    assert raised.value.name == {"en": "smollm2-135m", "es": "smollm2-360m"}[language]


def test_each_request_sends_the_history_again_but_not_a_refused_message(tiny_model):
    lab = ChatLab(reply=2, window=80, policy="refuse")
    for text in ("Hi", "word " * 90, "Bye"):
        lab = entered(lab, "text", text, CHOOSER)
    first, refused, last = lab.prepare(CHOOSER).exchanges
    turns = [("user", "Hi"), ("assistant", first.answer), ("user", "Bye")]
    assert (refused.prompt, last.prompt) == ((), chat_ids(tiny_model, turns))
    assert lab.facts(CHOOSER)["input"] == len(first.prompt) + len(last.prompt)


def test_a_model_is_never_a_path_and_limits_are_said(tmp_path):
    for change in ({"model": str(tmp_path)}, {"window": 10**6}, {"messages": ("a",) * 9}):
        with pytest.raises(UserError):
            replace(ChatLab(), **change)
    with pytest.raises(UserError, match="too_many"):
        entered(ChatLab(), "text", "a" * 10**6, CHOOSER)


def test_the_turn_is_seen_to_fall_out(language):
    lab = ChatLab.sample()
    assert f"assistant: {lab.opening} {lab.watch}." in said(lab)
    lab = entered(lab, "window", "144")
    assert t("chat.stale") in "".join(said(lab))
    view = again(lab).view(CHOOSER)
    system, first, *_, reply = next(
        one for one in view.blocks if isinstance(one, Transcript)
    ).passages
    assert (as_text(system.heading), as_text(first.heading)) == (
        "✓ <|im_start|>system",
        "✗ <|im_start|>user",
    )
    assert (first.words[0].text, first.words[0].struck) == (lab.messages[0], True)
    assert lab.watch not in as_text(reply.words)
    assert (
        as_text(next(one for one in view.blocks if getattr(one, "is_caption", False)).words)[0]
        == "✗"
    )
    assert "SmolLM2" in said(lab)[0]


def test_a_chat_of_ones_own_starts_empty_and_its_first_turn_is_the_one_kept(tiny_model):
    lab = replace(ChatLab.sample(), reply=2, policy="keep_first", window=90).act(
        "is_own", CHOOSER, True
    )
    assert lab.facts(CHOOSER)["requests"] == 0
    for text in (
        "My dog is Rex.",
        "What is two and two?",
        "And three and three?",
        lab.messages[-1],
    ):
        lab = lab.act("text", CHOOSER, text)
    now = lab.prepare(CHOOSER).now
    assert (now.messages[1].text, min(now.fit.lost)) == ("My dog is Rex.", 3)
    assert lab.watch not in "".join(said(lab))
    assert lab.act("is_own", CHOOSER, False).act("is_own", CHOOSER, True).sent == lab.sent
    assert lab.view(CHOOSER).actions["restart"].confirm
    assert lab.act("restart", CHOOSER).facts(CHOOSER)["requests"] == 0


def test_after_news_of_another_dog_the_examples_name_is_not_marked(tiny_model):
    lab = replace(ChatLab.sample(), reply=2).act("text", CHOOSER, "No, my dog is Rex.")
    assert "Chance of" not in "".join(said(lab.act("text", CHOOSER, lab.messages[-1])))


def test_a_reply_grows_and_stopping_keeps_what_is_written(tiny_model):
    start, views = ChatLab(reply=3), []
    lab = start.act("text", CHOOSER, "Hi, and who are you?")
    assert lab.waiting_view(CHOOSER).lab == start
    lab.view(CHOOSER, growing=lambda so_far: views.append(so_far()))
    assert [view.lab.facts(CHOOSER)["output"] for view in views] == [0, 1, 2, 3]
    growing = next(one for one in views[2].blocks if isinstance(one, Transcript))
    assert as_text(growing.passages[-1].words).endswith("▌")


def test_a_page_without_the_marks_names_the_speakers_in_its_language(language):
    lines = said(replace(ChatLab.sample(), show=("window",)))
    assert any(line.startswith(f"{t('chat.role.assistant')}: ") for line in lines)
    assert not any(line.startswith(("user", "assistant", "system")) for line in lines)


@pytest.mark.parametrize("language", ["es"], indirect=True)
def test_in_a_class_without_the_examples_model_ones_own_chat_uses_the_usual_one(language):
    served, example = TokenizerChooser(InstalledTokenizers(disk=False)), ChatLab.sample()
    own = example.changed("is_own", True, served)
    assert (example.model, own.model) == ("smollm2-360m", "")
    assert own.changed("is_own", False, served).model == example.model
    assert example.changed("is_own", True, CHOOSER).model == example.model
