"""Whole Thumb-1 functions, inside the calling convention, and the file that holds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pinch.forge import assembly
from pinch.forge.thumb1.allocate import allocate
from pinch.forge.thumb1.code import Code, Listing
from pinch.forge.thumb1.registers import register_list


def _framed(listing: Listing, saved: Sequence[int], high: Sequence[int]) -> list[str]:
    """push and pop cannot reach r8 to r11, so those pass through r4 and up."""
    pairs = list(zip(range(4, 8), high, strict=False))
    via = register_list([low for low, _ in pairs])
    entry = [f"push    {register_list([*saved, 14])}"]
    leave = [f"pop     {register_list([*saved, 14]).replace('lr', 'pc')}"]
    if high:
        entry += [*(f"mov     r{low}, r{r}" for low, r in pairs), f"push    {via}"]
        leave = [f"pop     {via}", *(f"mov     r{r}, r{low}" for low, r in pairs), *leave]
    if listing.frame:
        entry.append(f"sub     sp, #{4 * listing.frame}")
        leave.insert(0, f"add     sp, #{4 * listing.frame}")
    return [*entry, *listing.lines, *leave]


def subroutine(code: Code) -> Listing:
    """With a frame of its own and its return. It saves no other register."""
    listing = allocate(code)
    cycles = listing.cycles + 6 + 2 * bool(listing.frame)
    return replace(listing, lines=tuple(_framed(listing, (), ())), cycles=cycles)


@dataclass(frozen=True)
class Function:
    """It does not wipe its frame: its caller must see to that."""

    prototype: str
    formula: str
    code: Code

    def text(self) -> str:
        name, callee, listing = self.code.name, self.code.callee, allocate(self.code)
        inner = callee[1].lines if callee else ()
        named = set(map(int, re.findall(r"\br(\d+)", " ".join([*listing.lines, *inner]))))
        high = [r for r in range(8, 12) if r in named]
        saved = [r for r in range(4, 8) if r in named or r < 4 + len(high)]
        lines = _framed(listing, saved, high)
        words = 1 + len(saved) + len(high) + listing.frame
        if callee:
            lines += [f"{callee[0]}:", *inner]
            words += 1 + callee[1].frame
        stack = f"Stack: {4 * words} bytes, which the caller must wipe."
        return assembly.function(name, f"{self.prototype}\n\n{self.formula}\n\n{stack}", lines)


def file_text(banner: str, functions: Sequence[Function]) -> str:
    parts = ["#if PINCH_HAS_THUMB1\n", *(f.text() for f in functions), "#endif\n"]
    return assembly.file(banner, "core/thumb2.inc", parts)
