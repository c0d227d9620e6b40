import pytest
from hypothesis import given
from hypothesis import strategies as st

from course import i18n
from course.content.course import Course
from course.quiz.seeded_random import roll, shuffled
from course.quiz.variants import MAX_VARIANTS, Variants, draw
from course.tokens.installed import InstalledTokenizers
from tests.support.courses import edit


def test_chance_is_the_same_on_every_python():
    assert roll(7, "one/bill") == 146781534599828
    assert shuffled("abcde", 7) == ["d", "a", "b", "c", "e"]


def test_a_seed_gives_the_same_quiz_in_either_language(small):
    course = Course(InstalledTokenizers(), small)

    def quiz(language, seed):
        with i18n.speaking(language):
            drawn = [draw(course, key, seed) for key in course.question_keys("one")]
        return [(d.values, [option.id for option in d.options]) for d in drawn]

    assert all(quiz("en", seed) == quiz("es", seed) for seed in range(10))
    assert quiz("en", 1) != quiz("en", 2)


def test_every_variant_and_position_comes_up(small):
    course = Course(InstalledTokenizers(), small)
    drawn = [draw(course, "two/double", seed) for seed in range(60)]
    assert {d.values["n"] for d in drawn} == {"3", "4", "5", "6"}
    assert {d.options.index(d.right_options[0]) for d in drawn} == {0, 1, 2}


def test_a_variant_whose_answers_coincide_is_never_asked(small):
    edit(small, "quizzes/two.yaml", "[3, 4, 5, 6]", "[2, 3]")
    course = Course(InstalledTokenizers(), small)
    assert {draw(course, "two/double", seed).values["n"] for seed in range(20)} == {"3"}


def test_a_huge_template_is_sampled(small):
    numbers = list(range(3, 1000))
    edit(small, "quizzes/two.yaml", "[3, 4, 5, 6]", f"{numbers}\n      m: {numbers}")
    assert (
        len(set(Variants.of(Course(InstalledTokenizers(), small), "two/double").numbers()))
        == MAX_VARIANTS
    )


def test_an_order_question_never_starts_solved(small):
    course = Course(InstalledTokenizers(), small)

    @given(st.integers(0, 10**9))
    def check(seed):
        drawn = draw(course, "one/stages", seed)
        assert tuple(option.id for option in drawn.options) != drawn.right_response

    check()


@pytest.mark.parametrize(
    "last",
    [
        ("All of the above", "None of the above"),
        ("Todas las anteriores", "Ninguna de las anteriores"),
        ("Any of the above", "Neither of the above"),
        ("Cualquiera de las anteriores", "Ninguna de las anteriores"),
    ],
)
@pytest.mark.parametrize("key", [0, 1])
def test_options_about_those_above_stay_below_them_whichever_is_right(small, last, key):
    written = f"- {{id: q, ask: Which, right: {last[key]}, wrong: [Red, Green, {last[1 - key]}]}}"
    (small / "quizzes" / "own.yaml").write_text(written, encoding="utf-8")
    course = Course(InstalledTokenizers(), small)
    orders = {tuple(o.text.text for o in draw(course, "own/q", seed).options) for seed in range(20)}
    assert orders == {("Red", "Green", *last), ("Green", "Red", *last)}
