"""Things that a spec puts on squares of its own choosing, drawn to fill them."""

from collections.abc import Iterator
from itertools import product

import shapely

from zhprint.core.dice import Dice
from zhprint.maps import scenery
from zhprint.maps.geometry import Shape, between, dot, middle, roughened, union
from zhprint.maps.glyphs import Stamp, fitted, size_of
from zhprint.maps.ground import features
from zhprint.maps.specs.ground import CROSSINGS, IN_WALLS, GroundSpec, Thing
from zhprint.maps.specs.squares import Block, blocks_in

_WHOLE = 99
_SPACED: dict[str, tuple[str, float, float]] = {
    "barrels": ("barrel", 1, 1), "crates": ("crate", 1, 1), "sacks": ("sack", 1, 1),
    "graves": ("grave", 1, 2), "beds": ("bed", 1.5, 2), "coffins": ("coffins", 1, 2),
    "vats": ("vats", 2, 2), "guns": ("guns", 2, 2), "stall": ("stall", 3, 2),
    "pillars": ("pillars", 1, 1), "statue": ("statue", 2, 2), "cairns": ("cairns", 2, 2),
    "trees": ("", 3, 3), "rocks": ("", 2, 2),
}  # fmt: skip
"""These stand in rows. Each has a picture, and about how many squares wide and deep one is."""
_JOINED: dict[str, tuple[str, float, float]] = {
    "shelves": ("shelves", 3, 1), "jars": ("jars", 3, 1), "table": ("table", 3, 2),
    "bench": ("bench", 4, 1), "fence": ("fence", 4, 1), "wall": ("wall", 5, 1),
    "washing": ("sheets", 4, 1), "rails": ("rails", 3, 1), "gallery": ("gallery", 5, _WHOLE),
    "screen": ("screen", 3, 1), "door": ("door", _WHOLE, 1), "pews": ("pews", _WHOLE, 1),
    "steps": ("steps", _WHOLE, 3), "ladder": ("ladder", 3, _WHOLE), "logs": ("logs", 5, 2),
    "counter": ("counter", 3, 1), "gate": ("gate", _WHOLE, 1), "window": ("window", _WHOLE, 1),
}  # fmt: skip
"""These are stretched to meet end to end."""
_THICKEST = 2.3
"""How many times its own depth a joined picture can be drawn."""
_STRETCHED = (
    "altar", "bath", "boat", "book", "hearth", "house", "hut", "log", "pen", "platform", "tower",
    "trough", "hatch", "pyre",
)  # fmt: skip
_POINTED = ("cart", "sledge", "crane")


def _box(block: Block, square: float) -> Shape:
    left, top, right, bottom = (edge * square for edge in block)
    return shapely.box(left, top, right, bottom)


def boxes(squares: str, square: float) -> list[Shape]:
    return [_box(block, square) for block in blocks_in(squares)]


def area_of(spec: GroundSpec, squares: str, square: float) -> Shape:
    """What reaches the edge of the map goes on beyond it."""
    beyond = (
        Block(
            left or -6,
            top or -6,
            right + 6 if right == spec.across else right,
            bottom + 6 if bottom == spec.down else bottom,
        )
        for left, top, right, bottom in blocks_in(squares)
    )
    return union(_box(block, square) for block in beyond)


def _thinnest(squares: str) -> int:
    return min(min(b.right - b.left, b.bottom - b.top) for b in blocks_in(squares))


def natural_area(dice: Dice, spec: GroundSpec, squares: str, square: float) -> Shape:
    """With round corners and an uneven edge."""
    bend = min(_thinnest(squares) * 0.45, 1.6) * square
    area = area_of(spec, squares, square).buffer(bend / 2, 3).buffer(-1.5 * bend, 3).buffer(bend, 5)
    seen = area.intersection(_box(Block(-5, -5, spec.across + 5, spec.down + 5), square))
    return roughened(dice, seen, bend / 6, square * 2 + bend * 2)


def _size(box: Shape) -> complex:
    left, top, right, bottom = box.bounds
    return complex(right - left, bottom - top)


def _heading(thing: str, box: Shape, centre: complex, square: float) -> complex:
    """Along the block, and facing the middle of the ground. Pews face north or east."""
    size, inwards = _size(box), centre - middle(box)
    along: complex = 1 if size.real >= size.imag - 0.01 else 1j
    if thing == "pews":
        return 1j if along == 1 else -1
    if thing in _POINTED:
        return along if dot(along, inwards) >= 0 else -along
    too_thin_for_a_row = min(size.real, size.imag) < 1.5 * square
    if thing == "steps" or (thing in ("beds", "coffins") and too_thin_for_a_row):
        along *= 1j
    return along if dot(along * 1j, inwards) >= 0 else -along


def _cells(
    box: Shape, heading: complex, wide: float, deep: float
) -> tuple[list[complex], float, float]:
    """The middles of the equal parts of a block that are nearest to that size, and their size."""
    size = _size(box) / heading
    width, depth = (abs(dot(_size(box), way)) for way in (heading, heading * 1j))
    columns, rows = max(1, round(width / wide)), max(1, round(depth / deep))
    shares = product(
        ((n + 0.5) / columns - 0.5 for n in range(columns)),
        ((n + 0.5) / rows - 0.5 for n in range(rows)),
    )
    centre = middle(box)
    middles = [centre + heading * complex(x * size.real, y * size.imag) for x, y in shares]
    return middles, width / columns, depth / rows


def _filled(dice: Dice, thing: str, box: Shape, square: float, heading: complex) -> Iterator[Stamp]:
    name, wide, deep = (_SPACED | _JOINED).get(thing, (thing, _WHOLE, _WHOLE))
    middles, wide, deep = _cells(box, heading, wide * square, deep * square)
    for at in middles:
        if thing == "trees":
            yield scenery.crown(dice, at, min(wide, deep) * between(dice, 0.5, 0.58))
        elif thing == "rocks":
            yield scenery.stone(dice, at, min(wide, deep) * between(dice, 0.5, 0.65))
        elif thing in _JOINED:
            most = size_of(f"plan/{name}")[1] * _THICKEST * square
            yield fitted(f"plan/{name}", at, wide, min(deep, most), heading, stretch=True)
        else:
            room = wide - square / 8, deep - square / 8
            yield fitted(f"plan/{name}", at, *room, heading, stretch=thing in _STRETCHED)


def filling(dice: Dice, thing: str, box: Shape, square: float, facing: complex) -> list[Stamp]:
    return list(_filled(dice, thing, box, square, _heading(thing, box, facing, square)))


def on_squares(
    dice: Dice, spec: GroundSpec, thing: Thing, squares: str, square: float, walls: Shape
) -> list[Stamp]:
    """`walls` is the outside of a room's walls: a door or a grating in them is no thicker."""
    if thing == "chasm":
        area = natural_area(dice, spec, squares, square)
        return [features.drop(dice, area, square * min(1, _thinnest(squares) / 2.5))]
    if thing in features.PATCHES and thing not in _SPACED:
        return features.patch(dice, thing, natural_area(dice, spec, squares, square), square)
    centre, stamps = complex(spec.across, spec.down) * square / 2, []
    for box in boxes(squares, square):
        if thing in IN_WALLS and walls.overlaps(box):
            box = box.intersection(walls).envelope
        heading = _heading(thing, box, centre, square)
        if thing in CROSSINGS:
            length = abs(dot(_size(box), heading))
            stamps += features.crossing(thing, middle(box), heading, square, length)
        else:
            stamps += _filled(dice, thing, box, square, heading)
    return stamps
