"""Circuits as papers print them: `t3 = y3 x y6`. docs/forge.md gives the syntax."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from operator import and_, or_, xor
from pathlib import Path
from typing import Any, TypeVar

from pinch.forge.program import ForgeError

VERSION = 1  # of the syntax. A file may state it, on a line `version 1`.
MAX_DEPTH = 100  # of brackets and NOTs
MAX_GATES = 5000

# spelling -> how tightly it binds, the operation, whether a NOT follows
_OPERATORS = {
    spelling: meaning
    for spellings, meaning in {
        "| || or \N{LOGICAL OR} \\lor \\vee": (0, or_, False),
        "nor": (0, or_, True),
        "+ ^ xor ⊕ \\oplus": (1, xor, False),
        "# xnor ⊙ \\odot": (1, xor, True),
        "x * & && and \N{MULTIPLICATION SIGN} · ⋅ • ∧ ⊗ \\times \\cdot \\land \\wedge": (
            2,
            and_,
            False,
        ),
        "nand": (2, and_, True),
    }.items()
    for spelling in spellings.split()
}
_NOTS = ("~", "!", "not", "¬", "\\neg", "\\lnot")
_EQUALS = ("=", ":=", "<-", "←")
_NAME = re.compile(r"[^\W\d]\w*'*")
_TOKEN = re.compile(r"\\[a-z]+|\w+'*|:=|<-|&&|\|\||\S")
_XNOR = re.compile(r"=\s*[\w']+\s*#\s*[\w']+(?![\w'])(?=\s*(?:$|[;,#%]|//|[\w']+\s*=))")
_VERSION = re.compile(r"version[\s:]+(\d[\d.]{0,15})")
_DECLARATION = re.compile(r"\s*(in|out)puts?\b(?:\s*:)?([^=]*)")

T = TypeVar("T")
Step = Any  # in postfix order: a name, 0 or 1, None for NOT, or a function of two values


@dataclass(frozen=True)
class Equations:
    """Names are in lower case. Each definition comes after those that it uses."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    definitions: dict[str, tuple[Step, ...]]

    @property
    def gates(self) -> int:
        """Those of two operands."""
        return sum(callable(step) for steps in self.definitions.values() for step in steps)

    def __call__(self, inputs: Sequence[T]) -> list[T]:
        """The outputs, for anything that takes & | ^ ~: words, or integers."""
        if len(inputs) != len(self.inputs):
            raise ForgeError(f"the circuit takes {len(self.inputs)} inputs, not {len(inputs)}")
        values: dict[Step, Any] = {0: 0, 1: -1, **dict(zip(self.inputs, inputs, strict=True))}
        for name, steps in self.definitions.items():
            stack: list[Any] = []
            for step in steps:
                if callable(step):
                    stack[-2:] = [step(*stack[-2:])]
                else:
                    stack.append(~stack.pop() if step is None else values[step])
            (values[name],) = stack
        return [values[name] for name in self.outputs]


def _error(line: int, text: str) -> ForgeError:
    return ForgeError(f"line {line}: " + re.sub(r"([\w']{40})[\w']+", r"\1...", text))


def _plain(text: str) -> str:
    """In lower case, with subscripts as digits, and without block comments."""
    # A few characters at a time, since sorting a run of accents takes quadratic time.
    text = re.sub(r".?[^\0-\x7f]{1,64}", lambda run: unicodedata.normalize("NFKC", run[0]), text)
    text = re.sub(r"[\ufeff\u200b\x1a]", "", re.sub(r"\r\n?", "\n", text.lower()))
    # Past the last `*/`, each `/*` would start a search to the end.
    head, mark, tail = text.rpartition("*/")
    return re.sub(r"(?s)/\*.*?\*/", lambda found: "\n" * found[0].count("\n"), head + mark) + tail


