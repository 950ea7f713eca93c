"""The geometry of a battle map and its cut-outs, in millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from string import ascii_uppercase

_GAP = 1.2
_TOKEN_ROOM = 56
"""About how much of the page's height the rows of tokens take."""
_CHARACTERS = 6
_SIDES = {"top": (0, -1), "right": (1, 0), "bottom": (0, 1), "left": (-1, 0)}


@dataclass(frozen=True)
class Tile:
    """A whole number of the grid's repeats, so that any tile joins any other."""

    width: float
    height: float
    path: str


@dataclass(frozen=True)
class Piece:
    """Its outline is drawn in a box whose corner is at x, y."""

    label: str
    outline: str
    width: float
    height: float
    marks: str = ""
    x: float = 0
    y: float = 0


def _square_tile(cell: float, room: tuple[float, float]) -> Tile:
    columns, rows = (int(side // cell) for side in room)
    width, height = columns * cell, rows * cell
    lines = [f"M{n * cell:.3f} 0V{height:.3f}" for n in range(columns + 1)]
    lines += [f"M0 {n * cell:.3f}H{width:.3f}" for n in range(rows + 1)]
    return Tile(width, height, "".join(lines))


def _hex_tile(cell: float, room: tuple[float, float]) -> Tile:
    """`cell` is across the flats, which is also the step from one centre to the next."""
    side = cell / math.sqrt(3)
    columns, rows = int(room[0] // cell), 2 * int(room[1] // (3 * side))
    width, height, lines = columns * cell, rows * 1.5 * side, []
    for row in range(rows + 1):
        y = row * 1.5 * side
        top, bottom = max(0, y - side / 2), min(height, y + side / 2)
        walls = range(row % 2, 2 * columns + 1, 2)
        lines += [f"M{n * cell / 2:.3f} {top:.3f}V{bottom:.3f}" for n in walls]
        if row < rows:
            ends = (
                (n * cell / 2, y + side / (1 if (n + row) % 2 else 2))
                for n in range(2 * columns + 1)
            )
            lines.append("M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in ends))
    return Tile(width, height, "".join(lines))


def tile(grid: str, cell: float, width: float, height: float) -> Tile:
    if grid == "hex":
        return _hex_tile(cell, (width, height))
    return _square_tile(cell, (width, height))


def sheet_places(across: int, down: int) -> Iterator[tuple[int, int, str, dict[str, str]]]:
    """Each sheet's column, row and name, and the name of the sheet that each side joins."""

    def name(column: int, row: int) -> str:
        inside = 0 <= column < across and 0 <= row < down
        return f"{ascii_uppercase[column]}{row + 1}" if inside else ""

    for row, column in product(range(down), range(across)):
        joins = {side: name(column + x, row + y) for side, (x, y) in _SIDES.items()}
        yield column, row, name(column, row), joins


def _circle(centre: float, radius: float) -> str:
    arc = f"a{radius:.3f} {radius:.3f} 0 1 0"
    return f"M{centre - radius:.3f} {centre:.3f}{arc} {2 * radius:.3f} 0{arc} {-2 * radius:.3f} 0Z"


def _token(label: str, size: float, ringed: bool) -> Piece:
    radius = size / 2 - 0.5
    ring = _circle(size / 2, radius - 1.5) if ringed else ""
    return Piece(label, _circle(size / 2, radius), size, size, ring)


def _cone(cell: float, length: int) -> Piece:
    reach = length * cell
    arcs = [
        f"M{n * cell:.3f} 0A{n * cell:.3f} {n * cell:.3f} 0 0 1 0 {n * cell:.3f}"
        for n in range(1, length + 1)
    ]
    return Piece(f"Cone, {length}", f"{arcs.pop()}V0Z", reach, reach, "".join(arcs))


def _burst(cell: float, radius: int) -> Piece:
    reach = radius * cell
    rings = "".join(_circle(reach, n * cell) for n in range(1, radius))
    return Piece(f"Radius {radius}", _circle(reach, reach), 2 * reach, 2 * reach, rings)


def _line(cell: float, length: int) -> Piece:
    ticks = "".join(f"M{n * cell:.3f} 0V{cell:.3f}" for n in range(1, length))
    return Piece(
        f"Line, {length}", f"M0 0H{length * cell:.3f}V{cell:.3f}H0Z", length * cell, cell, ticks
    )


def _pieces(cell: float, width: float) -> list[Piece]:
    foes = int((width + _GAP) // (cell + _GAP)) * round(_TOKEN_ROOM / cell) - _CHARACTERS
    return [
        *(_token(letter, cell, ringed=True) for letter in ascii_uppercase[:_CHARACTERS]),
        *(_token(str(number), cell, ringed=False) for number in range(1, foes + 1)),
        *(_token(numeral, 2 * cell, ringed=False) for numeral in ("I", "II")),
        _burst(cell, 1),
        _burst(cell, 2),
        _cone(cell, 3),
        _line(cell, 5),
    ]


def cut_outs(cell: float, width: float, height: float) -> Iterator[list[Piece]]:
    """Tokens and area templates, laid in rows on as many pages as they need."""
    page: list[Piece] = []
    x = y = tallest = 0.0
    for piece in _pieces(cell, width):
        if x + piece.width > width:
            x, y, tallest = 0, y + tallest + _GAP, 0
        if y + piece.height > height:
            yield page
            page, x, y, tallest = [], 0, 0, 0
        page.append(replace(piece, x=x, y=y))
        x, tallest = x + piece.width + _GAP, max(tallest, piece.height)
    yield page
