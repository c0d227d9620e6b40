from pathlib import Path

import pytest

from course.content.expressions.language import Scope
from course.content.expressions.table import Context
from course.content.expressions.values import Pieces
from course.content.prose import Template
from course.ui.widgets.prose import prose_lines
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Scalar
from course.yamlfile.problems import Origin


def rendered(source, language="en", **names):
    template = Template.from_yaml(Scalar(Origin(Path("x")), source), Builder())
    return template.render(Scope(names, Context(language, None)))


@pytest.mark.parametrize(
    "value", ["<s>", "<unk>", "__init__", "[/INST]", "*a*", "a | b", "{{ x }}"]
)
def test_values_never_pass_through_markdown(value):
    assert rendered("See **{{ v }}** and {{ v }}.", v=value).text == f"See {value} and {value}."


def test_control_characters_become_labels():
    assert rendered("{{ v }}", v="a\x1b[31m\u202e").text == "a‹ESC›[31m‹U+202E›"


def test_numbers_are_written_for_the_language():
    source = "{{ 1250000.5 }} {{ money(0.000021) }} {{ percent(0.3) }}"
    assert rendered(source).text == "1,250,000.5 $0.000021 30%"
    assert rendered(source, "es").text.replace("\u00a0", "_") == "1_250_000,5 $0,000021 30_%"


def test_lists_tables_and_code_keep_their_shape():
    source = (
        "- one\n- two\n\n```\na  b\n```\n\n| x | n |\n|---|--:|\n| long | {{ 5 }} |\n| a | 10 |"
    )
    lines = [line.plain.rstrip() for line in prose_lines(rendered(source), 40)]
    assert lines == ["• one", "• two", "", "  a  b", "", "x       n", "long    5", "a      10"]


def test_lines_break_between_chips_and_never_inside_a_number():
    chips = Pieces((b"ferro", b"carril", b" del", b" norte"))
    lines = prose_lines(rendered("{{ v }} {{ 1250000 }}", "es", v=chips), 14)
    assert [line.plain for line in lines] == ["ferro carril", "␣del ␣norte", "1\u00a0250\u00a0000"]


def test_a_word_wider_than_the_line_loses_nothing():
    assert "".join(line.plain for line in prose_lines(rendered("x" * 45), 20)) == "x" * 45


def test_the_shared_parser_has_nothing_left_to_set_up_while_threads_use_it(monkeypatch):
    from markdown_it.ruler import Ruler

    from course.content import prose

    parser = prose._markdown.__wrapped__()
    monkeypatch.delattr(Ruler, "__compile__")
    assert parser.parse("# A\n\n> - *b* `c`\n\n| d |\n|---|\n| e |")
