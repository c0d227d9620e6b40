"""The names of the files that a lab keeps in memory for one student, and how many it may keep."""

from collections.abc import Container, Iterable
from itertools import count

from course.web.limits import Refused

MOST_FILES = 200
MOST_CHARACTERS = 2_000_000


def refuse_too_much(texts: Iterable[str]) -> None:
    sizes = [len(text) for text in texts]
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_CHARACTERS:
        raise Refused(413, "weblab.files.too_much", files=MOST_FILES, limit=MOST_CHARACTERS)


def unused_name(name: str, taken: Container[str]) -> str:
    """Two files of one name, from different folders, are both kept."""
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    others = (f"{stem} ({number}){dot}{suffix}" for number in count(2))
    return next(other for other in others if other not in taken) if name in taken else name
