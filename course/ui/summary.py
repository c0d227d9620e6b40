"""Asks where to write the learner's summary, and writes it."""

from functools import partial
from typing import Any

from textual.app import App

from course.errors import Message
from course.i18n import say, t
from course.paths import typed_path
from course.study.study import Study
from course.study.take_away import learner_name, write_take_away
from course.ui.dialogs import Prompt


def ask_for_summary(app: App[Any], study: Study) -> None:
    def write(name: str, typed: str) -> Message:
        return write_take_away(study, typed_path(typed.strip() or t("summary.file")), name)

    def named(name: str) -> None:
        prompt = Prompt(t("summary.ask_file"), partial(write, name), t("summary.file"))
        prompt.ask(app, lambda message: app.notify(say(message), markup=False, timeout=20))

    if name := learner_name(study):
        named(name)
    else:
        Prompt(t("summary.ask_name"), str.strip).ask(app, named)
