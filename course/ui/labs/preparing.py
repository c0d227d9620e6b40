"""A lab whose drawing may first need slow work: a vocabulary, a long text, a training."""

from course.errors import UserError
from course.ui.jobs import Job, start_job
from course.ui.labs.base import L, LabWidget


class PreparingWidget(LabWidget[L]):
    """While `is_ready` is false, `prepare` runs in the background. A newer change cancels it."""

    job: Job | None = None

    def prepare(self, lab: L, job: Job) -> object:
        """Fills the caches that `draw` reads. It runs off the interface's thread."""
        raise NotImplementedError

    def waiting(self) -> str:
        """What the lab says meanwhile."""
        raise NotImplementedError

    def allows(self, field: str) -> bool:
        return not self.lab.adjust or field in self.lab.adjust

    def redraw(self) -> None:
        if self.job:
            self.job.cancel()
            self.job = None
        if self.is_ready():
            self._draw()
            return
        lab = self.lab
        self.tell(self.waiting(), "muted")
        self.job = start_job(self, lambda job: self.prepare(lab, job), self._done, self._failed)

    def _done(self, _: object) -> None:
        self.job = None
        self._draw()

    def _failed(self, error: UserError) -> None:
        self.job = None
        self.complain(error)
