"""The C benchmark builds for ARM and runs. Its times under an emulator mean nothing."""

import json

import pytest

from tests.harness import arm_system, cortex_a
from tests.harness.builds import run_checked


@pytest.mark.long
@pytest.mark.parametrize("target", cortex_a.TARGETS)
def test_the_benchmark_builds_and_gives_nanoseconds(target):
    system = arm_system.system(target)
    system.build("pinch-bench", "pinch-bench-blocks", "pinch-bench-link")

    def libraries_timed(name, *arguments):
        output = run_checked(*system.command(system.folder / "bench" / name), *arguments)
        setting, *figures = map(json.loads, output.splitlines())
        assert setting["level"] == "neon"
        return {figure["library"] for figure in figures if figure["ns"] > 0}

    everyone = {"pinch", "pinch portable", "libsodium", "OpenSSL"}
    assert libraries_timed("pinch-bench", "poly1305", "1024") == everyone
    assert libraries_timed("pinch-bench-blocks", "aes") == {"pinch", "OpenSSL"}
