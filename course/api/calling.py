"""What every call has in common: the user's language, readable errors, and warnings for notices."""

import warnings
from collections.abc import Callable, Iterable
from functools import cache, wraps
from typing import ParamSpec, TypeVar

from course import i18n
from course.errors import Message, UserError
from course.settings import load_settings
from course.text.files import repair

P = ParamSpec("P")
T = TypeVar("T")


class Error(ValueError):
    """Something that the caller can mend. Its text says what, in the user's language."""


@cache
def _language() -> str:
    saved = load_settings().language
    return saved if saved in i18n.LANGUAGES else i18n.system_language()


def public(call: Callable[P, T]) -> Callable[P, T]:
    @wraps(call)
    def explained(*arguments: P.args, **options: P.kwargs) -> T:
        with i18n.speaking(_language()):
            try:
                return call(*arguments, **options)
            except UserError as error:
                raise Error(i18n.say(error)) from None

    return explained


def warn(notices: Iterable[Message | str]) -> None:
    for notice in notices:
        warnings.warn(notice if isinstance(notice, str) else i18n.say(notice), stacklevel=4)


def sound_text(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(i18n.t("api.not_text", type=type(text).__name__))
    repaired = repair(text)
    warn(repaired.notices)
    return repaired.text
