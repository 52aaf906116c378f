"""The link's keys, frames, replay window and storage slots, as docs/link.md defines them."""

import zlib
from dataclasses import dataclass
from enum import IntEnum
from functools import partial

from pinch.model import aead, ascon, ccm, fantomas, hmac, led, modes, nacl, piccolo, present
from pinch.model import x25519 as curve
from pinch.model.sha2 import sha256

VERSION = 1
DEVICE, GATEWAY = 0, 1
WINDOW_FRAMES = 64


class Suite(IntEnum):
    XSALSA20POLY1305 = 1
    CHACHA20POLY1305 = 2
    AES128_CCM = 3
    ASCON_AEAD128 = 4
    PRESENT128_EAX = 5
    LED128_EAX = 6
    PICCOLO128_EAX = 7
    FANTOMAS_EAX = 8


NARROW = {
    Suite.PRESENT128_EAX: present.encrypt,
    Suite.LED128_EAX: led.encrypt,
    Suite.PICCOLO128_EAX: piccolo.encrypt,
}


def overhead_len(suite: int) -> int:
    return 20 if suite in NARROW else 28


def header(suite: int, device: int, counter: int) -> bytes:
    return bytes([VERSION, suite]) + device.to_bytes(4, "big") + counter.to_bytes(6, "big")


def seal(suite: int, device: int, counter: int, key: bytes, msg: bytes) -> bytes:
    nonce = header(suite, device, counter)
    if suite == Suite.XSALSA20POLY1305:
        box = nacl.secretbox_seal(msg, nonce + bytes(12), key)
        return nonce + box[16:] + box[:16]
    if suite == Suite.CHACHA20POLY1305:
        return nonce + aead.chacha20poly1305_seal(msg, b"", nonce, key)
    if suite == Suite.AES128_CCM:
        return nonce + ccm.seal(key[:16], msg, b"", nonce, 16)
    if suite == Suite.ASCON_AEAD128:
        return nonce + ascon.aead128_seal(msg, b"", nonce + bytes(4), key[:16])
    if suite == Suite.FANTOMAS_EAX:
        return nonce + modes.eax_seal(partial(fantomas.encrypt, key[:16]), 16, msg, b"", nonce)
    info = b"pinch link epoch" + (counter >> 13).to_bytes(8, "big")
    encrypt = partial(NARROW[Suite(suite)], hmac.hkdf_expand(sha256, 16, key, info))
    return nonce + modes.eax_seal(encrypt, 8, msg, b"", nonce)


@dataclass(frozen=True)
class Window:
    next: int = 0
    seen: int = 0

    def is_fresh(self, counter: int) -> bool:
        age = self.next - 1 - counter
        return age < 0 or (age < WINDOW_FRAMES and not self.seen >> age & 1)

    def accept(self, counter: int) -> "Window":
        age = self.next - 1 - counter
        if age >= 0:
            return Window(self.next, self.seen | 1 << age)
        return Window(counter + 1, (self.seen << min(-age, WINDOW_FRAMES) | 1) % 2**WINDOW_FRAMES)


@dataclass(frozen=True)
class Enrolment:
    device: int
    suite: int
    salt: bytes

    def derive(self, secret: bytes, public_keys: bytes = bytes(64)) -> tuple[bytes, bytes]:
        """The keys `up` and `down`."""
        label = b"pinch link key" + header(self.suite, self.device, 0)[:6]
        up, down = (
            hmac.hkdf(sha256, 32, secret, self.salt, label + bytes([sender]) + public_keys)
            for sender in (DEVICE, GATEWAY)
        )
        return up, down

    def derive_x25519(self, end: int, secret: bytes, peer: bytes) -> tuple[bytes, bytes]:
        own, other = curve.public_key(secret), peer[:31] + bytes([peer[31] & 0x7F])
        return self.derive(
            curve.x25519(secret, peer), own + other if end == DEVICE else other + own
        )

    def slot(self, end: int, number: int, record: Window, version: int = 1) -> bytes:
        body = bytes([version, number, 0, 0])
        body += (record.next << 64 | record.seen).to_bytes(16, "big")
        binding = bytes([end, self.suite]) + self.device.to_bytes(4, "big") + self.salt
        return body + zlib.crc32(binding + body).to_bytes(4, "big")

    def slots(self, end: int, reserved: int, window: Window) -> bytes:
        """All four, at rest."""
        records = (Window(reserved), Window(reserved), window, window)
        return b"".join(self.slot(end, number, record) for number, record in enumerate(records))
