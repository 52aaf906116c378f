"""The text format."""

import pytest

from pinch.forge.equations import MAX_GATES, parse, published
from pinch.forge.program import ForgeError
from pinch.model.aes import SBOX

A, B, C = 0xAA, 0xCC, 0xF0


def tables(text):
    equations = parse(text)
    return [y & 0xFF for y in equations([A, B, C][: len(equations.inputs)])]


def test_the_published_circuit_is_the_aes_sbox_in_113_gates():
    sbox = published("aes_sbox")
    assert sbox.gates == 113
    for x in range(256):
        assert sum((y & 1) << n for n, y in enumerate(sbox([x >> n for n in range(8)]))) == SBOX[x]


@pytest.mark.parametrize(
    "text",
    [
        "t0 = u0 x u1\ny = t0 + u2",
        "T0 = U0 X u1\r\n\r\nY = t0 XOR U2\r\n",
        "y = t0 ^ u2\rt0 = u0 & u1",
        "y = u0 & u1 ^ u2;",
        "y=u2+u0*u1",
        "t_{0} = U_0 \\times U_1 & y = t_0 \\oplus U_{2} \\\\",
        "$t_0 = u_0 \\cdot u_1$, $y = t_0 + u_2$.",
        "t₀ = u₀ \N{MULTIPLICATION SIGN} u₁\ty = t₀ ⊕ u₂",
        "t[0] := u[0] AND u[1]   y <- t[0] xor u[2]",
        "# a comment\nt0 = u0 x u1 # another\n% more\ny = t0 + u2 // and\n/* one\nmore */",
        "t0 = u0 nand u1\ny = t0 # u2",
        "t0 = u0 nand u1\ny = t0 # u2 # XNOR, and then a comment",
        "t0 = ~(!u0 | not u1)\ny = t0 + u2 + 1 + 1 + 0",
        "\ufeffInputs: p, q, r\nOutput: y\nunused = p | q\ny = (p x q) + r\n\x1a",
        "t = \\bar{u_{0}} \\vee \\neg u_1\ny = \\overline{t + u_2}",
        "t3 = y3 x y6\nt4 = t3 + y9 # t3 is y3 x y6",
        "inputs x y z\nw = x x y + z",
    ],
)
def test_spellings_mean_the_same(text):
    assert tables(text) == [A & B ^ C]


def test_and_binds_before_xor_before_or():
    assert tables("y = a | b + c x ~a") == [A | B ^ C & ~A]


def test_inputs_and_outputs_are_found_and_put_in_order():
    text = "t = x1 + x2\n" + "".join(f"s{n} = t + x{n}\n" for n in range(10, 0, -1)) + "s0 = s3 x t"
    equations = parse(text)
    assert equations.inputs == tuple(f"x{n}" for n in range(1, 11))
    assert equations.outputs == tuple(f"s{n}" for n in range(11))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("t0 = u0 + u1\n\ny = t0 + t1", "line 3: t1 is undefined"),
        ("t0 = u0 + u1\ny = t0 + u7", "line 2: u7 is undefined; if it is an input"),
        ("t0 = u0 + u1\ny = t0 + to", "line 2: to is undefined"),
        ("t = a + b\ny = t x tt", "line 2: tt is undefined"),
        ("y = ab + a + b", "line 1: ab is undefined"),
        ("y = a' x b + a", "line 1: a' is undefined"),
        ("t = a + b\ny = t # output", "line 2: output is undefined"),
        ("y0 = x2\ny1 = (x0 + x1) # x2", "line 2: `#` is XNOR only between two lone names"),
        ("y0 = x0 # x1 + x2; y1 = x1 x x2\ny2 = x1 + x2", "line 1: `#` is XNOR only"),
        ("y0 = ~x0 # x1", "line 1: `#` is XNOR only"),
        ("inputs a b\n/* \n */ y = a + c", "line 3: c is undefined$"),
        ("outputs z\ny = a + b", "line 1: the output z is undefined"),
        ("t = a + b\nT = a x b", "line 2: t is assigned twice, first on line 1"),
        ("inputs a b\na = b + b", "line 2: a is assigned twice: it is an input"),
        ("inputs a a", "line 1: 'a' is not a name, or is listed twice"),
        ("y = a + b\np = q + a\nq = p + b", "line [23]: a cycle: [pq] needs [pq] needs [pq]"),
        ("p = p + a", "line 1: a cycle: p needs p"),
        ("y = a +", "line 1: expected a name, found the end"),
        ("y = a + 2", "line 1: expected a name, found '2'"),
        ("inputs a\ny = a + \N{ETHIOPIC DIGIT ONE}", "line 2: . is undefined"),
        ("y = a - b", "line 1: expected an operator, found '-'"),
        ("y = (a + b", "line 1: expected '\\)'"),
        ("113 gates", "line 1: expected an equation"),
        ("y = " + "(" * 200 + "a", "line 1: .* nest 100 deep"),
        ("y = a" + " + b" * (MAX_GATES + 1), f"the limit is {MAX_GATES}"),
        ("# nothing\n", "no equation"),
    ],
)
def test_an_error_names_its_line_and_cause(text, message):
    with pytest.raises(ForgeError, match=message):
        parse(text)
