"""What both of the terminal's lab widgets do: work out a view, and make a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Generic, TypeVar

from textual import events
from textual.binding import Binding
from textual.keys import key_to_character
from textual.message import Message
from textual.widget import Widget

from course.errors import UserError
from course.i18n import t
from course.keys import LAB_KEYS, Key
from course.labs.actions import Detail, Download, View
from course.labs.lab import Lab
from course.paths import working_folder
from course.slow_work import stoppable
from course.text.files import unused_path
from course.tokens.selection import TokenizerChooser
from course.ui.dialogs import Prompt
from course.ui.jobs import Job, start_job
from course.ui.painting import one_paint
from course.ui.widgets.keybar import key_name
from course.ui.widgets.sizing import settled_size

L = TypeVar("L", bound=Lab)
# In the footer's order.
_KEYS = dict.fromkeys(
    (
        *"1234567890",
        *(Key.DOWN, Key.UP, Key.RIGHT, Key.LEFT, Key.FIRST, Key.LAST, Key.CONFIRM, Key.PICK),
        *(*LAB_KEYS, Key.NEXT_FIELD, "shift+tab", Key.CANCEL),
    )
)


@dataclass(frozen=True)
class KeyUse:
    """What a key does just now, and what the footer says of it: nothing, with no label."""

    do: Callable[[], object] = field(compare=False)
    label: str = ""
    # In place of the key's name, for keys that share a label.
    shown: str = ""
    # If not, only `?` lists it.
    is_listed: bool = True


def up_and_down(
    move: Callable[[int], object], label: str, is_listed: bool = True
) -> dict[str, KeyUse]:
    steps = {Key.DOWN: 1, Key.UP: -1}
    return {key: KeyUse(partial(move, n), label, "↑↓", is_listed) for key, n in steps.items()}


class LabChanged(Message):
    def __init__(self, lab: Lab, meets_goal: bool = False) -> None:
        super().__init__()
        self.lab, self.meets_goal = lab, meets_goal


class OpenLab(Message):
    """Asks the app to open a lab full screen, in this state."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab
        # What the lab starts as, in the language of the moment. A lesson puts in its own.
        self.start: Callable[[], Lab] = lab.sample


class LabWidget(Widget, Generic[L], can_focus=True):
    """Draws `lab` and reports each change to it. It keeps nothing else that matters.

    A lesson shows a solution, and the app switches language, by mounting a new widget on a
    state. On a lesson's page there may be only 13 rows of 78 columns.
    """

    ALLOW_SELECT = False
    virtual_size = settled_size()
    DEFAULT_CSS = "LabWidget { height: 1fr; }"
    BINDINGS = [Binding(key, f"press('{key}')") for key in _KEYS]

    def __init__(self, lab: L, chooser: TokenizerChooser) -> None:
        super().__init__()
        self.lab = lab
        self.chooser = chooser
        # A lesson's test of its goal. It reads the lab's facts, so it runs along with the view.
        self.judge: Callable[[Lab], bool] = lambda _: False
        # The work that the lab is waiting for, if any.
        self.job: Job | None = None
        self._uses: Mapping[str, KeyUse] = {}
        # On a page that asks for a text and has no box, a letter opens the dialog for that text
        # and is never a command, until Esc or a move.
        self._start_text: Callable[[str], object] | None = None

    def watch_has_focus(self, _has_focus: bool) -> None:
        """Does nothing: Textual would restyle every child, and no style depends on the focus."""

    def show(self, view: View) -> None:
        """Draws a finished view, or one that is `waiting`."""
        raise NotImplementedError

    def show_progress(self, done: int, total: int) -> None:
        """Called now and then while the view is worked out in the background."""

    def show_detail(self, detail: Detail) -> None:
        """Opens the closer look that a move gave. The BPE studio makes no such move."""
        raise NotImplementedError

    def complain(self, error: UserError) -> None:
        """Says why a move was refused."""
        raise NotImplementedError

    def focus_first(self) -> None:
        """Gives the keys to where the learner starts."""
        self.screen.set_focus(self, scroll_visible=False)

    def on_mount(self) -> None:
        self.redraw()

    # Keys

    def key_uses(self) -> dict[str, KeyUse]:
        """The one table that both the footer and the keys go by."""
        raise NotImplementedError

    def update_keys(self) -> None:
        uses = self.key_uses()
        if start := self._start_text:
            uses = {
                key: use
                for key, use in uses.items()
                if not self.check_consume_key(key, key_to_character(key))
            }
            uses[Key.CONFIRM] = KeyUse(partial(start, ""), t("ui.key.type"))
            uses[Key.CANCEL] = KeyUse(self.action_leave, t("ui.key.other_keys"))
        before, self._uses = self._uses, uses
        if uses != before:
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "press" or parameters[0] in self._uses

    def key_label(self, binding: Binding) -> tuple[str, str, bool] | None:
        use = self._uses.get(binding.key)
        return (use.shown or key_name(binding.key), use.label, use.is_listed) if use else None

    def action_press(self, key: str) -> None:
        self._uses[key].do()

    def await_text(self, start: Callable[[str], object]) -> None:
        self._start_text = start
        self.update_keys()

    def action_leave(self) -> None:
        if self._start_text:
            self._start_text = None
            self.update_keys()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(self._start_text and character and character.isprintable() and character != "?")

    def on_key(self, event: events.Key) -> None:
        if self._start_text and self.check_consume_key(event.key, event.character):
            event.stop()
            self._start_text(event.character or "")

    # Moves

    def act(self, name: str, value: Any = None) -> bool:
        """Makes a move, and says whether the lab took it."""
        from course.model.storage import NeedsModel

        self.action_leave()
        try:
            result: Any = self.lab.act(name, self.chooser, value)
        except NeedsModel as error:
            from course.ui.model_offer import offer_model

            offer_model(self, lambda: self.act(name, value), error.name)
            return False
        except UserError as error:
            self.complain(error)
            return False
        if isinstance(result, Download):
            self._save(result)
        elif isinstance(result, Detail):
            self.show_detail(result)
        elif result.kind != self.lab.kind:
            self.post_message(OpenLab(result))
        else:
            self.become(result)
        return True

    def _save(self, file: Download) -> None:
        def saved(path: Path) -> None:
            self.notify(t("lab.saved", path=path.absolute()), markup=False, timeout=15)

        suggested = unused_path(working_folder() / file.name)
        Prompt(t("lab.save_as"), file.save, str(suggested)).ask(self, saved)

    def become(self, lab: L) -> None:
        self.lab = lab
        self.redraw()

    def redraw(self) -> None:
        """Draws and reports the lab. Slow work goes to the background, and cancels the last."""
        self.stop_work()
        lab, first = self.lab, self.lab.first_view(self.chooser)

        def work(job: Job) -> tuple[View, bool]:
            with stoppable(job.watcher(self.show_progress)):
                view = lab.view(self.chooser, lambda so_far: job.report(self.show, so_far()))
            return view, self.judge(view.lab)

        if first.waiting:
            self.job = start_job(self, work, self._done, self.complain)
            self.show(first)
        else:
            self._present(first, self.judge(first.lab))

    def stop_work(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    async def _done(self, result: tuple[View, bool]) -> None:
        self.job = None
        async with one_paint(self):
            self._present(*result)

    def _present(self, view: View, meets_goal: bool) -> None:
        self.lab = view.lab  # type: ignore[assignment]
        self.post_message(LabChanged(view.lab, meets_goal))
        self.show(view)
