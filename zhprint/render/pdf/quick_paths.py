"""A stand-in for WeasyPrint's drawing of SVG paths, of which a map has tens of thousands."""

import re
from collections.abc import Iterator
from typing import Any

from weasyprint.svg.path import path

from zhprint.render.pdf.memo import Memo

_STRAIGHT = re.compile(r"M[-0-9. MLlHVZz]*")
"""Anything with a curve, or written in another way, is left to WeasyPrint."""
_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)")

_drawn: Memo[bytes] = Memo(500)


def _number(length: float) -> bytes:
    return (b"%f" % length).rstrip(b"0").rstrip(b".")


def _operators(commands: str) -> Iterator[bytes]:
    x = y = 0.0
    start = x, y
    for letter, written in _COMMAND.findall(commands):
        numbers = [float(number) for number in _NUMBER.findall(written)]
        if letter in "Zz":
            x, y = start
            yield b"h"
            continue
        if letter == "H":
            points = [(number, y) for number in numbers]
        elif letter == "V":
            points = [(x, number) for number in numbers]
        else:
            points = list(zip(numbers[::2], numbers[1::2], strict=False))
        for place, point in enumerate(points):
            x, y = (x + point[0], y + point[1]) if letter == "l" else point
            moves = letter == "M" and place == 0
            if moves:
                start = x, y
            yield b"%s %s %s" % (_number(x), _number(y), b"m" if moves else b"l")


def draw_path(svg: Any, node: Any, font_size: float) -> None:
    commands = node.get("d", "")
    marked = any(name.startswith("marker") for name in node.attrib)
    if marked or not _STRAIGHT.fullmatch(commands):
        path(svg, node, font_size)
        return
    operators = _drawn.get(commands) or _drawn.keep(commands, b"\n".join(_operators(commands)))
    svg.stream.stream.append(operators)
