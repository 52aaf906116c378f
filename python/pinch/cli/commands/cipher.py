"""`pinch cipher`"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import click

from pinch.cli import (
    block_ciphers,
    completion,
    messages,
    outputs,
    progress,
    raw_modes,
    write_behind,
)
from pinch.cli.inputs import Inputs
from pinch.cli.messages import Failure, about
from pinch.formats.streams import write_all
from pinch.hazmat.block import BlockCipher

_MODES = ("ctr", "cbc")
# After q blocks of 64 bits, CTR and CBC fail with a probability near q^2 / 2^65.
_SMALL_BLOCK_LIMIT = 8 * 2**20
_LONG_HEX = re.compile(
    r"[0-9a-f]{16,}|(?:(?:0x|\\x)?[0-9a-f]{2}(?:[ :,-]+|(?=\\x))){7,}(?:0x|\\x)?[0-9a-f]{2}",
    re.IGNORECASE,
)
# "0x1, 0x2" is not the byte 0x12, and "16, 17" is decimal: both are left to be refused.
_AROUND_HEX = re.compile(
    r"(?:\b0x|\\x)(?=(?:[0-9a-f]{2})+\b)|\A\s*0x|,(?=\s*(?:0x|}|\Z))|[\s:{}-]", re.IGNORECASE
)


def _names() -> list[str]:
    return [f"{cipher}-{mode}" for cipher in block_ciphers.CIPHERS for mode in _MODES]


def _parse_name(name: str) -> tuple[type[BlockCipher], str]:
    """The error does not repeat the name, which may be a misplaced key."""
    cipher_name, _, mode = name.lower().rpartition("-")
    cipher = block_ciphers.find(cipher_name)
    if cipher is None or mode not in _MODES:
        names = ", ".join(block_ciphers.CIPHERS)
        raise click.UsageError(f"NAME-MODE must be one of {names}, followed by -ctr or -cbc")
    return cipher, mode


def _parse_hex(text: str, role: str, length: int) -> bytes:
    digits = _AROUND_HEX.sub("", text)
    if not re.fullmatch("[0-9a-fA-F]*", digits):
        raise Failure(f"{role} is not hexadecimal: it may hold only 0-9 and a-f")
    if len(digits) != 2 * length:
        raise Failure(f"{role} must be {2 * length} hex digits ({length} bytes), got {len(digits)}")
    return bytes.fromhex(digits)


@contextmanager
def _without_keys() -> Iterator[None]:
    """A key in the place of a file name would otherwise show in the error about that file."""
    try:
        yield
    except Failure as failure:
        raise Failure(_LONG_HEX.sub("[hex]", failure.message)) from None


@click.command("cipher", epilog=f"NAME is one of {', '.join(block_ciphers.CIPHERS)}.")
@click.argument("name", metavar="NAME-MODE", shell_complete=completion.words(_names))
@click.argument("paths", metavar="[IN]", nargs=-1)
@click.option("-K", "--key", metavar="HEX", required=True, help="The raw key.")
@click.option(
    "--iv", "-iv", metavar="HEX", required=True, help="One block: the IV, or the first counter."
)
@click.option("-d", "--decrypt", is_flag=True, help="Decrypt instead.")
# Without its own entry, openssl's `-out FILE` would write to the file "ut".
@click.option("-o", "-out", "--output", metavar="OUT", default="-", help="Write to this file.")
def command(name: str, paths: Sequence[str], key: str, iv: str, decrypt: bool, output: str) -> None:
    """Run a block cipher in CTR or CBC. Does not authenticate.

    Changes to the data go unnoticed, and other users of this machine can see the key in its list
    of processes. To protect a file, use `pinch encrypt`.

    MODE is ctr or cbc, as in aes-128-ctr or present80-cbc. CBC takes whole blocks and adds no
    padding. IN and OUT are standard input and output unless given.
    """
    cipher, mode = _parse_name(name)
    if len(paths) > 1:
        raise click.UsageError(f"give one input at most, not {len(paths)}")
    keyed = cipher(_parse_hex(key, f"the key of {cipher.NAME}", cipher.KEY_LEN))
    start = _parse_hex(iv, f"the IV of {cipher.NAME}", cipher.BLOCK_LEN)
    inputs, done = Inputs(), 0
    with _without_keys(), inputs.open(paths[0] if paths else "-") as source, about(source.name):
        if mode == "ctr":
            pieces = raw_modes.ctr(keyed, start, source, source.remaining_len())
        else:
            pieces = raw_modes.cbc(keyed, start, source, source.remaining_len(), decrypt=decrypt)
        advice = None if decrypt else "use -o or a pipe"
        with outputs.open_output(output, inputs, not_on_terminal=advice) as sink:
            if weakness := block_ciphers.WEAKNESSES.get(cipher.NAME):
                messages.complain(f"warning: {cipher.NAME} is for research only: {weakness}")
            with (
                progress.shown("Decrypting" if decrypt else "Encrypting", source, sink),
                write_behind.if_worthwhile(source, sink) as writer,
            ):
                for piece in pieces:
                    write_all(writer, piece)
                    done += len(piece)
    if cipher.BLOCK_LEN == 8 and done > _SMALL_BLOCK_LIMIT and not decrypt:
        messages.complain("warning: with 64-bit blocks, one key should cover at most 8 MiB")