def _lines(text: str) -> Iterator[tuple[int, str, str]]:
    """Each with its subscripts joined to their names, and apart from it, its comment."""
    for number, raw in enumerate(_plain(text).split("\n"), 1):
        line = re.sub(r"(?<=\w)(?:_\{\s*(\d+)\s*\}|_(\d+)\b|\[(\d+)\])", r"\1\2\3", raw)
        line = re.sub(r"\\(?:overline|bar)\{([^{}]*)\}", r" ~(\1) ", line)
        gates = {line.index("#", found.start()) for found in _XNOR.finditer(line)}
        marks = (found.start() for found in re.finditer(r"#|%|//|--", line))
        end = next((at for at in marks if at not in gates), len(line))
        yield number, re.sub(r"\$|\\\\", " ", line[:end]), line[end:]


class _Line:
    """Reads the equations of one line. One ends where the next begins."""

    def __init__(self, number: int, text: str) -> None:
        self.number = number
        self.tokens = _TOKEN.findall(text)[::-1]

    def _peek(self, ahead: int = 0) -> str:
        return self.tokens[-1 - ahead] if ahead < len(self.tokens) else ""

    def _unexpected(self, wanted: str) -> ForgeError:
        found = repr(self._peek()[:40]) if self.tokens else "the end of the line"
        return _error(self.number, f"expected {wanted}, found {found}")

    def _operand(self, depth: int) -> list[Step]:
        token = self._peek()
        if depth > MAX_DEPTH:
            raise _error(self.number, f"brackets and NOTs may nest {MAX_DEPTH} deep")
        if not (token in (*_NOTS, "(", "0", "1") or _NAME.fullmatch(token)):
            raise self._unexpected("a name")
        self.tokens.pop()
        if token in _NOTS:
            return [*self._operand(depth + 1), None]
        if token != "(":
            return [int(token) if token in ("0", "1") else token]
        steps = self._expression(0, depth + 1)
        if self._peek() != ")":
            raise self._unexpected("')'")
        self.tokens.pop()
        return steps

    def _expression(self, level: int, depth: int) -> list[Step]:
        steps = self._operand(depth)
        while self._peek() in _OPERATORS and not {self._peek(1), self._peek(2)} & {*_EQUALS}:
            binding, operation, negated = _OPERATORS[self._peek()]
            if binding < level:
                break
            self.tokens.pop()
            steps += [*self._expression(binding + 1, depth), operation, *[None] * negated]
        return steps

    def equations(self) -> Iterator[tuple[str, tuple[Step, ...]]]:
        first = True
        while self.tokens:
            if self._peek() in (";", ",", ".") or (
                self._peek() == "&" and self._peek(2) in _EQUALS
            ):
                self.tokens.pop()
                continue
            name = self._peek()
            if not _NAME.fullmatch(name) or self._peek(1) not in _EQUALS:
                raise self._unexpected(
                    "an equation such as `t = a + b`" if first else "an operator"
                )
            del self.tokens[-2:]
            first = False
            yield name, tuple(self._expression(0, 0))


def _family(name: str) -> tuple[str, int]:
    """Its letters, and its number or -1."""
    found = re.fullmatch(r"(.*?)([0-9]{1,9})", name)
    return (found[1], int(found[2])) if found else (name, -1)


def _check_comment(number: int, comment: str, stems: set[str]) -> None:
    """Refuses a `#` that was more likely meant as XNOR, whose operand would be lost in silence."""
    tokens = _TOKEN.findall(re.split(r"[;,#%]|//|(?<![\w'])[\w']+\s*=", comment[1:])[0])
    names = {*tokens} - {*_OPERATORS, *_NOTS, *"()01"}
    wires = {n for n in names if _family(n)[0] in stems or (len(n) == 1 and n.isalpha())}
    if comment[:1] == "#" and names and names == wires:
        raise _error(
            number, "`#` is XNOR only between two lone names: write `xnor`, or `//` for a comment"
        )


