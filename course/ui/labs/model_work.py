"""What the chat's and the stopwatch's widgets share: results that grow as they are watched."""

from collections.abc import Callable
from typing import Any

from textual.binding import Binding

from course.bpe.board import Watch
from course.labs.model_lab import watched
from course.ui.labs.base import L, LabWidget


class GrowingWidget(LabWidget[L]):
    """Paints each stage of its background work as it comes. Esc stops the work."""

    # A click on the picture must leave the keys where they are.
    FOCUS_ON_CLICK = False
    BINDINGS = [Binding("escape", "stop", "model.key.stop")]

    # What was painted last, and the newest stage with the state that it belongs to.
    shown: Any = None
    _stage: tuple[L, Any] | None = None

    def work_out(self, lab: L, growing: Callable[[Any], object]) -> Any:
        raise NotImplementedError

    def draw(self, shown: Any) -> None:
        raise NotImplementedError

    def prepare(self, lab: L, watch: Watch | None) -> Any:
        def growing(stage: Any) -> None:
            self._stage = lab, stage

        with watched(watch):
            return self.work_out(lab, growing)

    def paint(self, shown: Any) -> None:
        self.shown = shown
        self.draw(shown)
        self.refresh_bindings()

    def show_waiting(self) -> None:
        self.tell("")
        if self.shown is None:
            super().show_waiting()
        else:
            self.paint(self.shown)

    def show_progress(self, done: int, total: int) -> None:
        if self.stage is not None and self.stage is not self.shown:
            self.tell("")
            self.paint(self.stage)

    @property
    def stage(self) -> Any:
        return self._stage[1] if self._stage and self._stage[0] is self.lab else None

    def on_resize(self) -> None:
        if self.shown is not None:
            self.draw(self.shown)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "stop" or self.job is not None
