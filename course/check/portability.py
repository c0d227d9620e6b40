"""Finds YAML that only libyaml reads. PyYAML built without it would refuse the file."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from course.check.findings import Findings
from course.text.files import read_text
from course.yamlfile.nodes import MAX_BYTES
from course.yamlfile.problems import Origin


def check_portable(path: Path, findings: Findings) -> None:
    """For a file that has loaded. The two parsers differ on `?` inside brackets, and on tabs."""
    if not hasattr(yaml, "CBaseLoader"):
        return
    text = read_text(path, limit=MAX_BYTES).text
    marks = list(_bare_question_marks(text))
    for line in marks:
        findings.add(Origin(path, line), "check.question_mark")
    # The Python parser is ten times slower, and stops at the first fault.
    if "\t" in text and not marks:
        try:
            list(yaml.parse(text, yaml.BaseLoader))
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            findings.add(Origin(path, line), "yaml.syntax.tab")


def _bare_question_marks(text: str) -> Iterator[int]:
    """The lines where an unquoted text inside `{ }` or `[ ]` holds one."""
    in_brackets = [False]
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            in_brackets.append(bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            in_brackets.pop()
        elif isinstance(event, yaml.ScalarEvent) and event.start_mark:
            is_bare = in_brackets[-1] and not event.style
            if is_bare and "?" in event.value:
                yield event.start_mark.line + 1
