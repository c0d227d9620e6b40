"""What every lab is: a value that holds all that its screen shows, with the logic to read it."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from importlib import import_module
from typing import TYPE_CHECKING, ClassVar, Self

if TYPE_CHECKING:
    from course.labs.controls import Control
    from course.tokens.selection import Bench

# In the order of the home screen. Each is a module of `labs/` and of `ui/labs/`.
LAB_KINDS = (
    "playground",
    "bpe",
    "trained",
    "vocabulary",
    "pipeline",
    "compare",
    "context",
    "chunking",
    "cost",
    "files",
)

Fact = bool | int | Decimal | str


@dataclass(frozen=True, kw_only=True)
class Lab:
    """A lab's settings and state. A lesson sets its fields in YAML; all have defaults.

    Changing anything makes a new value, so a lesson can check its goal, a language switch can
    keep the learner's place, and plain mode can run the same activity without a widget.
    """

    kind: ClassVar[str]
    # The field that a bare `solution:` sets.
    main_field: ClassVar[str] = "text"
    # Fields with keys of their own, which work whatever `adjust` says.
    never_locked: ClassVar[tuple[str, ...]] = ()

    # The fields that the learner may change in a lesson. Empty means all.
    adjust: tuple[str, ...] = ()

    @classmethod
    def sample(cls) -> Self:
        """What the lab opens with on its own, in the current language."""
        return cls()

    def all_controls(self) -> list["Control"]:
        raise NotImplementedError

    def controls(self) -> list["Control"]:
        return [c for c in self.all_controls() if not self.adjust or c.field in self.adjust]

    def facts(self, bench: "Bench") -> Mapping[str, Fact]:
        """The names that a `goal` can use. Raises UserError if the state makes no sense."""
        raise NotImplementedError

    def report(self, bench: "Bench") -> list[str]:
        """What the lab shows, as lines that a screen reader can read."""
        raise NotImplementedError

    def played(self, bench: "Bench") -> Self:
        """This solution, with the moves that an author must not type out (such as merges) made."""
        return self


def lab_class(kind: str) -> type[Lab]:
    """Imports a lab only when it is needed."""
    module = import_module(f"course.labs.{kind}")
    found: type[Lab] = getattr(module, f"{kind.capitalize()}Lab")
    return found
