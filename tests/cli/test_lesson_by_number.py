import pytest


def test_a_number_opens_the_lesson_that_list_gives_it(cli):
    fifth = cli("list", "--json").json["lessons"][4]
    assert f"Lesson 5: {fifth['title']}" in cli("lesson", "5", "--plain", stdin="q\n").out
    assert "Recap" in cli("lesson", "05", "--page", "recap", "--plain", stdin="q\n").out


def test_a_number_opens_that_lessons_quiz(cli):
    assert cli("quiz", "1", "--json").json["id"] == "what-is-a-token"


@pytest.mark.parametrize("number", ["0", "99"])
def test_a_number_out_of_range_says_which_there_are(cli, number):
    outcome = cli("lesson", number)
    assert outcome.status == 1
    assert f"no lesson {number}. They go from 1 to" in outcome.err
