"""Takes an Ogg stream apart into packets, and puts packets on pages again."""

import struct
from collections.abc import Iterator

# Signature, version, flags, position in samples, stream, page number, checksum and count of segments.
HEADER = struct.Struct("<4sBBqIIIB")
FIRST_PAGE, LAST_PAGE = 2, 4
SERIAL = 1


def remainder(byte: int) -> int:
    value = byte << 24
    for _ in range(8):
        value = (value << 1) ^ (0x104C11DB7 if value >> 31 else 0)
    return value


REMAINDERS = [remainder(byte) for byte in range(256)]


def checksum(data: bytes) -> int:
    value = 0
    for byte in data:
        value = (value << 8 & 0xFFFFFFFF) ^ REMAINDERS[value >> 24 ^ byte]
    return value


def packets(stream: bytes) -> Iterator[bytes]:
    place, packet = 0, b""
    while place < len(stream):
        count = HEADER.unpack_from(stream, place)[-1]
        place += HEADER.size + count
        for size in stream[place - count : place]:
            packet += stream[place : place + size]
            place += size
            if size < 255:
                yield packet
                packet = b""


def page(number: int, flags: int, position: int, contents: list[bytes]) -> bytes:
    segments = b"".join(b"\xff" * (len(packet) // 255) + bytes([len(packet) % 255]) for packet in contents)

    def signed(check: int) -> bytes:
        header = HEADER.pack(b"OggS", 0, flags, position, SERIAL, number, check, len(segments))
        return header + segments + b"".join(contents)

    return signed(checksum(signed(0)))
