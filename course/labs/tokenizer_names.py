"""How a tokenizer is named, on screen and in a course file."""

from course.errors import UserError
from course.i18n import t
from course.text.display import visible
from course.tokens.sources import MINI, SOURCES


def tokenizer_label(name: str, wanted: str = "") -> str:
    """Says when it is the teaching tokenizer, and when it stands in for `wanted`."""
    label = t("tokens.mini") if name == MINI else visible(name)
    return t("tokens.stands_in", used=label, wanted=wanted) if wanted not in ("", name) else label


def published_name(name: str) -> str:
    """Refuses a path, since a course reads nothing outside its folder."""
    known = (*SOURCES, MINI)
    if name not in known:
        # Imported here, or every command that names a tokenizer would load the YAML parser.
        from course.yamlfile.problems import suggestion

        raise UserError("yaml.not_allowed", value=name[:60], hint=suggestion(name, known))
    return str(name)
