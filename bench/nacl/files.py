"""Times the `pinch` command beside `age` on a file in the page cache."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import pinch

FILE_LEN = 1 << 30
RUNS = 7
SINKS = ("/dev/null", "a pipe")

Command = Sequence[str | Path]


def seconds(command: Command, sink: str) -> float:
    """Wall time, with start-up. `cat` empties the pipe."""
    start = time.perf_counter()
    if sink == "/dev/null":
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    else:
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as reader:
            subprocess.run(command, stdout=reader.stdin, check=True)
    return time.perf_counter() - start


def measure() -> dict[tuple[str, str], tuple[float, float]]:
    """The best seconds of pinch and of age, by action and sink."""
    compileall.compile_dir(Path(pinch.__file__).parent, quiet=1)  # as installing does
    tools = (Path(sys.executable).with_name("pinch"), "age")
    with tempfile.TemporaryDirectory() as folder:
        plain, sealed, key = (Path(folder, name) for name in ("plain", "sealed", "key"))
        with plain.open("wb") as file:
            file.writelines([os.urandom(1 << 20)] * (FILE_LEN >> 20))
        subprocess.run([tools[0], "keygen", "-o", key], check=True, capture_output=True)
        recipient = subprocess.check_output([tools[0], "pubkey", key], text=True).strip()
        subprocess.run(["age", "-r", recipient, "-o", sealed, plain], check=True)
        os.sync()
        results = {}
        actions: dict[str, Command] = {
            "encrypt": ("-r", recipient, plain),
            "decrypt": ("-i", key, sealed),
        }
        for action, arguments in actions.items():
            ours: Command = (tools[0], action, *arguments)
            theirs: Command = (tools[1], f"--{action}", *arguments)
            for sink in SINKS:
                print(f"{action} to {sink}", file=sys.stderr)
                runs = [(seconds(ours, sink), seconds(theirs, sink)) for _ in range(RUNS)]
                results[action, sink] = (min(r[0] for r in runs), min(r[1] for r in runs))
    return results
