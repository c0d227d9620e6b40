"""Gets vocabularies in the background, so that no key and no quitting waits for the network."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from course.i18n import say, t
from course.tokens.sources import DEFAULTS
from course.ui.jobs import Job, start_job
from course.ui.widgets.titlebar import Transfer

if TYPE_CHECKING:
    from course.tokens.default import Default
    from course.ui.shell import Shell


class _Abandoned(Exception):
    """Ends a download once the app has quit. It is no failure, so it is not remembered."""


def fetch_default(app: "Shell") -> None:
    def work(job: Job) -> "tuple[Default, bool]":
        from course.tokens.default import choose_default, is_news

        default = choose_default(app.shelf, lambda name: _download(app, job, name), time.time())
        return default, not job.cancelled and is_news(default)

    def done(result: "tuple[Default, bool]") -> None:
        default, is_news = result
        if is_news:
            notice = default.notice
            text = say(notice) if notice else t("vocab.in_use", name=default.name)
            app.notify(text, markup=False, timeout=7)

    if not app.shelf.has(DEFAULTS[0]):
        start_job(app, work, done, app.complain)


def obtain(app: "Shell", name: str, then: Callable[[str], object]) -> None:
    """Downloads `name` if it is missing and loads it. A failure is shown, and ends there."""

    def work(job: Job) -> None:
        if not app.shelf.has(name):
            _download(app, job, name)
        job.report(app.show_transfer, name, Transfer(name, loading=True))
        try:
            app.shelf.load(name)
        finally:
            job.report(app.show_transfer, name, None)

    if app.shelf.is_loaded(name):
        then(name)
    else:
        start_job(app, work, lambda _: then(name), app.complain)


def _download(app: "Shell", job: Job, name: str) -> None:
    from course.tokens.download import download

    shown: Transfer | None = None

    def progress(done: int, total: int) -> None:
        nonlocal shown
        if job.cancelled:
            raise _Abandoned
        transfer = Transfer(name, 100 * done // total if total else 0)
        if transfer != shown:
            shown = transfer
            job.report(app.show_transfer, name, transfer)

    try:
        download(app.shelf, name, progress)
    finally:
        job.report(app.show_transfer, name, None)
    job.report(app.vocabulary_landed, name)
