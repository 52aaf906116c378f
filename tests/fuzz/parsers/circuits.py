"""The forge's equations and tables."""

import random
from operator import and_, or_, xor

from pinch.forge import designs, equations
from pinch.forge.program import ForgeError
from tests.fuzz.parser import Fault, parser

CIRCUITS = (
    "inputs a b c\noutputs y z\nt = a x b # a note\ny = t # c\nz = ~(t | a) nand 1\n",
    "t_{0} = U_0 \\times U_1 & y = \\overline{t_0 \\oplus U_{2}} \\\\\r\n% a note",
    "t₀ := u[0] AND u[1]; /* a\nnote */ y <- not t0 xor (u2 nor 0) // a note",
    "s1 = t + x1, t = x0 · x1, s0 = s1 ⊕ x0.",
)
SIGNS = {and_: "&", or_: "|", xor: "^"}


def as_text(parsed):
    """With every bracket, and with names that no reader could take for anything else."""
    names = {name: f"w{n}" for n, name in enumerate((*parsed.inputs, *parsed.definitions))}
    lines = ["inputs " + " ".join(names[name] for name in parsed.inputs)]
    lines.append("outputs " + " ".join(names[name] for name in parsed.outputs))
    for name, steps in parsed.definitions.items():
        stack = []
        for n, step in enumerate(steps):
            if step is None or callable(step):
                last = stack.pop()
                value = f"~{last}" if step is None else f"{stack.pop()} {SIGNS[step]} {last}"
                lines.append(f"{names[name]}n{n} = {value}")
            stack.append(
                f"{names[name]}n{n}" if step is None or callable(step) else names.get(step, step)
            )
        lines.append(f"{names[name]} = {stack.pop()}")
    return "\n".join(lines)


@parser(
    lambda: [circuit.encode() for circuit in CIRCUITS],
    Fault(equations.parse, "if name not in known:", "if False:"),
    errors=(ForgeError,),
    words=tuple(
        f"{w}".encode() for w in ("(", ")", "~", "/*", "*/", " x ", "'", "_", "፩", "①", "İ")
    ),
)
def circuit_text(data):
    """What is read can be run, and computes the same when written out and read again."""
    parsed = equations.parse(data.decode(errors="replace"))
    words = [random.Random(n).getrandbits(64) for n in range(len(parsed.inputs))]
    assert parsed(words) == equations.parse(as_text(parsed))(words)


@parser(
    lambda: [b"c56b90ad3ef84712", b"{" + b"0xc, " * 15 + b"0x2}", str([*range(16)]).encode()],
    Fault(designs.parse_table, " or int(item, radix) > 15", ""),
    errors=(ForgeError,),
    words=(b"0x", "٣".encode(), "²".encode()),
)
def sbox_table(data):
    table = designs.parse_table(data.decode(errors="replace"))
    assert designs.parse_table(str(table)) == table
    assert len(table) == 16
    assert set(table) <= set(range(16))
