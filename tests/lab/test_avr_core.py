"""The lab's AVR core agrees exactly with simavr, and its disassembly with the GNU tools."""

import random
import re
from contextlib import closing
from dataclasses import replace
from functools import cache

import pytest

from pinch.lab import _engine, build, calls
from pinch.lab.avr import code
from pinch.lab.avr.chips import DATA, DATA_SIZE, FAMILIES, LONG_PC
from pinch.lab.runner import Library, Session
from tests.harness.builds import run_checked, tool
from tests.harness.simavr import Chip
from tests.harness.suite import SEED

CHIPS = {"atmega1284p": (FAMILIES[51], 128 << 10), "atmega2560": (FAMILIES[6], 256 << 10)}
GPIOR0, RAMPZ, EIND, SP, SREG, RAM = 0x3E, 0x5B, 0x5C, 0x5D, 0x5F, 0x200
EDGES = (0, 1, 0x0F, 0x10, 0x7F, 0x80, 0x81, 0xFE, 0xFF)
SKIPS = ("cpse", "sbrc", "sbrs", "sbic", "sbis")
POINTER_HIGH = {"X": 27, "Y": 29, "Z": 31}


def word_bytes(word):
    return word.to_bytes(2, "little")


def is_comparable(instruction):
    """Leaves out peripherals, which only simavr has, and what the manual calls undefined."""
    name, syntax = instruction.name, instruction.syntax
    stepped = re.search(r"-([XYZ])|([XYZ])\+(?!\{)", syntax)
    if stepped and instruction.d | 1 == POINTER_HIGH[stepped[1] or stepped[2]]:
        return False
    if name in ("in", "out", "sbi", "cbi", "sbic", "sbis"):
        return instruction.k + 0x20 in (GPIOR0, SREG)
    return name not in (".word", "sleep", "break", "spm", "wdr")


def simavr_misjudges(following):
    """simavr 1.6 takes these one-word instructions for two words, and so skips too far."""
    return following.name in ("adiw", "sbiw") and following.k % 16 >= 12


@cache
def words_by_syntax():
    found = {}
    for word in range(1 << 16):
        if is_comparable(instruction := code.decode(word_bytes(word), 0)):
            found.setdefault(instruction.syntax, []).append(word)
    return found


def random_flash(rng, size, features):
    """Each form of instruction is as likely as any other."""
    forms = [words for syntax, words in words_by_syntax().items() if syntax[:2] != "ei" or features]
    flash = bytearray()
    while len(flash) < size:
        word = rng.choice(rng.choice(forms))
        name = code.decode(word_bytes(word), 0).name
        if name in ("jmp", "call"):
            word &= 0xFE0F if size > 128 << 10 else 0xFE0E
        flash += word_bytes(word)
        if name in ("lds", "sts", "jmp", "call"):
            flash += word_bytes(rng.randrange(RAM, DATA_SIZE))
    return bytes(flash[:size])


class Pair:
    """Our core and simavr, in one state."""

    def __init__(self, name, family, flash):
        self.memory, self.flash, self.chip = _engine.Memory(), flash, Chip(name, flash)
        self.memory.map(0, len(flash), writable=False)
        self.memory.map(DATA, DATA_SIZE, writable=True)
        self.memory.write(0, flash)
        self.core = _engine.Avr(self.memory, len(flash), family.pc_bits, family.features)

    def poke(self, address, data):
        self.memory.write(DATA + address, bytes(data))
        self.chip.data[address : address + len(data)] = bytes(data)

    def aim_pointers(self, instruction, rng):
        """Away from peripherals, and inside the flash."""
        stack = int.from_bytes(self.chip.data[SP : SP + 2], "little")
        if not RAM + 8 < stack < DATA_SIZE - 8:
            stack = rng.randrange(0x1000, 0xF000)
            self.poke(SP, word_bytes(stack))
        if instruction.name in ("ld", "ldd", "st", "std"):
            if not RAM // 256 < self.chip.data[instruction.r + 1] < 0xFF:
                self.poke(instruction.r + 1, [rng.randrange(3, 0xFF)])
        elif instruction.name == "elpm":
            self.poke(RAMPZ, [rng.randrange(len(self.flash) >> 16)])
        elif instruction.name in ("ret", "reti") and len(self.flash) > 128 << 10:
            self.poke(stack + 1, [rng.randrange(2)])

    def states(self, *spans):
        ours = b"".join(self.memory.read(DATA + s.start, len(s)) for s in spans)
        return ours.hex(), b"".join(self.chip.data[s.start : s.stop] for s in spans).hex()


