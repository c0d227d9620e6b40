"""Carries vocabularies to machines with no network: as a pack, or as loose files.

A pack is a zip file. Its `pack.json` lists each other entry with its tokenizer and SHA-256.
Nothing is ever written under a name that comes from a pack: only known names have a place.
"""

import io
import json
import os
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import filterfalse, islice
from pathlib import Path

from course.errors import Message, UserError
from course.text.files import (
    MAX_FILE_BYTES,
    MEGABYTE,
    decode,
    failing_as,
    read_bytes,
    replacing,
    write_file,
)
from course.text.json_records import MALFORMED, JsonReader
from course.tokens.building import loads
from course.tokens.installed import InstalledTokenizers
from course.tokens.names import is_published
from course.tokens.sources import DEFAULTS, HUB_FILE, SOURCES
from course.tokens.storage import hub_names, own_path, read_verified, sha256

FORMAT = "tokentutor-vocabulary-pack"
VERSION = 1
MANIFEST = "pack.json"
MAX_ENTRIES = 100
MAX_PACK_BYTES = 500 * MEGABYTE
MAX_SEARCHED = 50_000

_KNOWN = {file.sha256: (name, file) for name, source in SOURCES.items() for file in source.files}
# In a folder, only files of about a known size are read. Windows line ends make one grow.
_MOST_GROWTH = 1.15
ZIP_FAULTS = (*MALFORMED, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError)
# Other methods unpack all at once, whatever size was declared.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_TOO_BIG = Message("vocab.pack_too_big", files=MAX_ENTRIES, size=MAX_PACK_BYTES // MEGABYTE)


@dataclass
class Imported:
    # For each that was found, whether it was not here before.
    is_new: dict[str, bool] = field(default_factory=dict)
    problems: list[Message] = field(default_factory=list)


@dataclass
class _Entry:
    tokenizer: str
    path: str
    sha256: str


def write_pack(path: Path) -> list[str]:
    """Packs every sound vocabulary on the machine, and returns their names."""
    files = list(_sound_files())
    if not files:
        raise UserError("vocab.nothing_to_pack", name=DEFAULTS[0])
    if len(files) > MAX_ENTRIES or sum(len(data) for _, _, data in files) > MAX_PACK_BYTES:
        raise UserError.of(_TOO_BIG)
    if os.path.isfile(path) and not _is_pack(path):  # noqa: PTH113 - Path's raises if denied
        raise UserError("vocab.would_overwrite", path=path)
    with replacing(path) as file, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as pack:
        listed = []
        for name, file_name, data in files:
            entry = _Entry(name, f"{name.replace(':', '/')}/{file_name}", sha256(data))
            pack.writestr(entry.path, data)
            listed.append(vars(entry))
        manifest = {"format": FORMAT, "version": VERSION, "files": listed}
        pack.writestr(MANIFEST, json.dumps(manifest, indent=2) + "\n")
    return list(dict.fromkeys(name for name, _, _ in files))


def import_from(path: Path) -> Imported:
    """Takes what is sound from a pack, a file or a folder, and names what is not."""
    result = Imported()
    if is_folder(path):
        _import_folder(path, result)
    elif (data := read_bytes(path, limit=MAX_PACK_BYTES)).startswith(b"PK"):
        _import_pack(data, path, result)
    elif len(data) <= MAX_FILE_BYTES:
        _import_loose(data, result)
    for name in list(filterfalse(InstalledTokenizers().has, result.is_new)):
        del result.is_new[name]
        missing = next(file for file in SOURCES[name].files if not read_verified(name, file))
        result.problems.append(Message("vocab.incomplete", name=name, file=missing.name))
    if not (result.is_new or result.problems):
        raise UserError("vocab.nothing_found", path=path)
    return result


def is_folder(path: Path) -> bool:
    with failing_as("unreadable", path):
        return stat.S_ISDIR(path.stat().st_mode)


def files_under(folder: Path) -> Iterator[Path]:
    return (Path(root, name) for root, _, names in os.walk(folder) for name in sorted(names))


def _sound_files() -> Iterator[tuple[str, str, bytes]]:
    for name, source in SOURCES.items():
        found = [(name, file.name, read_verified(name, file) or b"") for file in source.files]
        if all(data for _, _, data in found):
            yield from found
    for name in hub_names():
        yield name, HUB_FILE, read_bytes(own_path(name))


