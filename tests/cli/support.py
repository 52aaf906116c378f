"""Running the command as a user does, in the current folder."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.formats.support import CHUNK, RECIPIENT_TEXT, sample

PINCH = [sys.executable, "-m", "pinch"]
ENCRYPT = ["encrypt", "-r", RECIPIENT_TEXT]
DECRYPT = ["decrypt", "-i", "key"]
SIGN = ["sign", "-k", "key.pem"]
VERIFY = ["verify", "-p", "public.pem", "-s", "sig"]
DATA = sample(5 * CHUNK + 7)
PATIENCE = 120  # seconds: only so that a hang ends the test
SIGNAL_LINES = {
    signal.SIGINT: b"pinch: interrupted\n",
    signal.SIGTERM: b"pinch: terminated\n",
    signal.SIGHUP: b"pinch: hung up\n",
}


def run(*arguments, data=b"", program=PINCH, **options):
    if "stdin" not in options:
        options["input"] = data
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([*program, *arguments], check=False, timeout=PATIENCE, **options)


def succeeds(*arguments, **options):
    """Returns the standard output of a run that has nothing else to say."""
    done = run(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout


def fails(*arguments, status=1, **options):
    """Returns the one line of a run that fails, and checks that no file came, went or changed."""
    before = snapshot()
    done = run(*arguments, **options)
    line = done.stderr.decode()
    assert done.returncode == status, line
    assert line.startswith("pinch: ")
    assert line.endswith("\n")
    assert line[:-1].isprintable(), line
    assert snapshot() == before
    return line


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@contextmanager
def started(*arguments, program=PINCH, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*program, *arguments], bufsize=0, **{**pipes, **options}) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.01)
    return result


def default_signals():
    """The tests themselves may run in the background or under nohup."""
    for number in SIGNAL_LINES:
        signal.signal(number, signal.SIG_DFL)


def ends_by(process, *numbers):
    def ended():
        # Python sleeps through a signal that comes just as it enters a blocking call.
        for number in numbers:
            process.send_signal(number)
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        return process.poll() is not None

    wait_for(ended)
    assert -process.returncode in numbers
    assert process.stderr.read() == SIGNAL_LINES[-process.returncode]


def temporary_files():
    return list(Path().glob(".pinch-*"))


def patched(code):
    """The command, run after some Python code that plants an event."""
    return [sys.executable, "-c", f"{code}\nimport pinch.cli\npinch.cli.main()"]


class Terminal:
    def __init__(self):
        self._screen, self.device = os.openpty()
        os.set_blocking(self._screen, False)
        self._seen = b""

    def seen(self):
        with suppress(BlockingIOError):
            while True:
                self._seen += os.read(self._screen, 65536)
        return self._seen

    def type(self, keys):
        os.write(self._screen, keys)

    def close(self):
        os.close(self._screen)
        os.close(self.device)
