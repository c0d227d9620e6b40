"""A student's place in an assignment."""

from dataclasses import dataclass
from datetime import datetime

from course.classroom.assignment import Assignment
from course.classroom.students import Student


@dataclass(frozen=True)
class Enrolment:
    profile: str
    student: Student
    assignment: Assignment
    opened: datetime

    @property
    def seed(self) -> int:
        return self.assignment.seed_for(self.student.name)
