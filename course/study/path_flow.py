"""Taking the short path: chosen pages of several lessons, read as if they were one."""

from course.content.course import Course, Link
from course.content.lessons import Lesson, Page
from course.content.outline import ShortPath
from course.errors import UserError
from course.progress.records import Place
from course.study.destination import Destination
from course.study.lesson_flow import LessonFlow
from course.study.short_path import PLACE_KEY, path_standing
from course.study.study import Study


class PathFlow(LessonFlow):
    """Activities solved here count in their lessons. No lesson is moved on or finished by it."""

    def __init__(self, study: Study, *, seed: int | None = None) -> None:
        self.study = study
        links, standing = self._links, path_standing(study)
        super().__init__(study, links[0].lesson, leads_on=False, seed=seed)
        if (place := standing.place) and not standing.finished:
            left_on = Link.parse(place.page, "")
            self.turn_to(links.index(left_on) if left_on in links else place.number - 1)

    @property
    def _path(self) -> ShortPath:
        if (path := self.study.course.outline.short_path) is None:
            raise UserError("path.none")
        return path

    @property
    def _links(self) -> list[Link]:
        return [Link.parse(written, "") for written in self._path.pages]

    @property
    def title(self) -> str:
        return self._path.title

    @property
    def heading(self) -> str:
        return self.title

    @property
    def announcement(self) -> str:
        return self.title

    @property
    def pages(self) -> tuple[Page, ...]:
        return tuple(map(self._page_at, self._links))

    def _page_at(self, link: Link) -> Page:
        course = self.study.course
        course.require_page(link.lesson, link.page)
        return next(page for page in course.lesson(link.lesson).pages if page.id == link.page)

    def is_in(self, course: Course) -> bool:
        path = course.outline.short_path
        return path is not None and path.pages == self._path.pages and super().is_in(course)

    def lesson_of(self, page: Page) -> Lesson:
        link = next(link for link in self._links if self._page_at(link).origin == page.origin)
        return self.study.course.lesson(link.lesson)

    @property
    def index(self) -> int:
        return min(self._index, len(self._path.pages) - 1)

    @property
    def after(self) -> Destination:
        """The whole course in brief, to choose a lesson from."""
        return Destination("summary")

    def _first_index(self, page_id: str) -> int:
        return 0

    def turn_to(self, index: int) -> bool:
        links = self._links
        if index >= len(links):
            return False
        self._index = max(index, 0)
        self.lesson_id = links[self._index].lesson
        return True

    def save_place(self, index: int | None = None) -> None:
        pages, study = self._path.pages, self.study
        index = min(self.index if index is None else index, len(pages) - 1)
        page, at = str(pages[index]), study.clock()
        study.store.move_to(
            Place(lesson=PLACE_KEY, page=page, number=index + 1, pages=len(pages), at=at)
        )
