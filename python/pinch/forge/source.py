"""One generated assembly file of the library."""

from collections.abc import Callable
from typing import TypeVar

from pinch.forge import assembly, store, thumb2
from pinch.forge.function import Function
from pinch.forge.program import Allocation, ForgeError
from pinch.forge.proof import prove
from pinch.forge.store import Winner
from pinch.forge.words import Block

F = TypeVar("F", bound=Function)
Find = Callable[[Block, Winner | None], Winner]  # given the stored winner, if it is still valid


def replay(block: Block, stored: Winner | None) -> Winner:
    if stored is None:
        raise ForgeError(f"{block.name} is new or has changed: run tools/kernels.py search")
    return stored


class Source:
    """Collects functions. Each block is proved, whether it was searched for or stored."""

    def __init__(self, stored: dict[str, Winner], find: Find = replay) -> None:
        self.winners: dict[str, Winner] = {}
        self.functions: list[Function] = []
        self._stored, self._find = stored, find
        self._guards: list[str | None] = []

    def function(
        self, prototype: str, formula: str, roles: str = "", *, guard: str | None = None
    ) -> Function:
        """The texts make its banner. `guard` is a further preprocessor condition."""
        return self.add(Function, prototype, formula, roles, guard)

    def add(
        self, kind: type[F], prototype: str, formula: str, roles: str, guard: str | None = None
    ) -> F:
        function = kind(prototype, formula, roles, self._compile)
        self.functions.append(function)
        self._guards.append(guard)
        return function

    def _compile(self, block: Block) -> Allocation:
        key = store.fingerprint(block.program())
        winner = self.winners.get(block.name)
        if winner and winner.source != key:
            raise ForgeError(f"two different blocks are named {block.name}")
        if winner is None:
            twins = [w for w in self.winners.values() if w.source == key]
            stored = [w for w in self._stored.values() if w.source == key]
            winner = twins[0] if twins else self._find(block, stored[0] if stored else None)
        prove(block, winner.allocation, thumb2)
        self.winners[block.name] = winner
        return winner.allocation

    def text(self, banner: str) -> str:
        texts = (
            assembly.guarded(guard, function.text()) if guard else function.text()
            for function, guard in zip(self.functions, self._guards, strict=True)
        )
        parts = ["#if PINCH_HAS_THUMB2\n", *texts, "#endif\n"]
        return assembly.file(banner, "core/thumb2.inc", parts)
