"""What the lab reads: programs, a call's arguments, and the state of a campaign."""

from pathlib import Path

import numpy as np

from pinch.lab import arguments, elf_file
from pinch.lab.campaign import state
from pinch.lab.campaign.study import CampaignError, Total
from pinch.lab.elf import Image
from pinch.lab.errors import LabError
from tests.fuzz.parser import Fault, parser, saved
from tests.harness.builds import run_checked, tool

SOURCE = (
    b"int count = 1, zero; static int next(void) { return zero++; } int f(void) { return next(); }"
)


def programs():
    """Without padding or a C library, so that most of each file is tables."""
    found = []
    for compiler, flag in (
        ("arm-none-eabi-gcc", "-mcpu=cortex-m4"),
        ("avr-gcc", "-mmcu=atmega1284p"),
        ("aarch64-linux-gnu-gcc", "-static"),
    ):
        source = saved(SOURCE)
        program, options = source.with_name("elf"), ("-nostdlib", "-Wl,-N,-e,f,--build-id=none")
        run_checked(tool(compiler), flag, *options, "-xc", "-pipe", source, "-o", program)
        found.append(Path(program).read_bytes())
    return found


@parser(
    programs,
    Fault(elf_file._Reader.take, "offset + size > self._size", "False"),
    errors=(LabError,),
    runs=500,
)
def elf(data):
    image = Image(saved(data))
    assert all(len(s.data) <= s.size and s.data in data for s in image.segments)
    for symbol in image.extents:
        assert image.symbol_at(symbol.address) == symbol
    image.read(image.function("f").address, 16)


@parser(
    b"-12 0x10 hex:00ff key=secret:hex:0x01:02 out:16 secret:32 sym:f u64:7 @key".split,
    Fault(arguments._buffer, "0 <= (length := _integer(rest))", "(length := _integer(rest))"),
    errors=(LabError,),
    words=(b"secret:", b"u0", b":-", b"9999", "²".encode(), "٣".encode()),
    runs=1500,
)
def call_argument(data):
    spec = arguments.parse(data.decode(errors="replace"))
    assert 0 <= spec.bits <= 64
    assert spec.form not in ("hex", "out") or 0 <= spec.number <= arguments.MOST_BYTES


IDENTITY = {"study": "fuzz"}
ARRAYS = {"counts": np.arange(5), "sums": np.arange(600.0).reshape(200, 3)}


def campaign_states():
    folder = saved(b"").parent
    (folder / "input").unlink()
    with state.opened(folder, IDENTITY) as kept:
        kept.advance(Total(1, 0.5, {"counts": ARRAYS["counts"]}))
        small = (folder / "total.npz").read_bytes()
        kept.advance(Total(2, 0.5, ARRAYS))
    return [small, small, small, (folder / "total.npz").read_bytes()]


@parser(
    campaign_states,
    Fault(state.read, "except Exception", "except (ValueError, zipfile.BadZipFile)"),
    errors=(CampaignError,),
    runs=400,
)
def campaign_state(data):
    """A file is refused, or gives all that was saved."""
    identity, total = state.read(saved(data))
    assert (identity, total.cpu_seconds) == (IDENTITY, 0.5)
    assert list(total.arrays) == list(ARRAYS)[: total.shards]
    assert all(np.array_equal(array, ARRAYS[name]) for name, array in total.arrays.items())
