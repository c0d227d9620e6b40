"""Checks questions, over every variant that can be drawn."""

from collections.abc import Iterable, Mapping

from course.check.findings import Findings
from course.check.links import check_link, check_misconceptions, check_required
from course.check.model import holds_with_margin
from course.content.course import Course, Link
from course.content.data import as_text
from course.content.expressions.language import Expression, Scope
from course.content.expressions.values import Value
from course.content.identifiers import question_key
from course.content.questions import Question, Quiz, Sheet
from course.errors import Message
from course.quiz.drawn import Drawn
from course.quiz.variants import Variants, coinciding


def check_quiz(course: Course, quiz: Quiz, findings: Findings) -> None:
    findings.no_repeats(question.id for question in quiz.questions)
    _check_editions(course, quiz, findings)
    for question in quiz.questions:
        check_question(course, quiz, question, findings)
        for name in question.not_with:
            with findings.noting(name.origin):
                course.require_question(question_key(name, quiz.id))
        if question.page and question.is_in(course.outline.edition):
            check_required(course, Link.parse(question.page, quiz.id), question.origin, findings)
    answers = (answer for question in quiz.questions for answer in question.wrong)
    check_misconceptions(course, [a.misconception for a in answers if a.misconception], findings)


def _check_editions(course: Course, quiz: Quiz, findings: Findings) -> None:
    edition = course.outline.edition
    asked = {question.id for question in quiz.questions if question.is_in(edition)}
    if not asked:
        findings.add(quiz.origin, "content.all_retired")
    for question in quiz.questions:
        in_order = question.retired is None or question.since < question.retired <= edition
        if not (1 <= question.since <= edition and in_order):
            findings.add(question.origin, "content.bad_edition", edition=edition)
        if (heir := question.replaced_by) and (question.id in asked or heir not in asked):
            findings.add(heir.origin, "content.bad_replacement")


def check_question(course: Course, sheet: Sheet, question: Question, findings: Findings) -> None:
    if not question.ask.source.strip():
        findings.add(question.ask.origin, "check.empty_ask")
    for answer in (*question.right, *question.wrong):
        if answer.text and not answer.text.source.strip():
            findings.add(answer.origin, "check.empty_option")
    # Our own course explains every mistake. A teacher in a hurry need not.
    for answer in question.wrong if course.is_ours else ():
        if answer.why is None or not answer.why.source.strip():
            findings.add(answer.origin, "check.no_feedback")
    if question.page:
        check_link(course, Link.parse(question.page, sheet.id), question.origin, findings)
    variants, kept = Variants(course, sheet, question), []
    with findings.noting(question.origin):
        for number in variants.numbers():
            scope = variants.scope(number)
            if variants.is_wanted(scope):
                kept.append(number)
                names = variants.names(number)
                check_claims(question.claims, scope, findings, names)
                _check_answers(variants.build(number, scope), question, scope, names, findings)
        if not kept:
            findings.add(question.origin, "quiz.no_variant")
        if findings.kept_variants.setdefault(question.origin, kept) != kept:
            findings.add(question.origin, "check.variants_differ")


def check_claims(
    claims: Iterable[Expression],
    scope: Scope,
    findings: Findings,
    names: Mapping[str, Value] | None = None,
) -> None:
    for claim in claims:
        with findings.noting(claim.origin):
            if not scope.holds(claim):
                case = _case(scope, names or {})
                findings.add(claim.origin, "check.false_claim", name=claim.source, case=case)
            elif not holds_with_margin(claim, scope):
                case = _case(scope, names or {})
                findings.add(claim.origin, "model.thin_margin", name=claim.source, case=case)


def _check_answers(
    drawn: Drawn, question: Question, scope: Scope, names: Mapping[str, Value], findings: Findings
) -> None:
    case = _case(scope, names)
    if same := coinciding(drawn):
        first, second = (option.text.text for option in same)
        findings.add(question.origin, "check.coincide", first=first, second=second, case=case)
    elif fault := drawn.rules.fault(drawn, case):
        findings.add(question.origin, fault.key, warning=False, **fault.values)


def _case(scope: Scope, names: Mapping[str, Value]) -> Message:
    values = "".join(f", {name} = {as_text(value)[:30]}" for name, value in names.items())
    return Message("check.case", language=scope.context.language, values=values)
