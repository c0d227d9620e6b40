import io
from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest

from course.budget.agent import Task
from course.errors import UserError
from course.labs.agent import AgentLab
from course.labs.controls import Upload
from tests.support.agent_logs import log_of
from tests.support.labs import a_chooser, block, entered, said


def moved(lab, *names):
    for name in names:
        lab = lab.act(name, a_chooser())
    return lab


def upload(name, data):
    return Upload(name, len(data), io.BytesIO(data))


def opened(source, lab=None, **how):
    chooser = a_chooser(**how)
    waiting = (lab or AgentLab.sample()).act("open", chooser, source)
    assert waiting.first_view(chooser).waiting
    return waiting.view(chooser)


def test_stepping_grows_the_triangle_and_the_bill():
    lab = moved(AgentLab.sample(), "back", "forward", "forward", "forward", "back")
    amounts = [column.amount for column in block(lab, "growth").columns]
    assert amounts[:4] == [12_200, 14_500, 16_800, 0]
    lines = "\n".join(said(lab))
    assert "43,500 tokens sent" in lines
    assert "made-up" in lines
    assert "It sends 16,800 tokens, 14,500 of them from the cache" in lines


def test_play_is_offered_until_the_end():
    assert AgentLab.sample().view(a_chooser()).actions["play"].repeats
    assert "play" not in moved(AgentLab.sample(), "end").view(a_chooser()).actions


def test_a_prediction_is_marked_and_going_back_takes_it_back():
    lab, chooser = AgentLab(step=1, predict=True, cache=False), a_chooser()
    lab = lab.act("guess", chooser, 14_500).act("guess", chooser, 14_500)
    assert (lab.facts(chooser)["predicted"], lab.facts(chooser)["right"]) == (2, 1)
    assert any(line.startswith("✗ Not 14,500.") for line in said(lab))
    assert moved(lab, "back").facts(chooser)["predicted"] == 1


def test_every_request_can_be_asked_about_and_told(language):
    chooser = a_chooser()
    for policy, cache in product(("compact", "drop", "delegate"), (True, False)):
        start = AgentLab(policy=policy, cache=cache, pause_every=5, steps=12, threshold=20_000)
        for step in range(1, len(start.run.requests)):
            view = replace(start, step=step, predict=True).view(chooser)
            [question] = (each for each in view.blocks if each.is_question)
            marks = [view.lab.act("guess", chooser, n).facts(chooser) for n in question.choices()]
            assert 2 <= len(marks) <= 4
            assert sum(facts["right"] for facts in marks) == 1


def test_a_change_keeps_the_last_run_beside_the_new_one():
    lab = entered(entered(AgentLab.sample(), "cache", "no"), "cache", "yes")
    assert [bar.figure for bar in block(lab, "compare").bars] == ["$7.03", "$1.22"]


@pytest.mark.parametrize("window", [10_000, 50_000])
def test_a_run_that_overflows_says_so(window):
    lab = AgentLab(window=window)
    assert not lab.facts(a_chooser())["finished"]
    assert any("left unfinished" in line for line in said(lab))
    assert moved(lab, "forward", "back", "end").position == len(lab.run.requests)


def test_a_log_opens_by_path_or_upload_and_none_of_its_text_is_kept(tmp_path, language):
    data = log_of(Task(pause_every=15, policy="compact"))
    (tmp_path / "run.jsonl").write_bytes(data)
    by_path, uploaded = opened(tmp_path / "run.jsonl"), opened(upload("run.jsonl", data))
    assert by_path.lab == uploaded.lab
    assert uploaded.lab.opening is None
    lines = "\n".join(said(uploaded.lab))
    assert "SECRET" not in lines
    assert "19, 36" in lines
    assert moved(uploaded.lab, "made_up").facts(a_chooser())["total"] == Decimal("1.216155")


def test_what_cannot_be_opened_is_said_and_loses_nothing(tmp_path):
    lab = AgentLab(steps=7)
    for source, how, key in [
        (tmp_path, {}, "files.unreadable"),
        (tmp_path / "any.jsonl", {"disk": False}, "lab.no_disk"),
        (upload("a.txt", b"Dear diary"), {}, "usage.in_file"),
    ]:
        view = opened(source, lab, **how)
        assert (view.problem.message.key, view.lab) == (key, lab)


def test_a_lesson_locks_what_it_does_not_name():
    lab = AgentLab(adjust=("cache",), on_page=True)
    assert list(lab.view(a_chooser()).actions) == ["cache"]
    with pytest.raises(UserError):
        AgentLab(steps=10**6)


def test_a_run_that_overflows_is_not_headed_as_finished():
    lab = AgentLab(window=30_000)
    assert said(lab)[0].startswith("✗ Task unfinished · ")
    assert said(replace(lab, step=2))[0].startswith("Request 2 · ")
    assert said(AgentLab())[0].startswith("Request 40 of 40")
