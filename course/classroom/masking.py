"""Keeps a hand-in from spelling out the key.

In the course, a right option is `r1` and a wrong one `w1`. In a hand-in each has a label that
differs by student and question. This stops a search and replace. It is no protection against
someone who runs this code, as the key itself ships with the course.
"""

import hashlib
import re
from collections.abc import Collection

_DIGEST = re.compile("#[0-9a-f]{8}")


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def label_of(option_id: str, salt: str) -> str:
    return _hashed(f"{salt} {option_id}")


def ids_behind(labels: Collection[str], salt: str) -> dict[str, str]:
    """The id of each label. No id is numbered higher than there are options, so all are tried."""
    ids = (f"{letter}{number + 1}" for number in range(len(labels)) for letter in "rw")
    return {label: name for name in ids if (label := label_of(name, salt)) in labels}


def masked_value(value: str) -> str:
    """A template's values may include its answer, and are only ever compared."""
    return value if _DIGEST.fullmatch(value) else f"#{_hashed(value)}"
