"""What a posted form does to a lab: first its settings, then its uploads, then at most one move.

| Field | Holds |
|---|---|
| `set.NAME`, `stop.NAME` | a setting as typed or chosen, or the place of its slider |
| `file.NAME` | uploads |
| `act` | `NAME`, a pick as `NAME:KEY`, or a step as `+NAME` or `-NAME`. `!` first confirms it |
| `ask.NAME` | what the move NAME asks for |
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from course.errors import UserError
from course.i18n import say, t
from course.labs.actions import Action, Detail, Download, View
from course.labs.controls import ChoiceControl, NumberControl
from course.labs.lab import Lab
from course.model.storage import NeedsModel
from course.tokens.selection import TokenizerChooser
from course.web import lab_fields, limits
from course.web.lab_fields import Field, among, choice_key, stamp_of, typed_text
from course.web.lab_uploads import refuse_too_much, uploaded_value, uploads_in
from course.web.labs.bpe_playback import positions_in
from course.web.model_queue import queued_if_needed
from course.web.visits import Visit

_NO_TOKENIZER = ("tokens.missing", "tokens.damaged", "vocab.offline")


def say_in_class(error: UserError) -> str:
    """A student cannot download anything or run a command on the class's computer."""
    if isinstance(error, NeedsModel):
        return t("weblab.model.missing", title=error.message.values["title"])
    if error.message.key in _NO_TOKENIZER:
        return t("weblab.no_tokenizer", name=error.message.values["name"])
    return say(error)


class LabPost:
    def __init__(
        self, visit: Visit, lab: Lab, chooser: TokenizerChooser, view_of: Callable[[Lab], View]
    ) -> None:
        self.lab = lab
        self._visit, self._chooser, self._view_of = visit, chooser, view_of
        # By the name of its action, what was typed and not taken, and why not.
        self.refused: dict[str, str] = {}
        self.errors: dict[str, str] = {}
        self.problem = ""
        self.notices: list[str] = []
        # What a move gave, if not this lab's next state.
        self.result: Lab | Download | Detail | None = None
        # A question that must be answered first, and the `act` that says yes.
        self.question: tuple[str, str] | None = None

    def field_of(self, action: Action) -> Field:
        assert action.asks
        name = action.name
        return Field(action, action.asks, self.refused.get(name), self.errors.get(name, ""))

    def apply(self, *, is_stale: bool) -> None:
        """A setting means the same in any state. A move from a stale page is not made."""
        visit = self._visit
        # Until it is taken, an answer stays in its box.
        self.refused = {name: typed_text(visit.field(f"ask.{name}")) for name in self._sent("ask")}
        for name in self._sent("stop"):
            if (stop := visit.field(f"stop.{name}")) != visit.field(f"was.stop.{name}"):
                with self._refusing():
                    stops = self.field_of(self._setting(name)).stops
                    self._act(name, among({str(n): at for n, at in enumerate(stops)}, stop))
        for name in self._sent("set"):
            typed = typed_text(visit.field(f"set.{name}"))
            if stamp_of(typed) != visit.field(f"was.{name}"):
                self._enter(name, typed)
        for name in self._sent("file"):
            with self._refusing():
                self._upload(name)
        if visit.field("too_big"):
            self.problem = t("weblab.files.too_big", limit=limits.MAX_UPLOAD_BYTES // 10**6)
        if (move := visit.field("act")) and not is_stale:
            with self._refusing():
                self._move(move)

    def undo(self, lab: Lab, error: UserError) -> None:
        """Goes back to `lab`, because the work could not be done. What was typed is kept."""
        self.lab, self.problem, self.result = lab, say_in_class(error), None
        for prefix in ("set", "ask"):
            for name in self._sent(prefix):
                self.refused[name] = typed_text(self._visit.field(f"{prefix}.{name}"))

    def _sent(self, prefix: str) -> list[str]:
        fields = (field.partition(".") for field in self._visit.form)
        return [name for kind, _, name in fields if kind == prefix]

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.problem = say_in_class(error)

    def _quick_view(self) -> View:
        return self.lab.waiting_view(self._chooser)

    def _setting(self, name: str) -> Action:
        if action := self._quick_view().actions.get(name):
            return action
        raise UserError("lab.locked")

    def _view_offering(self, name: str) -> View:
        """Settings and tabs need no slow work, so they can mend a state whose work fails."""
        quick = self._quick_view()
        return quick if name in quick.actions else self._view_of(self.lab)

    def _act(self, name: str, value: Any) -> None:
        lab, settings = self.lab, self._quick_view().actions
        if name in settings:
            lab_fields.refuse_too_many_merges(settings[name].asks, value)
        result = queued_if_needed(self._visit, lab, lambda: lab.act(name, self._chooser, value))
        if isinstance(result, Lab) and result.kind == lab.kind:
            refuse_too_much(result.kept_texts())
            self.lab = result
        else:
            self.result = result
        self.refused.pop(name, None)
        self.errors.pop(name, None)

    def _enter(self, name: str, typed: str, action: Action | None = None) -> None:
        with self._refusing():
            field = self.field_of(action or self._setting(name))
            try:
                self._act(name, field.read(typed))
            except UserError as error:
                self.refused[name], self.errors[name] = typed, say_in_class(error)

    def _upload(self, name: str) -> None:
        if uploads := uploads_in(self._visit, f"file.{name}"):
            action = self._view_offering(name).actions.get(name)
            if not (action and action.asks):
                raise UserError("lab.locked")
            value, notices = uploaded_value(self._visit, self.field_of(action), uploads)
            self.notices += notices
            if value is not None:
                self._act(name, value)

    def _move(self, move: str) -> None:
        before = self._quick_view().actions
        if move[0] in "+-":
            field = self.field_of(self._setting(move[1:]))
            if not isinstance(field.control, NumberControl):
                raise UserError("lab.no_action")
            self._act(move[1:], field.control.step(field.action.value, int(f"{move[0]}1")))
            return
        name, _, key = move.removeprefix("!").partition(":")
        view = self._view_offering(name)
        if key and key not in _choices(view, name):
            view = self._view_of(self.lab)
        if not (action := view.actions.get(name)):
            raise view.problem or UserError("lab.no_action")
        if action.confirm and not move.startswith("!"):
            self.question = action.confirm, f"!{move}"
        elif key or any(block.picks == name for block in view.blocks if not action.asks):
            self._act(name, among(_choices(view, name), key))
        elif not action.asks:
            self._act(name, None)
        elif (typed := self.refused.get(name, "")).strip():
            self._enter(name, typed, action)
        # A setting that the move has replaced, as an example replaces a text, is no longer refused.
        for setting in self._quick_view().actions.values():
            if setting.name in before and setting.value != before[setting.name].value:
                self.refused.pop(setting.name, None)
                self.errors.pop(setting.name, None)
        if isinstance(self.result, Download) and self.errors:
            self.result = None  # The file would not have the figures that were typed.


def _choices(view: View, name: str) -> dict[str, Any]:
    """The values that the page offers for an action, by the keys that its buttons post."""
    offers = [block.choices() for block in view.blocks if block.picks == name]
    if name in view.actions and isinstance(asks := view.actions[name].asks, ChoiceControl):
        offers.append(asks.choices)
    keyed = {choice_key(value, words): value for each in offers for value, words in each.items()}
    return keyed | positions_in(view, name)
