"""A student's place in an assignment."""

from dataclasses import dataclass
from datetime import datetime

from course.classroom.assignment import Assignment
from course.classroom.students import Student
from course.content.course import Course


@dataclass(frozen=True)
class Enrolment:
    profile: str
    student: Student
    assignment: Assignment
    opened: datetime

    @property
    def seed(self) -> int:
        return self.assignment.seed_for(self.student.name)

    def is_on(self, course: Course) -> bool:
        """False where it has material of its own, and other material is open."""
        return course.is_editable or course.material == self.assignment.material
