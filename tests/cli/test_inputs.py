import os
import threading
from argparse import Namespace

import pytest

from course.cli.amounts import count_from
from course.cli.inputs import input_path
from course.errors import UserError


@pytest.fixture
def pipe(tmp_path):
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
