"""What the course promises of its own lessons and quizzes."""

import re
from collections import Counter
from itertools import islice, permutations
from statistics import mean

import pytest

from course.check import check_course
from course.content.course import Course, Link
from course.i18n import say, speaking
from course.quiz.selection import selected, without_clashes
from course.quiz.variants import Variants
from course.study.glossary import glossary
from course.tokens.installed import InstalledTokenizers
from tests.support import guessers

COURSE = Course(InstalledTokenizers())


def questions():
    return [
        Variants.of(COURSE, key) for name in COURSE.quiz_ids for key in COURSE.question_keys(name)
    ]


def test_check_passes_with_no_vocabulary():
    assert [say(problem.message) for problem in check_course(Course(InstalledTokenizers()))] == []


def test_the_recording_matches_the_real_tokenizers(installed):
    assert set(COURSE.recording.tokenizers) <= set(installed.names())
    assert [say(problem.message) for problem in check_course(Course(installed))] == []


@pytest.mark.parametrize("name", COURSE.lesson_ids)
def test_a_lesson_has_its_shape(name, language):
    lesson, quiz = COURSE.lesson(name), COURSE.quiz(name)
    activities = [page.activity for page in lesson.pages if page.activity]
    assert 5 <= sum(not page.optional for page in lesson.pages) <= 11
    assert 8 <= lesson.minutes <= 12
    assert lesson.pages[0].guess
    assert lesson.pages[-1].id == "recap"
    assert len(activities) >= 2
    assert all(len(activity.hints) >= 2 for activity in activities)
    assert quiz.asks == 10
    assert len(COURSE.question_keys(name)) >= 13, "a retake needs questions to spare"
    assert all(question.page and question.hint and question.why for question in quiz.questions)
    assert all(answer.misconception for question in quiz.questions for answer in question.wrong)
    # The home screen reads no further than these.
    heading = COURSE.heading(name)
    assert (heading.title, heading.minutes, heading.summary) == (
        lesson.title,
        lesson.minutes,
        lesson.summary,
    )
    assert COURSE.pass_mark(name) == (quiz.pass_mark or COURSE.outline.pass_mark)
    assert len(lesson.title) <= 34
    assert len(lesson.summary) <= 72


def test_no_term_or_misconception_is_defined_twice(language):
    terms = Counter(entry.term.lower() for entry in glossary(COURSE))
    ids = Counter(key for name in COURSE.lesson_ids for key in COURSE.lesson(name).misconceptions)
    assert [name for name, times in terms.items() if times > 1] == []
    assert [name for name, times in ids.items() if times > 1] == []


def test_a_seed_gives_the_same_options_and_key_in_either_language():
    def keys(code):
        with speaking(code):
            drawn = [variants.draw(seed) for variants in questions() for seed in range(5)]
        return [(d.key, [option.id for option in d.options], d.right_response) for d in drawn]

    assert keys("en") == keys("es")


def test_the_questions_are_many_varied_and_give_nothing_away(language):
    kinds, templates, luck = Counter(), Counter(), {"first": [], "longest": [], "shortest": []}
    part_of = {name: i for i, part in enumerate(COURSE.outline.parts) for name in part.lessons}
    for variants in questions():
        drawn = list(islice(variants.draws(0), 24))
        kinds[drawn[0].kind] += 1
        distinct = {(d.ask.text, *sorted(option.text.text for option in d.options)) for d in drawn}
        templates[part_of[drawn[0].topic]] += len(distinct) >= 20
        if drawn[0].kind == "choice":
            by_length = [sorted(d.options, key=lambda option: len(option.text.text)) for d in drawn]
            luck["first"].append(mean(variants.draw(seed).options[0].right for seed in range(5)))
            luck["shortest"].append(mean(options[0].right for options in by_length))
            luck["longest"].append(mean(options[-1].right for options in by_length))
    assert kinds.total() >= 210
    assert kinds["choice"] > kinds.total() / 2
    assert set(kinds) == {"choice", "multi", "number", "split", "merge", "order"}
    assert templates.total() >= 100
    assert min(templates.values()) >= 30
    assert max(map(mean, luck.values())) < 0.4


def test_guessing_from_the_wording_is_no_better_than_chance_and_no_worse(language):
    """Worse would be a tell too: a learner would soon pick the opposite."""
    choices = [list(islice(v.draws(0), 8)) for v in questions() if v.question.kind == "choice"]

    def score(guesser):
        return 100 * mean(mean(guesser(drawn, language) for drawn in some) for some in choices)

    chance = score(guessers.chance)
    for guesser in (guessers.echo, guessers.likeness):
        assert score(guesser) == pytest.approx(chance, abs=3), guesser.__name__
    for guesser in (guessers.caution, guessers.longest, guessers.shortest):
        assert score(guesser) == pytest.approx(chance, abs=5), guesser.__name__


def test_no_question_rests_on_a_page_for_programmers():
    for variants in questions():
        link = Link.parse(variants.question.page, variants.sheet.id)
        lesson = COURSE.lesson(link.lesson)
        assert not lesson.pages[lesson.page_index(link.page)].optional, variants.key


@pytest.mark.parametrize("name", COURSE.quiz_ids)
def test_a_round_is_full_whichever_questions_are_kept_apart(name):
    assert {len(selected(COURSE, name, seed)) for seed in range(30)} == {10}


def test_questions_with_the_same_stem_never_meet_in_a_round(language):
    """A stem is the same, too, if another holds it whole, up to its question mark."""
    stems = {
        variants.key: re.sub(r"[\W\d]+", " ", variants.draw(0).ask.text.rsplit("?", 1)[0].lower())
        for variants in questions()
    }
    alike = [(one, other) for one, other in permutations(stems, 2) if stems[one] in stems[other]]
    assert [pair for pair in alike if len(without_clashes(COURSE, pair)) == 2] == []
