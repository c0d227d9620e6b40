"""Gets a tokenizer for a command, with any download's progress on standard error."""

import os
import sys
import time

from course.cli.output import console, notice
from course.errors import UserError
from course.i18n import t
from course.tokens.installed import Shelf
from course.tokens.names import is_published, meant_tokenizer
from course.tokens.protocol import Tokenizer
from course.tokens.sources import DEFAULTS


def named_tokenizer(shelf: Shelf, name: str) -> Tokenizer:
    """The named tokenizer, or the named model's. It is downloaded if missing or damaged."""
    if not shelf.has(name):
        name = meant_tokenizer(name)
    try:
        return shelf.load(name)
    except UserError:
        if not is_published(name):
            raise
    _download(shelf, name)
    return shelf.load(name)


def default_tokenizer(shelf: Shelf) -> Tokenizer:
    """The best that can be had. If that is not the first choice, it says why."""
    name, why = DEFAULTS[0], None
    if not shelf.has(name):
        from course.tokens.default import choose_default

        default = choose_default(shelf, lambda name: _download(shelf, name), time.time())
        name, why = default.name, default.notice
    try:
        tokenizer = shelf.load(name)
    except UserError as error:
        if shelf.has(name) or name not in DEFAULTS:
            raise
        # The shelf has just found it damaged, and now passes over it.
        notice(error)
        return default_tokenizer(shelf)
    if why:
        notice(why)
    return tokenizer


def _download(shelf: Shelf, name: str) -> None:
    from rich.progress import BarColumn, DownloadColumn, Progress, TextColumn

    from course.tokens.download import download

    label = t("vocab.downloading", name=name)
    animated = not shelf.offline and sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    if not animated:
        if not shelf.offline:
            notice(label)
        download(shelf, name, lambda done, total: None)
        return
    columns = TextColumn("{task.description}", markup=False), BarColumn(), DownloadColumn()
    with Progress(*columns, console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        download(shelf, name, lambda n, total: bar.update(task, completed=n, total=total or None))
