"""The MULX and IFMA fields on operands aimed at their carries, and the batch equation."""

import platform
import random
import struct
import subprocess
from pathlib import Path

import pytest

from pinch.model.ed25519 import P
from tests.harness import bochs, suite
from tests.harness.builds import ROOT, built, run_checked, tool

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="this is no x86-64 machine")

FLAGS = Path("/proc/cpuinfo").read_text().split()
SMALL = 131071
# Without the extension the program runs on an emulated CPU.
EMULATED = () if "avx512ifma" in FLAGS else pytest.mark.long


def compiled(folder, name, *more):
    includes = (f"-I{path}" for path in (folder, ROOT / "include", ROOT / "src"))
    source, program = ROOT / "tests/programs" / f"{name}.c", folder / name
    run_checked(tool("gcc"), "-O2", "-static", *includes, source, *more, "-o", program)
    return program


def output(program, needs, given=b"", arguments=(), cap=""):
    if needs and needs not in FLAGS:
        if needs == "adx":
            pytest.skip("the adx back ends cannot run on this CPU")
        return bochs.run(program, arguments, given)[1]
    return subprocess.check_output(
        [program, *arguments], input=given, env={"PINCH_CPU": cap}
    ).decode()


def planting(folder, header, old, new):
    text = (ROOT / "src/curve25519" / header).read_text()
    assert old in text
    (folder / "curve25519" / header).parent.mkdir(parents=True)
    (folder / "curve25519" / header).write_text(text.replace(old, new, 1))


def elements(text, limbs, bits):
    words = [int(word, 16) for word in text.split()]
    rows = (words[at : at + limbs] for at in range(0, len(words), limbs))
    return [(sum(limb << bits * i for i, limb in enumerate(row)), max(row)) for row in rows]


def mulx_faults(folder):
    rng = random.Random(suite.SEED)
    edges = (
        0,
        1,
        19,
        38,
        2**63 - 1,
        2**63,
        2**64 - 38,
        2**64 - 19,
        2**64 - 2,
        2**64 - 1,
        2**64 - 1,
    )
    limbs = [2**64 - 1] * 8 + [rng.choice((*edges, rng.getrandbits(64))) for _ in range(8 * 7999)]
    given = struct.pack(f"<{len(limbs)}Q", *limbs)
    found = [
        value for value, _ in elements(output(compiled(folder, "field_mulx"), "adx", given), 4, 64)
    ]
    assert len(found) == 10 * 8000
    for n in range(8000):
        a, b = (int.from_bytes(given[64 * n + at :][:32], "little") for at in (0, 32))
        expected = (a * b, a * a, a * SMALL, a, a + b, 2 * a * SMALL, a + b, a - b, b - a * SMALL)
        expected += (a * SMALL + b,)
        results = found[10 * n : 10 * n + 10]
        is_right = all((x - y) % P == 0 for x, y in zip(results, expected, strict=True))
        is_tight = max(*results[:3], results[9]) < 2**255 + 2**23
        if not is_right or not is_tight or results[3] >= 2**255:
            yield hex(a), hex(b)


@pytest.mark.seeded
def test_the_mulx_field(tmp_path):
    assert next(mulx_faults(tmp_path), None) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("adc $0, %[r6]", ""),
        ("adox %[r4], %[r7]", ""),
        ('PINCH_38_IF_CARRIED "add', '"#'),
        ('"adc $0, %[r4]\\n" PINCH_TIGHTEN', "PINCH_TIGHTEN"),
    ],
)
def test_a_carry_dropped_from_the_mulx_field_is_caught(tmp_path, old, new):
    planting(tmp_path, "field_mulx.h", old, new)
    assert next(mulx_faults(tmp_path), None)


def ifma_faults(folder):
    rng, top = random.Random(suite.SEED), 2**51 + 2**18 - 1
    edges = (0, 1, 2**51 - 19, 2**51 - 1, 2**51, top, top)
    limbs = [top] * 80 + [rng.choice((*edges, rng.getrandbits(51))) for _ in range(80 * 39)]
    given = struct.pack(f"<{len(limbs)}Q", *limbs)
    found = elements(output(compiled(folder, "field_ifma"), "avx512ifma", given), 5, 51)
    assert len(found) == 5 * 8 * 40
    for n in range(8 * 40):
        starts = (n // 8 * 80 + n % 8 + at for at in (0, 40))
        a, b = (sum(limbs[start + 8 * i] << 51 * i for i in range(5)) for start in starts)
        expected = (a * b, a * b, a * a, b + a * SMALL, a - 2 * a * b)
        bounds = (2**59 - 2**52,) * 3 + (2**54, top + 1)
        for (value, largest), right, bound in zip(found[5 * n :], expected, bounds, strict=False):
            if (value - right) % P or largest >= bound:
                yield hex(a), hex(b)


@pytest.mark.parametrize("planted", [pytest.param(p, marks=EMULATED) for p in (False, True)])
def test_the_ifma_field_and_a_planted_short_offset(tmp_path, planted):
    if planted:
        planting(tmp_path, "ifma/field.h", "limb_of_p(i) << 9", "limb_of_p(i) << 7")
    assert bool(list(ifma_faults(tmp_path))) == planted


@pytest.mark.parametrize(
    ("backend", "needs", "cap"),
    [
        ("portable64", "", "portable"),
        ("mulx", "adx", "avx2"),
        pytest.param("ifma", "avx512ifma", "", marks=EMULATED),
    ],
)
def test_one_equation_passes_a_good_batch_and_no_cancelling_pair(tmp_path, backend, needs, cap):
    more = (built("gcc") / "libpinch.a", "-Wl,--wrap=pinch_i_scalar_fraction_vartime")
    program = compiled(tmp_path, "batch_fallbacks", *more)
    passed = (
        f"{backend} 0 {0 if backend == 'ifma' else 8}"  # Without lanes one in eight stays apart.
    )
    assert output(program, needs, cap=cap) == passed
    assert output(program, needs, arguments=["pair"], cap=cap) == f"{backend} 2 64"
    planted = compiled(tmp_path, "batch_fallbacks", *more, "-Wl,--wrap=pinch_sha512")
    assert output(planted, needs, arguments=["pair"], cap=cap) == passed
