"""Parses and evaluates expressions. Only the syntax that `_meaning` lists is accepted."""

import ast
import decimal
import operator
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from course.content.expressions.meter import Meter
from course.content.expressions.table import FUNCTIONS, Context, call, cost
from course.content.expressions.values import Merges, Number, Pieces, Step, Value
from course.errors import UserError
from course.yamlfile.builder import Builder
from course.yamlfile.nodes import Node
from course.yamlfile.problems import FileProblems, Origin, Problem, suggestion

MAX_SOURCE = 1_000
MAX_DEPTH = 40
MAX_DIGITS = 30
MAX_TEXT = 100_000
# For all the expressions of one page or one variant between them, in the units of a Meter.
MAX_WORK = 2_000_000
_NODE_WORK = 5
_HINT_WORK = 10_000

_ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: lambda a, b: Decimal(a) / b,
    # Decimal's own round towards zero, so -7.0 // 2 would differ from -7 // 2.
    ast.FloorDiv: lambda a, b: Fraction(a) // Fraction(b),
    ast.Mod: lambda a, b: a - b * (Fraction(a) // Fraction(b)),
    ast.Pow: lambda a, b: Decimal(a) ** b,
}
_SIGNS: dict[type, Callable[[Any], Any]] = {ast.Not: operator.not_, ast.USub: operator.neg}
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
}

# A part of an expression, ready to be worked out.
Term = Callable[["Scope"], Any]


@dataclass(frozen=True)
class Expression:
    source: str
    origin: Origin
    term: Term = field(compare=False, repr=False)

    @classmethod
    def parse(cls, source: str, origin: Origin) -> "Expression":
        return cls(source.strip(), origin, _whole_term(source.strip()))

    @classmethod
    def from_yaml(cls, node: Node, builder: Builder) -> "Expression":
        source = builder.scalar_node(node).text
        return builder.checked(node.origin, lambda: cls.parse(source, node.origin))

    @property
    def tree(self) -> ast.expr:
        """Parsed again, since a course's trees would take megabytes to keep."""
        return _parse(self.source)


@lru_cache(maxsize=4096)
def _whole_term(source: str) -> Term:
    return _term(_parse(source), source, 0)


def _parse(source: str) -> ast.expr:
    if len(source) > MAX_SOURCE:
        raise UserError("expressions.too_long", limit=MAX_SOURCE)
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source.replace("\n", " "), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise UserError("expressions.unreadable", source=source[:60]) from error


def _term(node: ast.expr, source: str, depth: int) -> Term:
    if depth > MAX_DEPTH:
        raise UserError("expressions.runaway")
    meaning = _meaning(node, lambda part: _term(part, source, depth + 1))
    if meaning is None:
        raise UserError("expressions.forbidden", source=source[:60])
    written = source.encode()[node.col_offset : node.end_col_offset].decode(errors="ignore")[:60]
    return lambda scope: scope.guarded(meaning, written)


def _meaning(node: ast.expr, term: Callable[[ast.expr], Term]) -> Term | None:
    match node:
        case ast.Name(name):
            return lambda scope: scope.look_up(name)
        case ast.Constant(int() as whole):
            return lambda scope: whole
        case ast.Constant(float() as number):
            return lambda scope: Decimal(repr(number))
        case ast.Constant(str() as text):
            return lambda scope: text.encode().decode()  # Refuses a lone surrogate.
        case ast.List(elements):
            items = list(map(term, elements))
            return lambda scope: tuple(item(scope) for item in items)
        case ast.Call(ast.Name(name), given, []):
            if name not in FUNCTIONS:
                hint = suggestion(name, FUNCTIONS)
                raise UserError("expressions.unknown_function", name=name, hint=hint)
            arguments = list(map(term, given))
            return lambda scope: scope.call(name, [argument(scope) for argument in arguments])
        case ast.Subscript():
            sequence, index = term(node.value), term(node.slice)
            return lambda scope: _item(sequence(scope), index(scope))
        case ast.IfExp():
            test, then, otherwise = term(node.test), term(node.body), term(node.orelse)
            return lambda scope: then(scope) if test(scope) else otherwise(scope)
        case ast.BoolOp(op, values):
            combine, parts = all if isinstance(op, ast.And) else any, list(map(term, values))
            return lambda scope: combine(part(scope) for part in parts)
        case ast.UnaryOp(sign) if type(sign) in _SIGNS:
            operand = term(node.operand)
            return lambda scope: _SIGNS[type(sign)](operand(scope))
        case ast.BinOp() if type(node.op) in _ARITHMETIC:
            operation, left, right = type(node.op), term(node.left), term(node.right)
            return lambda scope: _arithmetic(operation, left(scope), right(scope))
        case ast.Compare(first, ops, others) if all(type(op) in _COMPARISONS for op in ops):
            tests, sides = [_COMPARISONS[type(op)] for op in ops], list(map(term, [first, *others]))
            return lambda scope: _chain_holds(tests, [side(scope) for side in sides])
    return None


