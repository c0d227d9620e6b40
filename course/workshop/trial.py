"""The child process: loads the learner's file, tries its functions, and reports a line at a time.

Its job comes as JSON on standard input. Values travel back as their `repr`, which the parent
reads with `literal_eval`, so nothing of the learner's runs there.
"""

import faulthandler
import io
import json
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from operator import index
from pathlib import Path
from types import ModuleType
from typing import Any, TextIO

from course.workshop.mistakes import MISTAKES, RAISING
from course.workshop.steps import STEPS, Arguments, Step, smaller

MAX_PRINTS = 5
MAX_SHOWN = 160
# No right result is nearly this long.
MAX_ITEMS = 2_000

Fault = dict[str, Any]


class Prints(io.TextIOBase):
    """Keeps the first few things that the learner's file prints, each with its line."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._line_is_open = False
        self.kept: list[list[Any]] = []

    def write(self, text: str) -> int:
        if self._line_is_open:
            self.kept[-1][1] = (self.kept[-1][1] + text)[:MAX_SHOWN]
        elif len(self.kept) < MAX_PRINTS:
            self.kept.append([_own_line(traceback.walk_stack(None), self._file), text[:MAX_SHOWN]])
        else:
            return len(text)
        self._line_is_open = not text.endswith("\n")
        return len(text)

    def take(self) -> list[list[Any]]:
        kept, self.kept, self._line_is_open = self.kept, [], False
        return kept


class Trial:
    def __init__(self, file: str, seconds: float, channel: TextIO) -> None:
        self.file, self._seconds, self._channel = file, seconds, channel
        self.prints = Prints(file)
        self.module = ModuleType(Path(file).stem)

    def send(self, **event: object) -> None:
        print(json.dumps(event), file=self._channel, flush=True)

    @contextmanager
    def _timed(self, seconds: float) -> Iterator[None]:
        # It needs no interpreter lock, so it also ends a loop inside C, and it names the line.
        faulthandler.dump_traceback_later(seconds, file=self._channel, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()

    def load(self, source: str) -> Fault | None:
        self.module.__file__ = self.file
        sys.modules[self.module.__name__] = self.module
        sys.path.insert(0, str(Path(self.file).parent))
        try:
            with self._timed(self._seconds * 2):  # Its imports may take a while.
                exec(compile(source, self.file, "exec"), vars(self.module))
        except SyntaxError as error:
            if error.filename not in (self.file, None):
                return self._raised(error)
            return {"kind": "syntax", "line": error.lineno or 0, "detail": error.msg}
        except BaseException as error:
            return self._raised(error)
        return None

    def call(self, step: Step, arguments: Arguments) -> tuple[Any, Fault | None]:
        self.send(trying=repr(arguments))
        function, completed = getattr(self.module, step.name), step.completed(arguments)
        try:
            with self._timed(self._seconds):
                result = function(*completed)
                with suppress(TypeError):
                    return _plain(step, result), None
                return None, {"kind": "shape", "detail": repr(result)[:MAX_SHOWN]}
        except NotImplementedError:
            return None, {"kind": "unwritten"}
        except BaseException as error:
            mistake = RAISING.get((step.name, type(error).__name__), "")
            return None, {**self._raised(error), "mistake": mistake}

    def check(self, step: Step, seed: int) -> Fault | None:
        if not callable(getattr(self.module, step.name, None)):
            return {"kind": "missing"}
        cases = step.cases(seed)
        for number, arguments in enumerate(cases):
            if fault := self._fault(step, arguments):
                fault = self._shrunk(step, arguments, fault)
                if fault["kind"] == "wrong":
                    fault["mistake"] = self._mistake(step, cases[number:])
                return fault
        return None

    def _fault(self, step: Step, arguments: Arguments) -> Fault | None:
        earlier = self.prints.take()
        got, fault = self.call(step, arguments)
        printed = self.prints.take()
        self.prints.kept = earlier or printed
        if not fault and got != step.expected(arguments):
            fault = {"kind": "wrong", "got": repr(got)}
        return fault and {**fault, "arguments": repr(arguments), "printed": printed}

    def _shrunk(self, step: Step, arguments: Arguments, fault: Fault) -> Fault:
        while True:
            for candidate in smaller(arguments):
                found = self._fault(step, candidate)
                if found and found["kind"] == fault["kind"]:
                    arguments, fault = candidate, found
                    break
            else:
                return fault

    def _mistake(self, step: Step, cases: list[Arguments]) -> str:
        """One input could fit several mistakes by chance, so a name has to fit them all."""
        results = [(case, self.call(step, case)) for case in cases]
        for name, wrong_way in MISTAKES[step.name]:
            if all(fault or wrong_way(*step.completed(c)) == got for c, (got, fault) in results):
                return name
        return ""

    def _raised(self, error: BaseException) -> Fault:
        frames = list(traceback.walk_tb(error.__traceback__))[::-1]
        line, name = _own_line(iter(frames), self.file), type(error).__name__
        kinds = {"MemoryError": "memory", "RecursionError": "recursion", "EOFError": "input"}
        detail = f"{name}: {error}"[:MAX_SHOWN].removesuffix(": ")
        return {"kind": kinds.get(name, "raised"), "line": line, "detail": detail}


def _own_line(innermost_first: Iterator[tuple[Any, int]], file: str) -> int:
    return next((line for frame, line in innermost_first if frame.f_code.co_filename == file), 0)


def _plain(step: Step, result: Any) -> Any:
    """`result` in built-in types alone. Raises TypeError if it is not of the step's type."""

    def pair(value: Any) -> tuple[int, int]:
        if not isinstance(value, tuple) or len(value) != 2:
            raise TypeError
        return index(value[0]), index(value[1])

    item: Callable[[Any], Any] = pair if "tuple" in step.returns else index
    match step.returns.partition("[")[0], result:
        case "str", str():
            return str(result[:MAX_ITEMS])
        case "list", list():
            return [item(each) for each in result[:MAX_ITEMS]]
        case "dict", dict():
            return {item(key): index(n) for key, n in list(result.items())[:MAX_ITEMS]}
    raise TypeError


def _limit_memory(limit: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # The system's own limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))


def main() -> None:
    job = json.load(sys.stdin)
    # The report gets a descriptor of its own, so that no output of the learner's lands in it.
    channel = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    faulthandler.enable(channel)
    _limit_memory(job["memory"])
    trial = Trial(job["file"], job["seconds"], channel)
    sys.stdout = sys.stderr = trial.prints
    trial.send(started=True)
    fault = trial.load(job["source"])
    trial.send(done="", fault=fault, printed=trial.prints.take())
    if not fault and job["train"]:
        learned, fault = trial.call(STEPS["train"], tuple(job["train"]))
        trial.send(done="train", fault=fault, printed=[], learned=learned)
    elif not fault:
        for name in job["steps"]:
            fault = trial.check(STEPS[name], job["seed"])
            printed = trial.prints.take()
            trial.send(done=name, fault=fault, printed=(fault or {}).pop("printed", printed))
    os._exit(0)  # A thread that the learner's file started must not keep the process alive.


if __name__ == "__main__":
    main()
