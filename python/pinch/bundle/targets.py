"""What a bundle takes as settled about its machine. All else stays open for the compiler."""

import platform
import sys
from collections.abc import Mapping
from dataclasses import dataclass

from pinch.bundle.errors import ChoiceError, suggestion
from pinch.lab import targets as lab

_NO_NEON = {"PINCH_HAS_NEON_A32": 0, "PINCH_HAS_NEON_A64": 0}
_NO_KERNELS = {"PINCH_HAS_THUMB": 0, "PINCH_AVR": 0, **_NO_NEON}
_GNU = {"PINCH_GNUC": 1, "PINCH_X86_64": 0}


@dataclass(frozen=True)
class Target:
    """The values are those of macros in src/core/target.h and <stdint.h>."""

    name: str
    summary: str
    kernels: Mapping[str, int]  # which assembly files see too
    machine: Mapping[str, int]
    flags: tuple[str, ...] = ()  # that select such a CPU
    options: tuple[str, ...] = ()  # build options that the bundle turns on itself

    @property
    def facts(self) -> dict[str, int]:
        return {**self.kernels, **self.machine}


def _machine(pointer_bits: int, **others: int) -> dict[str, int]:
    most = 2**pointer_bits - 1
    widths = {"PINCH_WORD_BITS": max(pointer_bits, 32), "SIZE_MAX": most, "UINTPTR_MAX": most}
    return {**_GNU, **widths, "PINCH_CORTEX_M": 0, **others}


def _of_the_lab(target: lab.Target) -> Target:
    if target.architecture == "cortex_m":
        core = int(target.name.removeprefix("cortex-m")[0])
        kernels = {
            "PINCH_HAS_THUMB": 1,
            "PINCH_HAS_THUMB1": int(core < 3),
            "PINCH_HAS_THUMB2": int(core >= 3),
            "PINCH_HAS_THUMB2_DSP": int(core >= 4),
        }
        summary = {0: "M0, M0+ and M23", 3: "M3", 4: "M4, M7, and M33 with DSP"}[core]
        summary, machine = f"Cortex-{summary}", _machine(32, PINCH_CORTEX_M=1)
    elif target.architecture == "avr":
        summary, kernels, machine = "ATmega, with avr-gcc", {"PINCH_AVR": 1}, _machine(16)
    else:
        bits = 64 if target.architecture == "aarch64" else 32
        summary = f"{bits}-bit Cortex-A; on Linux it picks back ends as it runs"
        kernels, machine = {f"PINCH_HAS_NEON_A{bits}": 1}, _machine(bits)
    return Target(target.name, summary, _NO_KERNELS | kernels, machine, target.flags)


TARGETS = {
    target.name: target
    for target in (
        *map(_of_the_lab, lab.TARGETS.values()),
        Target(
            "x86-64",
            "x86-64; it picks back ends as it runs",
            _NO_KERNELS,
            _machine(64, PINCH_X86_64=1),
        ),
        Target(
            "microcontroller",
            "the kernels of every Cortex-M and AVR, and plain C for other chips",
            _NO_NEON,
            {**_GNU, "PINCH_WORD_BITS": 32},
        ),
        Target(
            "portable",
            "plain C99, for any machine and compiler",
            _NO_KERNELS,
            {"PINCH_X86_64": 0, "PINCH_CORTEX_M": 0},
            options=("PINCH_PORTABLE",),
        ),
    )
}
HOST = "host"


def _host() -> str:
    machine = platform.machine().lower() if sys.maxsize > 2**32 else ""
    if machine == "aarch64" and sys.platform == "linux":
        return "aarch64"
    return "x86-64" if machine == "x86_64" else "portable"


def find(name: str) -> Target:
    wanted = name.lower().replace("_", "-").replace("+", "plus")
    if (target := TARGETS.get(_host() if wanted == HOST else wanted)) is None:
        raise ChoiceError(f"no target is named {name!r}; {suggestion(wanted, [*TARGETS, HOST])}")
    return target
