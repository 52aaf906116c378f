"""Captures and lists of devices, as programs and people save them."""

import struct

import pytest

from pinch.formats import device_lists
from pinch.formats.captures import Capture, Skipped
from pinch.formats.errors import FormatError

FRAMES = [bytes(range(n, n + 30)) for n in range(3)]
LINK_HEADERS = {
    0: lambda kind: bytes(4),
    1: lambda kind: bytes(12) + b"\x81\x00\x00\x05" + kind,
    101: lambda kind: b"",
    113: lambda kind: bytes(14) + kind,
    276: lambda kind: kind + bytes(18),
}


def packet(link_type, payload, *, v6=False, port=9, protocol=17):
    udp = struct.pack(">3H2x", 1, port, 8 + len(payload)) + payload
    if v6:
        return (
            LINK_HEADERS[link_type](b"\x86\xdd")
            + struct.pack(">B3xHB33x", 0x60, len(udp), protocol)
            + udp
        )
    return (
        LINK_HEADERS[link_type](b"\x08\x00")
        + struct.pack(">BxH5xB14x", 0x46, 24 + len(udp), protocol)
        + udp
        + b"padding"
    )


def pcap(order, link_type, packets):
    start = struct.pack(f"{order}I2H8x2I", 0xA1B2C3D4, 2, 4, 65535, link_type)
    return start + b"".join(struct.pack(f"{order}8x2I", len(p), len(p)) + p for p in packets)


def pcapng(order, link_type, packets):
    def block(kind, body):
        body += bytes(-len(body) % 4)
        size = struct.pack(f"{order}I", len(body) + 12)
        return struct.pack(f"{order}I", kind) + size + body + size

    blocks = [(0x0A0D0D0A, struct.pack(f"{order}I2Hq", 0x1A2B3C4D, 1, 0, -1)), (5, bytes(12))]
    blocks.append((1, struct.pack(f"{order}H6x", link_type)))
    blocks += [(6, struct.pack(f"{order}12x2I", len(p), len(p)) + p) for p in packets]
    return b"".join(block(*each) for each in blocks)


def read(data, step=1 << 20, port=None):
    capture = Capture(100, port)
    pieces = [data[at : at + step] for at in range(0, len(data), step)]
    return [frame for piece in (*pieces, b"") for frame in capture.feed(piece)], capture.skipped


@pytest.mark.parametrize("link_type", LINK_HEADERS)
@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("container", [pcap, pcapng])
def test_udp_payloads_are_taken_from_packets(container, order, link_type):
    packets = [packet(link_type, frame, v6=n == 1) for n, frame in enumerate(FRAMES)]
    packets += [packet(link_type, b"tcp", protocol=6), packet(link_type, b"dns", port=53)]
    packets.append(packets[1][:-1])
    for step in (1, 7, 10_000):
        found = read(container(order, link_type, packets), step, port=9)
        assert found == (FRAMES, Skipped(junk=1, other_traffic=2))


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_hex_lines_open_however_they_were_saved(encoding, newline):
    lines = [
        "# a log",
        FRAMES[0].hex(),
        "",
        f' "{FRAMES[1].hex(":").upper()}" ',
        "not hex",
        "0" * 5000,
    ]
    lines.append(f"0x{FRAMES[2].hex(' ')}  # the last, without a line end")
    for step in (1, 100, 100_000):
        found = read(newline.join(lines).encode(encoding), step)
        assert found == (FRAMES, Skipped(junk=1, oversized=1))


@pytest.mark.parametrize("noise", [b"\0", b"\0\0\0", b"\xf8\0\n"])
def test_a_serial_port_may_start_with_noise(noise):
    for step in (1, 100):
        assert read(noise + "\n".join(map(bytes.hex, FRAMES)).encode(), step)[0] == FRAMES


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (pcap("<", 1, [bytes(50)])[:-1], "middle of a packet"),
        (pcap("<", 195, []), "link type 195"),
        (pcap("<", 1, []) + b"\xff" * 16, "claims 4,294,967,311 bytes"),
        (pcapng("<", 1, []) + bytes(12), "claims 0 bytes"),
        (b"\x1f\x8b\x08\x00 and so on", "compressed"),
    ],
)
def test_a_damaged_capture_is_named(data, message):
    with pytest.raises(FormatError, match=message):
        read(data)


def test_frames_before_the_damage_are_given_first():
    capture = Capture(100)
    assert capture.feed(pcap("<", 1, [packet(1, FRAMES[0])]) + b"\xff" * 16) == FRAMES[:1]
    with pytest.raises(FormatError):
        capture.feed(b"")


KEY = bytes(range(32))


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("layout", ["{},{}\n", '"{}";"{}"\r\n', "{}\t{} # note\r", "{}, {},,\n\n"])
def test_a_list_of_devices_opens_however_it_was_saved(layout, encoding):
    rows = [("device", "key"), ("007", KEY.hex()), ("0x10", KEY.hex().upper())]
    data = "".join(layout.format(*row) for row in rows).encode(encoding)
    assert device_lists.public_keys(data) == {7: KEY, 16: KEY}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_list_keeps_its_line_numbers(encoding, monkeypatch):
    monkeypatch.setattr(device_lists, "_PIECE_LEN", 7)
    lines = "".join(f"{n},{KEY.hex()} # é\r\n\r\n" for n in range(20))
    assert device_lists.public_keys(lines.encode(encoding)) == dict.fromkeys(range(20), KEY)
    with pytest.raises(FormatError, match="line 41: "):
        device_lists.public_keys(f"{lines}x".encode(encoding))


@pytest.mark.parametrize(
    "layout",
    [
        "Fleet of 2026\n\nkey,device\n{0},7\n#8,{0}",
        'Name,Public key,Private key,Device ID\n"Pump #3, north",{0},{1},7\n,,,',
        "id\tsite\tkey\n7\t\t{0}",
        'site,id,key,note\n"#3, north",7.0,{0},\n#4,8,{0},\n"# a note, this",,,',
        'site,id,key,note\n"Pump 3\n\n# north",7,{0},"new\r\nseal"\n',
        "Fleet\0\n7.00 {0}",
    ],
)
def test_a_list_may_have_a_title_and_other_columns(layout):
    assert device_lists.public_keys(layout.format(KEY.hex(), "ab" * 32).encode()) == {7: KEY}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no device"),
        ("1,abcd", "line 1: an X25519 public key"),
        (f"1e3,{KEY.hex()}", "line 1: a device is a number"),
        (f"7.000;{KEY.hex()}", "line 1: .* plain digits, not 7.000"),
        (f'id,key,note\n1,{KEY.hex()},"a\n2,{KEY.hex()},b', "line 2: a quote is not closed"),
        (f'id,key,note\n1,{KEY.hex()},"a\nb"\nTotal', "line 4: it has 1 cell,"),
        (f"1,{KEY.hex()}\n1,{KEY.hex()}", "line 2: device 1 is listed twice"),
        (f"1,{KEY.hex()}\nmore,headings,here", "line 2: expected"),
        (f"device,key\n#REF!,{KEY.hex()}\n2,{KEY.hex()}", "line 2: a device is a number"),
        (f"seven,{KEY.hex()[1:]}\n2,{KEY.hex()}", "line 1: a device is a number"),
        (f"name,device,key\npump,1,001,{KEY.hex()}", "line 2: it has 4 cells, under 3"),
        (f"name,device,private key\npump,1,{KEY.hex()}", "line 2: .* head them"),
    ],
)
def test_a_bad_list_names_its_line(text, message):
    with pytest.raises(FormatError, match=message):
        device_lists.public_keys(text.encode())
