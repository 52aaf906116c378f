"""The block ciphers by the names that the commands take."""

from collections.abc import Collection, Iterable

import click

from pinch.hazmat import aes, fantomas, led, piccolo, present
from pinch.hazmat.block import BlockCipher
from pinch.research import led64, robin

CIPHERS: dict[str, type[BlockCipher]] = {
    cipher.NAME: cipher
    for cipher in (
        aes.Aes128,
        aes.Aes192,
        aes.Aes256,
        present.Present80,
        present.Present128,
        led64.Led64,
        led.Led128,
        piccolo.Piccolo80,
        piccolo.Piccolo128,
        fantomas.Fantomas,
        robin.Robin,
    )
}

# Why a cipher is for research only.
WEAKNESSES = {
    "led64": "a 64-bit key can be found by search",
    "robin": "one key in 2^32 is weak",
}


def find(name: str) -> type[BlockCipher] | None:
    """Takes "aes128" and "AES-128" alike."""
    return CIPHERS.get(name.lower().replace("-", ""))


def chosen(names: Iterable[str], among: Collection[str], refusal: str) -> list[str]:
    """The proper names of those that an option gives, each once."""
    found = []
    for name in names:
        cipher = find(name)
        if cipher is None or cipher.NAME not in among:
            raise click.BadParameter(f"'{name}' is not {refusal} {', '.join(among)}")
        found.append(cipher.NAME)
    return list(dict.fromkeys(found))
