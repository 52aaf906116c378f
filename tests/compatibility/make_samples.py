"""`python -m tests.compatibility.make_samples [NAME]` stores a sample of each format, as this
release writes it, under NAME or its version. It never touches those of an earlier run."""

import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import pinch
from pinch import link
from pinch.bundle import stamps
from pinch.forge import store as winners
from pinch.gateway import Gateway
from pinch.hazmat import bike, x25519
from pinch.link import End, Link, Suite
from pinch.research import mdpc
from tests.cli.support import run, succeeds
from tests.compatibility import samples
from tests.compatibility.samples import LINK_SECRET, MESSAGE
from tests.examples import secure_boot
from tests.harness.builds import ROOT, run_checked, tool
from tests.link.support import started

PROGRAM = """
.syntax unified; .thumb; .global mix, branch; .type mix, %function; .type branch, %function
mix: ldr r2, [r0]; ldr r3, [r0, #4]; eors r2, r3; str r2, [r1]; bx lr
.size mix, . - mix
branch: ldr r0, [r0]; cbz r0, 1f; nop; 1: bx lr
.size branch, . - branch
"""

CIRCUIT = """\
# Keccak's chi on one row, in several of the notations that papers use.
inputs x0 x1 x2 x3 x4
outputs y0 y1 y2 y3 y4
y0 = x0 + ~x1 x x2
y_1 = x_1 \\oplus \\overline{x_2} \\cdot x_3  % LaTeX
y[2] = x[2] ^ (~x[3] & x[4]);  // C
t = not x4; u = t nand x0; y3 = x3 # u
y₄ = x₄ ⊕ ¬x₀ ∧ x₁
"""


def write(path, content):
    Path(path).parent.mkdir(exist_ok=True)
    if isinstance(content, dict | list):
        content = json.dumps(content, indent=1) + "\n"
    Path(path).write_bytes(content.encode() if isinstance(content, str) else content)


def frames_from(keys, end):
    """The second is past a narrow suite's first change of key."""
    storage = link.MemoryStorage()
    first = started(keys, end, storage, reserve_frames=10_000).seal(MESSAGE)
    return [first.hex(), Link(keys, end, storage).seal(MESSAGE).hex()]


def make_link():
    fleet = [link.enrol(0x01020300 + suite, suite).derive(LINK_SECRET) for suite in Suite]
    rows = [
        {
            "device": keys.enrolment.device,
            "suite": keys.enrolment.suite.label,
            "salt": keys.enrolment.salt.hex(),
            "up": frames_from(keys, End.DEVICE),
            "down": frames_from(keys, End.GATEWAY),
        }
        for keys in fleet
    ]
    write("link/frames.json", rows)
    heard = link.Fleet(fleet).open(bytes.fromhex(row["up"][0]) for row in rows)
    write("link/windows.bin", heard.windows)
    memory = link.MemoryStorage()
    with link.FileStorage("link/device.state", create=True) as file:
        for storage in (file, memory):
            device = started(fleet[0], End.DEVICE, storage, reserve_frames=100)
            device.seal(MESSAGE)
            device.open(bytes.fromhex(rows[0]["down"][0]))
    write("link/device.slots", bytes(memory.data))


def make_gateway():
    """Devices 1 to 8 have those suites, 9 has an X25519 key, and 10 is revoked."""
    path, public_key = "gateway/test-only.db", x25519.public_key(samples.DEVICE_SECRET_KEY)
    write("gateway/devices.csv", f"device,key\n9,{public_key.hex()}\n")
    with Gateway(path, create=True) as gateway:
        for suite in Suite:
            gateway.enrol([suite], suite, secret=LINK_SECRET)
        gateway.enrol_x25519({9: public_key})
        gateway.enrol([10], secret=LINK_SECRET)
        devices = [started(device.keys) for device in gateway.devices()]
        seen, fresh = ([device.seal(MESSAGE) for device in devices] for _ in range(2))
        gateway.open(seen)
        gateway.revoke([10])
        gateway.seal(1, MESSAGE)
    for name, frames in (("seen", seen), ("fresh", fresh)):
        write(f"gateway/{name}.hex", "".join(f"{frame.hex()}\n" for frame in frames))
    # Under these names no formatter touches them.
    succeeds("gateway", "export", path, "5", "-o", "gateway/test-only-secret.h.txt")
    succeeds("gateway", "export", path, "9", "-o", "gateway/x25519.h.txt")
    Path(f"{path}-lock").unlink()
    shutil.copy(path, "copy.db")
    write(
        "gateway/fresh.jsonl",
        run("gateway", "open", "copy.db", "gateway/fresh.hex", "--text").stdout,
    )
    for copy in Path().glob("copy.db*"):
        copy.unlink()


