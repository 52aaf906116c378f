"""The files of tcpdump and Wireshark, after the IETF's drafts on pcap and pcapng."""

import struct
from abc import abstractmethod

from pinch.formats.captures import packets
from pinch.formats.captures.reader import Reader
from pinch.formats.errors import FormatError

MAGICS = {
    b"\xd4\xc3\xb2\xa1": "<",
    b"\x4d\x3c\xb2\xa1": "<",
    b"\xa1\xb2\xc3\xd4": ">",
    b"\xa1\xb2\x3c\x4d": ">",
}
NEXT_GENERATION_MAGIC = b"\n\r\r\n"
MAX_RECORD_LEN = 16 << 20
MAX_INTERFACES = 4096


class _Records(Reader):
    _fault: FormatError | None = None
    _rest: bytearray | None = None
    _wanted = 0  # the length of the record that `_rest` begins, if that is known

    @abstractmethod
    def _take(self, data: bytes, frames: list[bytes]) -> int:
        """Reads every whole record, and returns their length."""

    def feed(self, data: bytes, is_last: bool) -> list[bytes]:
        frames: list[bytes] = []
        if self._fault is None:
            try:
                if self._rest:
                    self._rest += data
                    if len(self._rest) < self._wanted and not is_last:
                        return []
                    data = bytes(self._rest)
                self._wanted = 0
                self._rest = bytearray(data[self._take(data, frames) :])
                if is_last and self._rest:
                    raise FormatError("the capture ends in the middle of a packet")
            except FormatError as fault:
                self._fault = fault
        if self._fault is not None and not frames:
            raise self._fault
        return frames

    def _add(self, frames: list[bytes], link_type: int, data: bytes, start: int, end: int) -> None:
        payload = packets.udp_payload(link_type, data, start, end, self.port)
        if payload is packets.OTHER:
            self.skipped.other_traffic += 1
        elif payload is packets.PARTIAL:
            self.skipped.junk += 1
        else:
            frames.append(payload)


def _check_len(length: int, least: int) -> None:
    if not least <= length <= MAX_RECORD_LEN:
        raise FormatError(f"the capture is damaged: a record claims {length:,} bytes")


class Pcap(_Records):
    _format: tuple[struct.Struct, int] | None = None

    def _take(self, data: bytes, frames: list[bytes]) -> int:
        at = 0
        if self._format is None:
            if len(data) < 24:
                return 0
            order = MAGICS[data[:4]]
            link_type = packets.known(struct.unpack_from(f"{order}I", data, 20)[0] & 0xFFFF)
            self._format, at = (struct.Struct(f"{order}8xI"), link_type), 24
        read_len, link_type, size = self._format[0].unpack_from, self._format[1], len(data)
        while at + 16 <= size:
            end = at + 16 + read_len(data, at)[0]
            if end > size:
                _check_len(end - at, 0)
                self._wanted = end - at
                break
            self._add(frames, link_type, data, at + 16, end)
            at = end
        return at


class PcapNg(_Records):
    _INTERFACE, _SIMPLE_PACKET, _PACKET = 1, 3, 6
    _order = "<"
    _link_types: list[int]

    def _take(self, data: bytes, frames: list[bytes]) -> int:
        at = 0
        while at + 12 <= len(data):
            if data.startswith(NEXT_GENERATION_MAGIC, at):
                self._order, self._link_types = "<" if data[at + 8] == 0x4D else ">", []
            kind, length = struct.unpack_from(f"{self._order}2I", data, at)
            _check_len(
                length,
                {self._PACKET: 32, self._INTERFACE: 20, self._SIMPLE_PACKET: 16}.get(kind, 12),
            )
            if at + length > len(data):
                self._wanted = length
                break
            self._block(frames, kind, data, at, at + length - 4)
            at += length
        return at

    def _block(self, frames: list[bytes], kind: int, data: bytes, at: int, end: int) -> None:
        if kind == self._INTERFACE:
            if len(self._link_types) == MAX_INTERFACES:
                raise FormatError(f"the capture has over {MAX_INTERFACES:,} interfaces")
            self._link_types += struct.unpack_from(f"{self._order}H", data, at + 8)
        elif kind in (self._PACKET, self._SIMPLE_PACKET):
            if kind == self._PACKET:
                interface, length = struct.unpack_from(f"{self._order}I8xI", data, at + 8)
                start = at + 28
            else:
                interface, length, start = 0, end - at, at + 12
            if interface >= len(self._link_types):
                raise FormatError("the capture is damaged: a packet names no interface")
            link_type = packets.known(self._link_types[interface])
            self._add(frames, link_type, data, start, min(end, start + length))
