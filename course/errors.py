"""Problems to explain to the user. They hold a locale key, so any layer can raise one."""

from collections.abc import Iterator
from contextlib import contextmanager


class Message:
    """A sentence not yet put into a language: `i18n.say` does that when it is shown."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.values!r})"


class UserError(Exception):
    """Something the user can mend. It is shown as one message, never as a traceback."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.message = Message(key, **values)

    @classmethod
    def of(cls, message: Message) -> "UserError":
        return cls(message.key, **message.values)


@contextmanager
def raising(problem: UserError) -> Iterator[None]:
    """Around a library that reads a user's file, and may raise anything, or panic in its Rust."""
    try:
        yield
    except (UserError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        raise problem from error


def os_cause(error: OSError) -> Message:
    """Why a file operation failed. The system's own wording is in English only."""
    import errno
    import os

    causes = {
        errno.ENOENT: "missing",
        errno.EACCES: "denied",
        errno.EPERM: "denied",
        errno.EROFS: "read_only",
        errno.ENOSPC: "full",
        errno.EDQUOT: "full",
        errno.EFBIG: "full",
        errno.EISDIR: "folder",
        errno.ENOTDIR: "not_folder",
        errno.EEXIST: "not_folder",
        errno.EBUSY: "in_use",
        errno.ELOOP: "loop",
        errno.ENAMETOOLONG: "long_name",
    }
    # Windows' sharing and lock violations.
    if getattr(error, "winerror", 0) in (32, 33):
        return Message("files.cause.in_use")
    if getattr(error, "winerror", 0) == 123:
        return Message("files.cause.bad_name")
    # There, `open` fails in the same way for a folder, a file in use and a forbidden one.
    if error.errno == errno.EACCES and error.filename and getattr(error, "winerror", 0) is None:
        is_folder = os.path.isdir(error.filename)  # noqa: PTH112 - Path's can raise
        return Message("files.cause.folder" if is_folder else "files.cause.denied_or_in_use")
    if error.errno in causes:
        return Message(f"files.cause.{causes[error.errno]}")
    return Message("files.cause.other", detail=error.strerror or str(error))
