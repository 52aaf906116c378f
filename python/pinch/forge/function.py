"""Whole Thumb-2 functions: blocks and plain instructions, inside the calling convention."""

import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from pinch.forge import assembly, thumb2
from pinch.forge.program import Allocation, ForgeError
from pinch.forge.words import Block, Slot, register_number

MAX_FRAME = 4088  # bytes; what one instruction can reach
_SAVED = (*range(4, 12), 14)
_LR = 14
_UNROLLED_WIPE = 32  # words

Lines = Callable[[], Sequence[str]]  # called once the frame is laid out


def _named_registers(line: str) -> set[int]:
    name = r"\b(r\d+|lr|ip)\b"
    found = {register_number(r) for r in re.findall(name, line)}
    for first, last in re.findall(rf"{name}\s*-\s*{name}", line):
        found.update(range(register_number(first), register_number(last)))
    return found | ({_LR} if re.match(r"blx?\s", line) else set())


class Function:
    """Saves the registers that its body names, makes the frame, and wipes it on the way out.
    sp stays put in between, in subroutines too."""

    def __init__(
        self, prototype: str, formula: str, roles: str, compile_block: Callable[[Block], Allocation]
    ) -> None:
        self.name = assembly.name_in(prototype)
        self.blocks: list[Block] = []
        self.wipes = True  # may be turned off where nothing is secret, or a caller wipes the stack
        self._banner = "\n\n".join(textwrap.dedent(t).strip() for t in (prototype, formula, roles))
        self._compile = compile_block
        self._body: list[Lines] = []
        self._subroutines: list[Lines] = []
        self._current = self._body
        self._used: set[int] = set()
        self._slots: list[tuple[str, Slot, bool]] = []
        self._spill_words = 0
        self._bounces = False
        self._aligned = True
        self._in_leaf = False
        self._loops = 0

    # ---- The frame: slots, the spill area, the bounce buffer ----

    @property
    def _spill_area(self) -> int:
        return sum(4 * slot.words for _, slot, _ in self._slots)

    @property
    def _bounce(self) -> int:
        return self._spill_area + 4 * self._spill_words

    @property
    def _saved(self) -> list[int]:
        return [r for r in _SAVED if r in self._used]

    @property
    def _frame(self) -> int:
        size = self._bounce + 8 * self._bounces
        return size + (size + 4 * len(self._saved)) % 8 if size or _LR in self._used else 0

    @property
    def stack_bytes(self) -> int:
        return self._frame + 4 * len(self._saved)

    def slot(self, name: str, words: int = 1, *, secret: bool = True) -> Slot:
        """Words of the frame. Secret ones are wiped on return, at a cycle each."""
        slot = Slot(self._spill_area, words)
        self._slots.append((name, slot, secret))
        return slot

    # ---- Plain instructions ----

    def _add(self, lines: Lines) -> None:
        self._current.append(lines)
        self._aligned = False

    def asm(self, text: str) -> None:
        """Instructions as they stand, one to a line. `@name` is a label of this function."""
        lines = []
        for line in filter(None, map(str.strip, text.splitlines())):
            if re.match(
                r"(push|pop|v[a-z]+)\b|(?!stm|ldm)\S+\s+sp\s*,|.*(sp!|\[sp[^]]*\][!,]|,\s*=)", line
            ):
                raise ForgeError(f"{line!r} moves sp, or needs the FPU or a literal pool")
            self._used |= _named_registers(line)
            mnemonic, _, rest = re.sub(r"@(\w+)", rf".L{self.name}_\1", line).partition(" ")
            lines.append(f"{mnemonic:<7} {rest.strip()}".rstrip())
        self._add(lambda: lines)

    def note(self, text: str) -> None:
        line = " ".join(x[2:] for x in assembly.comment(text)[:-1])
        self._current.append(lambda: [f"/*{line} */"])

    def align(self) -> None:
        """To a word boundary, by a nop if one is needed."""
        if not self._aligned:
            self._add(lambda: [".balign 4"])
        self._aligned = True

    def label(self, name: str, *, align: bool = False) -> None:
        if align:
            self.align()
        self._current.append(lambda: [f".L{self.name}_{name}:"])

    def argument(self, register: str, index: int) -> None:
        """Loads an argument that came on the stack: the fifth has `index` 4."""
        if index < 4:
            raise ForgeError(f"argument {index} is in r{index}")
        self._used.add(register_number(register))
        self._current.append(
            lambda: [f"ldr.w   {register}, [sp, #{self.stack_bytes + 4 * (index - 4)}]"]
        )

    def address(self, register: str, symbol: str) -> None:
        """The address of a table, with no literal pool."""
        self.asm(f"pinch_address {register}, {symbol}")

    def _words(self, op: str, registers: Sequence[str], base: str, offset: int) -> None:
        self._used.update(map(register_number, [*registers, base]))
        self._bounces = True
        self._current.append(
            lambda: [
                f"pinch_{op}_any {register}, {base}, {offset + 4 * n}, {self._bounce}"
                for n, register in enumerate(registers)
            ]
        )

    def load_words(self, registers: Sequence[str], base: str, offset: int = 0) -> None:
        """Consecutive words at any alignment. Only the last register may be `base`."""
        self._words("ldr", registers, base, offset)

    def store_words(self, registers: Sequence[str], base: str, offset: int = 0) -> None:
        self._words("str", registers, base, offset)

    # ---- Blocks and control ----

    @contextmanager
    def block(
        self, name: str, keep: Iterable[str] = (), *, keep_flags: bool = False, regroup: bool = True
    ) -> Iterator[Block]:
        """Compiled and placed when the `with` ends. `name` keys its stored winner."""
        block = Block(name, [*keep, *["lr"] * self._in_leaf], keep_flags, regroup)
        yield block
        block.allocation = self._compile(block)
        self.place(block)

    def place(self, block: Block) -> None:
        """One more copy of a compiled block."""
        allocation = block.allocation
        if allocation is None:
            raise ForgeError(f"{block.name} is not compiled yet")
        code, keep_flags = allocation.code, block.program().keep_flags
        self.blocks.append(block)
        self._used.update(register for instr in code for register in instr.dst)
        self._spill_words = max(self._spill_words, allocation.spill_words)
        self._bounces |= any(instr.op.endswith("?") for instr in code)
        cost = thumb2.cost(code, keep_flags)
        self.align()
        self.note(
            f"{block.name}: {cost.loads} loads, {cost.stores} stores, {cost.cycles} modelled cycles"
        )
        self._current.append(
            lambda: thumb2.assembly(code, keep_flags, self._spill_area, self._bounce)
        )

    @contextmanager
    def loop(self, condition: str = "ne") -> Iterator[None]:
        """Repeats its body while the flags that the body leaves meet `condition`."""
        self._loops += 1
        name = f"loop{self._loops}"
        self.label(name, align=True)
        yield
        self.asm(f"b{condition} @{name}")

    @contextmanager
    def subroutine(self, name: str, *, free_lr: bool = False) -> Iterator[None]:
        """Code for `call`, placed after the function's end. With `free_lr` the return address waits
        in the frame, so that the body may use lr and call others."""
        outer = self._current, self._aligned, self._in_leaf
        self._current, self._aligned, self._in_leaf = [], False, not free_lr
        self.label(name, align=True)
        link = self.slot(f"return from {name}", secret=False) if free_lr else None
        if link:
            self.asm(f"str.w lr, {link}")
            self._aligned = True
        yield
        self.asm(f"ldr.w lr, {link}\nbx lr" if link else "bx lr")
        self._subroutines += self._current
        self._current, self._aligned, self._in_leaf = outer

    def call(self, name: str) -> None:
        """Overwrites lr."""
        if self._in_leaf:
            raise ForgeError(f"a subroutine needs free_lr=True to call {name}")
        aligned = self._aligned
        self.asm(f"bl @{name}")
        self._aligned = aligned

    # ---- Text ----

    def _wipe(self) -> list[str]:
        spans = [slot for _, slot, secret in self._slots if secret]
        spans.append(Slot(self._spill_area, self._spill_words))
        lines = []
        for span in spans:
            looped = span.words // 8 * 8 if span.words > _UNROLLED_WIPE else 0
            if looped:
                lines += [
                    f"addw    r2, sp, #{span.offset}",
                    f"add     r12, r2, #{4 * looped}",
                    "1:",
                ]
                lines += [f"str     r3, [r2, #{4 * n}]" for n in range(8)]
                lines += ["adds    r2, #32", "cmp     r2, r12", "bne     1b"]
            lines += [f"str     r3, {span[n]}" for n in range(looped, span.words)]
        lines = ["movs    r3, #0", *lines] if lines else []
        return lines + [f"pinch_wipe_bounce r3, {self._bounce}"] * self._bounces

    def _entry_and_exit(self) -> tuple[list[str], list[str]]:
        frame, saved = self._frame, ", ".join(thumb2.NAMES[r] for r in self._saved)
        if frame > MAX_FRAME:
            raise ForgeError(f"{self.name} has a frame of {frame} bytes; the limit is {MAX_FRAME}")
        entry, leave = [], self._wipe() if self.wipes else []
        if saved:
            entry.append(f"push.w  {{{saved}}}" if "," in saved else f"str     {saved}, [sp, #-4]!")
        if frame:
            entry.append(f"subw    sp, sp, #{frame}")
            leave.append(f"add     sp, sp, #{frame}")
        if saved:
            leave.append(f"pop     {{{saved.replace('lr', 'pc')}}}")
        return entry, leave + ["bx      lr"] * (_LR not in self._used)

    def text(self) -> str:
        """It needs the macros of src/core/thumb2.inc."""
        entry, leave = self._entry_and_exit()
        body, rest = (
            [x for lines in part for x in lines()] for part in (self._body, self._subroutines)
        )
        layout = [f"sp + {slot.offset}: {name}" for name, slot, _ in self._slots]
        layout += [f"sp + {self._spill_area}: spills"] * bool(self._spill_words)
        stack = f"Stack: {self.stack_bytes} bytes." + "".join(f"\n  {line}" for line in layout)
        banner = f"{self._banner.strip()}\n\n{stack}"
        return assembly.function(self.name, banner, entry + body + leave + rest)
