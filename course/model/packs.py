"""Carries models to machines with no network.

A pack is a zip file of weights and their vocabulary. On import, names count for nothing: a file is
known by its size and its hash, so a browser's download or the Hugging Face cache does as well.
"""

import io
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from course.errors import Message, UserError
from course.model import storage
from course.model.catalog import MODELS, VOCABULARY, WEIGHTS_FILE
from course.model.download import check_space, has_vocabulary, put_in_place, writing
from course.text.files import MEGABYTE, replacing, write_file
from course.tokens.download import Progress
from course.tokens.packs import MAX_SEARCHED, ZIP_FAULTS, Imported, files_under, is_folder
from course.tokens.sources import HUB_FILE, SOURCES
from course.tokens.storage import own_path, read_verified, sha256

# The zip file's comment.
FORMAT = b"tokentutor-model-pack 1"
# Above a pack of every model.
MAX_PIPED_BYTES = 2000 * MEGABYTE

_VOCABULARY_FILE = SOURCES[VOCABULARY].files[0]


class _Found(NamedTuple):
    path: Path
    size: int
    open: Callable[[], IO[bytes]]


def write_pack(path: Path, names: list[str], progress: Progress) -> None:
    for name in names:
        storage.verify(name)
    if (vocabulary := read_verified(VOCABULARY, _VOCABULARY_FILE)) is None:
        raise UserError("tokens.damaged", name=VOCABULARY)
    if os.path.lexists(path) and not _is_pack(path):
        raise UserError("model.would_overwrite", path=path)
    with replacing(path) as file, zipfile.ZipFile(file, "w") as pack:
        check_space(path.parent, sum(MODELS[name].size for name in names), path.name)
        pack.comment = FORMAT
        pack.writestr(HUB_FILE, vocabulary)
        for name in names:
            entry = f"{name}/{WEIGHTS_FILE}"
            with storage.weights_path(name).open("rb") as source, pack.open(entry, "w") as to:
                _copy(source, to, MODELS[name].size, progress)


def import_from(path: Path, progress: Progress) -> Imported:
    """Takes the models in a pack, a file or a folder, and names what is wrong with the others."""
    result = Imported()
    with ExitStack() as stack:
        found = list(_files_in(path, stack))
        for file in found:
            if file.size == _VOCABULARY_FILE.size and not has_vocabulary():
                with suppress(*ZIP_FAULTS), file.open() as source:
                    if sha256(data := source.read(file.size)) == _VOCABULARY_FILE.sha256:
                        write_file(own_path(VOCABULARY), data)
        for name, model in MODELS.items():
            copies = [file for file in found if file.size == model.size]
            if not copies:
                continue
            if not has_vocabulary():
                result.problems.append(Message("model.lacks_vocabulary", title=model.title))
            elif storage.is_sound(name):
                result.is_new[name] = False
            elif any(_take(name, file, progress) for file in copies):
                result.is_new[name] = True
            else:
                result.problems.append(Message("model.bad_copy", path=copies[0].path))
    if not (result.is_new or result.problems):
        raise UserError("model.nothing_found", path=path)
    return result


def _files_in(path: Path, stack: ExitStack) -> Iterator[_Found]:
    if is_folder(path):
        files = list(islice(files_under(path), MAX_SEARCHED))
    else:
        files = [path, path.with_name(HUB_FILE)]
    for file in files:
        with suppress(*ZIP_FAULTS):
            if not file.is_file():
                continue
            yield _Found(file, file.stat().st_size, partial(io.FileIO, file))
            if file == path or file.suffix.lower() == ".zip":
                pack = stack.enter_context(zipfile.ZipFile(file))
                for entry in pack.infolist():
                    yield _Found(file, entry.file_size, partial(pack.open, entry))


def _take(name: str, file: _Found, progress: Progress) -> bool:
    with writing(name, progress) as unfinished_download:
        copy = unfinished_download.with_suffix(".copy")
        check_space(copy.parent, file.size, MODELS[name].title)
        try:
            with copy.open("wb") as to, suppress(*ZIP_FAULTS), file.open() as source:
                _copy(source, to, file.size, progress)
            if is_sound := put_in_place(name, copy):
                unfinished_download.unlink(missing_ok=True)
            return is_sound
        finally:
            copy.unlink(missing_ok=True)


def _copy(source: IO[bytes], to: IO[bytes], size: int, progress: Progress) -> None:
    done = 0
    while block := source.read(MEGABYTE):
        done += to.write(block)
        progress(done, size)


def _is_pack(path: Path) -> bool:
    with suppress(*ZIP_FAULTS):
        if path.is_file():
            with zipfile.ZipFile(path) as pack:
                return pack.comment == FORMAT
    return False
