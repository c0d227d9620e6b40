import pytest

from tests.support.courses import study_of, write_course


@pytest.fixture
def folder(tmp_path):
    return write_course(tmp_path / "course")


@pytest.fixture
def study(folder):
    study = study_of(folder)
    yield study
    study.store.close()
