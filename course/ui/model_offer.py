"""Offers to download the language model. The download is the app's, so it outlives the page."""

import time
from collections.abc import Callable
from typing import cast
from weakref import WeakKeyDictionary

from textual.app import ComposeResult
from textual.content import Content
from textual.widget import Widget

from course.errors import UserError
from course.i18n import say, t
from course.model import storage
from course.model.catalog import DEFAULT, MODELS
from course.model.offer import offer_lines
from course.ui.dialogs import Menu
from course.ui.downloads import DownloadingApp
from course.ui.jobs import Job, start_job
from course.ui.widgets.bars import bar
from course.ui.widgets.label import Label
from course.ui.widgets.titlebar import Transfer

_BAR_CELLS = 66
# The speed is too uneven at first to tell the time left.
_SETTLING_SECONDS = 2

_downloads: WeakKeyDictionary[DownloadingApp, dict[str, "_Download"]] = WeakKeyDictionary()


def offer_model(asker: Widget, then: Callable[[], object], name: str = DEFAULT) -> None:
    """Asks, or shows the download that is under way. Calls `then` if `asker` is still there."""
    app = cast(DownloadingApp, asker.app)
    downloads = _downloads.setdefault(app, {})
    download = downloads.setdefault(name, _Download(app, name))
    download.then = lambda: then() if asker.is_attached else None
    app.push_screen(ModelOffer(download))


class _Download:
    def __init__(self, app: DownloadingApp, name: str) -> None:
        self.app, self.name = app, name
        self.then: Callable[[], object] = lambda: None
        self.job: Job | None = None
        self.done = 0
        self.problem: UserError | None = None
        self._began = (0.0, 0)

    def start(self) -> None:
        def work(job: Job) -> None:
            from course.model.download import download_model

            download_model(self.app.installed, self.name, job.watcher(self._progressed))

        self.problem, self.done = None, storage.size_of(storage.partial_path(self.name))
        self._began = time.monotonic(), self.done
        self.job = start_job(self.app, work, lambda _: self._landed(), self._failed)
        self._progressed(self.done, MODELS[self.name].size)

    def stop(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None
        self.app.show_transfer(self.name, None)

    @property
    def seconds_left(self) -> float | None:
        seconds, gained = time.monotonic() - self._began[0], self.done - self._began[1]
        if seconds < _SETTLING_SECONDS or gained <= 0:
            return None
        return (MODELS[self.name].size - self.done) * seconds / gained

    @property
    def _dialog(self) -> "ModelOffer | None":
        top = self.app.screen
        return top if isinstance(top, ModelOffer) and top.download is self else None

    def _progressed(self, done: int, total: int) -> None:
        self.done = done
        self.app.show_transfer(self.name, Transfer(self.name, 100 * done // total))
        if self._dialog:
            self._dialog.draw_status()

    def _landed(self) -> None:
        self.stop()
        if self._dialog:
            self._dialog.answer(None)
        self.app.notify(t("model.got", title=MODELS[self.name].title), markup=False)
        self.then()

    def _failed(self, error: UserError) -> None:
        self.stop()
        self.problem = error
        if self._dialog:
            self._dialog.draw()
        else:
            self.app.complain(error)


class ModelOffer(Menu[bool]):
    """Its first choice gets the model or leaves that going, and its second stops it."""

    DEFAULT_CSS = "ModelOffer #status { margin: 1 0; }"

    def __init__(self, download: _Download) -> None:
        super().__init__(t("model.offer.heading"), {})
        self.download = download
        self._about, self._status = Label(), Label(id="status")

    def compose_body(self) -> ComposeResult:
        yield from (self._about, self._status, self._options)

    def on_mount(self) -> None:
        self.draw()

    def draw(self) -> None:
        download = self.download
        lines = offer_lines(download.name)
        self._about.update("\n\n".join(lines[:2] if download.job else lines))
        yes, no = "retry" if download.problem else "get", "not_now"
        if download.job:
            yes, no = "meanwhile", "stop"
        self.offer({True: t(f"model.offer.{yes}"), False: t(f"model.offer.{no}")})
        self.draw_status()

    def draw_status(self) -> None:
        download, model = self.download, MODELS[self.download.name]
        if download.job:
            figures = t("model.offer.so_far", done=download.done // 10**6, size=model.megabytes)
            if (left := download.seconds_left) is not None:
                unit, n = ("seconds", left) if left < 90 else ("minutes", left / 60)
                figures += " · " + t(f"model.offer.{unit}", n=max(round(n), 1))
            status = Content.assemble(bar(download.done, model.size, _BAR_CELLS), "\n", figures)
        elif download.problem:
            status = Content.styled(say(download.problem), "$error")
        else:
            status = Content.styled(t("model.offer.optional"), "$text-muted")
        self._status.update(status)

    def action_cancel(self) -> None:
        self.chosen(False)

    def chosen(self, value: bool) -> None:
        if value and not self.download.job:
            self.download.start()
            self.draw()
            return
        if not value:
            self.download.stop()
            self.download.problem = None
        self.answer(None)
