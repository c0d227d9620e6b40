import json
import os
import threading
from argparse import Namespace
from pathlib import Path

import pytest

from course.budget import parts
from course.cli.amounts import count_from
from course.cli.inputs import input_path
from course.errors import UserError
from tests.support.documents import notebook, pdf, word
from tests.support.folders import write_files


@pytest.fixture
def pipe(tmp_path):
    if not hasattr(os, "mkfifo"):
        pytest.skip("Windows has no pipes among its files")

    def holding(text):
        path = tmp_path / "pipe"
        os.mkfifo(path)
        threading.Thread(target=path.write_text, args=(text,), daemon=True).start()
        return str(path)

    return holding


def test_a_percentage_is_a_share_or_is_refused():
    assert count_from(Namespace(reply="25%"), "reply", of=8000) == 2000
    assert count_from(Namespace(reply="12,5 %"), "reply", of=100) == 12
    for typed, whole in (("25%", None), ("101%", 8000)):
        with pytest.raises(UserError):
            count_from(Namespace(reply=typed), "reply", of=whole)


def test_a_pipe_can_stand_for_any_file(pipe):
    assert input_path(pipe("models: []")).read_text() == "models: []"


@pytest.fixture
def folder(installed, tmp_path, monkeypatch):
    files = {"a.txt": "one", "b.txt": "two words", "src/m.py": "x", "src/a/b/n.py": "y"}
    monkeypatch.chdir(write_files(tmp_path, {**files, "src/a/o.txt": "z"}))
    return tmp_path


def paths(outcome):
    return [file["path"] for file in outcome.json["files"]]


@pytest.mark.parametrize(
    "command", ["split", "compare -t mini", "chunk --size 9", "bpe train", "bpe encode", "count"]
)
def test_a_dash_is_standard_input(cli, folder, command):
    words = [*command.split(), "--json"]
    assert cli(*words, "-", stdin="la la la").json == cli(*words, stdin="la la la").json


def test_count_takes_files_pipes_and_standard_input_together(cli, folder, pipe):
    assert cli("count", "-q", "a.txt", "-", pipe("a b c"), stdin="d e").out == "6\n"
    assert "only once" in cli("count", "-", "-").err


def test_a_files_name_given_as_text_is_pointed_out(cli, folder):
    assert "-f a.txt" in cli("split", "a.txt").err
    assert cli("split", "c.txt").err == ""


def test_no_file_is_dropped(cli, folder):
    both = ["-f", "a.txt", "-f", "b.txt"]
    assert cli("split", *both, "--ids").out == cli("split", "one\ntwo words", "--ids").out
    lines = map(json.loads, cli("chunk", *both, "--size", "9", "--jsonl").out.splitlines())
    assert [(line["file"], line["text"]) for line in lines] == [
        ("a.txt", "one"),
        ("b.txt", "two words"),
    ]


def test_flags_take_percentages_and_the_languages_numbers(cli, folder):
    assert cli("chunk", "a", "--size", "200", "--overlap", "10%", "--json").json["overlap"] == 20
    assert cli("count", "a.txt", "--reply", "25%", "--json").json["window"]["reply"] == 50_000
    assert "$3.13 in" in cli("count", "a.txt", "--price-in", "3.125").out
    assert "two ways" in cli("count", "a.txt", "--price-in", "3,125").err


def test_two_stars_reach_every_level(cli, folder):
    assert paths(cli("count", "src/**/*.py", "--json")) == ["src/m.py", "src/a/b/n.py"]
    whole = (folder / "src/a/b/n.py").as_posix()
    assert paths(cli("count", f"{folder}/**/n.py", "--json")) == [whole]
    assert "No file matches" in cli("count", "src/**/*.rs").err


@pytest.mark.parametrize("pattern", ["src/a", "./src/a/", "a", "src/a/**", "**/a", "{}/src/a"])
def test_a_folder_is_excluded_however_it_is_written(cli, folder, pattern):
    assert paths(cli("count", "src", "--exclude", pattern.format(folder), "--json")) == ["src/m.py"]


