import pytest

from tests.support.walk import walk


@pytest.mark.parametrize("seed", [1, 2])
async def test_a_short_random_walk_never_crashes(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seen = await walk(300, seed, stay=12)
    assert seen.total() == 300
    assert {"HomeScreen", "LessonScreen", "LabScreen", "QuizScreen"} <= seen.keys()
