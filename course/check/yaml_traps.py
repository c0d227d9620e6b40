"""Finds YAML that loads, but not as it was meant or not on every computer."""

import re
from itertools import pairwise

import yaml

from course.check.findings import Findings
from course.text.files import read_text
from course.yamlfile.nodes import MAX_BYTES, Fields, Items, Node, Scalar
from course.yamlfile.problems import Origin


def check_yaml(root: Node, findings: Findings) -> None:
    """libyaml takes a `?` inside brackets, and some tabs. PyYAML built without it does not."""
    has_question_mark = False
    for node in root.walk():
        if not (isinstance(node, Items | Fields) and node.in_brackets):
            continue
        scalars = [child for child in node.children() if isinstance(child, Scalar)]
        for scalar in scalars + (node.keys if isinstance(node, Fields) else []):
            if not scalar.quoted and "?" in scalar.text:
                findings.add(scalar.origin, "check.question_mark")
                has_question_mark = True
        # Such a file still loads, so that work which was set with it keeps its options and marks.
        if cut := _number_cut_at_commas(scalars):
            text = ",".join(part.text for part in cut)
            findings.add(cut[0].origin, "check.comma", text=text[:80])
    if not has_question_mark:  # The Python parser stops at its first fault.
        _check_tabs(root.origin, findings)


def _check_tabs(file: Origin, findings: Findings) -> None:
    text = read_text(file.path, limit=MAX_BYTES).text
    try:
        if "\t" in text:  # It is ten times slower than libyaml.
            list(yaml.parse(text, yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        findings.add(Origin(file.path, line), "yaml.syntax.tab")


def _number_cut_at_commas(items: list[Scalar]) -> list[Scalar]:
    """The parts of the first, as in `[$2,500, $5,000]`. `[1,2,3]` has none: it is a plain list."""
    groups = [items[:1]]
    for before, after in pairwise(items):
        is_tight = before.span and after.span and after.span[0] == before.span[1] + 1
        if is_tight and before.text[-1:].isdigit() and after.text[:1].isdigit():
            groups[-1].append(after)
        else:
            groups.append([after])
    cut = next((group for group in groups if len(group) > 1), [])
    has_thousands = any(re.match(r"0\d", item.text) for item in cut[1:])
    is_plain_list = len(groups) == 1 and len(cut) > 2 and not has_thousands
    return [] if is_plain_list and cut[0].text.isdigit() else cut
