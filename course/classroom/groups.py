"""A folder of groups, one file each, and the teacher's secret, which opens them all."""

import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from course.classroom.members import JOIN_CODE_LENGTH, new_code
from course.classroom.served import SUFFIX, ServedClass
from course.classroom.students import MAX_NAME, file_word, student_name
from course.errors import Message, UserError, os_cause
from course.text.accents import folded
from course.text.files import read_text, unused_path, write_file

MAX_GROUPS = 100
_SETTINGS, _VERSION = ".console.json", 1


def named(groups: Sequence[ServedClass], typed: str) -> ServedClass | None:
    """By its name or its file's. Two groups may share a name, and are then never guessed at."""
    wanted = folded(" ".join(typed.split()))
    found = [each for each in groups if wanted in (folded(each.name), folded(each.path.name))]
    if len(found) > 1:
        lines = [f"  {each.path.name}" for each in found]
        raise UserError("groups.namesakes", name=typed[:MAX_NAME], lines=lines)
    return found[0] if found else None


class GroupFolder:
    """Opens every group in `path`. `problems` says which files it could not, and why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.groups: list[ServedClass] = []
        self.problems: list[Message] = []
        # A copy has a longer name than its original, so the original is the one that opens.
        for file in sorted(path.glob(f"[!.]*{SUFFIX}"), key=lambda f: (len(f.name), f.name)):
            try:
                self._open(file)
            except UserError as error:
                self.problems.append(error.message)
        self._settings = self._read_settings()

    def _open(self, file: Path) -> None:
        served = ServedClass(file)
        if same := next((each for each in self.groups if each.id == served.id), None):
            served.close()
            raise UserError("groups.copy", path=file, original=same.path.name)
        self.groups.append(served)
        self.problems += served.database.notices

    def _read_settings(self) -> dict[str, Any]:
        with suppress(UserError, ValueError, KeyError, TypeError):
            saved = json.loads(read_text(self.path / _SETTINGS).text)
            if saved["id"] and saved["secrets"][0]:
                return dict(saved)
        # A file of format 1 has a secret of its own, which its teacher's link and cookie hold.
        known = [secret for each in self.groups if (secret := each.kept("secret"))]
        self._settings = {"version": _VERSION, "id": secrets.token_hex(4)}
        self.keep(secrets=known or [secrets.token_urlsafe(24)])
        return self._settings

    def kept(self, name: str) -> Any:
        return self._settings.get(name)

    def keep(self, **changes: object) -> None:
        file = self.path / _SETTINGS
        with suppress(OSError):  # Writing it will say what is wrong.
            file.touch(mode=0o600)
        write_file(file, json.dumps(self._settings | changes))
        self._settings |= changes

    @property
    def secret(self) -> str:
        return str(self._settings["secrets"][0])

    def is_secret(self, given: str) -> bool:
        sent = given.encode(errors="replace")
        return any(secrets.compare_digest(sent, s.encode()) for s in self._settings["secrets"])

    def replace_secret(self) -> None:
        self.keep(secrets=[secrets.token_urlsafe(24)])
        for served in self.groups:
            if served.kept("secret"):
                served.keep(secret=None)

    def create(self, typed_name: str, course_id: str) -> ServedClass:
        if len(self.groups) >= MAX_GROUPS:
            raise UserError("groups.too_many", limit=MAX_GROUPS)
        name = self._free_name(typed_name)
        file = unused_path(self.path / f"class-{file_word(name) or 1}{SUFFIX}")
        code = new_code(JOIN_CODE_LENGTH)
        while any(each.code == code for each in self.groups):
            code = new_code(JOIN_CODE_LENGTH)
        served = ServedClass(file, create=True)
        served.keep(id=secrets.token_hex(4), name=name, code=code, course=course_id)
        self.groups = [*self.groups, served]
        return served

    def rename(self, served: ServedClass, typed_name: str) -> None:
        served.keep(name=self._free_name(typed_name, but=served), is_placeholder=False)

    def _free_name(self, typed: str, but: ServedClass | None = None) -> str:
        name = student_name(typed)
        if any(folded(each.name) == folded(name) for each in self.groups if each is not but):
            raise UserError("groups.name_taken", name=name)
        return name

    def delete(self, served: ServedClass) -> None:
        self.groups = [each for each in self.groups if each is not served]
        served.close()
        try:
            for end in ("", "-wal", "-shm"):
                served.path.with_name(served.path.name + end).unlink(missing_ok=True)
        except OSError as error:
            raise UserError("files.unwritable", path=served.path, cause=os_cause(error)) from error

    def close(self) -> None:
        for served in self.groups:
            served.close()


@contextmanager
def opened_alone(path: Path) -> Iterator[GroupFolder]:
    """A second server on the folder would not know who has joined through the first."""
    from filelock import FileLock, Timeout

    lock = FileLock(path / ".serving.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError("serve.already_served", path=path) from None
    except OSError as error:
        raise UserError("serve.cannot_open", path=path, cause=os_cause(error)) from error
    try:
        with closing(GroupFolder(path)) as folder:
            yield folder
    finally:
        lock.release()
