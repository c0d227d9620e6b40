"""Downloads a model. It is too large to hold in memory, so it grows on disk, and can be resumed."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from course.errors import UserError
from course.model import storage
from course.model.catalog import MODELS, VOCABULARY, WEIGHTS_FILE
from course.text.files import failing_as
from course.tokens import download as fetching
from course.tokens.download import DownloadError, Progress
from course.tokens.installed import InstalledTokenizers
from course.tokens.sources import SOURCES
from course.tokens.storage import read_verified

# Left free, so that progress can still be saved afterwards.
_SPARE_BYTES = 20_000_000


def download_model(installed: InstalledTokenizers, name: str, progress: Progress) -> None:
    """Gets what is missing or damaged. If `progress` raises, what has arrived is kept."""
    model = MODELS[name]
    if is_complete(name):
        return
    if installed.offline:
        raise UserError("model.offline", title=model.title)
    fetching.check_hub_is_allowed(model.title)
    with writing(name, progress) as partial:

        def so_far(*_: int) -> None:
            progress(min(storage.size_of(partial), model.size), model.size)

        check_space(partial.parent, model.size - storage.size_of(partial), model.title)
        if not has_vocabulary():
            fetching.download(installed, VOCABULARY, so_far)
        # Another copy of the program may have finished it while this one waited.
        if not storage.is_sound(name):
            url = fetching.hub_address(model.repo, WEIGHTS_FILE, model.revision)
            so_far()
            if storage.size_of(partial) < model.size:
                with partial.open("ab") as file:
                    for done, _ in fetching.receive(model.title, url, file):
                        if done > model.size:
                            break  # Its hash will show that it is another file.
                        progress(done, model.size)
            if storage.size_of(partial) < model.size:
                raise DownloadError(model.title, "cut", url)
            if not put_in_place(name, partial):
                raise DownloadError(model.title, "wrong_file", url)


def is_complete(name: str) -> bool:
    return has_vocabulary() and storage.is_sound(name)


def has_vocabulary() -> bool:
    return all(read_verified(VOCABULARY, file) for file in SOURCES[VOCABULARY].files)


@contextmanager
def writing(name: str, progress: Progress) -> Iterator[Path]:
    """The model's unfinished file, once no other thread or program is writing to it."""
    partial = storage.partial_path(name)
    fetching.check_writable(partial.parent)
    lock = FileLock(partial.with_suffix(".busy"))
    with failing_as("unwritable", partial.parent), ExitStack() as held:
        partial.parent.mkdir(parents=True, exist_ok=True)
        while not lock.is_locked:
            try:
                held.enter_context(lock.acquire(timeout=0.2))
            except Timeout:
                progress(storage.size_of(partial), MODELS[name].size)
        try:
            yield partial
        finally:
            if not storage.size_of(partial):
                partial.unlink(missing_ok=True)


def check_space(folder: Path, size: int, title: str) -> None:
    needed, free = size + _SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        megabytes = {"needed": -(-needed // 10**6), "free": free // 10**6}
        raise UserError("model.no_space", title=title, path=folder, **megabytes)


def put_in_place(name: str, arrived: Path) -> bool:
    """Makes `arrived` the model's weights if its hash is the published one, or else deletes it."""
    if storage.file_hash(arrived) != MODELS[name].sha256:
        arrived.unlink()
        return False
    with arrived.open("ab") as file:
        os.fsync(file.fileno())
    arrived.replace(storage.weights_path(name))
    storage.note_verified(name)
    return True
