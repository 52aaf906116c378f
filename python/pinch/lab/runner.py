"""Runs the catalogue's scripts on a modelled processor, and checks their outputs."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from pinch.lab import build, machine
from pinch.lab.elf import Image
from pinch.lab.errors import LabError
from pinch.lab.machine import Int, Machine, Run
from pinch.lab.script import (
    FILL,
    FILL_WORDS,
    READ_SLOT,
    WRITE_SLOT,
    Address,
    Argument,
    Buffer,
    Call,
    Object,
    Step,
    Wide,
    Words,
    probe,
)

STEP = 0x9E3779B9  # from one word of FILL_WORDS to the next
FILL_SOURCE = f"""#include "pinch/link.h"
int {FILL}(void *context, uint8_t *out, size_t len)
{{
    const uint8_t **next = context;
    for (; len != 0; len--) {{
        *out++ = *(*next)++;
    }}
    return 0;
}}
int {READ_SLOT}(void *context, unsigned slot, uint8_t *bytes)
{{
    const uint8_t *next = (const uint8_t *)context + slot * PINCH_LINK_SLOT_LEN;
    return {FILL}(&next, bytes, PINCH_LINK_SLOT_LEN);
}}
int {WRITE_SLOT}(void *context, unsigned slot, const uint8_t *bytes)
{{
    return {FILL}(&bytes, (uint8_t *)context + slot * PINCH_LINK_SLOT_LEN, PINCH_LINK_SLOT_LEN);
}}
int {FILL_WORDS}(void *context, uint8_t *out, size_t len)
{{
    uint32_t *words = (void *)out, word = *(uint32_t *)context;
    for (; len >= 4; len -= 4) {{
        *words++ = word += {STEP:#x};
    }}
    *(uint32_t *)context = word;
    return 0;
}}
"""


class WrongAnswerError(LabError):
    """A call's output is not the model's."""


class Library:
    """The library, built once for a configuration. What `overrides` define replaces its own:
    they are sources, objects or archives."""

    def __init__(self, config: build.Config, overrides: Iterable[Path] = ()) -> None:
        self.config = config
        files = [build.generated(FILL_SOURCE), *overrides]
        built = [path for path in files if path.suffix in (".o", ".a")]
        sources = [path for path in files if path not in built]
        self._inputs = [*build.compile_files(config, sources), *built, build.library(config)]

    def link(self, functions: Iterable[str], *, runnable: bool = True) -> Image:
        roots = sorted(set(functions))
        return Image(build.link(self.config, roots, self._inputs, runnable=runnable))

    def link_steps(self, steps: Iterable[Step]) -> Image:
        return self.link(name for step in steps for name in step.symbols)

    def link_calls(self, calls: Sequence[Call]) -> Image:
        """One program for many calls, which saves a link for each."""
        for call in calls:
            call.check_target(self.config.target)
        scripts = (probe(call, call.probe_lens[0]) for call in calls)
        return self.link_steps(step for script in scripts for step in script.steps)

    @cached_property
    def sizes(self) -> dict[str, int]:
        """Of every structure in the public headers, as this target's compiler lays it out."""
        folder = build.source_root() / "include"
        headers = sorted(folder.rglob("*.h"))
        texts = [header.read_text() for header in headers]
        if self.config.target == "avr":
            texts = [text.partition("#if PINCH_MDPC_HAS_LARGE_SETS")[0] for text in texts]
        types = [t for text in texts for t in re.findall(r"^} (pinch_\w+);", text, re.M)]
        text = "".join(f'#include "{header.relative_to(folder)}"\n' for header in headers)
        text += "const uint32_t pinch_lab_sizes[] = {" + "".join(f"sizeof({t}), " for t in types)
        table = build.compile_files(self.config, [build.generated(text + "};\n")])
        image = Image(build.link(self.config, ["pinch_lab_sizes"], table, runnable=False))
        data = image.read(image.symbol("pinch_lab_sizes").address, 4 * len(types))
        return {t: int.from_bytes(data[4 * n : 4 * n + 4], "little") for n, t in enumerate(types)}


class Session:
    """A fresh machine for one script. Its byte strings start `offset` bytes past a word."""

    def __init__(self, library: Library, image: Image, offset: int = 0) -> None:
        self.machine = Machine(image, library.config.target)
        self._library, self._offset = library, offset
        self._placed: dict[Buffer | Object | Words, machine.Buffer] = {}

    def run(self, step: Step, call: Callable[..., Run] | None = None) -> Run:
        """`call` stands in for `Machine.call`. Raises `WrongAnswerError`."""
        known = len(self._placed)
        run = (call or self.machine.call)(step.function, *map(self._passed, step.arguments))
        where = f"{step.function}, built for {self._library.config},"
        if step.returns is not None and run.value != step.returns:
            raise WrongAnswerError(f"{where} returned {run.value} in place of {step.returns}")
        for argument, memory in list(self._placed.items())[known:]:
            expected = self._expected(argument)
            if (
                expected is not None
                and (found := self.machine.read(memory)[: len(expected)]) != expected
            ):
                at = next(n for n in range(len(found)) if found[n] != expected[n])
                raise WrongAnswerError(
                    f"{where} differs from the model at byte {at} of a {len(found)}-byte output"
                )
        return run

    def _expected(self, argument: Buffer | Object | Words) -> bytes | None:
        if isinstance(argument, Object) or argument.expected is None:
            return None
        if isinstance(argument, Buffer):
            return argument.expected
        return self._words(argument.expected, argument.ints)

    def _words(self, items: Iterable[Argument], ints: bool) -> bytes:
        return b"".join(bytes(self._passed(item))[: 4 if ints else None] for item in items)

    def _passed(self, argument: Argument) -> Int:
        if isinstance(argument, Wide):
            return Int(argument.value, argument.bits // 8)
        if isinstance(argument, Address):
            argument = self.machine.pointer(self.machine.image.symbol(argument.symbol))
        elif not isinstance(argument, int):
            argument = self.machine.pointer(self._memory(argument))
        return Int(argument, self.machine.board.INT_SIZE)

    def _memory(self, argument: bytes | Buffer | Object | Words) -> machine.Buffer:
        if isinstance(argument, bytes):
            return self.machine.place(bytes(self._offset) + argument).at(self._offset)
        if argument not in self._placed:
            if isinstance(argument, Object):
                memory = self.machine.place(self._library.sizes[argument.type])
            elif isinstance(argument, Words):
                memory = self.machine.place(self._words(argument.items, argument.ints))
            elif argument.alignment == 1:
                memory = self._memory(argument.data)
            else:
                memory = self.machine.place(bytes(argument.alignment) + argument.data)
                memory = memory.at(-memory.address % argument.alignment)
                self.machine.write(memory, argument.data)
            self._placed[argument] = memory
        return self._placed[argument]