def _guess_inputs(unknown: set[str], assigned: set[str]) -> set[str]:
    """Those that do not look like slips: they count up from 0 or 1, under letters of their own.
    Failing any such, single letters; failing those, words; and then any other numbered names."""
    taken = {_family(name)[0] for name in assigned}
    families = {name: _family(name) for name in unknown}
    inputs, seen = set(), set()
    for name in sorted(unknown, key=_family):
        stem, n = families[name]
        if n >= 0 and stem not in taken and (n < 2 or (stem, n - 1) in seen):
            inputs.add(name)
            seen.add((stem, n))
    letters = {name for name in unknown if len(name) == 1}
    words = {name for name in unknown if families[name][1] < 0}
    return inputs or letters or words or {n for n in unknown if families[n][0] not in taken}


def _guess_outputs(assigned: set[str], used: set[str]) -> list[str]:
    """What nothing uses, and the rest of any numbered family that is mostly so."""
    families: dict[str, list[str]] = {}
    for name in assigned:
        families.setdefault(_family(name)[0], []).append(name)
    outputs = assigned - used
    whole = [f for f in families.values() if 2 * len(outputs.intersection(f)) > len(f)]
    return sorted(outputs.union(*whole), key=_family)


def parse(text: str) -> Equations:
    declared: dict[str, dict[str, int]] = {"in": {}, "out": {}}
    definitions: dict[str, tuple[Step, ...]] = {}
    lines: dict[str, int] = {}
    comments: dict[int, str] = {}
    for number, line, comment in _lines(text):
        if found := _VERSION.fullmatch(line.strip()):
            if found[1] != str(VERSION):
                raise _error(
                    number, f"this release reads version {VERSION}, not version {found[1]}"
                )
            continue
        if found := _DECLARATION.fullmatch(line):
            for name in re.findall(r"[^\s,;]+", found[2]):
                if not _NAME.fullmatch(name) or name in declared[found[1]]:
                    raise _error(number, f"{name[:40]!r} is not a name, or is listed twice")
                declared[found[1]][name] = number
            continue
        for name, steps in _Line(number, line).equations():
            if name in definitions:
                raise _error(number, f"{name} is assigned twice, first on line {lines[name]}")
            definitions[name], lines[name] = steps, number
            comments[number] = comment
    if not definitions:
        raise ForgeError("there is no equation in it")

    uses = {name: [s for s in steps if isinstance(s, str)] for name, steps in definitions.items()}
    used = {operand for operands in uses.values() for operand in operands}
    inputs = [*declared["in"]] or sorted(_guess_inputs(used - {*uses}, {*uses}), key=_family)
    known = {*inputs, *uses}
    stems = {_family(name)[0] for name in known | used}
    for number, comment in comments.items():
        _check_comment(number, comment, stems)
    for name, operands in uses.items():
        if name in declared["in"]:
            raise _error(lines[name], f"{name} is assigned twice: it is an input")
        for operand in operands:
            if operand not in known:
                hint = "" if declared["in"] else "; if it is an input, list them all after `inputs`"
                raise _error(lines[name], f"{operand} is undefined{hint}")
    for name, number in declared["out"].items():
        if name not in known:
            raise _error(number, f"the output {name} is undefined")
    try:
        order = [name for name in TopologicalSorter(uses).static_order() if name in uses]
    except CycleError as error:
        cycle = error.args[1][::-1]
        path = " needs ".join(cycle if len(cycle) < 12 else [*cycle[:10], "...", cycle[0]])
        raise _error(lines[cycle[0]], f"a cycle: {path}") from None
    place = {name: n for n, name in enumerate(uses)}
    if all(place.get(operand, -1) < place[name] for name in uses for operand in uses[name]):
        order = list(uses)
    outputs = [*declared["out"]] or _guess_outputs({*uses}, used)
    equations = Equations(tuple(inputs), tuple(outputs), {n: definitions[n] for n in order})
    if equations.gates > MAX_GATES:
        raise ForgeError(f"it has {equations.gates} gates; the limit is {MAX_GATES}")
    return equations


def published(name: str) -> Equations:
    """One of the circuits that come with the forge, such as `aes_sbox`."""
    return parse((Path(__file__).parent / "circuits" / f"{name}.txt").read_text(encoding="utf-8"))
