"""A bare number or a verdict is never a guess, and no command costs the user a file."""

import io
import json
import sys

import pytest

from course.budget.bodies.reading import BrokenJson, read_bodies
from course.budget.chunks import chunk_text
from course.cli import main
from course.text.files import MAX_FILE_BYTES

ASK = {"role": "user", "content": "Invent a tea."}


@pytest.mark.parametrize(
    "command",
    [
        *("count -q", "count --check", "count -q --model gpt-4", "context --check --window 9k"),
        "split --ids",
    ],
)
def test_an_unlabelled_result_takes_no_stand_in(cli, command):
    refused = cli(*command.split(), stdin="hola")
    assert (refused.status, refused.out) == (1, "")
    assert "vocab get" in refused.err and "-t mini" in refused.err
    assert cli(*command.split(), "-t", "mini", stdin="hola").status == 0


@pytest.mark.parametrize("command", ["count", "context", "chunk --size 9", "split", "bpe encode"])
def test_a_stand_in_is_marked_as_an_estimate(cli, command):
    assert cli(*command.split(), "--json", stdin="hola").json["estimate"] is True
    assert not cli(*command.split(), "--json", "-t", "mini", stdin="hola").json.get("estimate")


def test_a_check_fails_for_skipped_text_but_not_for_a_picture(cli, tmp_path):
    (tmp_path / "a.txt").write_text("hola")
    (tmp_path / "b.png").write_bytes(bytes(range(256)))
    check = ("count", tmp_path, "--check", "-t", "mini")
    assert cli(*check).status == 0
    with (tmp_path / "big.log").open("wb") as big:
        big.truncate(MAX_FILE_BYTES + 1)
    result = cli(*check)
    assert result.status == 1
    assert "It fits" not in result.out and "may not fit" in result.out
    assert json.loads(cli(*check, "--json").out)["window"]["fits"] is False


def test_a_check_fails_for_a_request_whose_history_is_elsewhere(cli):
    body = json.dumps({"input": "Hi", "previous_response_id": "resp_1"})
    result = cli("context", body, "--window", "9k", "--check", "-t", "mini")
    assert result.status == 1 and "could overflow" in result.err


def counted(cli, **body):
    return cli("context", json.dumps(body), "--json", "-t", "mini").json


def test_a_compaction_block_replaces_all_before_it_but_the_system_prompt(cli):
    def reply(*blocks):
        return {"role": "assistant", "content": list(blocks)}

    old = {"type": "text", "text": "An old and long turn. " * 99}
    summary = {"type": "compaction", "content": "We spoke of tea."}
    whole = [{"role": "user", "content": [old]}, reply(old, summary), ASK]
    compacted = counted(cli, system="Be brief.", messages=whole)
    short = counted(cli, system="Be brief.", messages=[reply(summary["content"]), ASK])
    assert (compacted["prompt_tokens"], compacted["left_out"]) == (short["prompt_tokens"], [])
    failed = [whole[0], reply({"type": "compaction", "content": None}), ASK]
    assert counted(cli, messages=failed)["prompt_tokens"] > 99


def test_geminis_response_schema_is_not_input(cli):
    config = {"responseSchema": {"type": "string", "description": "The name on the label"}}
    with_schema = counted(cli, contents="Hi", generationConfig=config)
    assert with_schema == counted(cli, contents="Hi")


def test_what_claude_adds_for_a_schema_and_for_thinking_is_named(cli):
    form = {"format": {"type": "json_schema", "schema": {"type": "string"}}}
    result = counted(cli, messages=[ASK], output_config=form, thinking={"type": "adaptive"})
    assert {part["why"] for part in result["left_out"]} == {"schema_prompt", "thinking_prompt"}
    assert counted(cli, messages=[ASK], thinking={"type": "disabled"})["left_out"] == []


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [
        ("{“model”:“gpt-4o”,“messages”:[]}", 1, 2),
        ("```json\n{\n «model»: «gpt-4o»}\n```", 3, 2),
        ('{model: "gpt-4o", messages: []}', 1, 2),
        (r"{\"model\": \"gpt-4o\"}", 1, 2),
        ('{ // mine\n"model": "gpt-4o"}', 1, 3),
        ('"model": "gpt-4o", "messages": []}', 1, 8),
    ],
)
def test_what_is_meant_as_json_and_is_broken_is_refused_with_the_place(cli, text, line, column):
    with pytest.raises(BrokenJson) as caught:
        read_bodies(text)
    assert caught.value.message.values == {"line": line, "column": column}
    assert "--as-text" in cli("context", text).err
    assert cli("context", text, "--as-text").status == 0


@pytest.mark.parametrize("text", ["{name}, hola", "[INST] hola", "“Model”, she said", "{a: 1}"])
def test_prose_that_starts_like_json_is_prose(text):
    assert read_bodies(text)[0].is_text


@pytest.mark.parametrize("overlap", [0, 35])
@pytest.mark.parametrize(
    "row",
    [
        "| opt_{0} | Sets the limit. Use it with care, e.g. in tests. | {0},120 |\n",
        "opt_{0} | Sets the limit. Use it with care. | {0}\r\n",
        "opt_{0}\tSets the limit. Use it with care.\t{0}\n",
        '{0},"Sets the limit. Use it with care, please.",{0}\n',
        "<tr>\n<td>{0}</td>\n<td>Sets it. Take care.</td>\n</tr>\n",
    ],
)
def test_a_row_that_fits_is_not_cut(installed, row, overlap):
    rows = [row.format(n) for n in range(30)]
    whole = {each.strip() for each in rows}
    for size in range(40, 90, 7):
        for chunk in chunk_text("".join(rows), installed.load("o200k_base"), size, overlap):
            held = sum(len(each.split()) for each in whole if f"\n{each}" in f"\n{chunk.text}")
            assert held == len(chunk.text.split()), (size, chunk.text)


WRITERS = [
    *(
        f"export what-a-call-costs --variants 1 --format {to} -o"
        for to in ("gift", "moodle", "qti")
    ),
    "bpe train aaab --save",
    "class worksheet --versions 1 -o",
]


@pytest.mark.parametrize("command", WRITERS)
def test_only_a_commands_own_output_is_replaced_unasked(cli, tmp_path, command):
    path, mine = tmp_path / "mine.html", "$CATEGORY: Unit 1\n\n::One::Yes?{T}\n"
    path.write_text(mine)
    refused = cli(*command.split(), path)
    assert (refused.status, "--force" in refused.err, path.read_text()) == (1, True, mine)
    assert cli(*command.split(), path, "--force").status == 0
    assert cli(*command.split(), path).status == 0


@pytest.mark.parametrize(("answer", "status"), [("Sí\n", 0), ("\n", 1)])
def test_a_terminal_is_asked(tmp_path, monkeypatch, answer, status):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    (path := tmp_path / "notes.txt").write_text("mine")
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    monkeypatch.setattr(sys, "stderr", Terminal())
    assert main(["bpe", "train", "aaab", "--save", str(path)]) == status
    assert "Replace it?" in sys.stderr.getvalue()
    assert (path.read_text() == "mine") == bool(status)
