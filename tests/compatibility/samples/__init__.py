"""Where the stored samples are, and the commands whose output they keep."""

import json
from functools import partial
from pathlib import Path

from pinch.hazmat import bike
from pinch.research import mdpc
from tests.cli.support import run

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in FOLDER.glob("*/reports"))

MESSAGE = b"A sample for tests. Its keys are public.\n"
LINK_SECRET = b"a test secret, known to everyone"
DEVICE_SECRET_KEY = b"a test X25519 key, known to all."

# What takes each compact key.
DECRYPTING = {
    **{f"bike-l{level}": partial(bike.decaps, level=level) for level in (1, 3, 5)},
    "hybrid-l1": bike.hybrid_decaps,
    "kem-4801": mdpc.kem_decaps,
    "mceliece-4801": mdpc.mceliece_raw_decrypt,
    "niederreiter-4801": mdpc.niederreiter_raw_decrypt,
}

ALONE = "--workers 1"
DECODERS = f"lab decoders --decoder B,D3 --weights 84,90 --shard-trials 10 {ALONE}"
LEAK = f"lab leak --elf lab/program.elf {ALONE} mix secret/2:4 out:4"
EXPORT = f"{LEAK} --traces 200 --export-traces 4 --export"

# By the name of the format, less `pinch-`. They run in a copy of a release's folder.
REPORTS = {
    "info": "info",
    "pubkey": "pubkey age/test-only.key",
    "verify": "verify -p sign/public.pem -s sign/image.sig sign/image.bin",
    "gateway-list": "gateway list gateway/test-only.db",
    "gateway-counts": "gateway open gateway/test-only.db gateway/fresh.hex",
    "lab-calls": "lab calls pinch_aes128_ctr_xor",
    "lab-cycles": "lab cycles --target cortex-m4 --elf lab/program.elf mix out:8 out:4 --profile",
    "lab-timing": "lab timing --target cortex-m4 --elf lab/program.elf branch secret:4",
    "lab-leak": f"{LEAK} --traces 200",
    "lab-decoders": f"{DECODERS} --trials 20",
    "lab-tables": "lab tables --cipher piccolo80",
    "forge": "forge forge/chi.txt --effort 0.01",
    "bundle": "bundle --target cortex-m4 poly1305 -o out",
    "bundle-list": "bundle --list",
    "speed": "speed --seconds 0.01",
    "use-cases": "speed --use-cases --cipher aes128",
}


def report(name):
    """Its text. The counts of a gateway go to standard error, and a finding ends with status 1."""
    done = run(*REPORTS[name].split(), "--json")
    text = done.stderr if name == "gateway-counts" else done.stdout
    assert text.startswith(b"{"), done.stderr
    return text


def read_json(path):
    return json.loads(Path(path).read_bytes())
