import errno
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course.errors import UserError, os_cause
from course.i18n import say
from course.text.files import decode, read_text, repair, surprises, unused_path, write_file
from course.yamlfile.nodes import read_nodes
from course.yamlfile.problems import FileProblems
from tests.support.systems import not_on_windows

TEXT = "¿Cuánto costó la canción?\r\nUn año — 5 €.\n"


def refusal(call, *arguments, **options):
    with pytest.raises(UserError) as caught:
        call(*arguments, **options)
    return caught.value.message.key


@pytest.mark.parametrize(
    ("encoding", "guessed"),
    [
        ("utf-8", False),
        ("utf-8-sig", False),
        ("utf-16", False),
        ("utf-32", False),
        ("utf-16-le", True),
        ("utf-16-be", True),
        ("cp1252", True),
    ],
)
def test_every_usual_encoding_gives_the_same_text_with_its_line_ends(tmp_path, encoding, guessed):
    (tmp_path / "a.txt").write_bytes(TEXT.encode(encoding))
    decoded = read_text(tmp_path / "a.txt")
    assert decoded.text == TEXT
    assert [notice.key for notice in decoded.notices] == ["files.guessed"] * guessed


def test_a_named_encoding_overrides_the_guess():
    assert decode("año".encode("cp850"), name="a", encoding="cp850").text == "año"


@pytest.mark.parametrize(
    ("data", "encoding", "key"),
    [
        (b"%PDF-1.7 text", None, "files.document"),
        (b"PK\x03\x04word/", None, "files.document"),
        (bytes(range(256)) * 4, None, "files.binary"),
        ("hola".encode("utf-16"), "utf-8", "files.wrong_encoding"),
        (b"hola", "klingon", "files.unknown_encoding"),
        (b"hola", "base64", "files.unknown_encoding"),
    ],
)
def test_what_is_not_text_is_refused(data, encoding, key):
    assert refusal(decode, data, name="a", encoding=encoding) == key


def test_what_is_not_a_readable_file_is_refused(tmp_path):
    (tmp_path / "big").write_bytes(b"a" * 11)
    assert refusal(read_text, tmp_path / "big", limit=10) == "files.too_big"
    for path in (tmp_path, tmp_path / "none", tmp_path / "a\0b"):
        assert refusal(read_text, path) == "files.unreadable"
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        assert refusal(read_text, tmp_path / "pipe") == "files.not_regular"


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"a\0b\0"]), st.binary())
def test_any_bytes_give_sound_text_or_a_message(start, data):
    try:
        text = decode(start + data, name="a").text
    except UserError:
        return
    assert text.encode().decode() == text


def test_a_lone_surrogate_is_repaired_aloud_and_a_pair_quietly():
    assert (repair("a\ud800").text, len(repair("a\ud800").notices)) == ("a\ufffd", 1)
    assert (repair("\ud83e\udd99").text, repair("\ud83e\udd99").notices) == ("🦙", ())


def test_what_changes_a_count_unseen_is_pointed_out():
    assert [m.key for m in surprises("cancio\u0301n\r\n")] == ["files.crlf", "files.decomposed"]
    assert surprises("canción\n") == []


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    write_file(tmp_path / "a.txt", "ñ\n")
    assert refusal(write_file, tmp_path / "a.txt" / "b", "x") == "files.unwritable"
    assert [path.read_bytes() for path in tmp_path.iterdir()] == ["ñ\n".encode()]
    assert unused_path(tmp_path / "a.txt").name == "a-2.txt"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("común", "cp1252"),
        ("Jesús;12", "cp1252"),
        ("Raúl Pérez;8", "cp1252"),
        ("Ángel Álvarez;8", "cp1252"),
        ("Íñigo Ruiz\r\n", "cp1252"),
        ("山田太郎;8", "shift_jis"),
        ("안녕하세요", "cp949"),
        ("x" * 300_000 + " año", "cp1252"),
        ("\x1b[31mLa prueba falló\x1b[0m", "cp1252"),
        ("\x1b[31mfalló\x1b[0m", "utf-8"),
        ("Завтра будет дождь.", "cp1251"),
        ("id;город;сумма\n" + "1024;Москва;15,60\n" * 9, "cp1251"),
        ("明日は雨が降ります。", "shift_jis"),
        ("明天会下雨，记得带伞。", "gbk"),
    ],
    ids=lambda value: ascii(value[:9]),
)
def test_a_guess_is_right(text, encoding):
    assert decode(text.encode(encoding), name="a").text == text


@pytest.mark.parametrize(
    ("data", "encoding", "text"),
    [
        ("más\nañ".encode()[:-1], None, "más\na\ufffd"),
        (b"m\xc3\xa1s\n\xff y", "utf-8", "más\n\ufffd y"),
        ("a\nhola".encode("utf-16")[:-1], None, "a\nhol\ufffd"),
    ],
)
def test_a_broken_character_is_read_past_and_told(data, encoding, text):
    decoded = decode(data, name="a", encoding=encoding)
    (notice,) = decoded.notices
    assert (decoded.text, notice.values["n"], notice.values["line"]) == (text, 1, 2)


@pytest.mark.parametrize("mode", [0o600, 0o664])
@not_on_windows("Windows has no such permission bits")
def test_writing_onto_a_link_keeps_the_link_and_the_mode(tmp_path, mode):
    real, link = tmp_path / "real", tmp_path / "link"
    link.symlink_to("real")
    write_file(link, "old")
    real.chmod(mode)
    write_file(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", mode)


def test_a_course_file_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "a.yaml").write_bytes("title: Qué añ".encode()[:-1])
    with pytest.raises(FileProblems) as caught:
        read_nodes(tmp_path / "a.yaml", [])
    assert caught.value.problems[0].what.key == "files.cut_short"


def test_a_refusal_to_open_on_windows_names_what_it_can_mean(tmp_path):
    def cause(path):
        error = PermissionError(errno.EACCES, "Permission denied", str(path))
        error.winerror = None
        return say(os_cause(error))

    assert cause(tmp_path) == "it is a folder"
    assert "close it" in cause(tmp_path / "roster.xlsx")


def test_a_file_that_excel_has_open_is_to_be_closed(tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (marks := tmp_path / "marks.csv").write_text("old")
    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(UserError) as caught:
        write_file(marks, "new")
    assert "Close it" in say(caught.value)
    assert [path.read_text() for path in tmp_path.glob("*marks*")] == ["old"]
