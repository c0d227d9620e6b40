"""What every lab's widget has in common."""

from dataclasses import replace
from importlib import import_module
from typing import Any, Generic, TypeVar

from textual.message import Message
from textual.widget import Widget

from course.errors import UserError
from course.i18n import say, t
from course.labs.lab import Lab
from course.tokens.selection import Bench
from course.ui.jobs import start_job
from course.ui.widgets.label import Label
from course.ui.widgets.sizing import settled_size

L = TypeVar("L", bound=Lab)
# From this many rows, a lab has room to show more.
_TALL = 32


class LabChanged(Message):
    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab


class OpenLab(Message):
    """Asks the app to open a lab full screen, in this state."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab


class LabWidget(Widget, Generic[L], can_focus=True):
    """Draws `lab` and reports each change to it. It keeps nothing else that matters.

    A lesson shows a solution, and the app switches language, by mounting a new widget on a
    state. `embedded` means on a lesson's page, where there may be only 13 rows of 78 columns.
    """

    virtual_size = settled_size()
    DEFAULT_CSS = """
    LabWidget { height: 1fr; layers: base notice; }
    LabWidget > .lab-notice { display: none; dock: bottom; layer: notice; background: $surface; }
    """

    def __init__(self, lab: L, bench: Bench, *, embedded: bool = False) -> None:
        super().__init__()
        self.lab = lab
        self.bench = bench
        self.embedded = embedded
        self._notice = Label(classes="lab-notice")

    @property
    def is_tall(self) -> bool:
        return self.size.height >= _TALL

    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style depends on it, and Textual's own would match those of all its parts again."""

    def draw(self) -> None:
        """Updates the children from `lab`. A UserError that it raises is shown in the lab."""
        raise NotImplementedError

    def is_ready(self) -> bool:
        """Whether `draw` can run without loading a vocabulary: see `Bench.is_ready`."""
        return True

    def focus_first(self) -> None:
        """Gives the keys to where the learner starts."""
        children = (child for child in self.query("*") if child.focusable and child.display)
        next(children, self).focus()

    def on_mount(self) -> None:
        self.mount(self._notice)
        self.redraw()

    def change(self, **fields: Any) -> None:
        self.lab = replace(self.lab, **fields)
        self.redraw()

    def redraw(self) -> None:
        """Draws and reports, once any vocabulary that it needs has loaded in the background."""
        if not self.is_ready():
            name = self.bench.live_name
            self.tell(t("tokens.loading", name=name), "muted")
            load = self.bench.shelf.load
            start_job(self, lambda _: load(name), lambda _: self._draw(), self.complain)
        else:
            self._draw()

    def _draw(self) -> None:
        self.tell("")
        try:
            self.draw()
        except UserError as error:
            self.complain(error)
        self.post_message(LabChanged(self.lab))

    def tell(self, text: str, tone: str = "warning") -> None:
        """Shows a line at the foot of the lab until the next change."""
        if text or self._notice.display:
            self._notice.set_classes(f"lab-notice {tone}")
            self._notice.update(text)
            self._notice.display = bool(text)

    def complain(self, error: UserError) -> None:
        self.tell(say(error), "problem")


def lab_widget(lab: Lab, bench: Bench, *, embedded: bool = False) -> LabWidget[Any]:
    module = import_module(f"course.ui.labs.{lab.kind}")
    widget: type[LabWidget[Any]] = getattr(module, f"{lab.kind.capitalize()}Widget")
    return widget(lab, bench, embedded=embedded)
