"""Banks as teachers have them, read back through the quiz that `import` writes."""

import re
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.check import check_course
from course.classroom.exports.markup import html_of
from course.classroom.imports.quiz import import_bank
from course.content.course import Course
from course.errors import UserError
from course.paths import PACKAGE
from course.quiz.grading import grade
from course.quiz.variants import draw
from course.tokens.installed import InstalledTokenizers
from tests.support.workbooks import ods, xlsx

OURS = Course(InstalledTokenizers())


@pytest.fixture
def bring(cli, small, tmp_path):
    """Imports a bank into the small course, and gives the report and the drawn questions."""

    def run(bank):
        source = tmp_path / "bank.dat"
        source.write_bytes(bank if isinstance(bank, bytes) else bank.encode())
        done = cli("import", source, "-o", small / "quizzes/mine.yaml", "--force", "--json")
        assert done.status == 0, done.err
        assert check_course(Course(InstalledTokenizers(), small), only=["mine"]) == []
        course = Course(InstalledTokenizers(), small)
        return done, [draw(course, key, 1) for key in course.question_keys("mine")]

    return run


def sides(drawn):
    return tuple(sorted(o.text.text for o in drawn.options if o.right == r) for r in (True, False))


def says(drawn, typed):
    result = grade(drawn, drawn.rules.read(drawn, typed))
    return result.right, result.feedback.text


def lines_left_out(done):
    return [each["line"] for each in done.json["left_out"]]


GIFT = r"""$CATEGORY: $course$/unit one
// Not a question.
::unit::A model reads {~letters#You do. =pieces#Good. ~lines ####Ids, in fact.} of text.

Output is free.{FALSE#It is billed.#Quite so.}

Twice four? {#8:0.5}

Between? {#
  =1..2#In range.
  =%0%15#Ten times too many.
  ~#Think again.
}

The method? {=BPE =pair merging#Also. =%0%ZIP#That packs files. =%0%*#No.}

Billed? {~%50%Input ~%50%Output ~%-100%Time}

Escapes \{\{ 1 + 1 \}\} \= \# \~ \\ <s> {=a\:b ~1/2 ~1969}

Discuss. {}

Pairs. {=a -> x =b -> y}

Just words.

Two {=gaps} in {=one}.
"""


def test_gift_comes_over_with_its_feedback_and_the_rest_is_listed(bring):
    done, (gap, false, eight, between, method, billed, signs) = bring(GIFT)
    assert (done.json["imported"], lines_left_out(done)) == (7, [21, 23, 25, 27])
    assert (gap.key, gap.ask.text) == ("mine/unit", "A model reads _____ of text.")
    assert grade(gap, gap.right_response).feedback.text == "Good.\n\nIds, in fact."
    assert {o.text.text: (o.right, o.why.text) for o in false.options} == {
        "False": (True, "Quite so."),
        "True": (False, "It is billed."),
    }
    assert [says(eight, typed)[0] for typed in ("8.5", "8.6")] == [True, False]
    assert [says(between, typed) for typed in ("1", "2", "15", "3")] == [
        (True, "In range."),
        (True, "In range."),
        (False, "Ten times too many."),
        (False, "Think again."),
    ]
    assert [says(method, typed) for typed in (" bpe", "zip", "x")] == [
        (True, ""),
        (False, "That packs files."),
        (False, "No."),
    ]
    assert (billed.kind, sides(billed)) == ("multi", (["Input", "Output"], ["Time"]))
    assert signs.ask.text == r"Escapes {{ 1 + 1 }} = # ~ \ <s>"
    assert sides(signs) == (["a:b"], ["1/2", "1969"])


@pytest.mark.parametrize("gap", ["\n", "\r\n\r\n\r\n", "\r"])
def test_gift_is_read_with_blank_lines_missing_or_doubled(bring, gap):
    _, found = bring(gap.join(["One? {", "=a", "~b", "}", "Two? {T}", "::n::Three? {#3}"]))
    assert [each.ask.text for each in found] == ["One?", "Two?", "Three?"]


@pytest.mark.parametrize(
    ("option", "is_said"), [("Two of the above", True), ("All of the above", False)]
)
def test_an_option_about_the_others_is_pointed_out_unless_it_stays_last(bring, option, is_said):
    done, _ = bring(f"A? {{=x ~y ~z ~{option}}}")
    assert ("Options are shuffled" in done.err) == is_said


