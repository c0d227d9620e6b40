"""A learner's past answers, as they bear on today's bank of questions."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from course.content.course import Course
from course.progress.records import Answer


def carried_over(course: Course, answers: Iterable[Answer]) -> list[Answer]:
    """An answer to a retired question counts for the one that replaced it."""

    @cache
    def heir(key: str) -> str:
        question = course.question(key)
        replaced_by = question and question.replaced_by
        return f"{key.partition('/')[0]}/{replaced_by}" if replaced_by else key

    return [
        answer
        if (key := heir(answer.question)) == answer.question
        else replace(answer, question=key)
        for answer in answers
    ]
