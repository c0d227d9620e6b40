"""Fills the templates of the files that the course writes: pages to print, and exports."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from course.i18n import language, t
from course.text.numbers import format_money, format_number

_ENVIRONMENT = Environment(
    loader=PackageLoader("course", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters["number"] = lambda value: format_number(value, language())
_ENVIRONMENT.filters["money"] = lambda value: format_money(value, language())


def filled(template: str, /, **values: object) -> str:
    """`template` is its path in the package."""
    return _ENVIRONMENT.get_template(template).render({"t": t, "language": language()} | values)