class Scope:
    """The names that expressions see. A name for an Expression is worked out on first use."""

    def __init__(
        self, names: Mapping[str, Value | Expression], context: Context, meter: Meter | None = None
    ) -> None:
        self.context = context
        self.meter = meter or Meter()
        self._names = {"true": True, "false": False, **names}
        self._given = names
        self._depth = self._work = 0

    def again(self, context: Context) -> "Scope":
        """The same names with none worked out yet, in another context."""
        return Scope(self._given, context, self.meter)

    def value(self, expression: Expression) -> Value:
        """Raises FileProblems, with the expression's line, if it cannot be worked out."""
        before = self._work
        try:
            value: Value = expression.term(self)
        except FileProblems:
            raise
        except UserError as error:
            raise FileProblems([Problem(expression.origin, error.message)]) from error
        finally:
            if not self._depth:  # Or a name's work would count again for each that uses it.
                self.meter.spend(self._work - before, expression.origin)
        return value

    def holds(self, expression: Expression) -> bool:
        return self.typed(expression, bool, "expressions.needs_truth") is True

    def number(self, expression: Expression) -> Decimal:
        return Decimal(self.typed(expression, Number, "expressions.needs_number"))

    def typed(self, expression: Expression, kind: Any, complaint: str) -> Any:
        value = self.value(expression)
        if not isinstance(value, kind):
            error = UserError(complaint, source=expression.source[:60])
            raise FileProblems([Problem(expression.origin, error.message)])
        return value

    def guarded(self, meaning: Term, written: str) -> Any:
        """The value of one part, within the limits on depth, size and work."""
        # Names that stand for each other end here too.
        if self._depth > 3 * MAX_DEPTH:
            raise UserError("expressions.runaway")
        self._depth += 1
        try:
            return self._bounded(meaning(self))
        except (ZeroDivisionError, decimal.InvalidOperation) as error:
            raise UserError("expressions.no_result", source=written) from error
        except (decimal.Overflow, OverflowError) as error:
            raise UserError("expressions.runaway") from error
        except (TypeError, IndexError, UnicodeError) as error:
            raise UserError("expressions.mismatch", source=written) from error
        finally:
            self._depth -= 1

    def _bounded(self, value: Any) -> Any:
        if type(value) is int and abs(value) < 10**9:  # Nearly every value, and never too large.
            self._spend(_NODE_WORK + 1)
            return value
        size = _size(value)
        self._spend(_NODE_WORK + size)
        if isinstance(value, Decimal) and not value.is_finite():
            raise OverflowError
        extreme = isinstance(value, Number) and abs(Decimal(value).adjusted()) > MAX_DIGITS
        if (extreme and value) or size > MAX_TEXT:
            raise OverflowError
        # A zero keeps an exponent too, and would be written out with that many places.
        return Decimal(0) if extreme else value

    def _spend(self, units: int) -> None:
        self._work += units
        if self._work > MAX_WORK:
            raise OverflowError

    def call(self, name: str, arguments: list[Value]) -> Value:
        self._spend(cost(name, arguments))
        return call(name, self.context, arguments)

    def look_up(self, name: str) -> Value:
        if name not in self._names:
            hint = suggestion(name, self._names)
            self._work += _HINT_WORK
            raise UserError("expressions.unknown_name", name=name, hint=hint)
        value = self._names[name]
        if isinstance(value, Expression):
            value = self._names[name] = self.value(value)
        return value


def _size(value: Any, depth: int = 0) -> int:
    """About how many characters it takes to show."""
    if depth > MAX_DEPTH:
        raise OverflowError
    match value:
        case str():
            return 1 + len(value)
        case tuple():
            return 1 + sum(_size(item, depth + 1) for item in value)
        case Pieces(items):
            return 1 + len(items) + sum(map(len, items))
        case Merges(items):
            return 1 + sum(1 + len(left) + len(right) for left, right in items)
        case Step(pieces=pieces):
            return _size(pieces)
    return 1


def _chain_holds(tests: list[Callable[[Any, Any], Any]], sides: list[Any]) -> bool:
    return all(map(operator.call, tests, sides, sides[1:]))


def _item(whole: Any, index: Any) -> Any:
    if isinstance(whole, Pieces | Merges):
        return type(whole)((whole.items[index],))  # type: ignore[arg-type]
    return whole[index]


def _arithmetic(op: type, left: Any, right: Any) -> Any:
    if isinstance(left, Number) and isinstance(right, Number):
        return _ARITHMETIC[op](left, right)
    if op is ast.Add and isinstance(left, Pieces) and isinstance(right, Pieces):
        return Pieces(left.items + right.items)
    if op is ast.Add and isinstance(left, str):
        return left + right
    if op is ast.Mult and isinstance(left, str) and isinstance(right, int):
        if len(left) * right > MAX_TEXT:
            raise OverflowError
        return left * right
    raise TypeError