def compare_sequences(name, family, count):
    """Runs random code in lock-step. Returns the forms of instruction that ran."""
    rng, size = random.Random(SEED), CHIPS[name][1]
    long_pc = CHIPS[name][0].features & LONG_PC
    pair, seen = Pair(name, family, random_flash(rng, size, long_pc)), set()
    pair.poke(RAM, rng.randbytes(DATA_SIZE - RAM))
    with closing(pair.chip):
        for _ in range(count):
            pair.poke(0, [rng.choice((rng.choice(EDGES), rng.randrange(256))) for _ in range(32)])
            pair.poke(SREG, [rng.randrange(256)])
            pair.poke(EIND, [rng.randrange(2) if long_pc else 0])
            pc = 2 * rng.randrange(size // 2)
            for _ in range(16):
                instruction = code.decode(pair.flash[pc : pc + 4], pc)
                direct_to_io = instruction.name in ("lds", "sts") and instruction.k < RAM
                lacking = instruction.name[:2] == "ei" and not long_pc
                outside = not 0 <= (instruction.target or 0) < size or pc > size - 8
                if direct_to_io or lacking or outside or not is_comparable(instruction):
                    break
                following = code.decode(pair.flash[pc + 2 : pc + 4], 0)
                if instruction.name in SKIPS and simavr_misjudges(following):
                    break
                pair.aim_pointers(instruction, rng)
                pair.core.start(pc, 1, 0, 0)
                if pair.core.run(1) == "spinning":
                    break
                where = f"{instruction} at {pc:#x}, seed {SEED}"
                pc, cycles = pair.chip.run(pc, 1)
                assert (pair.core.pc, pair.core.cycles) == (pc, cycles), where
                ours, theirs = pair.states(range(32), range(GPIOR0, GPIOR0 + 1), range(RAMPZ, 0x60))
                assert ours == theirs, where
                seen.add(instruction.syntax)
        ours, theirs = pair.states(range(RAM, DATA_SIZE))
        assert ours == theirs, f"RAM differs, seed {SEED}"
    return seen


@pytest.mark.seeded
@pytest.mark.parametrize("count", [5000, pytest.param(200_000, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", CHIPS)
def test_random_sequences_equal_simavr(name, count):
    family = CHIPS[name][0]
    unseen = set(words_by_syntax()) - compare_sequences(name, family, count)
    assert unseen == (set() if family.features & LONG_PC else {"eijmp", "eicall"})


def test_a_program_counter_of_the_wrong_width_is_caught():
    family = CHIPS["atmega1284p"][0]
    with pytest.raises(AssertionError, match=r"call|ret"):
        compare_sequences("atmega1284p", replace(family, features=family.features | LONG_PC), 500)


@cache
def library():
    tool("avr-gcc")
    return Library(build.Config("avr", level="-Os"))


def compare_call(call):
    script = call.script()
    session = Session(library(), library().link_steps(script.steps))
    board = session.machine.board

    def on_both(function, *arguments):
        entry = board.image.function(function).address
        board.enter(entry, arguments)
        with closing(Chip("atmega1284p", board.memory.read(0, board.flash_size))) as chip:
            chip.data[:] = board.memory.read(DATA, DATA_SIZE)
            run = session.machine.call(function, *arguments)
            assert chip.run(entry, run.instructions) == (board.exit, run.cycles), function
            for start, stop in ((0, 32), (SP, SREG + 1), (board.stack.stop - DATA, DATA_SIZE)):
                assert chip.data[start:stop] == board.memory.read(DATA + start, stop - start)
        return run

    for step in script.steps:
        session.run(step, on_both)  # This also compares each output with the model's.


KERNELS = ("ed25519_sign", "secretbox_seal", "blake2b", "aes128_ctr_xor")


@pytest.mark.parametrize("kernel", KERNELS)
def test_kernels_equal_simavr(kernel):
    compare_call(calls.find(f"pinch_{kernel}"))


@pytest.mark.long
def test_every_call_equals_simavr():
    for call in calls.select(["all"]):
        compare_call(call)


def test_disassembly_equals_objdump(tmp_path):
    def plain(text):
        return re.sub(r"0x[0-9a-f]+", lambda match: str(int(match[0], 16)), text.lower()).split()

    # Each word is followed by a NOP, or has it as its second half.
    flash = b"".join(word_bytes(word) + bytes(2) for word in range(1 << 16))
    (tmp_path / "all.bin").write_bytes(flash)
    listing = run_checked(tool("avr-objdump"), "-Dz", "-bbinary", "-mavr6", tmp_path / "all.bin")
    rows = re.findall(r"^ *([0-9a-f]*[048c]):\t[^\t]+\t([^;\n]+)", listing, re.MULTILINE)
    assert len(rows) == 1 << 16
    for address, theirs in ((int(row[0], 16), row[1]) for row in rows):
        ours = str(code.decode(flash[address : address + 4], address))
        if theirs.split()[0] in ("des", "xch", "las", "lac", "lat") or "spm\tZ+" in theirs:
            assert ours.startswith(".word"), "only an XMEGA has it"
            continue
        offset = re.search(r"\.([+-]\d+)", theirs)
        expected = (
            theirs.replace(offset[0], hex(address + 2 + int(offset[1]))) if offset else theirs
        )
        assert plain(ours) == plain(expected)
