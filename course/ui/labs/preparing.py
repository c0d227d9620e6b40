"""A lab whose drawing may first need slow work: a vocabulary, a long text, a training."""

from collections.abc import Callable
from typing import Generic, TypeVar

from course.i18n import t
from course.ui.jobs import Job, start_job
from course.ui.labs.base import L, LabWidget
from course.ui.painting import one_paint

P = TypeVar("P")
_BAR_CELLS = 20


class PreparingWidget(LabWidget[L], Generic[L, P]):
    """Unless `is_ready`, `prepare` runs in the background. A newer change cancels it."""

    _job: Job | None = None
    _prepared: P | None = None

    def prepare(self, lab: L, job: Job | None) -> P:
        """Works out what `paint` shows. With a `job`, it is off the interface's thread."""
        raise NotImplementedError

    def paint(self, prepared: P) -> None:
        raise NotImplementedError

    def waiting(self) -> str:
        """What the lab says meanwhile."""
        raise NotImplementedError

    def allows(self, field: str) -> bool:
        return not self.lab.adjust or field in self.lab.adjust

    def draw(self) -> None:
        prepared, self._prepared = self._prepared, None
        self.paint(self.prepare(self.lab, None) if prepared is None else prepared)

    def redraw(self) -> None:
        if self._job:
            self._job.cancel()
        if self.is_ready():
            self._draw()
            return
        lab = self.lab
        self.tell(self.waiting(), "muted")
        self._job = start_job(self, lambda job: self.prepare(lab, job), self._done, self.complain)

    async def _done(self, prepared: P) -> None:
        async with one_paint(self):
            self._prepared = prepared
            self._draw()

    def watch_merges(self, job: Job | None) -> Callable[[int, int], None] | None:
        """For `train` and `replay`: moves a progress bar, and stops them once `job` is stale."""
        from course.bpe.board import Cancelled

        if job is None:
            return None
        shown = 0

        def watch(done: int, total: int) -> None:
            nonlocal shown
            if job.cancelled:
                raise Cancelled
            if (filled := _BAR_CELLS * done // max(total, 1)) > shown:
                shown = filled
                bar = ("█" * filled).ljust(_BAR_CELLS, "░")
                job.report(self.tell, t("trained.progress", bar=bar), "muted")

        return watch
