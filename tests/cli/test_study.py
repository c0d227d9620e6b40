import subprocess
import sys

import pytest

from course import __version__, paths
from course.cli.parser import COMMANDS
from course.settings import Settings, load_settings, save_settings


def test_list(cli, small):
    assert cli("list", "--json", "--course", small, "--lang", "es").json == {
        "lessons": [
            {"id": "one", "title": "Lección uno", "minutes": 5},
            {"id": "two", "title": "Lección dos", "minutes": 10},
        ],
        "quizzes": [{"id": "one", "questions": 6}, {"id": "two", "questions": 1}],
    }


def test_quiz_json_has_each_question_as_drawn_with_its_key(cli, small):
    def quiz(seed):
        return cli("--course", small, "quiz", "one", "--seed", seed, "--json").json["questions"]

    assert quiz(5) == quiz(5) != quiz(6)
    word = next(question for question in quiz(5) if question["id"] == "word")
    assert (word["kind"], word["ask"]) == ("choice", "What is a token?")
    assert sorted((o["text"], o["right"], o["why"]) for o in word["options"]) == [
        ("A piece of text", True, "It can be any piece."),
        ("A whole word", False, "Words can split."),
    ]


@pytest.mark.parametrize("command", ["lesson", "quiz", "practice"])
def test_an_unknown_id_suggests_the_nearest(cli, command):
    result = cli(command, "bpe-trainig")
    assert (result.status, result.out) == (1, "")
    assert "Did you mean “bpe-training”?" in result.err


def test_a_folder_that_is_not_a_course(cli, tmp_path):
    result = cli("list", "--course", tmp_path)
    assert (result.status, "is not a course" in result.err) == (1, True)


def test_the_glossary_is_searched_without_accents(cli, small):
    assert cli("--course", small, "--lang", "es", "glossary", "FUSION").out.startswith("fusión: ")
    assert cli("--course", small, "glossary", "zzz").status == 1


def test_the_language_follows_the_flag_then_the_saved_choice_then_the_locale(cli, monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_AR.UTF-8")
    assert cli("--help").out.startswith("uso:")
    save_settings(language="en")
    assert cli("--help").out.startswith("usage:")
    assert cli("list", "--help", "--lang=es").out.startswith("uso:")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_in_spanish(cli, command):
    result = cli("--lang", "es", command, "--help")
    assert result.status == 0
    assert not any(word in result.out for word in ("usage", "options", "show this", " the "))


def test_wrong_usage_exits_2_in_the_users_language(cli):
    result = cli("--lang", "es", "lesson")
    assert (result.status, "faltan estos argumentos" in result.err) == (2, True)


def test_settings_keep_what_a_later_release_added_and_damage_is_set_aside(home):
    path = paths.settings_file()
    path.write_text('{"version": 2, "theme": "light", "later": 1, "language": 5}', encoding="utf-8")
    save_settings(reduced_motion=True)
    assert load_settings() == Settings(theme="light", reduced_motion=True)
    assert '"later": 1' in path.read_text(encoding="utf-8")
    path.write_text("{cut", encoding="utf-8")
    save_settings(language="es")
    assert load_settings() == Settings(language="es")
    assert (home / "settings.json.damaged").read_text(encoding="utf-8") == "{cut"


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, check=True, cwd=paths.PACKAGE.parent
    )


@pytest.mark.parametrize("start", [["app.py"], ["-m", "course"]])
def test_each_way_to_start(start):
    assert python(*start, "--version").stdout == f"tokentutor {__version__}\n"


@pytest.mark.parametrize("words", [["--help"], ["list"], ["split", "hola"], ["progress"]])
def test_headless_commands_never_import_textual(words):
    imports = python("-X", "importtime", "-m", "course", *words).stderr
    assert "course.cli" in imports
    assert "textual" not in imports


def test_an_unknown_page_is_named_and_not_passed_over(cli, small):
    result = cli("--course", small, "lesson", "one", "--page", "recp")
    assert (result.status, result.out) == (1, "")
    assert "no page “recp”. Did you mean “recap”?" in result.err
