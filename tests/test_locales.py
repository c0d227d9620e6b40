import re
import string

import pytest

from course import i18n
from course.errors import Message
from course.paths import PACKAGE

AREAS = sorted(path.stem for path in (PACKAGE / "locales" / "en").glob("*.toml"))


def placeholders(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_every_language_has_every_message_with_its_placeholders(area, language):
    english, other = i18n.catalog("en", area), i18n.catalog(language, area)
    assert other.keys() == english.keys()
    assert {key: placeholders(text) for key, text in other.items()} == {
        key: placeholders(text) for key, text in english.items()
    }


def test_every_key_in_the_source_exists():
    pattern = re.compile(r'\b(?:t|UserError|Message)\(\s*"([a-z_]+\.[a-z_.0-9]+)"')
    sources = (path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    assert [key for text in sources for key in pattern.findall(text) if not i18n.has(key)] == []


def test_values_are_written_for_the_language_and_made_safe():
    i18n.set_language("es")
    assert i18n.t("tokens.count", n=1) == "1 token"
    assert i18n.t("tokens.count", n=12500) == "12\u00a0500 tokens"
    said = i18n.say(Message("files.unreadable", path="a\x1b]0;", cause=Message("files.cause.full")))
    assert said == "No se puede leer a‹ESC›]0;: el disco está lleno."


@pytest.mark.parametrize(("name", "code"), [("es_MX.UTF-8", "es"), ("fr_FR", "en"), ("C", "en")])
def test_the_system_language_follows_the_locale(monkeypatch, name, code):
    monkeypatch.setenv("LC_ALL", name)
    assert i18n.system_language() == code
