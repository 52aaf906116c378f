"""The AVX-512 back ends pass the suite on emulated CPUs, so that any x86-64 machine tests them."""

import platform
import re

import pytest

from tests import cases
from tests.harness import board_cases, bochs, suite
from tests.harness.builds import run_checked, tool

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(platform.machine() != "x86_64", reason="this is no x86-64 machine"),
]

WIDE = ("avx512", "ifma", "gfni", "vaes512")
MODEL_BUDGET = 3_000_000


def run(build, profile, mode, stream=b"", model="tigerlake"):
    return bochs.run(bochs.suite_program(build), (profile, mode), stream, model)


def run_main(body, folder, model="tigerlake"):
    source = folder / "main.c"
    source.write_text(f"#include <sys/mman.h>\nint main(void) {{ {body} }}\n")
    run_checked(tool("gcc"), "-static", source, "-o", folder / "main")
    return bochs.run(folder / "main", model=model)[0]


def inverts_affine_maps(folder):
    """Bochs 2.7 does. Most kernels add two maps, which cancels it, but one transposes with one."""
    zero_map = "pxor %%xmm0, %%xmm0; gf2p8affineqb $0, %%xmm0, %%xmm0; movd %%xmm0, %0"
    return run_main(f'int x; __asm__("{zero_map}" : "=r"(x)); return x == -1;', folder) == 1


@pytest.mark.parametrize("build", ["gcc", "clang"])
@pytest.mark.parametrize(
    ("family", "profile"),
    [(name, p) for name, family in cases.FAMILIES.items() for p in family.PROFILES if p in WIDE],
)
def test_cases_pass(family, profile, build, tmp_path):
    if (family, profile) == ("block_ls", "gfni") and inverts_affine_maps(tmp_path):
        pytest.skip("this Bochs inverts the result of GF2P8AFFINEQB")
    sources = [source for source in ("standards", "taint") if source in cases.sources_of(family)]
    chosen = [case for source in sources for case in board_cases.generated(family, source)]
    chosen += board_cases.drawn(board_cases.generated(family, "model"), MODEL_BUDGET)
    chosen = list(board_cases.eased(chosen))
    status, output = run(build, profile, "cases", suite.encode(chosen))
    assert status == 0, suite.explain_among(output, chosen)


def test_a_cpu_without_ifma_gets_no_back_end_that_needs_it():
    def picked(model):
        return dict(
            re.findall(r"^(\w+) (\w+)$", run("gcc", "native", "backends", model=model)[1], re.M)
        )

    assert picked("tigerlake")["poly1305"] == "ifma"
    assert picked("corei7_skylake_x")["poly1305"] == "avx512"
    assert "ifma" not in picked("corei7_skylake_x").values()


@pytest.mark.parametrize(
    ("body", "model", "status"),
    [
        ("return 3;", "tigerlake", 3),
        ('__asm__("vpmadd52luq %zmm0, %zmm0, %zmm0");', "tigerlake", 0),
        ('__asm__("vpmadd52luq %zmm0, %zmm0, %zmm0");', "corei7_skylake_x", bochs.CRASHED),
        (
            "return *(char *)mmap(0, 1, PROT_NONE, MAP_ANONYMOUS, -1, 0);",
            "tigerlake",
            bochs.CRASHED,
        ),
    ],
    ids=["status", "instruction", "missing instruction", "fence"],
)
def test_a_planted_fault_is_reported(body, model, status, tmp_path):
    assert run_main(body, tmp_path, model) == status
