"""The Cortex-A compiler's ranges and scheduling. tests/cortex_a/test_field.py runs its output."""

from itertools import groupby

import pytest

from pinch.forge.kernels.curve_neon import formulas
from pinch.forge.kernels.curve_neon.field import Field, spread
from pinch.forge.kernels.curve_neon.wide_field import WideField
from pinch.forge.neon.a32 import A32
from pinch.forge.neon.a64 import A64
from pinch.forge.neon.code import Half
from pinch.forge.neon.effects import effects_of
from pinch.forge.neon.function import schedule
from pinch.forge.neon.ranges import Range, image
from pinch.forge.neon.schedule import Bank, order
from pinch.forge.program import ForgeError

both = pytest.mark.parametrize("machine", [A32, A64])


def test_a_range_takes_in_every_corner():
    assert image(int.__mul__, 32, (Range(-3, 2), None), (Range(-5, 7),) * 2) == (
        Range(-21, 15),
        None,
    )


@both
@pytest.mark.parametrize(
    ("first", "second", "message"), [(1, 4, "overflows 32 bits"), (16, 3, "overflows 64 bits")]
)
def test_a_product_that_could_overflow_is_refused(machine, first, second, message):
    f = Field(machine())
    a, b = (f.load(0, 0, spread(n)) for n in (first, second))
    with pytest.raises(ForgeError, match=message):
        f.multiply(f.pair(a, a), f.pair(b, b))


def test_an_integer_product_that_could_overflow_is_refused():
    code = A64()
    w = WideField(code)
    with pytest.raises(ForgeError, match="overflows 64 bits"):
        w.square(w.from_vectors(Field(code).load(0, 0, spread(8))))


@both
def test_a_result_beyond_its_promise_is_refused(machine):
    f = Field(machine())
    with pytest.raises(ForgeError, match="exceeds the promised"):
        f.store(0, 0, f.add(f.load(0), f.load(0)))


@both
def test_padding_may_not_reach_a_result(machine):
    code = machine()
    padding = Half(Field(code).load(0)[0], True)
    total = code.product(None, padding, padding)
    with pytest.raises(ForgeError, match="padding"):
        code.narrow(total, total)


def changes_of_unit(instructions):
    return len(list(groupby(i.bank is Bank.VECTOR for i in instructions))) - 1


def test_the_mixed_step_alternates_between_the_two_units():
    code = A64()
    formulas.mixed_step(code)
    integers = sum(i.bank is Bank.INTEGER for i in code.instructions)
    assert changes_of_unit(code.instructions) < integers // 10
    assert changes_of_unit(schedule(code.instructions, code.WINDOW)) > integers


def ordered(*lines):
    return [lines[n] for n in order([effects_of(line, a64=False) for line in lines])]


def test_independent_work_fills_the_wait_for_a_result():
    first, second, other = "vadd.i32 q0, q1, q2", "veor q3, q0, q0", "veor q4, q5, q6"
    assert ordered(first, second, other) == [first, other, second]


@pytest.mark.parametrize(
    "pair",
    [
        ("veor q1, q0, q0", "vmov.i8 d1, #0"),  # half of a register that is still read
        ("vld1.8 {d8}, [r1]", "vst1.8 {d1}, [r0]!"),  # memory
        ("ldr r2, [r0]", "vld1.8 {d1}, [r0]!"),  # a pointer that moves
    ],
)
def test_a_longer_chain_does_not_pass_what_it_would_spoil(pair):
    chain = ["add r0, r0, #1"] * 3 + ["vadd.i32 d1, d1, d1"] * 3
    found = ordered(*pair, *chain)
    assert found.index(pair[0]) < found.index(pair[1])
