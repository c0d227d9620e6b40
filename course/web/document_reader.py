"""Reads uploaded files. PDF and Word are parsed in another process, because it can be stopped."""

import pickle
import subprocess
import sys
from collections.abc import Sequence

from course import paths
from course.errors import Message, UserError
from course.text.documents import document_text
from course.text.files import PDF_START, ZIP_START, Decoded

# A file's name and its bytes.
Upload = tuple[str, bytes]


def read_uploads(uploads: Sequence[Upload], limit: int, seconds: float) -> list[Decoded | Message]:
    """Each one's text, or why it has none. The list ends with the file that takes it past `limit`.

    Raises TimeoutExpired.
    """
    if not any(data.startswith((PDF_START, ZIP_START)) for _, data in uploads):
        return _read(uploads, limit)
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps((uploads, limit)),
        capture_output=True,
        timeout=seconds,
        # `-m` looks here first, so it finds this very package, and nothing in the teacher's folder.
        cwd=paths.PACKAGE.parent,
        check=False,
    )
    if done.returncode:  # It ran out of memory, say.
        return [Message("documents.broken", path=name) for name, _ in uploads]
    read: list[Decoded | Message] = pickle.loads(done.stdout)
    return read


def _read(uploads: Sequence[Upload], limit: int) -> list[Decoded | Message]:
    read: list[Decoded | Message] = []
    size = 0
    for name, data in uploads:
        try:
            read.append(decoded := document_text(data, name=name, limit=limit))
            size += len(decoded.text)
        except UserError as error:
            read.append(error.message)
        if size > limit:
            break
    return read


if __name__ == "__main__":
    sys.stdout.buffer.write(pickle.dumps(_read(*pickle.load(sys.stdin.buffer))))
