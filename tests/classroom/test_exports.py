import re
import zipfile
from decimal import Decimal
from xml.etree import ElementTree

import pytest

from course.classroom.exports.bank import banks_of
from course.classroom.exports.files import moodle_xml
from course.classroom.exports.gift import gift
from course.content.course import Course
from course.tokens.installed import InstalledTokenizers

AWKWARD = r"""
id: awkward
samples: {spaced: " casa", bare: casa, signs: 'a\n {#=~:} -> <b>&', control: "\e\uFFFE"}
questions:
  - id: choice
    ask: "{{ signs }} {{ control }}\n\n```\none\n\ntwo\n```\n\n| a |\n|---|\n| b |"
    right: spaced
    wrong: [{value: bare, why: "// a -> b"}, {text: "%50%", why: x}]
    why: Because.
    hint: A hint.
  - id: thirds
    kind: multi
    ask: Which?
    right: [1, 2, 3]
    wrong: [{value: 4, why: x}]
  - id: tiny
    kind: number
    ask: How much?
    right: 10 ** -7
    tolerance: 10 ** -8
    wrong: [{value: 6 * 10 ** 1, why: Too much.}]
  - id: signs
    kind: split
    ask: Cut it.
    right: chips(["a*", "b"])
  - id: words
    kind: split
    ask: Cut it.
    right: chips(["la", " casa"])
"""


@pytest.fixture
def export(cli, small):
    (small / "quizzes/awkward.yaml").write_text(AWKWARD, encoding="utf-8")
    return lambda quiz, form, *more: cli("export", quiz, "--format", form, "--course", small, *more)


def entries(text):
    found = (entry for entry in text.strip().split("\n\n") if entry.startswith("::"))
    return {entry.split("::")[1]: [line.strip() for line in entry.split("\n")] for entry in found}


def questions(text):
    return {q.findtext("name/text"): q for q in ElementTree.fromstring(text)}


def test_gift_escapes_its_signs_and_keeps_options_apart(export):
    found = entries(export("awkward", "gift").out)
    head, *answers, general, end = found["choice 1"]
    assert r"a\\n \{\#\=\~\:\} -&gt; &lt;b&gt;&amp;" in head
    assert "<pre>one<br><br>two</pre>" in head
    assert set(answers) == {
        "=[html]␣casa",
        "~[html]casa#[html]// a -&gt; b",
        "~[html]%50%#[html]x",
    }
    assert (general, end) == ("####[html]Because.", "}")


def test_gift_grades_come_from_moodles_list_and_numbers_have_no_exponent(export):
    found = entries(export("awkward", "gift").out)
    assert sorted(found["thirds 1"][1:-1]) == [
        "~%-100%[html]4#[html]x",
        *(f"~%33.33333%[html]{n}" for n in (1, 2, 3)),
    ]
    head, *answers, _ = found["tiny 1"]
    assert head.endswith("with no thousands marks.</em></p>{#")
    assert answers == ["=%100%0.0000001:0.00000001", "=%0%60:0.00000001#[html]Too much."]


def test_order_becomes_matching_and_split_a_short_answer(export):
    found = entries(export("one", "gift", "--lang", "es").out)
    places = {"=[html]texto -> 1", "=[html]piezas -> 2", "=[html]números -> 3"}
    assert set(found["stages 1"][1:-1]) == places
    assert found["cuts 1"][1] == "=%100%qu/e/m/a"


def test_xml_is_well_formed_shuffled_and_has_a_tolerance_for_each_answer(export):
    found = questions(export("awkward", "moodle").out)
    choice, thirds, tiny = found["choice 1"], found["thirds 1"], found["tiny 1"]
    assert "-&gt; &lt;b&gt;&amp; ‹ESC›‹U+FFFE›" in choice.findtext("questiontext/text")
    assert (choice.findtext("single"), thirds.findtext("single")) == ("true", "false")
    assert choice.findtext("shuffleanswers") == "true"
    assert choice.findtext("hint/text") == "A hint."
    assert choice.findtext("answer[@fraction='100']/text") == "␣casa"
    assert [answer.findtext("tolerance") for answer in tiny.iter("answer")] == ["0.00000001"] * 2


@pytest.mark.parametrize("kind", ["gift", "moodle", "qti"])
def test_a_named_wrong_number_does_not_get_the_keys_whole_tolerance(cli, small, tmp_path, kind):
    quiz = "- {ask: About, kind: number, right: 1000, tolerance: 250, wrong: [{value: 40, why: x}]}"
    (small / "quizzes" / "rough.yaml").write_text(quiz, encoding="utf-8")
    cli("--course", small, "export", "rough", "--format", kind, "-o", file := tmp_path / "out")
    if kind == "qti":
        with zipfile.ZipFile(file) as pack:
            text = b"".join(map(pack.read, pack.namelist())).decode()
        assert {*re.findall(r"<var[gl]te [^>]*>(\d+)", text)} == {"750", "1250"}
    else:
        found = re.findall(r"(?:<tolerance>|%\d+:)(\d+)", file.read_text(encoding="utf-8"))
        assert found == ["250", "2"]


def test_each_template_is_a_category_of_distinct_variants_with_their_own_keys(export):
    found = questions(text := export("one", "moodle", "--variants", 7).out)
    bills = [found[f"bill {n}"] for n in range(1, 8)]
    assert "bill 8" not in found and "word 2" not in found
    assert text.count("<text>small-en/one/bill</text>") == 1
    assert len({bill.findtext("questiontext/text") for bill in bills}) == 7
    for bill in bills:
        ask = bill.findtext("questiontext/text").replace(",", "")
        calls, _, reply = map(int, re.findall(r"\d+", ask)[:3])
        assert Decimal(bill.findtext("answer/text")) * 10**6 == calls * (2000 + reply * 10)
    assert export("one", "moodle", "--variants", 7).out == text
    assert export("one", "moodle", "--variants", 7, "--seed", 2).out != text


def test_what_a_format_cannot_hold_is_listed(export, tmp_path):
    outcome = export("awkward", "gift", "-o", tmp_path / "out.txt")
    assert "Left out: “signs”" in outcome.err
    assert "no place for hints" in outcome.err
    written = (tmp_path / "out.txt").read_bytes().decode()
    assert list(entries(written)) == ["choice 1", "thirds 1", "tiny 1", "words 1"]
    assert entries(written)["words 1"][1] == "=%100%la/_casa"


def test_every_bundled_quiz_exports_whole_with_no_vocabulary(language):
    course = Course(InstalledTokenizers())
    for quiz in course.quiz_ids:
        (bank,) = banks_of(course, [quiz], 2, 1)
        assert len(bank.categories) == len(course.question_keys(quiz))
        assert entries(gift(bank)).keys() == questions(moodle_xml(bank)).keys() - {None}


def test_an_export_never_replaces_the_quiz_that_it_came_from(cli, small):
    path = small / "quizzes" / "one.yaml"
    before = path.read_bytes()
    result = cli("--course", small, "export", "one", "--format", "gift", "-o", path)
    assert (result.status, path.read_bytes()) == (1, before)
