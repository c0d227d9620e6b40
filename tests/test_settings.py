import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from course import i18n, settings


def test_two_copies_keep_each_others_settings(home, monkeypatch):
    write = settings.write_file
    monkeypatch.setattr(settings, "write_file", lambda *what: time.sleep(0.05) or write(*what))
    changes = [{"language": "es"}, {"theme": "light"}]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda change: settings.save_settings(**change), changes))
    saved = settings.load_settings()
    assert (saved.language, saved.theme) == ("es", "light")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "es", "LANG": "en_US.UTF-8"}, "es"),
        ({"LANGUAGE": "ca:es_ES:en", "LC_ALL": "en_GB"}, "es"),
        ({"LANGUAGE": "fr", "LANG": "es_MX.UTF-8"}, "es"),
        ({"LC_ALL": "en_US", "LANG": "es_MX"}, "en"),
    ],
)
def test_the_systems_language_is_found_in_gettexts_order(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert i18n.system_language() == code
