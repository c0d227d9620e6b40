import io
import json
import shutil
import zipfile
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from course.errors import UserError
from course.i18n import say
from course.tokens.installed import InstalledTokenizers
from course.tokens.packs import FORMAT, MANIFEST, import_from
from course.tokens.sources import SOURCES
from course.tokens.storage import own_path, sha256
from tests.support.vocabularies import VOCABULARIES

TINY = json.dumps(
    {"version": "1.0", "model": {"type": "BPE", "vocab": {"a": 0, "aa": 1}, "merges": [["a", "a"]]}}
).encode()
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from([FORMAT, "hf:a/b", "gpt2", "0", sha256(TINY)]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["tokenizer", "path", "sha256"]), inner)
    ),
)


def packed(*entries, **changes):
    buffer = io.BytesIO()
    files = [
        {"tokenizer": name, "path": str(number), "sha256": sha256(data)}
        for number, (name, data) in enumerate(entries)
    ]
    with zipfile.ZipFile(buffer, "w") as pack:
        manifest = json.dumps({"format": FORMAT, "version": 1, "files": files} | changes)
        contents = {str(number): data for number, (_, data) in enumerate(entries)}
        for name, content in (contents | {MANIFEST: manifest}).items():
            pack.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@cache
def real(name, index=0):
    return (VOCABULARIES / name / SOURCES[name].files[index].name).read_bytes()


@pytest.fixture
def take(cli, tmp_path):
    def run(data):
        (tmp_path / "file").write_bytes(data)
        return cli("vocab", "import", tmp_path / "file")

    return run


def test_a_pack_carries_vocabularies_to_another_machine(cli, home, tmp_path, monkeypatch):
    shutil.copytree(VOCABULARIES / "gpt2", home / "vocab" / "gpt2")
    own_path("hf:a/b").parent.mkdir(parents=True)
    own_path("hf:a/b").write_bytes(TINY)
    pack = tmp_path / "stick" / "vocabularios.zip"
    assert cli("vocab", "pack", pack, "--json").json["tokenizers"] == ["gpt2", "hf:a/b"]
    assert cli("vocab", "pack", pack).status == 0
    monkeypatch.setenv("TOKENTUTOR_HOME", str(tmp_path / "student"))
    assert cli("vocab", "import", pack.parent).out == "Imported gpt2.\nImported hf:a/b.\n"
    assert cli("split", "hello world", "--json").json["ids"] == [31373, 995]
    assert cli("split", "aaa", "-t", "hf:a/b", "--json").json["ids"] == [1, 0]
    assert cli("vocab", "import", pack, "--json").json["unchanged"] == ["gpt2", "hf:a/b"]
    piped = cli("vocab", "import", "-", "--json", stdin=pack.read_bytes())
    assert piped.json["unchanged"] == ["gpt2", "hf:a/b"]


def test_there_may_be_nothing_to_pack(cli, tmp_path):
    assert "vocab get o200k_base" in cli("vocab", "pack", tmp_path / "pack.zip").err
    assert list(tmp_path.iterdir()) == []


def test_packing_never_overwrites_another_kind_of_file(cli, installed, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_bytes(b"mine")
    assert cli("vocab", "pack", notes).status == 1
    assert notes.read_bytes() == b"mine"


def test_files_in_a_folder_are_known_by_hash_whatever_their_names(cli, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "9b5ad71b").write_bytes(real("cl100k_base"))
    (tmp_path / "o200k_base.tiktoken").write_bytes(real("o200k_base")[::-1])
    (tmp_path / "encoder.json").write_bytes(real("gpt2"))
    result = cli("vocab", "import", tmp_path)
    assert (result.status, result.out) == (1, "Imported cl100k_base.\n")
    assert result.err == "gpt2 also needs its merges.txt.\n"
    assert InstalledTokenizers().names() == ["cl100k_base", "mini"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.rstrip(),
        lambda data: data.decode().encode("utf-16"),
    ],
)
def test_what_an_editor_does_to_a_file_is_undone(take, saved):
    assert take(saved(real("cl100k_base"))).status == 0
    assert own_path("cl100k_base", "cl100k_base.tiktoken").read_bytes() == real("cl100k_base")


def test_bad_entries_are_named_and_the_rest_is_taken(take, home):
    entries = [("cl100k_base", b"forged"), ("hf:../..", TINY), ("hf:a/c", b"{}"), ("hf:a/b", TINY)]
    result = take(packed(*entries))
    assert (result.status, result.out) == (1, "Imported hf:a/b.\n")
    assert [name in result.err for name, _ in entries] == [True, True, True, False]
    assert [path for path in home.rglob("*") if path.is_file()] == [own_path("hf:a/b")]


def test_a_different_copy_of_a_repository_is_kept(take):
    take(packed(("hf:a/b", TINY)))
    assert "was kept" in take(packed(("hf:a/b", TINY + b" "))).err
    assert own_path("hf:a/b").read_bytes() == TINY


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: b"", "holds no vocabulary"),
        (lambda: b"\x89PNG\xff", "holds no vocabulary"),
        (lambda: packed(("hf:a/b", TINY))[:-30], "cut short"),
        (lambda: packed(format="other"), "not a vocabulary pack"),
        (lambda: packed(version=2, files=None), "newer tokentutor"),
        (lambda: packed(*[("hf:a/b", b"")] * 101), "at most 100 files"),
        (lambda: packed(("hf:a/b", bytes(50_000_001))), "hf:a/b is damaged"),
    ],
)
def test_what_is_refused(take, home, make, said):
    result = take(make())
    assert (result.status, result.out) == (1, "")
    assert said in result.err
    assert list(home.iterdir()) == []


def imports_soundly_or_says_why(data, path):
    path.write_bytes(data)
    try:
        said = list(map(say, import_from(path).problems))
    except UserError as error:
        said = [say(error)]
    place = own_path("hf:a/b")
    if place.exists():
        assert place.read_bytes() == TINY
        place.unlink()
    else:
        assert said


@settings(max_examples=300)
@given(edits=st.lists(st.tuples(st.integers(0, 2000), st.binary(max_size=4)), max_size=4))
def test_a_pack_with_any_bytes_changed(tmp_path, edits):
    data = bytearray(packed(("hf:a/b", TINY)))
    for place, replacement in edits:
        start = place % len(data)
        data[start : start + max(len(replacement), 1)] = replacement
    imports_soundly_or_says_why(bytes(data), tmp_path / "pack")


@given(changes=st.dictionaries(st.sampled_from(["format", "version", "files"]), JSON))
def test_a_pack_with_any_manifest(tmp_path, changes):
    imports_soundly_or_says_why(packed(("hf:a/b", TINY), **changes), tmp_path / "pack")
