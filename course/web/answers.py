"""Reads the form that `templates/answers.html` draws for a question."""

from course.errors import UserError
from course.quiz.drawn import Drawn, Response
from course.web.visits import Visit

_LONGEST = 500


def posted_response(visit: Visit, drawn: Drawn) -> Response:
    """Raises UserError: what cannot be read is not a wrong answer.

    Options are sent by their place on the page, since their ids say which are right.
    """
    rules, given = drawn.rules, [value[:_LONGEST] for value in visit.fields("answer")]
    if rules.view == "cuts":
        return tuple(str(cut) for cut in range(1, len(drawn.subject)) if str(cut) in given)
    if rules.picks == "ordered":
        # Each option was given its rank, and the kind wants the options in order.
        ranks = [str(rank) for rank in range(1, len(drawn.options) + 1)]
        if sorted(given) != ranks:
            raise UserError("web.answer.rank_all")
        given = [str(given.index(rank) + 1) for rank in ranks]
    if not "".join(given).strip():
        raise UserError("web.answer.pick" if rules.picks else "web.answer.type")
    return rules.read(drawn, " ".join(given))
