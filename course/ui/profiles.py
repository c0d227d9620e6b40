"""Asks who is learning, on a shared computer."""

from collections.abc import Callable
from typing import Any

from textual.app import App

from course.i18n import t
from course.progress.profiles import DEFAULT, profile_name, profile_names
from course.study.wording import profile_label
from course.ui.dialogs import Menu, Prompt

_NEW = ""


def choose_profile(app: App[Any], current: str, then: Callable[[str], object]) -> None:
    def chosen(name: str) -> None:
        if name == _NEW:
            Prompt(t("home.profile_name"), profile_name).ask(app, then)
        else:
            then(name)

    names = {name: profile_label(name) for name in (DEFAULT, current, *profile_names())}
    Menu(t("home.who"), {**names, _NEW: t("home.new_profile")}, current).ask(app, chosen)
