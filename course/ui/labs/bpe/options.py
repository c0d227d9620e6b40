"""The studio's options, in a dialog."""

from dataclasses import replace

from textual.app import ComposeResult
from textual.binding import Binding

from course.i18n import t
from course.labs.bpe import BpeLab
from course.ui.dialogs import Dialog
from course.ui.widgets.form import Form


class OptionsDialog(Dialog[BpeLab]):
    """Changes a copy, so that a long text is trained on once and not at each key."""

    BINDINGS = [Binding("enter", "accept", "ui.key.accept", priority=True)]

    def __init__(self, lab: BpeLab) -> None:
        super().__init__(t("bpe.options"))
        self._lab = self._before = lab

    def compose_body(self) -> ComposeResult:
        yield Form()

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        self.query_one(Form).show(self._lab.options(), self._lab)

    def on_form_changed(self, event: Form.Changed) -> None:
        event.stop()
        self._lab = replace(self._lab, **{event.field: event.value})
        self._show()

    def has_changes(self) -> bool:
        return self._lab != self._before

    def action_accept(self) -> None:
        self.answer(self._lab)
