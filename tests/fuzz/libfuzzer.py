"""Runs a coverage-guided fuzzer, of C or of Python."""

import os
import re
import subprocess

from tests.fuzz.mutation import SECONDS
from tests.harness.builds import ROOT
from tests.harness.suite import SEED

FINDINGS = ROOT / "build" / "fuzz" / "findings"


def explore(command, folder, samples, words=(), data=b"", seconds=SECONDS, findings=FINDINGS):
    """Returns what went wrong, or None. An input that fails is kept under `findings`."""
    (folder / "corpus").mkdir()
    for number, sample in enumerate(samples):
        (folder / "corpus" / str(number)).write_bytes(sample)
    options = [f"-max_total_time={seconds}", f"-seed={SEED}", "-timeout=60"]
    if words:
        entries = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in words)
        (folder / "words").write_text("".join(entries))
        options.append(f"-dict={folder / 'words'}")
    findings.mkdir(parents=True, exist_ok=True)
    done = subprocess.run(
        [*command, folder / "corpus", *options, f"-artifact_prefix={findings}/"],
        input=data,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(folder)},
        check=False,
    )
    output = done.stdout.decode(errors="replace")
    if done.returncode == 0 and (summary := re.search(r"^#\d+\s+DONE .*", output, re.MULTILINE)):
        print(summary[0])
        return None if " cov: " in summary[0] else "the fuzzer saw no coverage"
    return output[-6000:]
