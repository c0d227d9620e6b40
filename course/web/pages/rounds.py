"""A round of questions: a quiz, a practice, the exam or the placement quiz, and its result."""

from contextlib import suppress
from dataclasses import replace

from starlette.responses import Response
from starlette.routing import Route

from course.errors import UserError
from course.i18n import say, t
from course.progress.class_database import NotSaved
from course.quiz.grading import grade, typed_value
from course.study import fair_rounds, rounds
from course.study.destination import Destination
from course.study.next_step import next_step
from course.study.sitting import Sitting
from course.study.wording import (
    after_round,
    exam_can_do,
    menu_before,
    option_notes,
    round_note,
    round_title,
    score_text,
    verdict,
)
from course.web.answers import posted_response
from course.web.limits import Refused
from course.web.visits import Endpoint, Visit, student_page


def _go_to(visit: Visit, sitting: Sitting) -> Response:
    visit.student_state.opened("round", sitting.round.id, lambda: sitting)
    return visit.redirect(f"/round/{sitting.round.id}")


def _opener(destination: Destination) -> Endpoint:
    @student_page
    def open_round(visit: Visit) -> Response:
        named = replace(destination, name=visit.param("name"), retake=bool(visit.query("retake")))
        try:
            named.verify(visit.room.course)
        except UserError as error:
            raise Refused(404, "web.not_found") from error
        if menu := menu_before(visit.study, named):
            title, choices = menu
            picks = {f"{choice.minutes}.{choice.fresh:d}": choice for choice in choices}
            if visit.field("exam") not in picks:
                return visit.render(
                    "round_menu.html", kind=named.kind, title=title, choices=choices
                )
            named = picks[visit.field("exam")]
        return _go_to(visit, fair_rounds.open_round(visit.study, named))

    return open_round


def _saved(visit: Visit) -> Sitting:
    if (sitting := fair_rounds.saved_round(visit.study, visit.param("id"))) is None:
        raise Refused(404, "web.not_found")
    return sitting


@student_page
def round_page(visit: Visit) -> Response:
    sitting = visit.student_state.opened("round", visit.param("id"), lambda: _saved(visit))
    visit.student_state.is_at(Destination(sitting.round.kind, sitting.round.topic))
    if sitting.end_if_late():
        visit.student_state.notice = t("study.time_up")
    fair_rounds.skip_what_is_held(sitting)
    if visit.field("do") == "again" and sitting.is_over:
        return _go_to(visit, fair_rounds.begun(rounds.again(sitting)))
    if not visit.is_post:
        return _result(visit, sitting) if sitting.is_over else _question(visit, sitting)
    try:
        if not sitting.is_over and visit.field("turn") == sitting.turn:
            _act(visit, sitting, visit.field("do"))
    except UserError as error:
        return _question(visit, sitting, say(error), 507 if isinstance(error, NotSaved) else 422)
    return visit.reopen()


def _act(visit: Visit, sitting: Sitting, action: str) -> None:
    if action in ("", "answer") and not sitting.answered:
        sitting.submit(posted_response(visit, sitting.drawn))
    elif action in sitting.possible():
        steps = {
            "pass": lambda: sitting.submit(None),
            "next": sitting.advance,
            "hint": sitting.try_with_hint,
            "solution": sitting.show_solution,
            "variant": sitting.try_variant,
        }
        steps.get(action, lambda: None)()


def _question(visit: Visit, sitting: Sitting, problem: str = "", status: int = 200) -> Response:
    with suppress(NotSaved):
        sitting.save_time()
    drawn, possible = sitting.drawn, sitting.possible()
    return visit.render(
        "question.html",
        status,
        sitting=sitting,
        title=round_title(sitting),
        drawn=drawn,
        result=sitting.result,
        possible=possible,
        notes=option_notes(drawn) if "options" in possible else None,
        problem=problem,
        stands=round_note(sitting),
    )


def _result(visit: Visit, sitting: Sitting) -> Response:
    title = round_title(sitting)
    if visit.study.holds(sitting.round):
        return visit.render("held.html", title=title, sitting=sitting, step=next_step(visit.study))
    outcome = sitting.outcome()
    return visit.render(
        "result.html",
        title=title,
        outcome=outcome,
        verdict=verdict(sitting, outcome),
        is_graded=sitting.round.can_be_passed,
        topics=outcome.by_topic(visit.room.course.quiz_ids),
        offers=after_round(sitting, outcome),
        score=score_text(outcome),
        can_do=exam_can_do(sitting, outcome),
        misses=[(miss, grade(miss.drawn, miss.response)) for miss in outcome.misses],
    )


@student_page
def number_preview(visit: Visit) -> Response:
    unit = visit.query("unit")[:100]
    value = typed_value(visit.query("typed"), unit)
    return visit.render("typed_value.html", value=value, unit=unit)


ROUTES = [
    Route("/typed-value", number_preview),
    Route("/quiz/{name}", _opener(Destination("quiz"))),
    Route("/practice", _opener(Destination("practice"))),
    Route("/practice/{name}", _opener(Destination("practice"))),
    Route("/mistakes", _opener(Destination("practice", mistakes=True))),
    Route("/topics", _opener(Destination("practice", mistakes=None))),
    Route("/placement", _opener(Destination("placement"))),
    Route("/exam", _opener(Destination("exam")), methods=["GET", "POST"]),
    Route("/round/{id}", round_page, methods=["GET", "POST"]),
]
