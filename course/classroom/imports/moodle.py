"""Reads Moodle XML. Entities are never expanded, and nothing outside the file is fetched."""

import re
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from course.classroom.imports.bank import (
    ANY_OTHER,
    FULL,
    Bank,
    BankAnswer,
    BankQuestion,
    Remark,
    add_typed,
    answer_number,
    limit_answers,
    moodle_number,
    true_or_false,
    truth_of,
)
from course.classroom.imports.markup import from_moodle
from course.errors import Message, UserError

_MAX_DEPTH = 50
_MAX_ELEMENTS = 300_000
_TYPES = ("multichoice", "truefalse", "shortanswer", "numerical", "matching", "match")
# Moodle fills these in unasked, and the course says as much itself.
_STOCK_FEEDBACK = re.compile(
    r"(your answer is|(su |tu )?respuesta( es)?) (in)?correct[a]?\.?", re.IGNORECASE
)
_STOCK_PARTLY = re.compile("(partially|parcialmente) correct", re.IGNORECASE)


def looks_like_xml(text: str) -> bool:
    return bool(re.match(r"\s*<(\?xml|!--|!DOCTYPE|quiz\b)", text, re.IGNORECASE))


def read_moodle_xml(text: str) -> Bank:
    root, lines = _parsed(text)
    if root.tag != "quiz":
        raise UserError("import.other_xml", tag=root.tag[:40])
    bank, category = Bank(), ""
    for element in root.iter("question"):
        if element.get("type") == "category":
            category = element.findtext("category/text", "").strip()
            continue
        with bank.question(lines[element], category) as found:
            _read_question(element, found)
    points = {each.text.strip().rstrip("0").rstrip(".") for each in _grades(root) if each.text}
    if len(points) > 1:
        bank.changes.append(Remark(lines[root], Message("import.changed.points")))
    return bank


def _grades(root: Element) -> list[Element]:
    kept = (each for each in root.iter("question") if each.get("type") in _TYPES)
    return [grade for question in kept for grade in question.findall("defaultgrade")]


class _TreeWithLines(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.tree, self.lines, self._depth = TreeBuilder(), dict[Element, int](), 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth += 1
        if self._depth > _MAX_DEPTH or len(self.lines) > _MAX_ELEMENTS:
            raise UserError("import.xml_too_big")
        line = self._locator.getLineNumber()  # type: ignore[attr-defined]
        self.lines[self.tree.start(name, dict(attrs))] = line

    def endElement(self, name: str) -> None:
        self._depth -= 1
        self.tree.end(name)

    def characters(self, content: str) -> None:
        self.tree.data(content)


def _parsed(text: str) -> tuple[Element, dict[Element, int]]:
    # The text is decoded by now, so the encoding that it declares no longer holds.
    text = re.sub(r"\A\s*<\?xml[^>]*>", lambda found: "\n" * found[0].count("\n"), text)
    handler = _TreeWithLines()
    try:
        parseString(text.encode(), handler)
    except DefusedXmlException as error:
        raise UserError("import.entities") from error
    except SAXParseException as error:
        raise UserError("import.broken_xml", line=error.getLineNumber()) from error
    return handler.tree.close(), handler.lines


def _read_question(element: Element, found: BankQuestion) -> None:
    kind = element.get("type", "")
    if kind in ("essay", "description"):
        raise UserError(f"import.why.{kind}")
    if kind not in _TYPES:
        raise UserError("import.why.other_type", type=kind[:40])
    if (element.findtext("image") or "").strip():
        raise UserError("import.why.media")
    asking = element.find("questiontext")
    default_format = "html" if asking is None else asking.get("format", "html")

    def prose(holder: Element | None, *, essential: bool = False) -> str:
        if holder is None:
            return ""
        text_format = holder.get("format", default_format)
        return from_moodle(_text_of(holder), text_format, found, essential=essential)

    def own(tag: str) -> str:
        text = prose(element.find(tag))
        return "" if _STOCK_FEEDBACK.fullmatch(text) else text

    found.name = element.findtext("name/text", "").strip()
    found.ask = prose(asking, essential=True)
    found.why = "\n\n".join(filter(None, (own("correctfeedback"), own("generalfeedback"))))
    found.otherwise = own("incorrectfeedback")
    partly = element.findtext("partiallycorrectfeedback/text", "")
    if partly.strip() and not _STOCK_PARTLY.search(partly):
        found.changes.append(Message("import.changed.partly_right"))
    found.hint = "\n\n".join(filter(None, map(prose, element.findall("hint"))))
    limit_answers(len(element.findall("answer")) + len(element.findall("subquestion")))
    answers = [
        (answer, moodle_number(answer.get("fraction") or "0"), prose(answer.find("feedback")))
        for answer in element.findall("answer")
    ]
    if kind == "multichoice":
        found.shape = "single" if _is_on(element, "single", default=True) else "several"
        found.answers = [
            BankAnswer(prose(a, essential=True), grade, why) for a, grade, why in answers
        ]
    elif kind == "truefalse":
        right = next((n for n, (_, grade, _) in enumerate(answers) if grade >= FULL), None)
        if right is None:
            raise UserError("import.why.no_right")
        # Old files name them in any language, and have the true one first.
        truth = truth_of(_text_of(answers[right][0]))
        if_wrong = next((why for n, (*_, why) in enumerate(answers) if n != right), "")
        is_true = right == 0 if truth is None else truth
        found.answers = true_or_false(is_true, answers[right][2], if_wrong)
    elif kind == "shortanswer":
        found.shape, found.case_matters = "shortanswer", _is_on(element, "usecase", default=False)
        for answer, grade, why in answers:
            add_typed(found, _text_of(answer), grade, why)
    elif kind == "numerical":
        found.shape = "numerical"
        found.unit = element.findtext("units/unit/unit_name", "").strip()
        for answer, grade, why in answers:
            if (text := _text_of(answer)) in (ANY_OTHER, ""):
                found.otherwise = why
                continue
            tolerance = abs(answer_number(answer.findtext("tolerance", "").strip() or "0", found))
            found.answers.append(BankAnswer(str(answer_number(text, found)), grade, why, tolerance))
    else:
        found.shape = "matching"
        for pair in element.findall("subquestion"):
            match = pair.findtext("answer/text", "").strip()
            found.answers.append(BankAnswer(prose(pair, essential=True), FULL, match=match))


def _text_of(holder: Element) -> str:
    """Files written by hand may have their HTML unescaped, or no <text> around a number."""
    if (text := holder.find("text")) is None:
        return (holder.text or "").strip()
    inner = "".join(tostring(child, encoding="unicode") for child in text)
    return ((text.text or "") + inner).strip()


def _is_on(element: Element, tag: str, *, default: bool) -> bool:
    written = element.findtext(tag, "").strip().lower()
    return written not in ("false", "0") if written else default