def test_check_fails_only_when_it_does_not_fit(cli, folder):
    ran = [cli("count", "b.txt", "-q", "--check", "--window", size) for size in (3002, 3001)]
    assert [(each.status, each.out) for each in ran] == [(0, "2\n"), (1, "2\n")]


def test_lock_files_and_outputs_are_pointed_out(cli, folder):
    write_files(folder, {"uv.lock": "a1 " * 200, "n.ipynb": notebook("x", "b2 " * 200)})
    outcome = cli("count", ".", "--json")
    assert [bulk["what"] for bulk in outcome.json["bulk"]] == ["lock_files", "notebook_outputs"]
    assert all(word in outcome.err for word in ("uv.lock", "outputs", "--text-only"))
    assert cli("count", "n.ipynb", "--text-only", "-q").out == "1\n"


def test_documents_are_counted_and_chunked_as_extracted(cli, folder):
    write_files(folder, {"d/a.pdf": pdf("two words", ""), "d/b.docx": word("one")})
    files = cli("count", "d", "--json").json["files"]
    assert [(file["tokens"], file["extracted"]) for file in files] == [(2, "pdf"), (1, "docx")]
    assert files[0]["notices"][1]["what"] == "empty_pages"
    assert "d/a.pdf (extracted)" in cli("count", "d").out
    cut = cli("chunk", "--size", "9", "--json", stdin=word("one")).json
    assert (cut["chunks"][0]["text"], cut["extracted"]) == ("one", "docx")


def test_counting_nothing_but_skipped_files_is_an_error(cli, folder):
    write_files(folder, {"d/a.pdf": pdf(""), "d/b.bin": bytes(50)})
    outcome = cli("count", "d", "--json")
    assert (outcome.status, outcome.out) == (1, "")
    assert all(name in outcome.err for name in ("a.pdf", "b.bin"))


def test_cut_utf8_and_shift_jis_are_counted_with_a_notice(cli, folder):
    spanish, japanese = "¿Qué pasó allí?\n" * 9, "駅の近くで友達と昼ご飯を食べました。\n"
    for text, data, said in (
        (spanish + "\ufffd", (spanish + "ñ").encode()[:-1], "cut short"),
        (japanese, japanese.encode("shift_jis"), "--encoding"),
    ):
        outcome = cli("count", "-q", stdin=data)
        assert outcome.out == cli("count", "-q", stdin=text).out
        assert said in outcome.err


@pytest.mark.parametrize("name", ["mbert", "xlm-roberta"])
def test_a_chunk_fits_its_size_with_the_tokens_that_its_model_adds(cli, folder, name):
    cut = cli("chunk", "a " * 40, "--size", "12", "-t", name, "--json").json
    assert (cut["added_tokens"], [chunk["tokens"] for chunk in cut["chunks"]]) == (2, [10] * 4)
    assert "3 or more" in cli("chunk", "a", "--size", "2", "-t", name).err
    assert cli("chunk", "hola", "--size", "512", "--json").err == ""


@pytest.mark.parametrize("name", ["gpt2", "xlm-roberta"])
@pytest.mark.parametrize("shape", ["--json", "--ids", "--list", "--plain"])
def test_a_text_split_in_parts_prints_as_it_does_whole(cli, folder, monkeypatch, name, shape):
    words = ["split", "Un año más, 你好。y 🦙 otro día", "-t", name, shape]
    whole = cli(*words)
    monkeypatch.setattr(parts, "PART_CHARACTERS", 1)
    assert cli(*words) == whole


def test_progress_and_assignments_come_through_standard_input(cli, folder):
    assert cli("progress", "import", "-", stdin=cli("progress", "export", "-").out).status == 0
    made = cli("class", "assign", "what-is-a-token", "--json").json
    joined = cli("join", "-", "--name", "A", "--json", stdin=Path(made["path"]).read_bytes())
    assert joined.json["name"] == "A"