def test_what_changes_on_the_way_is_said(bring):
    done, _ = bring("A? {=x ~%50%y ~both A and B}\n\nB? {#=10:0 =%50%10:2}\n\nC? {=ab =a*}")
    for words in (
        "line 1: “y” earned part",
        "line 1: Options are shuffled",
        "line 3: The answer 10",
    ):
        assert words in done.err
    assert "line 5: The answer “a*” is dropped" in done.err


def test_a_question_about_an_accent_keeps_it(bring):
    _, (word,) = bring("Spell it. {=canción =%0%cancion#The accent.}")
    assert [says(word, "Canción")[0], says(word, "cancion")] == [True, (False, "The accent.")]


def test_aiken_forgives_its_spelling_and_lists_broken_questions(bring):
    done, (first, second) = bring(
        "Unfinished\nA) x\nB) y\n\n¿Cuál?\na. *uno*\nb.- dos\nRespuesta: a\n"
        "Lost\nA. x\nB. y\nANSWER: D\n\nTwo\nlines\n\nA)x\nB)y\nC)z\n\nANSWER: A, C\n"
    )
    assert lines_left_out(done) == [1, 9]
    assert sides(first) == (["*uno*"], ["dos"])
    assert (second.ask.text, sides(second)) == ("Two\nlines", (["x", "z"], ["y"]))


@pytest.mark.parametrize(
    ("written", "asked"),
    [
        ("12. Which?", "Which?"),
        ("1) Which?\n1. This\n2. That", "Which? 1. This 2. That"),
        ("1. This\n2. That\nWhich?", "1. This 2. That Which?"),
    ],
)
def test_aiken_drops_a_questions_own_number(bring, written, asked):
    _, (drawn,) = bring(f"{written}\nA. x\nB. y\nANSWER: A\n")
    assert drawn.ask.text.split() == asked.split()


SHEET = [
    ["Tema 3", "", "", "", ""],
    ["PREGUNTA", "Respuesta correcta", "Incorrecta 1", "Tolerancia", "Explicación"],
    ["¿Qué lee?", "Números", "Letras", "", '"Uno; dos,\ntres"'],
    ["", "", "", "", ""],
    ["¿Cuánto?", '"1,5"', "", '"1,00E-01"', ""],
    ["¿Es gratis?", "Falso", "", "", ""],
    ["¿Cómo se llama?", "BPE", "", "", ""],
    ["¿Sin respuesta?", "", "x", "", ""],
    ["¿Ambiguo?", "1.250", "", "", ""],
]


@pytest.mark.parametrize(
    ("separator", "encoding"), [(";", "cp1252"), (",", "utf-8-sig"), ("\t", "utf-16")]
)
def test_a_sheet_is_read_however_it_was_saved(bring, separator, encoding):
    done, (choice, number, truth, word) = bring(
        "\r\n".join(map(separator.join, SHEET)).encode(encoding)
    )
    assert lines_left_out(done) == [9, 10]
    assert (sides(choice), choice.why.text) == ((["Números"], ["Letras"]), "Uno; dos,\ntres")
    assert [says(number, typed)[0] for typed in ("1.6", "1.7")] == [True, False]
    assert (sides(truth), says(word, "bpe")[0]) == ((["False"], ["True"]), True)


def test_a_key_names_an_option_by_its_letter_number_or_words(bring):
    done, found = bring(
        "Question,Option 1,Option 2,Option 3,Answer,Seconds\n"
        'a?,x,y,z,B,5\nb?,x,y,z,2\nc?,x,y,z,Y\nd?,x,y,z,"1, 3"\ne?,2,3,4,2\nf?,x,y,z,w\n'
        'g, too?,x,y,z,A,5\n"h?,x,y,z,A\ni?,x,y,z,A\n'
    )
    assert [sides(each)[0] for each in found] == [["y"], ["y"], ["y"], ["x", "z"], ["x"]]
    assert lines_left_out(done) == [6, 7, 8, 9]
    assert "not read: Seconds" in done.err


def xml(*questions):
    return '<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n' + "\n".join(questions) + "\n</quiz>"


def short_answer(ask, more=""):
    return (
        f'<question type="shortanswer"><questiontext format="html"><text><![CDATA[{ask}]]></text>'
        f'</questiontext>{more}<answer fraction="100"><text>Ab\\*</text></answer></question>'
    )


