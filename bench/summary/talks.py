"""Each talk's published figures beside ours.

A published figure stands here only if no other page has it.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from bench import markdown
from bench.firmware.peers import AES_TALK, ARM_TALK
from bench.summary.figures import Part, number, rows

Rows = Iterator[list[str]]
TIE = 0.03
FIRMWARE = "performance-firmware"


def compared(what: str, published: str, ours: str) -> list[str]:
    """Less is better in every row."""
    ratio = number(published) / number(ours)
    if abs(ratio - 1) < TIE:
        return [what, published, ours, "tie"]
    verdict = f"{ratio:.2f}x less" if ratio > 1 else f"**{1 / ratio:.2f}x more**"
    return [what, published, ours, verdict]


def beside(what: str, published: str, ours: str) -> list[str]:
    return [what, published, ours, "not comparable"]


def on_cortex_m(root: Path, talk: str, case: str, *sizes: str) -> Rows:
    peers = Part(root, FIRMWARE, "peers")
    for column in ("Cycles", *sizes):
        what = case if column == "Cycles" else f"… {column.lower()}, bytes"
        yield compared(what, peers.cell(column, case, talk), peers.cell(column, case, "pinch -O2"))


def aes(root: Path) -> Rows:
    for case, *sizes in (
        ("AES-128 CTR, cortex-m4: cycles a byte, of 4 KiB", "Flash", "Stack"),
        ("AES-128 CTR, cortex-m3: cycles a byte, of 4 KiB",),
        ("AES-128 key schedule, cortex-m4: cycles", "Flash"),
        ("AES-128 CTR with tables, cortex-m4: cycles for 16 bytes, of 4 KiB", "Flash", "Stack"),
        ("AES-192 CTR with tables, cortex-m4: cycles for 16 bytes, of 4 KiB",),
        ("AES-256 CTR with tables, cortex-m4: cycles for 16 bytes, of 4 KiB",),
        ("AES-128 key schedule with tables, cortex-m4: cycles",),
        ("AES-128 with tables, one block, cortex-m4: cycles", "Flash"),
    ):
        yield from on_cortex_m(root, AES_TALK, case, *sizes)
    masked = Part(root, "masking", "costs")
    for what, column, published in (
        ("Masked AES-128 CTR, cortex-m4: cycles for 16 bytes", "Cycles", "5,290"),
        ("… random words", "Words", "164"),
        ("… flash, bytes", "Flash", "39,928"),
        ("… stack, bytes", "Stack", "1,588"),
    ):
        yield compared(what, published, masked.cell(column, "aes128-masked"))


def lightweight_on_arm(root: Path) -> Rows:
    for case, *sizes in (
        ("PRESENT-80 CTR, 16 bytes, cortex-m4: cycles", "Flash"),
        ("PRESENT-80 CTR, 16 bytes, cortex-m3: cycles",),
        ("Fantomas CTR, 16 bytes, cortex-m4: cycles", "Flash"),
        ("Fantomas CTR, 16 bytes, cortex-m3: cycles",),
        ("Fantomas CTR with tables, 16 bytes, cortex-m4: cycles",),
        ("Fantomas CTR with tables, 16 bytes, cortex-m3: cycles",),
    ):
        yield from on_cortex_m(root, ARM_TALK, case, *sizes)
    field = Part(root, FIRMWARE, "field")
    for name in ("Add", "Subtract", "Multiply", "Square", "Invert"):
        what = f"{name} modulo 2^255 - 19, cortex-m4: cycles"
        yield compared(what, field.cell("The talk, M4", name), field.cell("cortex-m4", name))
    randomized = f"{ARM_TALK}, randomized"
    yield from on_cortex_m(root, randomized, "X25519, cortex-m4: cycles", "Flash")
    yield from on_cortex_m(root, randomized, "Ed25519 sign, cortex-m4: cycles")
    yield from on_cortex_m(root, ARM_TALK, "Ed25519 verify, cortex-m4: cycles")
    cost = Part(root, "masking", "parts").cell("Key masking", "fantomas-masked")
    yield beside("What masking the key adds to masked Fantomas", "10 to 20%", cost)


def mobile(root: Path) -> Rows:
    goals = Part(root, "performance-neon", "goals")
    for call, per, cycles in (
        ("aes128-ctr", "a byte", "19"),
        ("salsa20", "a byte", "under 6"),
        ("poly1305", "a byte", "under 3"),
        ("x25519", "a call", "460,200"),
        ("ed25519-sign", "a call", "244,655"),
        ("ed25519-verify", "a call", "624,846"),
    ):
        ours, theirs = (
            goals.cell(column, call, "armv7-neon").partition(" ")[0]
            for column in ("pinch", "The talk's code")
        )
        what, *judged = (compared if theirs else beside)(f"`{call}`, {per}", theirs, ours)
        yield [what, cycles, *judged]


def use_case(root: Path, cipher: str, technique: str, case: int) -> tuple[str, str]:
    """Cycles a byte, and the percentage of them that goes to key schedules."""
    text = Part(root, "performance-blocks", "use cases").text
    line = re.search(rf"^{cipher} .*?^{technique} ([^\n]*)", text, re.MULTILINE | re.DOTALL)
    if line is None:
        raise LookupError(f"the use cases have no {technique} for {cipher}")
    cycles, share = re.findall(r"([\d.]+) +\((\d+)/", line[1])[case - 1]
    return cycles, share


def lightweight_on_x86(root: Path) -> Rows:
    for what, technique, published in (
        ("tables", "tables", "57"),
        ("bitsliced in 128 bits", "sliced_ssse3", "12"),
    ):
        ours, _ = use_case(root, "led64", technique, 2)
        yield beside(f"LED, {what}, c/B", published, ours)
    for cipher, published in (("led64", "3.3%"), ("piccolo80", "20.2%"), ("present80", "55.2%")):
        _, share = use_case(root, cipher, "sliced_ssse3", 4)
        yield beside(f"{cipher}, bitsliced: the key schedule's share", published, f"{share}%")
    summary = Part(root, "performance-blocks", "summary")
    for measure in (
        "CTR, 16 KiB, c/B",
        "4,096 keys, cycles a block",
        "one block and key schedule, cycles",
    ):
        for case in (f"{cipher}, {measure}" for cipher in ("present80", "led64", "piccolo80")):
            theirs = summary.cell("Peer, recorded in another run", case)
            yield compared(case, theirs, summary.cell("pinch", case))


def mdpc_in_software(root: Path) -> Rows:
    ours, theirs = Part(root, FIRMWARE, "mdpc"), Part(root, FIRMWARE, "mdpc-published")
    plain, protected = (("r = 4801", f"the talk, {v}") for v in ("unprotected", "constant time"))
    for call, column, build, source in (
        ("keygen", "Keys", "cortex-m4", (*plain, "STM32F407")),
        ("encrypt", "Encrypt", "cortex-m4", protected),
        ("decrypt", "Decrypt", "cortex-m4", protected),
        ("encrypt", "Encrypt", "avr", (*plain, "ATxmega256")),
        ("decrypt", "Decrypt", "avr", (*plain, "ATxmega256")),
    ):
        cycles = ours.cell("Cycles", f"mdpc4801-mceliece-raw-{call}", build)
        yield compared(f"`{call}`, {build}: cycles", theirs.cell(column, *source), cycles)
    # The table starts with this scheme's three calls on the M4, and then their code together.
    scheme = [dict(row) for row in islice(rows(ours.text), 4)]
    for size in ("RAM", "Flash"):
        most = max((row[size] for row in scheme if row[size]), key=number)
        yield compared(f"{size}, cortex-m4: bytes", theirs.cell(size, *protected), most)
    iterations = Part(root, "lab-decoders", "iterations")
    for decoder, published in (("A", "5.3"), ("B", "3.1"), ("D1", "2.4")):
        what = f"Decoder {decoder} at t = 84: iterations"
        yield compared(what, published, iterations.cell(decoder, "84"))


def mdpc_in_hardware(root: Path) -> Rows:
    area = Part(root, "fpga", "area")
    fast = ("Fast encrypt", "Fast decrypt, iterative", "Fast decrypt, parallel")
    for core in (*fast, "Small encrypt", "Small decrypt"):
        cycles = f"{core}: cycles for each {area.cell('For each', core)}"
        cells = {cycles: area.cell("Cycles", core)}
        for column in ("LUTs", "Flip-flops"):
            cells[f"… {column}"] = area.cell(column, core, table="Virtex-6")
        for what, cell in cells.items():
            ours, published = cell.rstrip(")").split(" (")
            yield compared(what, published, ours)


def table(talk: Callable[[Path], Rows], *headings: str) -> Callable[[Path], str]:
    return lambda root: markdown.table(["Case", *headings, "pinch takes"], talk(root))


TABLES = {
    "aes": table(aes, "Published", "pinch, modelled"),
    "arm": table(lightweight_on_arm, "Published", "pinch, modelled"),
    "mobile": table(
        mobile, "Published cycles", "The talk's code, instructions", "pinch, instructions"
    ),
    "x86": table(lightweight_on_x86, "The authors'", "pinch, measured"),
    "mdpc": table(mdpc_in_software, "Published", "pinch"),
    "fpga": table(mdpc_in_hardware, "Published", "pinch"),
}
