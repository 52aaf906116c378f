"""How a call of the library is described: its arguments, and what the model says it must give.

A recipe writes C calls into a `Script`, which knows no machine. calls/streams.py has examples.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache

from pinch.lab.errors import LabError
from pinch.lab.secret_values import AS_GIVEN, Secrets

OK, ERR_AUTH = 0, 1
FILL = "pinch_lab_fill"  # the random source that the runner links in
READ_SLOT, WRITE_SLOT = "pinch_lab_read_slot", "pinch_lab_write_slot"  # and a link's storage
FILL_WORDS = "pinch_lab_fill_words"  # and one that never runs out, for aligned words


@dataclass(frozen=True, eq=False)
class Buffer:
    """Memory that lasts through a script. The first step to get it must leave `expected`."""

    data: bytes
    expected: bytes | None = None
    alignment: int = 1  # what the callee may rely on


@dataclass(frozen=True, eq=False)
class Object:
    """A zeroed variable of one of the library's types, whose size depends on the target."""

    type: str


@dataclass(frozen=True, eq=False)
class Words:
    """An array or structure of pointers, `size_t` and `int`, each in a pointer's room."""

    items: Sequence["Argument"]
    expected: Sequence[int] | None = None
    ints: bool = False  # an array of `int` alone, which a 64-bit machine packs more tightly


@dataclass(frozen=True)
class Wide:
    """A `uint32_t` or `uint64_t`. A plain `int` stands for anything as wide as a pointer."""

    value: int
    bits: int


@dataclass(frozen=True)
class Address:
    symbol: str


Argument = int | bytes | Buffer | Object | Words | Wide | Address


class Role(Enum):
    SET_UP = "set-up"  # counts towards flash alone
    COUNTED = "counted"
    CHECK = "check"  # shows that an opaque result is right, and counts towards nothing


@dataclass(frozen=True)
class Step:
    function: str
    arguments: tuple[Argument, ...]
    returns: int | None  # None for void
    role: Role

    @property
    def symbols(self) -> list[str]:
        """What must be linked to run it."""
        return [self.function, *_addresses(self.arguments)]


def _addresses(arguments: Sequence[Argument]) -> Iterator[str]:
    for argument in arguments:
        if isinstance(argument, Address):
            yield argument.symbol
        elif isinstance(argument, Words):
            yield from _addresses(argument.items)


@dataclass
class Script:
    """Scripts of one recipe share their public inputs, whatever their secrets."""

    len: int
    secrets: Secrets
    probing: bool = False  # reach as many paths as possible, instead of the typical one
    forged: bool = False  # see `received`
    verifies: bool = field(default=False, init=False)
    steps: list[Step] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._public = random.Random("public")

    def public(self, length: int) -> bytes:
        return self._public.randbytes(length)

    def secret(self, length: int) -> bytes:
        return self.secrets.take(length)

    def ad(self) -> bytes:
        """Associated data, of which counts have none."""
        return self.public(21 if self.probing else 0)

    def halves(self, data: bytes) -> tuple[bytes, bytes]:
        """Two pieces, which meet inside a block."""
        cut = len(data) // 3 | 1
        return data[:cut], data[cut:]

    def received(self, tag: bytes) -> bytes:
        """The tag to verify. A forged one is wrong in another byte in each trial."""
        self.verifies = True
        at = -self.secrets.trial % len(tag)
        return tag[:at] + bytes([tag[at] ^ self.forged]) + tag[at + 1 :]

    @property
    def verdict(self) -> int:
        return ERR_AUTH if self.forged else OK

    def out(self, expected: bytes) -> Buffer:
        """An output. It starts wrong in every bit, so that a call which writes nothing fails."""
        return Buffer(bytes(byte ^ 0xFF for byte in expected), None if self.forged else expected)

    def rng(self, data: bytes) -> Words:
        """A `pinch_rng` that gives `data`."""
        return Words([Address(FILL), Words([data])])

    def endless_rng(self) -> Words:
        """A `pinch_rng` that steps a secret word. It is fast, and no good for anything else."""
        return Words([Address(FILL_WORDS), Buffer(self.secret(4), alignment=4)])

    def set_up(self, function: str, *arguments: Argument, returns: int | None = None) -> None:
        self.steps.append(Step(function, arguments, returns, Role.SET_UP))

    def call(self, function: str, *arguments: Argument, returns: int | None = None) -> None:
        self.steps.append(Step(function, arguments, returns, Role.COUNTED))

    def check(self, function: str, *arguments: Argument, returns: int | None = None) -> None:
        self.steps.append(Step(function, arguments, returns, Role.CHECK))

    def functions(self, *roles: Role) -> list[str]:
        return list(dict.fromkeys(step.function for step in self.steps if step.role in roles))


Recipe = Callable[[Script], None]


class Timing(Enum):
    CONSTANT = "constant"
    LEAKY = "leaky"  # a control, which the timing check must flag
    PUBLIC = "public"  # takes no secret


@dataclass(frozen=True)
class Lengths:
    """The messages that a call takes."""

    block: int  # bytes that its kernel takes at a time
    whole: bool = False  # it takes whole blocks only
    usual: int = 1024
    long_probe: int | None = None  # a second length for the timing check, to reach a bulk kernel
    most: int = 2**64

    @property
    def probes(self) -> tuple[int, ...]:
        """An odd number of blocks, so that kernels of two blocks run both full and half full."""
        short = 3 * self.block + (0 if self.whole else 5)
        return (short,) if self.long_probe is None else (short, self.long_probe)

    @property
    def bulk(self) -> int:
        """Long enough for any kernel that is kept for long messages."""
        return min(self.most, max(self.probes[0] + 32 * self.block, *self.probes))


@dataclass(frozen=True)
class Call:
    name: str
    primitive: str  # calls of one primitive fit one small machine together
    recipe: Recipe
    lengths: Lengths | None = None  # None if it takes no message
    timing: Timing = Timing.CONSTANT
    slow: bool = False  # it can take minutes, so it runs only if it or its primitive is named
    on_avr: bool = True

    def check_target(self, target: str) -> None:
        if target == "avr" and not self.on_avr:
            raise LabError(f"{self.name} needs more memory than an AVR can address")

    @property
    def probe_lens(self) -> tuple[int, ...]:
        return self.lengths.probes if self.lengths else (0,)

    @property
    def usual_len(self) -> int:
        return self.lengths.usual if self.lengths else 0

    def script(self, length: int = 0) -> Script:
        """The typical use, with random secrets."""
        script = Script(length, Secrets(AS_GIVEN))
        self.recipe(script)
        return script


@lru_cache(maxsize=8192)
def probe(
    call: Call, length: int, forged: bool = False, trial: int = AS_GIVEN, seed: int = 0
) -> Script:
    """A probing script. They are kept, since the models take longer than the calls."""
    script = Script(length, Secrets(trial, seed), probing=True, forged=forged)
    call.recipe(script)
    return script


def named(function: str) -> str:
    """A C function's name as the catalogue spells it."""
    return function.removeprefix("pinch_").replace("_", "-")
