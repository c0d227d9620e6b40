"""The report as one HTML page that needs no other file, no script and no network."""

from collections import Counter
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from course.classroom.report import Report
from course.i18n import language, say, t

_TEMPLATE = Path(__file__).parent / "report.html"
_BANDS = 10
# So that what can be shown to the class, with no names, prints on one page.
_SHOWN = 5


def report_page(report: Report) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    scores = [row.overall.percent for row in report.rows if row.overall.answered]
    bands = Counter(min(score * _BANDS // 100, _BANDS - 1) for score in scores)
    return environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        t=t,
        say=say,
        language=language(),
        report=report,
        assignment=report.assignment,
        mean=sum(scores) // len(scores) if scores else 0,
        complete=sum(row.overall.answered == row.overall.total for row in report.rows),
        bands=[(band * 100 // _BANDS, bands[band]) for band in range(_BANDS)],
        tallest=max(bands.values(), default=1),
        hardest=report.missed[:_SHOWN],
        beliefs=report.beliefs[:_SHOWN],
        day=max((row.at.date().isoformat() for row in report.rows), default=""),
    )
