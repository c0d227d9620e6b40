import pytest

from tests.support.classes import School


@pytest.fixture
def school(tmp_path, cli, monkeypatch):
    school = School(tmp_path, cli, monkeypatch)
    school.assign()
    return school
