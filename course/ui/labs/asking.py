"""The dialogs that get an action's value, or the learner's yes."""

from typing import Any

from rich.cells import cell_len
from textual.content import Content

from course.i18n import t
from course.labs.actions import Action
from course.labs.controls import (
    ChoiceControl,
    Control,
    DocumentsControl,
    FileControl,
    FolderControl,
    TextControl,
    TokenizerControl,
)
from course.ui.dialogs import Dialog, Menu, Prompt, TextDialog, confirm
from course.ui.labs.base import LabWidget

_LONGEST_NAME = 24
# Stands for the menu's last row, where a name can be typed.
_ANOTHER = object()


def begin(widget: LabWidget[Any], action: Action, typed: str = "") -> None:
    """Asks what `action` needs, and then makes it. `typed` is the first key of the answer."""

    def make(value: Any = None) -> None:
        if action.confirm:
            confirm(widget, action.confirm, action.label, lambda: widget.act(action.name, value))
        else:
            widget.act(action.name, value)

    def picked(value: Any) -> None:
        if value is _ANOTHER and isinstance(control, ChoiceControl):
            Prompt(control.other, control.read).ask(widget, make)
        else:
            make(value)

    control = action.asks
    if control is None:
        make()
    elif isinstance(control, TokenizerControl):
        from course.ui.tokenizers import choose_tokenizer

        choose_tokenizer(widget, action.value or widget.chooser.live_name, make)
    elif not isinstance(control, ChoiceControl):
        _dialog(control, action.value, typed).ask(widget, make)
    elif action.is_setting and len(control.choices) == 2 and not control.other:
        make(control.step(action.value, 1))
    else:
        Menu(control.label, _entries(control), action.value).ask(widget, picked)


def _dialog(control: Control, value: Any, typed: str) -> Dialog[Any]:
    label = control.label
    if isinstance(control, FolderControl):
        from course.ui.folder_picker import Picker

        return Picker(value, control.read)
    if isinstance(control, DocumentsControl | FileControl):
        return Prompt(label[:1].upper() + label[1:], control.read, placeholder=t("ui.path_hint"))
    if isinstance(control, TextControl) and not control.is_one_line:
        return TextDialog(label, value or "", longest=control.longest, typed=typed)
    if isinstance(control, TextControl):
        return Prompt(label, control.read, typed or value or "", placeholder=control.hint)

    def read(line: str) -> Any:
        """An empty line keeps the value that is on show."""
        return control.read(line) if line.strip() else None

    return Prompt(label, read, typed, placeholder="" if value is None else control.show(value))


def _entries(control: ChoiceControl) -> dict[Any, Content]:
    names = {value: control.show(value) for value in control.choices}
    entries = {value: Content(name) for value, name in names.items()}
    width = min(max(map(cell_len, names.values()), default=0), _LONGEST_NAME)
    for value, detail in control.details.items():
        entries[value] = entries[value].truncate(width, ellipsis=True, pad=True) + f" {detail}"
    return entries | ({_ANOTHER: Content(t("lab.another"))} if control.other else {})
