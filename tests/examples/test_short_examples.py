"""The examples whose README.md cannot run whole in `make test`. tests/docs runs the others."""

import shlex
import socket
import subprocess
import sys
from dataclasses import replace

from nacl.public import PrivateKey, SealedBox

from pinch import link
from pinch.gateway import Store
from pinch.lab import build
from tests.bundle import support
from tests.cli.support import PATIENCE, run
from tests.docs.pages import Page
from tests.harness import boards
from tests.harness.builds import ROOT
from tests.harness.cross import config

ALICE = bytes.fromhex("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a")


def test_the_device_seals_what_libsodium_opens():
    board = replace(boards.M4, files=boards.MPS2[:4])
    files = support.bundle("cortex-m4", *support.A_FEW).files
    flags = ("-iquote", str(support.written(files)), "-Iboards", *support.WARNINGS)
    inputs = build.compile_files(
        config("cortex-m4", flags=flags), [ROOT / "examples/sealing/main.c"]
    )
    inputs += [*boards.board_inputs(board), *support.compiled(board.config, files)]
    program = build.link(board.config, ["board_reset"], inputs)
    box = bytes.fromhex(board.run(program, bytes(range(32))).split()[-1])
    assert SealedBox(PrivateKey(ALICE)).decrypt(box) == b"21.5 C"
    assert "random" in board.run(program, b"too little")


def test_the_gateway_answers_a_reading_and_refuses_its_replay(tmp_path):
    (block,) = Page(ROOT / "examples/gateway/README.md").blocks
    (_, *enrol), (_, script, *arguments) = map(shlex.split, block.script.splitlines())
    assert run(*enrol, cwd=tmp_path).returncode == 0
    with Store(tmp_path / "fleet.db") as store:
        keys, storage = store.device(7).keys, link.MemoryStorage()
    link.provision(keys.enrolment, link.End.DEVICE, storage)
    sensor = link.Link(keys, link.End.DEVICE, storage)
    command = [sys.executable, ROOT / script, *arguments, "--port", "0"]
    with (
        subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as gateway,
        socket.socket(type=socket.SOCK_DGRAM) as radio,
    ):
        try:
            radio.settimeout(PATIENCE)
            radio.connect(("127.0.0.1", int(gateway.stdout.readline().split()[-1])))
            radio.send(frame := sensor.seal(b"21.5 C"))
            assert sensor.open(radio.recv(100)) == b"ok"
            radio.send(frame)
            assert gateway.stdout.readline() == "device 7: b'21.5 C'\n"
            assert gateway.stdout.readline() == "refused: replayed\n"
        finally:
            gateway.terminate()
