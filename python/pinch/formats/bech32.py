"""Bech32 (BIP 173) without its limit on length, as age spells its keys."""

from pinch.formats.errors import FormatError

_ALPHABET = "qpzry9x8gf2tvdw0s3jn54khce6mua7l"
_GENERATOR = (0x3B6A57B2, 0x26508E6D, 0x1EA119FA, 0x3D4233DD, 0x2A1462B3)
_CHECKSUM_SYMBOLS = 6


def _residue(prefix: str, symbols: list[int]) -> int:
    codes = prefix.encode("ascii")
    residue = 1
    for symbol in [*(c >> 5 for c in codes), 0, *(c & 31 for c in codes), *symbols]:
        top = residue >> 25
        residue = (residue & 0x1FFFFFF) << 5 ^ symbol
        for bit, term in enumerate(_GENERATOR):
            residue ^= term * (top >> bit & 1)
    return residue


def _split(number: int, count: int) -> list[int]:
    bits = f"{number:0{5 * count}b}"
    return [int(bits[at : at + 5], 2) for at in range(0, 5 * count, 5)]


def encode(prefix: str, data: bytes) -> str:
    """Spells `data` in lower case after the human-readable `prefix`."""
    prefix = prefix.lower()
    padding_bits = -8 * len(data) % 5
    number = int.from_bytes(data, "big") << padding_bits
    symbols = _split(number, (8 * len(data) + padding_bits) // 5)
    checksum = _residue(prefix, symbols + [0] * _CHECKSUM_SYMBOLS) ^ 1
    symbols += _split(checksum, _CHECKSUM_SYMBOLS)
    return prefix + "1" + "".join(_ALPHABET[symbol] for symbol in symbols)


def decode(text: str) -> tuple[str, bytes]:
    """Returns the prefix in lower case, and the data. Errors quote no part of `text`."""
    prefix, _, rest = text.lower().rpartition("1")
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise FormatError("it holds a space or a character that no key has")
    if text not in (text.lower(), text.upper()):
        raise FormatError("it mixes upper and lower case")
    symbols = [_ALPHABET.find(character) for character in rest]
    if -1 in symbols:
        raise FormatError(f"character {len(prefix) + 2 + symbols.index(-1)} cannot occur in a key")
    if not prefix or len(symbols) < _CHECKSUM_SYMBOLS or _residue(prefix, symbols) != 1:
        raise FormatError("its checksum is wrong, so it is mistyped or incomplete")

    del symbols[-_CHECKSUM_SYMBOLS:]
    number = int("0" + "".join(f"{symbol:05b}" for symbol in symbols), 2)
    length, padding_bits = divmod(5 * len(symbols), 8)
    if padding_bits >= 5 or number & ((1 << padding_bits) - 1):
        raise FormatError("its padding is wrong")
    return prefix, (number >> padding_bits).to_bytes(length, "big")
