"""How a tokenizer is named on screen."""

from course.i18n import t
from course.text.display import visible
from course.tokens.sources import MINI


def tokenizer_label(name: str, wanted: str = "") -> str:
    """Says when it is the teaching tokenizer, and when it stands in for `wanted`."""
    label = t("tokens.mini") if name == MINI else visible(name)
    return t("tokens.stands_in", used=label, wanted=wanted) if wanted not in ("", name) else label
