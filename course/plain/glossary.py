"""Looks up the course's terms."""

from course.i18n import t
from course.plain.console import Console
from course.plain.speech import led
from course.study.glossary import glossary, search

_MOST_DEFINED = 3


def look_up(console: Console, typed: str = "") -> None:
    course = console.study.course
    entries = glossary(course)
    if not entries:
        console.say(t("plain.glossary.empty"))
        return
    while typed := typed or console.line(t("plain.glossary.ask")).strip():
        found = entries if typed == "?" else search(entries, typed)
        defined = [] if typed == "?" else found[:_MOST_DEFINED]
        for entry in defined:
            console.say(*led(f"{entry.term}:", entry.means))
        if others := [entry.term for entry in found[len(defined) :]]:
            key = "plain.glossary.also" if defined else "plain.glossary.terms"
            console.say(t(key, terms=", ".join(others)))
        if not found:
            console.say(t("home.no_match"))
        typed = ""
