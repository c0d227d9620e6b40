import shutil
import subprocess

import pytest

from course.budget.walk import walk
from tests.support.folders import write_files

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(folder, *words):
    command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", *words]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


def counted(folder):
    return {
        found.path.relative_to(folder).as_posix() for found in walk([folder]) if not found.ignored
    }


@pytest.fixture
def repository(tmp_path):
    root = write_files(tmp_path / "r", {".gitignore": "*.log\nout/\n", "a.log": "", "out/kept": ""})
    git(root, "init")
    git(root, "add", "--force", ".")
    git(root, "commit", "-m", "Start")
    names = ["b.log", "out/x", "new/y.log", "new/ñ z", "new/deep/w.log", "logs/1.log", "own"]
    return write_files(root, {**dict.fromkeys(names, ""), ".git/info/exclude": "own\n"})


def test_what_git_lists_is_counted(repository):
    listed = git(repository, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    assert counted(repository) == set(listed.split("\0")[:-1])
    assert counted(repository) == {".gitignore", "a.log", "out/kept", "new/ñ z"}
    assert counted(repository / "new") == {"ñ z"}


def test_a_worktree_has_its_repositorys_rules_and_is_not_counted_with_it(repository):
    before = counted(repository)
    git(repository, "worktree", "add", "second")
    second = write_files(repository / "second", {"own": "", "fresh": ""})
    assert counted(second) == {".gitignore", "a.log", "out/kept", "fresh"}
    assert counted(repository) == before


def test_an_ignored_folder_is_counted_when_it_is_asked_for(repository):
    write_files(repository, {"new/out/a": "", "new/out/in/b": ""})
    assert counted(repository / "new/out") == {"a", "in/b"}
    assert counted(repository / "new/out/in") == {"b"}