def make_mdpc():
    answers = {}

    def keep(name, secret_key, ciphertext, answer):
        write(f"mdpc/test-only-{name}.key", bytes(secret_key))
        write(f"mdpc/{name}.ciphertext", ciphertext)
        answers[name] = pinch.hashes.sha256(answer).hex()

    for level in (1, 3, 5):
        public, secret = bike.keygen(level=level, compact=True)
        keep(f"bike-l{level}", secret, *bike.encaps(public, level=level))
    public, secret = bike.hybrid_keygen()
    write("mdpc/hybrid-l1.public", public)
    keep("hybrid-l1", secret, *bike.hybrid_encaps(public))
    public, secret = mdpc.kem_keygen()
    keep("kem-4801", secret, *mdpc.kem_encaps(public))
    (public, secret), msg = mdpc.mceliece_raw_keygen(), MESSAGE.ljust(601, b"\0")
    keep("mceliece-4801", secret, mdpc.mceliece_raw_encrypt(msg, public), msg)
    (public, secret), error = mdpc.niederreiter_raw_keygen(), mdpc.niederreiter_raw_error()
    keep("niederreiter-4801", secret, mdpc.niederreiter_raw_encrypt(error, public), error)
    write("mdpc/sha256-of-answers.json", answers)


def make_files():
    write("sign/image.bin", 7 * MESSAGE)
    Path("age").mkdir()
    for words in (
        "keygen -o age/test-only.key",
        "pubkey age/test-only.key -o age/recipient.txt",
        "encrypt -R age/recipient.txt -o age/binary.age",
        "encrypt -R age/recipient.txt -o age/armored.age -a",
        "keygen --sign -o sign/test-only.pem",
        "pubkey sign/test-only.pem -o sign/public.pem",
        "sign -k sign/test-only.pem -o sign/image.sig sign/image.bin",
    ):
        run(*words.split(), data=MESSAGE).check_returncode()
    write("boot/mcuboot.bin", secure_boot.image(body=MESSAGE))
    write("boot/public.der", secure_boot.PUBLIC_DER)


def make_forge():
    write("forge/chi.txt", CIRCUIT)
    stored = winners.loads((ROOT / "tests/forge/example.json").read_text())
    write("forge/winners.json", winners.dumps(stored))


def make_bundle():
    """The first lines, around a text that stands for the library's code."""
    write("bundle/pinch.h.txt", stamps.stamped("pinch.h", "int sample;\n", "pinch bundle sha256"))


def make_lab():
    write("lab/program.s", PROGRAM.lstrip())
    run_checked(tool("arm-none-eabi-as"), "-mcpu=cortex-m4", "lab/program.s", "-o", "program.o")
    run_checked(tool("arm-none-eabi-ld"), "-n", "-e", "mix", "program.o", "-o", "lab/program.elf")
    Path("program.o").unlink()
    succeeds(*samples.DECODERS.split(), "--trials", "20", "--state", "lab/decoders")
    run(*samples.LEAK.split(), "--traces", "25000", "--state", "lab/leak")
    run(*samples.EXPORT.split(), "lab/traces.npz")


def main():
    target = samples.FOLDER / (sys.argv[1] if sys.argv[1:] else pinch.__version__)
    if target.exists():
        raise SystemExit(f"{target} exists, and the samples of a release never change")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for make in (
            make_link,
            make_gateway,
            make_mdpc,
            make_files,
            make_forge,
            make_bundle,
            make_lab,
        ):
            make()
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(shutil.copytree(folder, scratch, dirs_exist_ok=True))
            for name in samples.REPORTS:
                write(Path(folder, "reports", f"{name}.json"), samples.report(name))
        os.chdir(ROOT)
        shutil.copytree(folder, target)


if __name__ == "__main__":
    main()
