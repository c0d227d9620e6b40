"""Runs the learner's file in a child process, and reads what came of it.

The limits guard against slips, such as an endless loop. They are no sandbox: the file is the
learner's own program, so only their own command or screen ever runs it.
"""

import json
import os
import re
import subprocess
import sys
from ast import literal_eval
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from course.bpe.simple import Pair
from course.errors import UserError
from course.paths import PACKAGE
from course.text.files import MEGABYTE, read_text
from course.workshop.steps import STEPS, Arguments

SECONDS_A_CALL = 2
SECONDS_TO_TRAIN = 30
SECONDS_IN_ALL = 120
MAX_MEMORY = 1_000 * MEGABYTE
_LOADING = ""

# What was printed, and by which line of the file.
Printed = list[tuple[int, str]]


@dataclass(frozen=True)
class Fault:
    """Why a step failed. `kind` and `mistake` name entries of the workshop's locale file."""

    kind: str
    # None if no function was running: the file itself does not load.
    arguments: Arguments | None = None
    got: Any = None
    line: int = 0
    detail: str = ""
    mistake: str = ""


@dataclass
class Outcome:
    source: str
    # Set when the file does not load, so that no step could be tried.
    load_fault: Fault | None = None
    faults: dict[str, Fault | None] = field(default_factory=dict)
    printed: dict[str, Printed] = field(default_factory=dict)
    learned: list[Pair] = field(default_factory=list)

    def passed(self, step: str) -> bool:
        return step in self.faults and self.faults[step] is None

    @property
    def current(self) -> str | None:
        """The first step that does not pass."""
        return next((step for step in STEPS if not self.passed(step)), None)


def check_file(path: Path, *, seed: int | None = None) -> Outcome:
    outcome = Outcome(read_text(path, limit=MEGABYTE).text)
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    # A step that has to be stopped ends its process, and the next steps get another.
    while not outcome.load_fault and (left := [s for s in STEPS if s not in outcome.faults]):
        _run(path, outcome, steps=left, seed=seed, seconds=SECONDS_A_CALL, train=None)
    return outcome


def train_with(path: Path, source: str, text: str, merges: int) -> Outcome:
    """Calls the learner's `train` once. What it returned is in `learned`."""
    outcome = Outcome(source)
    _run(path, outcome, steps=["train"], seed=0, seconds=SECONDS_TO_TRAIN, train=[text, merges])
    return outcome


def _run(path: Path, outcome: Outcome, *, steps: list[str], **settings: object) -> None:
    file = str(path.absolute())
    job = {"file": file, "source": outcome.source, "memory": MAX_MEMORY, "steps": steps}
    report = _child_report({**job, **settings})
    waiting, trying = [_LOADING, *steps], None
    events = [json.loads(line) for line in report.splitlines() if re.fullmatch("{.*}", line)]
    if not events:
        raise UserError("workshop.cannot_run")
    for event in events:
        trying = event.get("trying")
        if "done" in event:
            _note(outcome, waiting.pop(0), event["fault"], event["printed"])
            outcome.learned = [(left, right) for left, right in event.get("learned") or ()]
    if waiting and not outcome.load_fault:
        # What follows the last event is the stack that faulthandler wrote, innermost first.
        line = re.search(rf'{re.escape(path.name)}", line (\d+)', report)
        stopped = {
            "kind": "slow" if "Timeout" in report else "ended",
            "line": int(line[1]) if line else 0,
        }
        _note(outcome, waiting[0], {**stopped, "arguments": trying}, [])


def _child_report(job: dict[str, object]) -> str:
    # -P and -B: the current folder cannot shadow a module, and the learner's gets no cache.
    command = [sys.executable, "-P", "-B", "-m", "course.workshop.trial"]
    search_path = os.pathsep.join(filter(None, [str(PACKAGE.parent), os.environ.get("PYTHONPATH")]))
    try:
        report = subprocess.run(
            command,
            input=json.dumps(job).encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": search_path},
            timeout=SECONDS_IN_ALL,
        ).stdout
    except subprocess.TimeoutExpired as error:
        report = (error.stdout or b"") + b"\nTimeout"
    except OSError as error:
        raise UserError("workshop.cannot_run") from error
    return report.decode(errors="replace")


def _note(outcome: Outcome, step: str, found: dict[str, Any] | None, printed: list[Any]) -> None:
    fault = None
    if found:
        values = {key: literal_eval(found.get(key) or "None") for key in ("arguments", "got")}
        fault = Fault(**{**found, **values})
    outcome.printed[step] = [(line, text.rstrip("\n")) for line, text in printed]
    if step == _LOADING:
        outcome.load_fault = fault
    else:
        outcome.faults[step] = fault
