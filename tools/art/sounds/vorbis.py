"""Encodes and decodes Ogg Vorbis, through oggenc and oggdec.

The engine plays the whole of a file's last block, padding and all, so a plainly encoded loop has a gap of up to
23 ms. A loop is therefore encoded with its own start after its end, and cut at a block that ends on its last sample.
"""

import struct
import subprocess
from itertools import accumulate, pairwise

import numpy as np

from . import ogg
from .waves import RATE, Wave

HEADER_PACKETS = 3
PACKETS_ON_PAGE = 24
# Short blocks can end on any multiple of this many samples.
GRID = 128


def encode(wave: Wave, quality: int) -> bytes:
    channels = wave.size // len(wave)
    data = wave.astype("<f4").tobytes()
    # Floating-point samples, since quiet sounds would use few of 16 bits.
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, 3, channels, RATE, RATE * channels * 4, channels * 4, 32)
    riff = b"WAVE" + layout + b"data" + struct.pack("<I", len(data)) + data
    command = ["oggenc", "--quiet", f"--quality={quality}", f"--serial={ogg.SERIAL}", "-"]
    wav = b"RIFF" + struct.pack("<I", len(riff)) + riff
    return subprocess.run(command, input=wav, stdout=subprocess.PIPE, check=True).stdout


def decode(stream: bytes) -> Wave:
    """Gives a column for each channel, even if there is only one."""
    command = ["oggdec", "--quiet", "--raw", "--output=-", "-"]
    data = subprocess.run(command, input=stream, stdout=subprocess.PIPE, check=True).stdout
    channels = next(ogg.packets(stream))[11]
    return np.frombuffer(data, "<i2").astype(np.float64).reshape(-1, channels) / 32768


def block_ends(stream: bytes) -> list[int]:
    """How many samples the engine has decoded after each packet of sound."""
    packets = list(ogg.packets(stream))
    short_and_long = 1 << (packets[0][28] & 15), 1 << (packets[0][28] >> 4)
    # oggenc has two modes, so one bit tells a long block from a short one.
    sizes = [short_and_long[packet[0] >> 1 & 1] for packet in packets[HEADER_PACKETS:]]
    return list(accumulate(((before + size) // 4 for before, size in pairwise(sizes)), initial=0))


def cut(stream: bytes, length: int) -> bytes:
    ends = block_ends(stream)
    count = ends.index(length) + 1
    packets = list(ogg.packets(stream))
    headers, blocks = packets[:HEADER_PACKETS], packets[HEADER_PACKETS:]
    pages = [ogg.page(0, ogg.FIRST_PAGE, 0, headers[:1]), ogg.page(1, 0, 0, headers[1:])]
    for first in range(0, count, PACKETS_ON_PAGE):
        last = min(first + PACKETS_ON_PAGE, count)
        pages.append(ogg.page(len(pages), ogg.LAST_PAGE if last == count else 0, ends[last - 1], blocks[first:last]))
    return b"".join(pages)


def encode_loop(loop: Wave, quality: int) -> bytes:
    if len(loop) % GRID:
        raise ValueError(f"a loop's length must be a multiple of {GRID} samples, not {len(loop)}")
    for beyond in range(GRID + 32, 8 * GRID, 32):
        # A click in the part that is cut off makes the encoder use short blocks at the seam.
        overrun = loop[: 64 * GRID].copy()
        overrun[beyond] = 0.9
        stream = encode(np.concatenate([loop, overrun]), quality)
        if len(loop) in block_ends(stream):
            return cut(stream, len(loop))
    raise ValueError("the encoder ends no block on the loop's last sample")
