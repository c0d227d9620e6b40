"""Where a learner is on the course's short path. It loads no lesson, for the home screen's sake."""

from course.content.outline import ShortPath
from course.i18n import t
from course.study.study import Standing, Study

# The path's place is stored beside those of the lessons. With a space, it is no lesson's id.
PLACE_KEY = "short path"


def path_standing(study: Study) -> Standing:
    place = next((place for place in study.store.places() if place.lesson == PLACE_KEY), None)
    finished = place is not None and place.number >= place.pages
    return Standing(PLACE_KEY, place, finished, best=None, passed=False, has_quiz=False)


def was_left_midway(study: Study) -> bool:
    """Whether the path is what the learner last read, and has pages left."""
    standing = path_standing(study)
    is_latest = study.store.places()[-1:] == [standing.place]
    return is_latest and not standing.finished and bool(study.course.outline.short_path)


def path_about(path: ShortPath) -> str:
    return path.summary or t("path.about", n=len(path.pages))
