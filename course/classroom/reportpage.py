"""The report as one HTML page that needs no other file, no script and no network."""

from collections import Counter
from functools import cache

from course.classroom import attendance, breakdown
from course.classroom.report import Report
from course.classroom.templates import filled
from course.i18n import say, t
from course.text.dates import time_text

_BANDS = 10
# So that what can be shown to the class, with no names, prints on one page.
_SHOWN = 5


def report_page(report: Report, vote_url: str = "") -> str:
    """With `vote_url`, each question has a button that posts its key there."""
    scores = [row.overall.percent for row in report.rows if row.overall.answered]
    bands = Counter(min(row.overall.percent * _BANDS // 100, _BANDS - 1) for row in report.rows)
    return filled(
        "classroom/report.html",
        word=cache(t),  # For the labels that are repeated in each student's row.
        say=say,
        time_text=time_text,
        breakdown=breakdown,
        attendance=attendance,
        report=report,
        vote_url=vote_url,
        assignment=report.assignment,
        mean=sum(scores) // len(scores) if scores else 0,
        blank=len(report.rows) - len(scores),
        complete=sum(row.overall.answered == row.overall.total for row in report.rows),
        late=[row for row in report.rows if row.is_late],
        bands=[(band * 100 // _BANDS, bands[band]) for band in range(_BANDS)],
        tallest=max(bands.values(), default=1),
        hardest=report.missed[:_SHOWN],
        beliefs=report.beliefs[:_SHOWN],
        day=max((row.at.astimezone().date().isoformat() for row in report.rows), default=""),
    )
