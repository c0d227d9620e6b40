"""The tokenizer picker that every lab shares."""

from collections.abc import Callable
from typing import cast
from weakref import WeakKeyDictionary

from textual.content import Content
from textual.widget import Widget

from course.i18n import t
from course.paths import typed_path
from course.text.display import visible
from course.text.files import MEGABYTE
from course.text.numbers import rounded
from course.tokens.installed import InstalledTokenizers
from course.tokens.names import hub_repo, not_found
from course.tokens.sources import HUB_PREFIX, MINI, SOURCES
from course.ui.dialogs import Menu, Prompt
from course.ui.downloads import DownloadingApp

# The menu's two last entries. No tokenizer can have either name.
_FROM_HUB, _FROM_FILE = HUB_PREFIX, ""
_NAME_WIDTH = 13

# A slow download must not overrule a choice that was made after it.
_latest: WeakKeyDictionary[Widget, str] = WeakKeyDictionary()


def choose_tokenizer(widget: Widget, current_name: str, then: Callable[[str], object]) -> None:
    """Asks for a tokenizer, and calls `then` with its name once it is loaded."""
    app = cast(DownloadingApp, widget.app)

    def ready(name: str) -> None:
        if widget.is_attached and _latest.get(widget) == name:
            widget.call_later(then, name)

    def typed(name: str) -> None:
        _latest[widget] = name
        app.obtain(name, ready)

    def chosen(name: str) -> None:
        if name == _FROM_HUB:
            hint = t("vocab.pick.repo_hint")
            Prompt(t("vocab.pick.repo"), _read_repo, placeholder=hint).ask(app, typed)
        elif name == _FROM_FILE:
            Prompt(t("vocab.pick.file"), _read_path, placeholder=t("ui.path_hint")).ask(app, typed)
        else:
            typed(name)

    choices = _choices(app.installed, current_name)
    Menu(t("vocab.pick.heading"), choices, current_name or None).ask(app, chosen)


def _choices(installed: InstalledTokenizers, current: str) -> dict[str, Content]:
    here = installed.names()
    if current and current not in here and installed.has(current):
        here.append(current)
    choices = {name: _entry(name, "●" if name == current else " ", "") for name in here}
    for name, source in SOURCES.items():
        if name not in here:
            size = rounded(source.size / MEGABYTE, 1)
            state = (
                t("vocab.state.missing") if installed.offline else t("vocab.state.get", size=size)
            )
            choices[name] = _entry(name, " ", state)
    choices[_FROM_HUB] = Content(f"  {t('vocab.pick.from_hub')}")
    choices[_FROM_FILE] = Content(f"  {t('vocab.pick.from_file')}")
    return choices


def _entry(name: str, mark: str, state: str) -> Content:
    about = t(f"vocab.about.{name}") if name in SOURCES or name == MINI else ""
    return Content.assemble(
        f"{mark} ",
        (visible(name).ljust(_NAME_WIDTH), "bold"),
        about.ljust(33) if state else about,
        (state, "italic"),
    )


def _read_repo(typed: str) -> str:
    repo = typed.strip().removeprefix(HUB_PREFIX).removeprefix("https://huggingface.co/")
    name = HUB_PREFIX + repo.strip("/")
    if not hub_repo(name):
        raise not_found(name)
    return name


def _read_path(typed: str) -> str:
    path = str(typed_path(typed).absolute())
    if not InstalledTokenizers().has(path):
        raise not_found(path)
    return path
