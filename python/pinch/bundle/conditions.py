"""Conditions for `#if`, of which a part is known now and the rest only to the compiler."""

import operator
from collections.abc import Callable, Iterable
from functools import cache

from pinch.bundle.errors import BundleError
from pinch.bundle.tokens import Tokens

Value = int | str  # a number, or the expression that is left, as a single operand
Term = tuple[str, bool]  # such an expression, and whether it holds
Condition = frozenset[Term]  # all of them

ALWAYS: Condition = frozenset()

# From the loosest binding to the tightest.
_LEVELS: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"||": lambda a, b: bool(a or b)},
    {"&&": lambda a, b: bool(a and b)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"<<": operator.lshift, ">>": operator.rshift},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.floordiv, "%": operator.mod},
)


def term(expression: str) -> Term:
    return expression.removeprefix("!"), not expression.startswith("!")


def opposite(of: Term) -> Term:
    return of[0], not of[1]


def compatible(a: Condition, b: Condition) -> bool:
    """False only if one has the opposite of a term of the other."""
    return not any(opposite(each) in b for each in a)


def negated(value: Value) -> Value:
    if isinstance(value, int):
        return int(not value)
    return value[1:] if value.startswith("!") else f"!{value}"


def either(test: Value, then: Value, otherwise: Value) -> Value:
    """C's `test ? then : otherwise`."""
    if isinstance(test, int) or then == otherwise:
        return then if test else otherwise
    if (then, otherwise) in ((1, 0), (0, 1)):
        return test if then else negated(test)
    return f"({test} ? {then} : {otherwise})"


def _combined(level: int, sign: str, a: Value, b: Value) -> Value:
    if isinstance(a, int) and isinstance(b, int):
        return int(_LEVELS[level][sign](a, b))
    if sign in ("&&", "||"):
        for known, other in ((a, b), (b, a)):
            if isinstance(known, int):
                return int(bool(known)) if bool(known) == (sign == "||") else other
    return f"({a} {sign} {b})"


@cache
def evaluate(expression: Tokens) -> Value:
    """Of significant tokens, with no macro left to expand. Every name is an unknown."""
    ahead = ["", *reversed(expression)]

    def operand() -> Value:
        token = ahead.pop()
        if token == "!":
            return negated(operand())
        if token == "(":
            value = choice()
            ahead.pop()
            return value
        if ahead[-1] == "(":  # such as __has_feature(x)
            token += ahead.pop() + ahead.pop() + ahead.pop()
        return int(token.rstrip("uUlL"), 0) if token[0].isdigit() else token

    def binary(level: int) -> Value:
        if level == len(_LEVELS):
            return operand()
        value = binary(level + 1)
        while ahead[-1] in _LEVELS[level]:
            value = _combined(level, ahead.pop(), value, binary(level + 1))
        return value

    def choice() -> Value:
        test = binary(0)
        if ahead[-1] != "?":
            return test
        _, then, _, otherwise = ahead.pop(), choice(), ahead.pop(), choice()
        return either(test, then, otherwise)

    try:
        value = choice()
        if ahead == [""]:
            return value
    except (IndexError, ValueError):
        pass
    raise BundleError(f"cannot read the condition {' '.join(expression)}")


def any_of(conditions: Iterable[Condition]) -> str:
    """An expression for `#if`, or nothing if one of the conditions always holds."""
    found = set(conditions)
    needed = (each for each in found if not any(other < each for other in found))
    texts = sorted(" && ".join("!" * (not holds) + t for t, holds in sorted(c)) for c in needed)
    return " || ".join(texts)
