"""The roster of a served class, which is kept in the class's file."""

from dataclasses import asdict

from course.classroom.roster import Person, Roster
from course.classroom.served import ServedClass


def keep_roster(served: ServedClass, roster: Roster | None) -> None:
    saved = roster and {"people": list(map(asdict, roster.people)), "headings": roster.headings}
    served.keep(roster=saved)


def kept_roster(served: ServedClass) -> Roster | None:
    if not (saved := served.kept("roster")):
        return None
    people = (Person(**{**each, "cells": tuple(each["cells"])}) for each in saved["people"])
    return Roster(tuple(people), tuple(saved["headings"]))
