"""Where each side of a fight starts: a box of three squares by three."""

from itertools import product

from zhprint.maps.geometry import NoRoom, Shape, line, middle, oblong, union, unit
from zhprint.maps.ground.blocks import boxes
from zhprint.maps.ground.footing import Footing, towards
from zhprint.maps.specs.ground import START_BOX, GroundSpec, Start


def _box(centre: complex, square: float) -> Shape:
    return oblong(centre, START_BOX * square - 1, START_BOX * square - 1)


def _wanted(side: Start, footing: Footing) -> complex:
    if side.middle:
        return middle(boxes(side.middle, footing.square)[0])
    return towards(footing.canvas, side.at, 0.72)


def _choices(spec: GroundSpec, side: Start, footing: Footing) -> list[complex]:
    """The middle of every box that the side could have."""
    ferries = [one for one, feature in spec.features.items() if feature.kind == "ferry"]
    if side.stands == "afloat" and ferries and not side.middle:
        return [middle(footing.things[ferries[0]][-1].extent)]
    room = footing.free_water if side.stands == "afloat" else footing.free
    corners = product(range(spec.across - 2), range(spec.down - 2))
    centres = (complex(x + 1.5, y + 1.5) * footing.square for x, y in corners)
    if side.middle:
        return list(centres)
    return [centre for centre in centres if room.contains(_box(centre, footing.square))]


def _facing(spec: GroundSpec, footing: Footing, gap: float, span: Shape) -> list[complex]:
    """The first two sides, `gap` apart. A stream or a chasm still parts them if it can."""
    square, sides = footing.square, spec.sides[:2]
    ends = [_wanted(side, footing) for side in sides]
    if all(side.middle for side in sides) and abs(abs(ends[1] - ends[0]) - gap) <= square / 2:
        return ends
    between, half = sum(ends) / 2, unit(ends[1] - ends[0]) * gap / 2
    parted = span.intersects(line(ends))

    def amiss(pair: tuple[complex, ...]) -> tuple[bool, float]:
        a, b = pair
        astray = abs(a - between + half) + abs(b - between - half) + 2 * abs(b - a - 2 * half)
        return parted and not span.intersects(line(pair)), astray

    pairs = [
        (a, b)
        for a, b in product(*(_choices(spec, side, footing) for side in sides))
        if abs(abs(a - b) - gap) <= square / 2
        and max(abs((a - b).real), abs((a - b).imag)) > START_BOX * square - 1
    ]
    if not pairs:
        raise NoRoom
    return list(min(pairs, key=amiss))


def starts(spec: GroundSpec, footing: Footing, span: Shape) -> list[Shape]:
    """`span` is the stream or the chasm, if there is one."""
    square, centres = footing.square, []
    if spec.apart:
        centres = _facing(spec, footing, spec.apart / spec.square * square, span)
    for side in spec.sides[len(centres) :]:
        wanted = _wanted(side, footing)
        if side.middle:
            centres.append(wanted)
            continue
        taken = union(_box(centre, square).buffer(square) for centre in centres)
        free = [c for c in _choices(spec, side, footing) if not taken.intersects(_box(c, square))]
        if not free:
            raise NoRoom
        centres.append(min(free, key=lambda centre: abs(centre - wanted)))
    return [_box(centre, square) for centre in centres]
