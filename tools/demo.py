"""Encrypts and signs a real file, and sends its lines over the link: `make run`."""

import argparse
import time
from itertools import cycle, islice
from pathlib import Path

from demo_steps import DemoError, lines_of, perform, run

from pinch import link
from pinch.cli.messages import printable
from pinch.gateway import Gateway

FLEET_DEVICES, FLEET_FRAMES = 10_000, 100_000


def show_a_fleet(file: Path, folder: Path) -> None:
    lines = lines_of(file, FLEET_FRAMES, link.NARROW_MAX_MSG_LEN)
    msgs = list(islice(cycle(lines), FLEET_FRAMES))
    with Gateway(folder / "fleet.db", create=True) as gateway:
        gateway.enrol(range(FLEET_DEVICES))
        sensors = []
        for device in gateway.devices():
            storage = link.MemoryStorage()
            link.provision(device.keys.enrolment, link.End.DEVICE, storage)
            sensors.append(link.Link(device.keys, link.End.DEVICE, storage))
        frames = [sensor.seal(msg) for msg, sensor in zip(msgs, cycle(sensors))]
        print(f"{len(sensors):,} devices sealed {len(lines):,} lines, as {len(frames):,} frames.")
        gateway.open([])  # takes in the enrolments
        start = time.perf_counter()
        opened = gateway.open(frames)
        rate = len(frames) / (time.perf_counter() - start)
        if opened.messages != msgs or any(gateway.open(frames).messages):
            raise DemoError("the gateway did not open each frame exactly once")
    print(f"The gateway opened them all, and saved its state: {rate:,.0f} frames a second.")
    print("Sent again, every frame was refused as a replay.")


def demonstrate(file: Path, folder: Path) -> None:
    print(f"Input: {printable(str(file))} ({file.stat().st_size:,} bytes)")
    print("Keys and outputs go to a temporary folder, which is removed afterwards.")

    print("\n# Encrypt and decrypt, in the age format")
    run(folder, "pinch", "keygen", "-o", "key.txt")
    recipient = run(folder, "pinch", "pubkey", "key.txt", capture=True).strip()
    run(folder, "pinch", "encrypt", "-r", recipient, "-o", "sealed.age", str(file))
    run(folder, "pinch", "decrypt", "-i", "key.txt", "-o", "opened", "sealed.age")
    run(folder, "cmp", str(file), "opened")
    print("The decrypted file equals the input.")

    print("\n# Sign and verify, with Ed25519")
    run(folder, "pinch", "keygen", "--sign", "-o", "signing.pem")
    run(folder, "pinch", "pubkey", "-o", "public.pem", "signing.pem")
    run(folder, "pinch", "sign", "-k", "signing.pem", "-o", "file.sig", str(file))
    run(folder, "pinch", "verify", "-p", "public.pem", "-s", "file.sig", str(file))

    print("\n# The back ends in use, and their speed")
    run(folder, "pinch", "info")
    print()
    run(folder, "pinch", "speed", "--seconds", "1")

    print("\n# A fleet seals the file's lines, and a gateway opens them in batches")
    show_a_fleet(file, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", help="default: build/libpinch.a, or else the README")
    perform(demonstrate, parser.parse_args().file)
