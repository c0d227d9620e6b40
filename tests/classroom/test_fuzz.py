"""Whatever is done to a file, a command gives a result or one message, and never a traceback."""

import copy
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.classes import rewrite, scores_of

EXAMPLES = int(os.environ.get("TOKENTUTOR_FUZZ", "60"))
ODD = ["", "one", "one/", "/", "one/word", "r1", "w9", "NaN", "1e999999", "\ud800", "\x1b[2J", "es"]
ODD += ["0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59", "2400-02-29T00:00Z", "../x", "\0"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(ODD) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(ODD), inner),
    max_leaves=4,
)
SCRAPS = ["", "[]", "{}", "- ", ": ", "\n", "\t", "&a ", "*a", "{en: x}", "''", "-1", "1e9", "\\0"]
SCRAPS += ["title: ", "lessons: ", "seed: ", "version: ", "one/", "#", "\ufeff", "9" * 50, "|\n"]


def places(value, path=()):
    yield path
    children = value.items() if isinstance(value, dict) else ()
    for name, child in enumerate(value) if isinstance(value, list) else children:
        yield from places(child, (*path, name))


def spliced(text):
    def splice(edits):
        changed = text
        for at, gone, scrap in edits:
            changed = changed[:at] + scrap + changed[at + gone :]
        return changed

    edit = st.tuples(st.integers(0, len(text)), st.integers(0, 15), st.sampled_from(SCRAPS))
    return st.lists(edit, min_size=1, max_size=3).map(splice)


def test_no_hand_in_spoils_the_report_or_crashes_join(school):
    school.attend("Ana")
    path = school.attend("Bea")
    text = path.read_text(encoding="utf-8")
    entries = json.loads(text)

    def replaced(where, value):
        changed = holder = copy.deepcopy(entries)
        for name in where[:-1]:
            holder = holder[name]
        holder[where[-1]] = value
        return json.dumps(changed)

    everywhere = st.sampled_from(list(places(entries))[1:])

    @settings(max_examples=EXAMPLES)
    @given(st.builds(replaced, everywhere, st.sampled_from(ODD) | VALUES) | spliced(text))
    def check(spoilt):
        path.write_text(spoilt, encoding="utf-8")
        assert ("Ana", 7) in scores_of(school.report("--csv", "a.csv"))
        school.sit_at(os.urandom(4).hex())
        assert school.run("join", path, "--json").status in (0, 1)

    check()


def test_no_assignment_crashes_join(school):
    @settings(max_examples=EXAMPLES)
    @given(spliced(school.file.read_text(encoding="utf-8").split("\n", 2)[2]))
    def check(spoilt):
        school.file.write_text(spoilt, encoding="utf-8")
        outcome = school.run("join", school.file, "--name", "Ana", "--json")
        assert outcome.status == 0 or (outcome.status == 1 and outcome.err)
        if outcome.status == 0:
            assert school.hand_in("Ana").exists()

    check()


@pytest.mark.parametrize(
    "text", ["[" * 100_000, '{"format": "tokentutor-handin"}' + " " * 2**21], ids=["deep", "big"]
)
def test_a_runaway_file_is_named_and_passed_over(school, text):
    school.attend("Ana")
    (school.box / "big.json").write_text(text, encoding="utf-8")
    report = school.report()
    assert (scores_of(report), report["notes"][0]["files"]) == ([("Ana", 7)], ["big.json"])


def test_a_clock_that_is_far_out_loses_nothing(school):
    path = school.attend("Ana")
    rewrite(path, lambda entries: entries.update(at="1970-01-01T00:00:00+00:00"))
    assert scores_of(school.report()) == [("Ana", 7)]
