"""Each of the manual's ways to install the last commit, into an environment that holds nothing.

The clone is hidden before pinch runs. Each way compiles everything, and needs a package index.
"""

import json
import os
import re
import subprocess
import sys
import zipfile
from functools import cache

import pytest

import pinch
from tests.docs.pages import Page
from tests.harness import cross
from tests.harness.builds import ROOT, run_checked, tool
from tests.install.support import tracked_files

pytestmark = pytest.mark.long

LINES = Page(ROOT / "docs/install.md").blocks[0].text.splitlines()
WAYS = dict(zip(("wheel", "archive", "git"), LINES, strict=True))
OF_THE_CHECKOUT = ("PYTHON", "MYPY", "VIRTUAL_ENV", "MAKE", "MFLAGS")

MAIN_JOB = """
    pinch keygen -o key.txt
    pinch encrypt -r "$(pinch pubkey key.txt)" -o data.age data
    pinch decrypt -i key.txt data.age | cmp - data
    pinch keygen --sign -o signing.pem
    pinch pubkey -o public.pem signing.pem
    pinch sign -k signing.pem -o data.sig data
    pinch verify -p public.pem -s data.sig data
"""
TYPED = """
import pinch
key = pinch.random_bytes(32)
reveal_type(pinch.secretbox.seal(b"", key, key))
pinch.hashes.sha256("text")
"""


def shell(script, folder, status=0, **variables):
    """Standard output, or for a failure standard error."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith(OF_THE_CHECKOUT)}
    done = subprocess.run(
        [tool("bash"), "-ec", script],
        cwd=folder,
        env=environment | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stderr if status else done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    assert tracked_files()
    folder = tmp_path_factory.mktemp("a clone")
    run_checked(tool("git"), "clone", "--quiet", ROOT, folder)
    shell("make dist", folder, PYTHON=sys.executable)
    return folder


@pytest.fixture(scope="module")
def installed(clone, tmp_path_factory):
    """Gives the shell of a user who installed pinch in this way."""

    @cache
    def install(way):
        home = tmp_path_factory.mktemp(way)
        run_checked(sys.executable, "-m", "venv", home / "venv")
        variables = {"PATH": f"{home}/venv/bin:{os.environ['PATH']}", "PINCH_CACHE": f"{home}/lab"}
        shell(WAYS[way], clone, PIP_CONSTRAINT=(ROOT / "constraints.txt").as_uri(), **variables)
        (home / "data").write_bytes(bytes(range(256)) * 1000)

        def run(script, status=0):
            hidden = clone.rename(clone.with_name("hidden"))
            try:
                return shell(script, home, status, **variables)
            finally:
                hidden.rename(clone)

        assert run("command -v pinch") == f"{home}/venv/bin/pinch\n"
        return run

    return install


@pytest.mark.parametrize("way", WAYS)
def test_the_main_job(installed, way):
    run = installed(way)
    assert run("pinch --version") == f"pinch {pinch.__version__}\n"
    run(MAIN_JOB)
    assert "signature" in run("pinch verify -p public.pem -s data.sig data.age", status=1)


def test_cmake_adds_only_the_extensions_to_the_wheel(clone):
    with zipfile.ZipFile(next(clone.glob("dist/*.whl"))) as wheel:
        names = [name for name in wheel.namelist() if not re.search(r"\.dist-info/|/$", name)]
    copied = {re.sub("^python/", "", name) for name in tracked_files()}
    built = {name for name in names if name.removeprefix("pinch/_sources/") not in copied}
    extensions = {"pinch/_native", "pinch/lab/_engine", "pinch/forge/_anneal"}
    assert {re.sub(r"\..*\.so$", "", name) for name in built} == extensions


def test_the_lab_and_the_forge_run_from_the_wheel(installed):
    cross.config("cortex-m4")
    run = installed("wheel")
    assert json.loads(run("pinch lab cycles --target cortex-m4 sha256 --json"))["cycles"] > 1000
    run("pinch lab timing --target cortex-m4 poly1305")
    run("pinch lab leak aes128 --traces 2000 --plot leak.png >report", status=1)
    assert "PNG" in run("head -c 4 leak.png | tail -c 3")
    forged = json.loads(run("echo 'y = a + ~b x c' >chi.txt; pinch forge chi.txt --json"))
    assert (len(forged["functions"]), forged["skipped"]) == (3, [])


def test_a_bundle_needs_no_extra(installed):
    cross.config("cortex-m4")
    run = installed("git")
    run("pinch bundle --target cortex-m4 aes x25519")
    run("arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb -c pinch/pinch.c pinch/pinch_asm.S")
    assert " T pinch_x25519\n" in run("arm-none-eabi-nm pinch.o")


def test_a_missing_extra_is_named_and_the_advice_works(installed):
    run, study = installed("archive"), "pinch lab decoders --decoder B --weights 84 --trials 10"
    complaint = run(study, status=1)
    assert "[lab] extra" in complaint
    run(re.search("pip install .*", complaint)[0])
    assert run(study)


def test_mypy_finds_the_types(installed):
    mypy = f"'{sys.executable}' -m mypy --strict --python-executable venv/bin/python"
    report = installed("git")(f"{mypy} -c '{TYPED}' >&2", status=1)
    assert re.search(r':4: note: Revealed type is "(builtins\.)?bytes"', report)
    assert re.findall(r":(\d+): error", report) == ["5"]