def test_html_becomes_words_and_a_question_that_needs_a_picture_is_left_out(bring):
    html = (
        '<p onclick="x()">A <b>bold</b> &lt;i&gt; 10<sup>6</sup><script>alert(1)</script></p>'
        "<ol><li>one</li><li>two</li></ol><pre>if x:\n  {{{ y }}}</pre>"
        "<table><tr><th>a</th><th>b|c</th></tr><tr><td><p>1</p></td><td>2</td></tr></table>"
    )
    done, (found,) = bring(
        xml(
            short_answer(html, "<usecase>1</usecase><hint><text>Short.</text></hint>"),
            short_answer('See <img src="x.png">'),
            '<question type="cloze"/>',
        )
    )
    assert lines_left_out(done) == [5, 6]
    assert found.ask.text == (
        "A bold <i> 10^6\n\n1. one\n2. two\n\nif x:\n  {{{ y }}}\n\na | b|c\n1 | 2"
    )
    assert "<p>A <strong>bold</strong> &lt;i&gt; 10^6</p>" in html_of(found.ask)
    assert ([says(found, t)[0] for t in ("Ab*", "ab*")], found.hint.text) == (
        [True, False],
        "Short.",
    )


@pytest.mark.parametrize(
    ("bank", "words"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "never expanded"),
        ("<quiz>\n<question>\n</quiz>", "line 3"),
        ("<?xml version='1.0'?><questestinterop/>", "not Moodle's"),
        ("<quiz>" + "<a>" * 100, "deeply nested"),
        ("Dear all,\nsee you on Monday.", "not GIFT"),
        ("", "not GIFT"),
        ("Discuss. {}", "nothing was written"),
        ("Is it? {T}\n\n" * 1001, "at most 1,000"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_imported_is_refused_and_nothing_is_written(
    cli, tmp_path, bank, words
):
    done = cli("import", "-", "-o", tmp_path / "out.yaml", stdin=bank)
    assert (done.status, words in done.err, list(tmp_path.iterdir())) == (1, True, [])


def test_the_manuals_sheet_and_commands_work(cli, tmp_path, monkeypatch):
    page = (PACKAGE.parent / "docs/import-export.md").read_text(encoding="utf-8")
    commands, sheet = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bank.txt").write_text(sheet, encoding="utf-8")
    assert [cli(*line.split()[1:]).status for line in commands.splitlines()] == [0] * 5
    asked = cli("--course", "my-class", "quiz", "unit-1", "--json").json["questions"]
    assert sorted(each["kind"] for each in asked) == ["choice", "choice", "number", "text"]


def test_a_quiz_is_not_replaced_unasked(cli, small):
    path = small / "quizzes/one.yaml"
    before = path.read_bytes()
    assert cli("import", "-", "-o", path, stdin="Is it? {T}").status == 1
    assert path.read_bytes() == before


@pytest.mark.parametrize("form", ["gift", "moodle"])
def test_our_exports_come_back(cli, small, bring, form):
    done, found = bring(
        cli("--course", small, "export", "one", "--format", form, "--variants", 1).out
    )
    course = Course(InstalledTokenizers(), small)
    word, bill, billed, stages, merge, _ = (draw(course, k, 1) for k in course.question_keys("one"))
    assert (done.json["left_out"], "change" in done.err) == ([], False)
    assert [each.kind for each in found] == ["choice", "number", "multi", "order", "choice", "text"]
    assert [sides(found[0]), sides(found[2])] == [sides(word), sides(billed)]
    assert says(found[1], bill.right_response[0]) == (True, "Input plus output.")
    assert [o.text for o in found[3].right_options] == [o.text for o in stages.right_options]
    assert (found[3].ask, len(found[4].options)) == (stages.ask, len(merge.options))
    assert says(found[5], "qu/e/m/a")[0]


def test_any_text_shows_as_it_was_written(small):
    @given(st.text("ab1 *_`|#>-+.)\\{}[]<&~:'\"“”=", min_size=1, max_size=14).filter(str.strip))
    def check(text):
        cell = '"' + text.replace('"', '""') + '"'
        bank = f"Question,Right,Wrong\n{cell},{cell},zz\nq,{cell}\n"
        written = import_bank(bank.encode(), "bank.csv", OURS).yaml
        (small / "quizzes/mine.yaml").write_text(written, encoding="utf-8")
        course = Course(InstalledTokenizers(), small)
        choice, *typed = (draw(course, key, 1) for key in course.question_keys("mine"))
        assert choice.ask.text == choice.right_options[0].text.text == " ".join(text.split())
        assert all(says(each, text)[0] for each in typed)

    check()


def test_no_bank_makes_a_traceback():
    signs = ["{", "}", "=", "~", "#", "####", "%50%", "::", "->", "..", ":", "1", "a", "T", "\n"]
    signs += [
        "\n\n",
        "*",
        "[html]",
        "<b>",
        "<td>",
        "</table>",
        "<![",
        "A) ",
        "ANSWER:",
        "\\",
        "1e99",
    ]

    @given(st.lists(st.sampled_from(signs), max_size=14).map("".join))
    def check(middle):
        for bank in (f"q {{{middle}}}\n\nr {{T}}", f"[html]{middle}{{T}}", f"{middle}\nANSWER: A"):
            try:
                done = import_bank(bank.encode(), "bank", OURS)
            except UserError:
                continue
            assert done.count or done.left_out

    check()


def test_gift_skips_the_empty_option_before_an_equals_sign(bring):
    _, (drawn,) = bring("Text becomes {~pixels~=token ids~ sounds ~}")
    assert sides(drawn) == (["token ids"], ["pixels", "sounds"])


@pytest.mark.parametrize(
    "ask",
    [
        "Which, E.g. here?\nE.g. there?",
        "Which count?\nI. The prompt\nII. The reply",
        "Which count?\n\n1. The prompt\n\n2. The reply\n\nPick one.",
        "Which count?\n\ni) The prompt\nii) The reply",
        "Which count?\na) The prompt\nb) The reply",
        "1.5 times what?",
    ],
)
@pytest.mark.parametrize("before", ["", "Lost?\nA. Yes\nB. No\n\n"])
def test_aiken_keeps_a_questions_statements_and_needs_no_space(bring, ask, before):
    _, (drawn,) = bring(f"{before}{ask}\nA.I only\nB. II only\nC.Both\nANSWER: C\n")
    assert drawn.ask.text.split() == ask.split()
    assert sides(drawn) == (["Both"], ["I only", "II only"])


@pytest.mark.parametrize(
    ("html", "shown", "said"),
    [
        ("2<sup>n+1</sup> or 2<sup>10</sup>", "2^(n+1) or 2^10", ""),
        ("H<sub>2</sub>O, x<sub>i</sub>", "H_(2)O, x_i", ""),
        ('e<span style="vertical-align: super">-x</span>', "e^(-x)", ""),
        ("The <u>railway</u> shut", "The _railway_ shut", "Underlined"),
        (
            '<span style="text-decoration: underline;">a <span>b</span></span>',
            "_a b_",
            "Underlined",
        ),
        ("It <del>is</del> was", "It ~~is~~ was", "Struck"),
        ('The <span style="color: red">word</span> in red', "The word in red", "colour"),
        ("to<b>ken</b>s", "tokens", "part of a word"),
        ('<ol type="I"><li>One</li><li>Two</li></ol>', "I. One II. Two", ""),
    ],
)
def test_a_mark_that_carries_meaning_is_kept_or_named(bring, html, shown, said):
    done, (drawn,) = bring(f"[html]{html}{{#1}}")
    assert " ".join(drawn.ask.text.split()) == shown
    assert said in done.err and ("with a change" in done.err) == bool(said)


def test_a_point_that_may_mark_thousands_is_queried(bring):
    done, questions = bring("A?{#128.000}\n\nB?{#1..2.500}\n\nC?{#4.096}\n\nD?{#0.125}")
    assert (lines_left_out(done), len(questions)) == ([1, 3], 2)
    assert "Type 128000 or 128" in done.err and "If you meant 4096" in done.err


def test_a_row_that_was_cut_at_a_comma_is_named(bring):
    rows = "In a call, which,Output,Input,\nIn a call, which?,Output,Input\nThird?,a,b,c"
    done, _ = bring(f"Question,Right,Wrong 1,Wrong 2\n{rows}")
    assert lines_left_out(done) == [2, 3]


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_is_read_as_its_csv(bring, write):
    rows = [["Question", "Right", "Wrong"], ["Pi?", 3.142], ["Year?", 1969, 1970], ["Part?", 0.25]]
    done, (pi, year, _) = bring(write(Bank=rows))
    assert says(pi, "3.1420")[0] and sides(year) == (["1969"], ["1970"])
    assert "line 4" not in done.err


def test_a_workbooks_answers_are_the_ones_that_it_shows(bring):
    rows = [
        ["Question", "Right", "Wrong"],
        ["Share?", (0.25, "0%"), (6, '"$"0.00')],
        ["Window?", (128_000, "#,##0")],
        ["Price?", (1.25, "0.000")],
        ["Hits?", (0.9, "0%")],
    ]
    _, (share, window, price, hits) = bring(xlsx(Bank=rows))
    assert sides(share) == (["25%"], ["$6.00"])
    assert says(window, "128000")[0] and says(price, "1.25")[0] and says(hits, "90")[0]


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [
        ((0.333333, "0.00"), ["0.33", "0.333", "1/3"], ["0.3", "0.34"]),
        ((0.125, "0%"), ["13%", "12.5%"], ["12%", "14%"]),
        ((1250.4, "#,##0"), ["1250", "1250.4"], ["1251"]),
        ((6, '"$"0.00'), ["6"], ["6.004"]),
        ((50, '0"%"'), ["50%"], ["51%"]),
    ],
)
def test_a_key_that_its_cell_rounds_is_right_either_way(bring, cell, right, wrong):
    _, (drawn,) = bring(xlsx(Bank=[["Question", "Right"], ["How much?", cell]]))
    assert [each for each in (*right, *wrong) if says(drawn, each)[0]] == right


@pytest.mark.parametrize(
    ("code", "right", "wrong"),
    [
        ("dd/mm/yy", ["05/03/27", "5/3/2027", "05-03-2027"], "3/5/2027"),
        ("mm/dd/yyyy", ["03/05/2027", "3/5/2027"], "5/3/2027"),
        ("mm-dd-yy", ["2027-03-05", "5/3/2027", "3/5/2027"], "6/3/2027"),
    ],
)
def test_a_date_may_be_typed_without_knowing_its_cells_format(bring, code, right, wrong):
    _, (when,) = bring(xlsx(Bank=[["Question", "Right"], ["When?", (date(2027, 3, 5), code)]]))
    assert all(says(when, each)[0] for each in right) and not says(when, wrong)[0]


def test_an_answer_too_small_for_canvas_is_pointed_out(bring, cli, small, tmp_path):
    bring("::one token::Its price?{#0.0000025:0.0000001}")
    done = cli("--course", small, "export", "mine", "--format", "qti", "-o", tmp_path / "a.zip")
    assert "under 0.0001" in done.err and "one-token" in done.err


@pytest.mark.parametrize(
    ("wrong", "mend"),
    [
        ("[$2,500, $5,000]", '"$2,500"'),
        ("[1,5, 2,25]", '"1,5"'),
        ("[1,000,000]", '"1,000,000"'),
        ("[3,5 tokens]", '"3,5 tokens"'),
        ("[1,2,3]", ""),
        ('["$2,500", 5, 6]', ""),
    ],
)
def test_check_finds_a_number_cut_at_its_comma(cli, small, wrong, mend):
    (small / "quizzes/mine.yaml").write_text(f"- ask: Bill?\n  right: Low\n  wrong: {wrong}\n")
    done = cli("check", small)
    assert done.status == bool(mend) and mend in done.out + done.err


@pytest.mark.parametrize(("words", "is_said"), [("Nearly.", True), ("Partially correct.", False)])
def test_feedback_for_a_partly_right_answer_is_not_dropped_in_silence(bring, words, is_said):
    partly = f"<partiallycorrectfeedback><text>{words}</text></partiallycorrectfeedback>"
    assert ("partly right" in bring(xml(short_answer("Which?", partly)))[0].err) == is_said


@pytest.mark.parametrize(
    ("ask", "keeps_id"),
    [
        ("Is Pairs the capital of France?", True),
        ("Is Paris now the capital of France?", True),
        ("Is Paris a capital of France?", True),
        ("Is Madrid the capital of Spain?", False),
    ],
)
def test_only_a_mended_question_takes_over_an_id_and_its_marks(cli, tmp_path, ask, keeps_id):
    bank, quiz = tmp_path / "exit.csv", tmp_path / "exit.yaml"
    for words in ("Is Paris the capital of France?", ask):
        bank.write_text(f"Question,Right,Wrong\n{words},Yes,No\n")
        assert cli("import", bank, "-o", quiz, "--force").status == 0
    assert ("id: is-paris-the-capital-of-france\n" in quiz.read_text()) == keeps_id
