"""One answer to "what next?", in its order."""

import shutil
from unittest.mock import patch

from course.classroom.assignment import Assignment
from course.classroom.students import Student
from course.content.course import Link
from course.study import rounds
from course.study.destination import Destination
from course.study.enrolled import Enrolment
from course.study.homework import close, homework
from course.study.lesson_flow import LessonFlow
from course.study.menus import home
from course.study.milestones import has_finished_course
from course.study.next_step import next_step
from course.study.overview import overview
from course.study.page_flow import flow_for
from course.study.progress_page import mastery_by_part, progress_page
from tests.support.courses import QUIZ_TWO, edit, play, read, study_of


def step(study):
    found = next_step(study)
    return found.kind, found.id


def assign(study, name, **what):
    assignment = Assignment(id=name, course="small", seed=1, **what)
    enrolment = Enrolment("", Student("0123abcd", "Ana"), assignment, study.clock())
    study.enrolments = [*(study.enrolments or ()), enrolment]


def finish(study):
    for name in study.course.lesson_ids:
        read(study, name)
        play(rounds.quiz(study, name))
    play(rounds.exam(study))


def test_it_leads_through_the_course_to_its_end(small):
    study = study_of(small)
    assert next_step(study).label == "Start: Lesson one"
    study.visit(study.course.lesson("one"), 0)
    assert next_step(study).label == "Continue: Lesson one"
    read(study, "one")
    assert step(study) == ("quiz", "one")
    play(rounds.quiz(study, "one"), miss=study.course.question_keys("one"))
    assert next_step(study).label == "Take the quiz again: Lesson one"
    play(rounds.quiz(study, "one"))
    assert step(study) == ("lesson", "two")
    play(rounds.quiz(study, "two"))
    assert step(study) == ("exam", "")
    play(rounds.exam(study))
    assert step(study) == ("done", "")


def test_a_lesson_is_read_when_its_required_pages_were(small):
    edit(small, "lessons/one.yaml", "  - id: try-it\n", "  - id: try-it\n    optional: true\n")
    study = study_of(small)
    LessonFlow(study, "one", "recap").save_place()
    assert step(study) == ("lesson", "one")
    assert study.read_links() == {Link("one", "recap")}
    LessonFlow(study, "one", "opening").save_place()
    assert step(study) == ("quiz", "one")


def test_a_look_aside_leaves_the_place_alone(small):
    study = study_of(small)
    LessonFlow(study, "one", "try-it").save_place()
    look = flow_for(study, Destination.of_link(Link("two", "only")))
    look.save_place()
    assert (look.turn_to(1), look.after) == (False, None)
    assert step(study) == ("lesson", "one")
    assert [place.lesson for place in study.store.places()] == ["one"]


def test_a_round_left_today_comes_first_and_tomorrow_the_practice_that_is_due(small):
    study = study_of(small)
    read(study, "one")
    left = play(rounds.quiz(study, "one"), miss=study.course.question_keys("one"), stop=2)
    assert next_step(study).label == "Continue: Quiz · Lesson one (2/6)"
    assert rounds.sitting_for(study, next_step(study).destination).round.id == left.round.id
    study.clock.skip(days=1)
    assert next_step(study).label == "Practice · 2 due"
    play(rounds.practice(study))
    assert next_step(study).destination.round == left.round.id


def test_a_running_exam_comes_before_what_is_owed(small):
    study = study_of(small)
    exam = play(rounds.exam(study, minutes=30), stop=1)
    assign(study, "week-1", lessons=("two",))
    assert next_step(study).destination.round == exam.round.id
    play(exam)
    assert step(study) == ("lesson", "two")


def test_assignments_lead_task_by_task_to_their_end_the_soonest_due_first(small):
    study = study_of(small)
    assign(study, "later", lessons=("one",))
    assign(study, "sooner", lessons=("two",), quizzes=("two",), due=study.clock())
    read(study, "two")
    assert step(study) == ("quiz", "two")
    play(rounds.sitting_for(study, next_step(study).destination), miss={"two/double"})
    assert step(study) == ("assignment", "sooner")
    close(study, homework(study)[0])
    assert step(study) == ("lesson", "one")
    read(study, "one")
    assert step(study) == ("assignment", "later")


def test_home_says_why_it_passes_over_lessons_until_the_advised_one_is_begun(small):
    study = study_of(small)
    play(rounds.placement(study), miss={"two/double"})
    assert home(study).lead == (
        "You start at lesson 2: in “Where to start” you knew the one before it."
    )
    read(study, "two")
    assert home(study).lead == ""


def test_it_follows_the_placement_and_does_not_come_back_for_what_was_known(small):
    study = study_of(small)
    play(rounds.placement(study), miss={"two/double"})
    assert step(study) == ("lesson", "two")
    read(study, "two")
    play(rounds.quiz(study, "two"))
    assert step(study) == ("exam", "")


def test_a_lesson_added_later_is_offered_and_takes_no_ending_away(small):
    finish(study_of(small))
    lesson = "title: Agents\npages: [{id: only, text: Loops.}]\n"
    (small / "lessons/new.yaml").write_text(lesson, encoding="utf-8")
    (small / "quizzes/new.yaml").write_text(QUIZ_TWO.replace("two", "new", 1), encoding="utf-8")
    edit(small, "lessons/course.yaml", "[one, two]", "[one, new, two]")
    study = study_of(small)
    study.clock.skip(hours=1)
    assert [standing.done for standing in study.standings()] == [True, False, True]
    assert has_finished_course(study, study.standings())
    assert next_step(study).label == "New lesson: Agents"
    assert [part.percent for part in mastery_by_part(study, overview(study))] == [100]
    read(study, "new")
    play(rounds.quiz(study, "new"))
    assert step(study) == ("done", "")


def test_a_passed_exam_alone_does_not_finish_the_course(small):
    study = study_of(small)
    play(rounds.exam(study))
    assert not has_finished_course(study, study.standings())


def test_a_course_with_no_quizzes_ends_with_its_last_page(small):
    shutil.rmtree(small / "quizzes")
    study = study_of(small)
    for name in study.course.lesson_ids:
        read(study, name)
    assert next_step(study).destination == Destination("ending", "whole course")


def test_a_days_first_step_does_not_read_the_whole_history(small, monkeypatch):
    study = study_of(small)
    read(study, "one")
    play(rounds.quiz(study, "one"), miss=study.course.question_keys("one"))
    study.clock.skip(days=1)
    reads, answers = [], study.store.answers
    monkeypatch.setattr(study.store, "answers", lambda of=None: reads.append(of) or answers(of))
    assert step(study) == ("practice", "") and None not in reads


def test_home_reads_only_enough_quizzes_to_know_that_a_round_is_due():
    study = study_of(None)
    for name in study.course.quiz_ids[:3]:
        play(rounds.quiz(study, name))
    study.clock.skip(days=30)
    study.course = study_of(None).course
    with patch.object(study.course, "quiz", wraps=study.course.quiz) as quiz:
        assert next_step(study).label == "Practice · more than 8 due"
    assert {call.args[0] for call in quiz.call_args_list} == {study.course.quiz_ids[0]}
    assert progress_page(study).entries[0].label == "Practice · 30 due"
