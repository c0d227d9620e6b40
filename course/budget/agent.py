"""An agent at work on one task: every request that it sends, and what each costs.

A request is, in order: instructions and tools, the task, earlier steps, the newest tool result.
With a cache, what it shares with the start of the last request is read, and the rest is written.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from course.budget.spending import Costs, Counts, token_costs
from course.budget.tariff import MAX_TOKENS, MAX_TYPED_PRICE, Rules, check_range

Policy = Literal["nothing", "compact", "drop", "delegate"]
MAX_STEPS = 200
MAX_TOOLS = 200
TOKENS_A_TOOL = 500
# How many steps a second agent takes for one search, and the length of its report.
SEARCH_STEPS, REPORT = 8, 500


class Prompt(NamedTuple):
    """Tokens. `fixed` is the instructions and tools, and `new` the newest tool result."""

    fixed: int
    task: int = 0
    summary: int = 0
    history: int = 0
    new: int = 0


class Request(NamedTuple):
    prompt: Prompt
    counts: Counts
    costs: Costs
    # What sets it apart from an ordinary step, if anything.
    event: str = ""
    is_second_agent: bool = False
    # In a log, the seconds since the request that it continues.
    pause: float = 0


@dataclass(frozen=True)
class Run:
    requests: tuple[Request, ...]
    window: int
    # The size of the request that did not fit, with its reply, if the run ended so.
    refused: int = 0

    def costs(self, upto: int | None = None) -> Costs:
        return Costs().plus(*(request.costs for request in self.requests[:upto]))

    def sent(self, upto: int | None = None) -> int:
        return sum(request.counts.input for request in self.requests[:upto])

    @cached_property
    def total(self) -> Decimal:
        return self.costs().total

    @cached_property
    def largest(self) -> int:
        return max((request.counts.input for request in self.requests), default=0)


@dataclass(frozen=True, kw_only=True)
class Task:
    """Each step is one request that writes `reply` tokens, after which a tool returns `result`."""

    steps: int = 40
    instructions: int = 2000
    tools: int = 20
    brief: int = 200
    reply: int = 300
    result: int = 2000
    cache: bool = True
    # The cache expires after every so many steps. With 0, it never does.
    pause_every: int = 0
    # What is done about a prompt that is over `threshold`.
    policy: Policy = "nothing"
    threshold: int = 50_000
    summary: int = 2000
    window: int = 200_000
    price_in: Decimal = Decimal(3)
    price_out: Decimal = Decimal(15)

    def __post_init__(self) -> None:
        check_range("steps", self.steps, 1, MAX_STEPS)
        check_range("tools", self.tools, 0, MAX_TOOLS)
        check_range("pause_every", self.pause_every, 0, MAX_STEPS)
        for name in ("instructions", "brief", "reply", "result", "threshold", "summary", "window"):
            check_range(name, getattr(self, name), 1, MAX_TOKENS)
        for name in ("price_in", "price_out"):
            check_range(name, getattr(self, name), 0, MAX_TYPED_PRICE)


@lru_cache(maxsize=128)
def run_of(task: Task) -> Run:
    """It stops at the first request that does not fit the window."""
    fitting: list[Request] = []
    for request in _Agent(task).requests():
        if (size := request.counts.input + request.counts.output) > task.window:
            return Run(tuple(fitting), task.window, refused=size)
        fitting.append(request)
    return Run(tuple(fitting), task.window)


class _Agent:
    def __init__(self, task: Task) -> None:
        self._task, self._rates = task, Rules().model("", task.price_in, task.price_out)
        self._start = Prompt(task.instructions + task.tools * TOKENS_A_TOOL, task.brief)
        self._done = 0
        # The next prompt, and how much of it is in the cache, for the first agent and the second.
        self._prompts = [self._start, self._start]
        self._shared = [0, 0]
        self._has_expired = False

    def requests(self) -> Iterator[Request]:
        task = self._task
        while self._done < task.steps:
            prompt, event = self._prompts[0], ""
            if prompt.new and sum(prompt) > task.threshold:
                if task.policy == "compact":
                    yield self._send(task.summary, "summary")
                    self._prompts[0] = self._start._replace(summary=task.summary)
                    self._shared[0], event = self._start.fixed, "compacted"
                elif task.policy == "drop" and prompt.history > task.reply:
                    self._prompts[0], event = self._without_oldest(prompt), "dropped"
                    self._shared[0] = min(self._shared[0], sum(self._start))
                elif task.policy == "delegate" and task.steps - self._done > 1:
                    yield from self._search()
                    continue
            yield self._step(event if self._done else "first")

    def _without_oldest(self, prompt: Prompt) -> Prompt:
        """Whole steps go until it is under the threshold. The newest always stays."""
        step = self._task.reply + self._task.result
        over = -(-(sum(prompt) - self._task.threshold) // step) * step
        return prompt._replace(history=max(prompt.history - over, self._task.reply))

    def _search(self) -> Iterator[Request]:
        """The task's last step is left to the first agent, which has to read the report."""
        yield self._send(self._task.reply, "handover", result=REPORT)
        self._prompts[1], self._shared[1] = self._start, self._start.fixed
        for number in range(min(SEARCH_STEPS, self._task.steps - self._done - 1)):
            yield self._step("" if number else "second_agent", agent=1)
        yield self._send(REPORT, "report", agent=1)

    def _step(self, event: str, agent: int = 0) -> Request:
        request = self._send(self._task.reply, event, self._task.result, agent)
        self._done += 1
        if self._task.cache and self._task.pause_every and not self._done % self._task.pause_every:
            self._shared, self._has_expired = [0, 0], True
        return request

    def _send(self, output: int, event: str, result: int = 0, agent: int = 0) -> Request:
        prompt = self._prompts[agent]
        if self._has_expired and not event:
            event = "expired"
        sent, shared = sum(prompt), self._shared[agent]
        counts = Counts(sent, output, *((shared, sent - shared) if self._task.cache else ()))
        history = prompt.history + prompt.new + output
        self._prompts[agent] = prompt._replace(history=history, new=result)
        self._shared[agent], self._has_expired = sent, False
        costs = token_costs(counts, self._rates)
        return Request(prompt, counts, costs, event, is_second_agent=agent == 1)


# The variants of the usual task that a lesson can name.
VARIANTS = {
    "cache": Task(),
    "no_cache": Task(cache=False),
    "pauses": Task(pause_every=10),
    **{policy: replace(Task(), policy=policy) for policy in ("compact", "drop", "delegate")},
}
