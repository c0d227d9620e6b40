"""Who is in a group: its roster, and letting in those who wait or were removed."""

from dataclasses import dataclass

from starlette.responses import Response
from starlette.routing import Route

from course.classroom.attendance import doubt_about, person_text
from course.classroom.matching import Match
from course.classroom.members import Member, State
from course.classroom.roster import Person, Roster, parse_roster
from course.classroom.spreadsheet import known_fields
from course.errors import Message, UserError
from course.i18n import say, t
from course.text.accents import folded
from course.web.room import GROUP
from course.web.teacher.pending import hold, take, uploaded
from course.web.visits import Visit, teacher_page


@dataclass(frozen=True)
class Doubt:
    member: Member
    says: Message
    # Who they may be.
    candidates: tuple[Person, ...]


def _doubt(member: Member, match: Match, missing: list[Person]) -> Doubt:
    says = doubt_about(member.name, match)
    if match.kind == "shared":  # The report's words speak of hand-ins.
        return Doubt(member, Message("board.roster.shared", **says.values), ())
    candidates = [match.person] if match.person else [p for p in match.candidates if p in missing]
    return Doubt(member, says, tuple(candidates))


def _people(visit: Visit, problem: str = "") -> Response:
    members = visit.room.served.members
    matching = visit.room.served.matching(everyone := members.all())
    missing = matching.missing if matching else []
    matches = zip(everyone, matching.matches, strict=True) if matching else ()
    return visit.render(
        "teacher/people.html",
        422 if problem else 200,
        problem=problem,
        members=sorted(everyone, key=lambda member: folded(member.name)),
        removed=members.all(State.REMOVED),
        roster=visit.room.served.roster,
        missing=missing,
        doubts=[_doubt(member, match, missing) for member, match in matches if match.is_doubtful],
        person_text=person_text,
    )


@teacher_page
def accept_match(visit: Visit) -> Response:
    served = visit.room.served
    member = next((m for m in served.members.all() if m.id == visit.field("student")), None)
    listed = served.roster.people if served.roster else ()
    person = next((each for each in listed if person_text(each) == visit.field("person")), None)
    if not (member and person):
        raise UserError("serve.no_student")
    served.accept_match(member, person)
    return visit.redirect(f"{visit.room.path}/people")


@teacher_page
def let_in(visit: Visit) -> Response:
    """The form names those that the teacher saw, so that nobody slips in with them."""
    room, members = visit.room, visit.room.served.members
    wanted, refused = visit.field("admit").split(), visit.field("refuse").split()
    for member in members.waiting + members.all(State.REMOVED):
        if member.id in wanted or member.id in refused:
            (members.let_in if member.id in wanted else members.remove)(member)
            room.events.publish(member.number, "admission")
    room.events.publish("teacher", "students")
    return visit.redirect(f"{room.path}/{'people' if visit.field('back') else ''}")


@teacher_page
def roster(visit: Visit) -> Response:
    """A new one is shown before it replaces the old one."""
    served, onward = visit.room.served, f"{visit.room.path}/people"
    if not visit.is_post:
        return visit.redirect(onward)
    if visit.field("pending") or visit.field("do") == "forget":
        served.keep_roster(take(visit) if visit.field("pending") else None)
        return visit.redirect(f"{onward}?done=saved")
    try:
        given = _posted_roster(visit)
    except UserError as error:
        return _people(visit, say(error))
    shown = {"roster": given, "old": served.roster, "fields": known_fields(given)}
    return visit.render("teacher/roster.html", pending=hold(visit, given), **shown)


def _posted_roster(visit: Visit) -> Roster:
    file, typed = uploaded(visit), visit.field("names")
    if bool(file) == bool(typed.strip()):
        raise UserError("board.roster.both" if file else "board.roster.nothing")
    return parse_roster(*file or (typed.encode(errors="replace"), t("board.roster.pasted")))


ROUTES = [
    Route(f"{GROUP}/people", teacher_page(_people)),
    Route(f"{GROUP}/match", accept_match, methods=["POST"]),
    Route(f"{GROUP}/let-in", let_in, methods=["POST"]),
    Route(f"{GROUP}/roster", roster, methods=["GET", "POST"]),
]
