"""The models on this machine. A model's name is one of the catalog, or the path of a folder."""

import os
from contextlib import suppress
from pathlib import Path

from course import paths
from course.errors import UserError
from course.model.catalog import DEFAULT, MODELS, VOCABULARY, WEIGHTS_FILE, Shape, known_name
from course.model.folders import read_shape
from course.settings import load_settings
from course.slow_work import checkpoint
from course.text.files import MEGABYTE, failing_as, read_text, write_file
from course.tokens.installed import InstalledTokenizers


class NeedsModel(UserError):
    """The answer is not recorded, and the model is not here. A front end offers the download."""

    def __init__(self, name: str) -> None:
        model = MODELS[name]
        command = "tokentutor model get" + ("" if name == DEFAULT else f" {name}")
        super().__init__("model.missing", title=model.title, size=model.megabytes, command=command)
        self.name = name


def models_folder() -> Path:
    return paths.home() / "models"


def weights_path(name: str) -> Path:
    return models_folder() / name / WEIGHTS_FILE


def partial_path(name: str) -> Path:
    """Where a download grows until it is whole."""
    return weights_path(name).with_suffix(".part")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def is_installed(name: str) -> bool:
    """Quick: nothing is read. A file of the right size with the wrong contents shows on loading."""
    if name not in MODELS:
        return os.path.isdir(name)  # noqa: PTH112 - Path's raises on a locked folder
    return size_of(weights_path(name)) == MODELS[name].size and InstalledTokenizers().has(
        VOCABULARY
    )


def require(name: str) -> None:
    if is_installed(name):
        return
    if name not in MODELS:
        raise UserError("model.no_folder", name=name, names=", ".join(MODELS))
    if 0 < size_of(weights_path(name)) != MODELS[name].size:
        raise _damaged(name)
    raise NeedsModel(name)


def installed_names() -> list[str]:
    return list(filter(is_installed, MODELS))


def chosen_name() -> str:
    """The one set by `model use` if it is still here, or else the smallest that is."""
    chosen = load_settings().model
    return chosen if chosen and is_installed(chosen) else next(iter(installed_names()), DEFAULT)


def name_or_folder(typed: str) -> str:
    if name := known_name(typed):
        return name
    folder = paths.typed_path(typed)
    if not typed.strip() or not is_installed(str(folder)):
        raise UserError("model.no_folder", name=typed, names=", ".join(MODELS))
    read_shape(folder)
    return str(folder.resolve())


def title_of(name: str) -> str:
    return MODELS[name].title if name in MODELS else Path(name).name


def shape_of(name: str) -> Shape:
    return MODELS[name].shape if name in MODELS else read_shape(Path(name))


def memory_of(name: str) -> int:
    """In megabytes. Besides the weights there are Python, numpy, the vocabulary and the cache."""
    return round(shape_of(name).memory // 10**6 + 110, -1)


def verify(name: str) -> None:
    """Checks the weights against their published hash, once for each time that they change."""
    require(name)
    path = weights_path(name)
    with suppress(UserError):
        if read_text(_stamp_path(name)).text == _stamp(name):
            return
    if file_hash(path) != MODELS[name].sha256:
        raise _damaged(name)
    note_verified(name)


def is_sound(name: str) -> bool:
    try:
        verify(name)
    except UserError:
        return False
    return True


def note_verified(name: str) -> None:
    with suppress(UserError):  # In a read-only folder, the hash is worked out at each start.
        write_file(_stamp_path(name), _stamp(name))


def file_hash(path: Path) -> str:
    import hashlib

    digest = hashlib.sha256()
    with failing_as("unreadable", path), path.open("rb") as file:
        while block := file.read(4 * MEGABYTE):
            checkpoint()
            digest.update(block)
    return digest.hexdigest()


def remove(name: str) -> int:
    """Deletes a published model and any unfinished download of it. Returns the bytes freed."""
    files = (weights_path(name), partial_path(name))
    freed = sum(map(size_of, files))
    for path in (*files, _stamp_path(name)):
        with failing_as("unwritable", path):
            path.unlink(missing_ok=True)
    return freed


def _stamp_path(name: str) -> Path:
    return weights_path(name).with_suffix(".verified")


def _stamp(name: str) -> str:
    return f"{MODELS[name].sha256} {weights_path(name).stat().st_mtime_ns}\n"


def _damaged(name: str) -> UserError:
    return UserError("model.damaged", path=weights_path(name), name=name)