def _is_pack(path: Path) -> bool:
    with suppress(*ZIP_FAULTS), zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()
    return False


def _import_folder(folder: Path, result: Imported) -> None:
    files = files_under(folder)
    for path in filter(os.path.isfile, islice(files, MAX_SEARCHED)):
        try:
            if path.suffix.lower() == ".zip" and _is_pack(path):
                _import_pack(read_bytes(path, limit=MAX_PACK_BYTES), path, result)
            elif _has_plausible_size(path):
                _import_loose(read_bytes(path), result)
        except UserError as error:
            if error.message.key == "files.unwritable":
                raise
            result.problems.append(error.message)
    if next(files, None):
        result.problems.append(Message("vocab.too_many_files", n=MAX_SEARCHED, path=folder))


def _has_plausible_size(path: Path) -> bool:
    with failing_as("unreadable", path):
        size = path.stat().st_size
    return any(file.size - 1 <= size <= file.size * _MOST_GROWTH for _, file in _KNOWN.values())


def _import_loose(data: bytes, result: Imported) -> None:
    """Git or an editor may have changed a copy in ways that can be undone; the hash decides."""
    try:
        undone = decode(data, name="").text.replace("\r\n", "\n").rstrip("\n").encode()
    except UserError:
        return
    for candidate in (data, undone + b"\n", undone):
        if known := _KNOWN.get(sha256(candidate)):
            _keep(known[0], known[1].name, candidate, result)


def _import_pack(data: bytes, path: Path, result: Imported) -> None:
    try:
        pack = zipfile.ZipFile(io.BytesIO(data))
        manifest = json.loads(_unpacked(pack, MANIFEST, MEGABYTE))
        if manifest["format"] != FORMAT:
            raise ValueError(MANIFEST)
        if manifest["version"] > VERSION:
            raise UserError("vocab.pack_newer", path=path)
        listed: tuple[_Entry, ...] = JsonReader().read(manifest["files"], tuple[_Entry, ...])
    except ZIP_FAULTS as error:
        raise UserError("vocab.pack_damaged", path=path) from error
    sizes = {info.filename: info.file_size for info in pack.infolist()}
    if len(listed) > MAX_ENTRIES or sum(sizes.get(e.path, 0) for e in listed) > MAX_PACK_BYTES:
        raise UserError.of(_TOO_BIG)
    for entry in listed:
        name = entry.tokenizer
        if not is_published(name):
            result.problems.append(Message("vocab.entry_unknown", name=name[:100], path=path))
        elif not (sound := _sound_file(pack, entry)):
            result.problems.append(Message("vocab.entry_damaged", name=name, path=path))
        elif name not in SOURCES and _held(own_path(name)) not in (None, sound[1]):
            result.problems.append(Message("vocab.entry_differs", name=name, path=own_path(name)))
        else:
            _keep(name, *sound, result)


def _unpacked(pack: zipfile.ZipFile, entry: str, limit: int) -> bytes:
    info = pack.getinfo(entry)
    if info.file_size > limit or info.compress_type not in _METHODS:
        raise ValueError(entry)
    with pack.open(info) as file:
        return file.read(limit)


def _sound_file(pack: zipfile.ZipFile, entry: _Entry) -> tuple[str, bytes] | None:
    """Its name here and its contents, unless it is damaged."""
    with suppress(*ZIP_FAULTS):
        if sha256(data := _unpacked(pack, entry.path, MAX_FILE_BYTES)) != entry.sha256:
            return None
        if entry.tokenizer not in SOURCES:
            return (HUB_FILE, data) if loads(data) else None
        # The pack's own word is not enough for these: the hash must be the published one.
        files = SOURCES[entry.tokenizer].files
        return next(((file.name, data) for file in files if file.sha256 == entry.sha256), None)
    return None


def _keep(name: str, file_name: str, data: bytes, result: Imported) -> None:
    if differs := _held(place := own_path(name, file_name)) != data:
        write_file(place, data)
    result.is_new[name] = differs or result.is_new.get(name, False)


def _held(place: Path) -> bytes | None:
    with suppress(UserError):
        return read_bytes(place)
    return None
