import pytest

from course.errors import UserError
from course.quiz.variants import draw
from course.study.votes import Votes
from tests.support.courses import study_of, write_course, wrong_response


@pytest.fixture
def course(tmp_path):
    return study_of(write_course(tmp_path / "course")).course


def test_answers_to_every_kind_of_question_are_counted(course):
    for key in course.question_keys("one"):
        drawn = draw(course, key, 1)
        given = [drawn.right_response] * 3 + [wrong_response(drawn), None]
        votes = Votes.of_responses(drawn, given)
        assert (votes.voters, votes.right, votes.unsure) == (5, 3, 1), key


@pytest.mark.parametrize("typed", ["3 12", " 3,12 ", "3; 12", "3 y 12", "3/12"])
def test_hands_are_read_in_the_order_shown(course, typed):
    drawn = draw(course, "one/word", 1)
    votes = Votes.of_hands(drawn, typed)
    assert ([votes.count(option) for option in drawn.options], votes.voters) == ([3, 12], 15)


@pytest.mark.parametrize("typed", ["", "3", "3 4 5", "-1 2", "1.5 2", "a b", "99999 1"])
def test_anything_but_a_count_for_each_option_is_refused(course, typed):
    with pytest.raises(UserError):
        Votes.of_hands(draw(course, "one/word", 1), typed)
