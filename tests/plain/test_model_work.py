"""The language model in plain mode: replies print as they grow, and Ctrl+C stops only the work."""

import signal

import pytest

from course.labs.chat import ChatLab
from course.labs.next import NextLab
from course.model.questions import Model
from course.plain.console import Console
from course.plain.labs import LabTalk
from course.slow_work import before_work
from course.tokens.selection import TokenizerChooser


@pytest.fixture
def enter(tiny_model, study, installed, monkeypatch):
    """Types one text into a lab, and gives the states that follow."""

    def enter(lab, text):
        which = ["1"] if lab.kind == "chat" else []  # It has two texts.
        console, lines, states = Console(study), iter(["e", *which, "1", text]), []
        monkeypatch.setattr(console, "line", lambda prompt: next(lines, ""))
        talk = LabTalk(console, lab, TokenizerChooser(installed))
        talk.describe()
        talk.on_change = states.append
        talk.turn([])
        return states

    # A test run in the background hands down an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield enter
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler


def test_a_reply_prints_as_it_grows_and_ctrl_c_keeps_what_there_is(enter, monkeypatch, capsys):
    write, early = Model.write, []

    def interrupted(*arguments, **options):
        for number, token in enumerate(write(*arguments, **options)):
            yield token
            if number == 2:
                early.append(capsys.readouterr().out)
                signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Model, "write", interrupted)
    (lab,) = enter(ChatLab(reply=20), "Hello")
    assert "assistant:" in early[0]
    assert "assistant:" not in capsys.readouterr().out
    assert len(lab.sent[-1].stopped_at) == 3


def test_ctrl_c_leaves_another_lab_as_it_was(enter, monkeypatch, capsys):
    shown = NextLab.prepare

    def interrupted(lab, chooser):
        if lab.text == "A text of my own":
            before_work()
            signal.raise_signal(signal.SIGINT)
        return shown(lab, chooser)

    monkeypatch.setattr(NextLab, "prepare", interrupted)
    assert enter(NextLab.sample(), "A text of my own") == [NextLab.sample()]
    assert "The model was stopped" in capsys.readouterr().out
