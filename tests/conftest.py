import compileall
import gc
import io
import json
import os
import shutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

import course.ui  # noqa: F401 - sets Textual's environment before anything imports Textual
from course import i18n
from course.cli import main
from course.content.files import CourseFiles
from course.paths import PACKAGE, bundled_course
from course.tokens.installed import InstalledTokenizers
from tests.support import vocabularies
from tests.support.courses import write_course
from tests.support.models import model_hub, real_model, tiny_model, tiny_published  # noqa: F401
from tests.support.pilots import make_pilots_ask_the_app

make_pilots_ask_the_app()
settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_sessionstart(session):
    # The app draws only what this stream can encode, and on Windows a pipe has a code page.
    sys.__stderr__.reconfigure(encoding="utf-8", errors="backslashreplace")
    if not hasattr(session.config, "workerinput"):
        vocabularies.prepare()
        # Hundreds of tests start a process, and each would otherwise compile the source anew.
        compileall.compile_dir(PACKAGE, quiet=1)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Tests of the app spend half their time waiting for it to settle, so each core takes two."""
    return min(2 * (os.cpu_count() or 1), 16)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A forgotten mark would go unnoticed on a computer that has Chromium."""
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


def pytest_collection_finish(session):
    """As the app does at its start: what the imports made is not searched for garbage again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def bundled_files_read_once():
    """They never change, and parsing them again for each command took a fifth of the suite."""
    first, begin = CourseFiles(bundled_course()), CourseFiles.__init__

    def sharing(files, *arguments, **options):
        begin(files, *arguments, **options)
        if files.folder == first.folder:
            files._read, files.warnings = first._read, first.warnings

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CourseFiles, "__init__", sharing)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Every test starts in English and offline, with an empty home and no vocabulary."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TOKENTUTOR_HOME", str(folder))
    monkeypatch.setenv("TOKENTUTOR_OFFLINE", "1")
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", str(folder / "no-cache"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for variable in ("NO_COLOR", "FORCE_COLOR", "TOKENTUTOR_VOCAB_URL"):
        monkeypatch.delenv(variable, raising=False)
    i18n.set_language("en")
    return folder


@pytest.fixture(scope="session")
def vocabulary_copy(tmp_path_factory):
    """On the disk that the homes are on, which a hard link cannot leave."""
    return shutil.copytree(vocabularies.VOCABULARIES, tmp_path_factory.mktemp("copy") / "vocab")


@pytest.fixture
def installed(home, vocabulary_copy):
    """Puts the real vocabularies in the home folder, as hard links, which Windows allows too."""
    shutil.copytree(vocabulary_copy, home / "vocab", copy_function=os.link)
    return InstalledTokenizers()


@pytest.fixture(params=list(i18n.LANGUAGES))
def language(request, home):
    i18n.set_language(request.param)
    return request.param


@pytest.fixture
def small(tmp_path):
    """The folder of a small course: see `support/courses.py`."""
    return write_course(tmp_path / "small")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs a command in this process: `cli("split", "hola", "--json").json`."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return run
