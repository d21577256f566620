#!/usr/bin/env python3
"""Remakes the committed .ico and .icns from assets/sudoku-scope.svg. Needs rsvg-convert."""

import struct
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
SVG = HERE.parent / "assets/sudoku-scope.svg"
ICO = HERE / "sudoku-scope.ico"
ICNS = HERE / "sudoku-scope.icns"

ICO_SIZES = (16, 24, 32, 48, 64, 256)
ICNS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}

RT_ICON, RT_GROUP_ICON = 3, 14


def windows_resources(ico: bytes) -> bytes:
    """The icon as a .res file, which Microsoft's linker takes as it does an object file."""
    resources = [_resource(0, 0, b"")]  # An empty first entry marks the 32-bit format.
    # The group is the .ico's directory, with resource numbers in place of file offsets.
    group = ico[:6]
    (count,) = struct.unpack_from("<H", ico, 4)
    for index in range(count):
        shape, size, offset = struct.unpack_from("<8sII", ico, 6 + 16 * index)
        resources.append(_resource(RT_ICON, index + 1, ico[offset : offset + size]))
        group += struct.pack("<8sIH", shape, size, index + 1)
    return b"".join([*resources, _resource(RT_GROUP_ICON, 1, group)])


def _resource(kind: int, number: int, data: bytes) -> bytes:
    # 0xFFFF says that a number follows, not a name. The zeros include the neutral language.
    header = struct.pack("<II4H16x", len(data), 32, 0xFFFF, kind, 0xFFFF, number)
    return header + data + bytes(-len(data) % 4)


def _ico() -> bytes:
    directory, images = struct.pack("<3H", 0, 1, len(ICO_SIZES)), b""
    for size in ICO_SIZES:
        png = _png(size)
        offset = 6 + 16 * len(ICO_SIZES) + len(images)
        side = size % 256  # One byte, in which 0 means 256.
        directory += struct.pack("<BB2xHHII", side, side, 1, 32, len(png), offset)
        images += png
    return directory + images


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in ICNS_SIZES.items()))


def _png(size: int) -> bytes:
    return subprocess.check_output(["rsvg-convert", f"--width={size}", f"--height={size}", SVG])


if __name__ == "__main__":
    ICO.write_bytes(_ico())
    ICNS.write_bytes(_icns())
