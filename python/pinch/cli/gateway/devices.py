"""`pinch gateway enrol`, `revoke`, `list`, `export` and `seal`"""

from collections.abc import Callable
from itertools import chain
from typing import TypeVar

import click

from pinch import link
from pinch.cli import messages, outputs, reports
from pinch.cli.inputs import Inputs
from pinch.formats import device_lists, text
from pinch.formats.errors import FormatError
from pinch.formats.streams import Lookahead, read_at_most
from pinch.gateway import Store, c_header
from pinch.gateway.store import MAX_DEVICES_AT_ONCE

_Value = TypeVar("_Value")
SUITES = {suite.label: suite for suite in link.Suite}

store_argument = click.argument("store_path", metavar="STORE")


def _parsed(parse: Callable[[str], _Value], word: str) -> _Value:
    try:
        return parse(word)
    except FormatError as error:
        raise click.UsageError(f"'{word[:80]}' will not do: {error}") from None


def _numbers(words: tuple[str, ...]) -> list[int]:
    spans = [_parsed(device_lists.numbers, word) for word in words]
    if sum(map(len, spans)) > MAX_DEVICES_AT_ONCE:
        raise click.UsageError(f"name at most {MAX_DEVICES_AT_ONCE:,} devices at a time")
    return list(dict.fromkeys(chain(*spans)))


def _secret(data: bytes) -> bytes:
    try:
        secret = bytes.fromhex(text.content(data).decode())
    except ValueError:
        secret = b""
    if len(secret) < 16:
        raise FormatError("a secret is at least 16 random bytes, in hexadecimal")
    return secret


def _devices(count: int) -> str:
    return f"{count:,} device{'s' * (count != 1)}"


@click.command("enrol")
@store_argument
@click.argument("words", metavar="[DEVICE]...", nargs=-1)
@click.option(
    "--suite",
    type=click.Choice(list(SUITES)),
    default="chacha20poly1305",
    show_default=True,
    metavar="SUITE",
    help=f"One of {', '.join(SUITES)}.",
)
@click.option("--secret", metavar="FILE", help="Derive from this provisioned secret, in hex.")
@click.option("--public-key", metavar="HEX", help="Derive from the one device's X25519 key.")
@click.option("--public-keys", metavar="FILE", help="The same for a CSV file of DEVICE,HEX.")
@click.option("--again", is_flag=True, help="Give new keys to devices that are enrolled already.")
def enrol(
    store_path: str,
    words: tuple[str, ...],
    suite: str,
    secret: str | None,
    public_key: str | None,
    public_keys: str | None,
    again: bool,
) -> None:
    """Enrol devices, making STORE if need be.

    DEVICE is a number or a range, such as 7 or 1000-1999. By default its keys come from a random
    secret, and `export` gives them out.
    """
    numbers, inputs = _numbers(words), Inputs()
    if sum(option is not None for option in (secret, public_key, public_keys)) > 1:
        raise click.UsageError("give only one of --secret, --public-key and --public-keys")
    if bool(numbers) == (public_keys is not None):
        raise click.UsageError("name devices, or else give --public-keys")
    keys = {}
    if public_key is not None:
        if len(numbers) != 1:
            raise click.UsageError("--public-key is for one device")
        keys = {numbers[0]: _parsed(device_lists.public_key, public_key)}
    elif public_keys is not None:
        with inputs.open(public_keys) as source, messages.about(source.name):
            keys = device_lists.public_keys(read_at_most(source, device_lists.MAX_FILE_LEN + 1))
    given = None if secret is None else inputs.load(secret, "the secret", _secret)
    with Store(store_path, create=True) as store:
        if keys:
            store.enrol_x25519(keys, SUITES[suite], again=again)
        else:
            store.enrol(numbers, SUITES[suite], secret=given, again=again)
    messages.note(f"Enrolled {_devices(len(keys or numbers))} with {suite}.\n")


@click.command("revoke")
@store_argument
@click.argument("words", metavar="DEVICE...", nargs=-1, required=True)
def revoke(store_path: str, words: tuple[str, ...]) -> None:
    """Erase devices' keys. A running gateway follows at once."""
    numbers = _numbers(words)
    with Store(store_path) as store:
        store.revoke(numbers)
    messages.note(f"Revoked {_devices(len(numbers))}.\n")


@click.command("list")
@store_argument
@reports.json_option
def list_devices(store_path: str, as_json: bool) -> None:
    """Show the gateway's public key and its devices, without secrets."""
    with Store(store_path) as store:
        gateway_key = store.public_key.hex()
        rows = [
            (e.device, e.suite.label, e.salt.hex(), d.public_key.hex() if d.public_key else None)
            for d in store.devices()
            for e in [d.keys.enrolment]
        ]
    if as_json:
        listed = [
            dict(zip(("device", "suite", "salt", "public_key"), row, strict=True)) for row in rows
        ]
        reports.print_text(
            reports.json_text("gateway-list", 1, {"public_key": gateway_key, "devices": listed})
        )
    else:
        lines = (
            f"{n:>10}  {suite:16}  {salt:32}  {key or '-'}\n"
            for n, suite, salt, key in [("device", "suite", "salt", "public key"), *rows]
        )
        reports.print_text(f"The gateway's public key: {gateway_key}\n" + "".join(lines))


@click.command("export")
@store_argument
@click.argument("word", metavar="DEVICE")
@click.option("-o", "--output", metavar="HEADER", default="-", help="The file to create.")
def export(store_path: str, word: str, output: str) -> None:
    """Write a device's key as a C header.

    Only you can read the new file, and no file is ever overwritten.
    """
    number = _parsed(device_lists.number, word)
    with Store(store_path) as store:
        outputs.write_secret_key(output, c_header.text(store.device(number), store.public_key))


@click.command("seal")
@store_argument
@click.argument("word", metavar="DEVICE")
@click.argument("input_path", metavar="[FILE]", default="-")
def seal(store_path: str, word: str, input_path: str) -> None:
    """Seal FILE as one frame for a device, and print it in hex."""
    number = _parsed(device_lists.number, word)
    # With a gap of 64 or more, a frame that overtook the one before would get that one refused.
    with Inputs().open(input_path) as source, Store(store_path, reserve_frames=1) as store:
        suite = store.device(number).keys.enrolment.suite
        msg = Lookahead(source).read(suite.max_msg_len + 1)
        if len(msg) > suite.max_msg_len:
            raise messages.Failure(
                f"a frame of {suite.label} holds at most {suite.max_msg_len:,} bytes"
            )
        reports.print_text(store.seal(number, msg).hex() + "\n")


COMMANDS = (enrol, revoke, list_devices, export, seal)
