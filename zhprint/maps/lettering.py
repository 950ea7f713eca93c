"""Labels: how much room each needs, and the nearest place where it covers nothing."""

import unicodedata
from collections.abc import Mapping, Sequence

import shapely

from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Lettering, Seen
from zhprint.maps.geometry import NoRoom, Shape, line, middle, points_of, turn, union
from zhprint.maps.paths import ring, straight
from zhprint.maps.specs.places import Keyed, keys_of

_EMS = {"ijl.,:;'’!| ": 0.27, "frtsI-()": 0.37, "cezJ": 0.42, "mw": 0.78, "MW&@%—…": 1.0}
_LONG_LINE = 15
_GAPS = (0.7, 1.8, 3.2, 5, 8, 12, 17, 24, 32, 42, 54)
_NEEDS_A_LEADER = 3.4
_MARGIN = 2.5
_CLEARLY = 1.8
"""How much nearer a label should be to its own place than to any other."""
_DOUBT = 9


def _ems(letter: str) -> float:
    letter = unicodedata.normalize("NFD", letter)[0]
    if ord(letter) > 0x52F and letter != "’":
        return 1.05
    usual = 0.72 if letter.isupper() else 0.52 if letter.isascii() else 0.68
    return next((ems for letters, ems in _EMS.items() if letter in letters), usual)


def text_size(text: str, type_size: float) -> tuple[float, float]:
    rows = text.split("\n")
    return (max(sum(map(_ems, row)) for row in rows) + 0.2) * type_size, len(
        rows
    ) * type_size * 1.05


def wrappings(name: str) -> list[str]:
    """On one line and on two, the better first."""
    words = name.split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    if not halves:
        return [name.strip()]
    both = [" ".join(words), "\n".join(min(halves, key=lambda rows: max(map(len, rows))))]
    return both if len(name) <= _LONG_LINE else both[::-1]


def _swept(anchor: Shape, half: complex) -> Shape:
    """Where the centre of a box cannot be, if it is to keep off the anchor."""
    corners = (half, -half, half.conjugate(), -half.conjugate())
    return line(p + corner for p in points_of(anchor.convex_hull) for corner in corners).convex_hull


def _round(hull: Shape, gap: float) -> list[complex]:
    rim = hull.buffer(gap, quad_segs=2).exterior
    # Only a crowded map looks far off, and there the room that is left is small.
    count = 36 if gap < 5 else max(36, int(rim.length / 3))
    shares = [n / count for n in range(count)]
    marks = shapely.line_interpolate_point(rim, shares, normalized=True)
    return [complex(x, y) for x, y in shapely.get_coordinates(marks).tolist()]


def _room_near(
    canvas: Canvas, anchor: Shape, size: tuple[float, float], others: Shape, mate: Shape | None
) -> tuple[float, Shape] | None:
    """The best free box, and its cost: inside the anchor if that is open, away from the others,
    and beside its mate."""
    solid, lettered = shapely.STRtree(canvas.solid), shapely.STRtree(canvas.label_boxes)
    _, _, right, bottom = canvas.frame.bounds
    centre, half = middle(anchor), complex(*size) / 2
    found: list[tuple[float, Shape]] = []
    within = [centre + turn(n * 0.785) * reach for reach in (0, 1.5, 3) for n in range(8)][7:]
    hull = _swept(anchor, half)
    for gap in (0, *_GAPS):
        if found and gap > min(cost for cost, _ in found):
            break
        centres = [
            at
            for at in (_round(hull, gap) if gap else within)
            if min(at.real, right - at.real) - half.real > _MARGIN
            and min(at.imag, bottom - at.imag) - half.imag > _MARGIN
        ]
        if not centres:
            continue
        xs, ys = [at.real for at in centres], [at.imag for at in centres]
        lefts, rights = ([x + side for x in xs] for side in (-half.real, half.real))
        tops, bottoms = ([y + side for y in ys] for side in (-half.imag, half.imag))
        boxes = shapely.box(lefts, tops, rights, bottoms)
        blocked = set(solid.query(boxes, "dwithin", 0.45)[0].tolist())
        for count, (at, box) in enumerate(zip(centres, boxes, strict=True)):
            if count in blocked:
                continue
            if gap > 3 and lettered.query(shapely.shortest_line(box, anchor), "dwithin", 0.3).size:
                continue
            cost = gap + abs(at - centre - 1j) / 6
            cost += _DOUBT if others.dwithin(box, min(gap, _NEEDS_A_LEADER) + _CLEARLY) else 0
            found.append((cost + (min(box.distance(mate), 8) / 3 if mate else 0), box))
    return min(found, key=lambda one: one[0], default=None)


def label_near(
    canvas: Canvas,
    texts: Sequence[str],
    lettering: Lettering,
    anchor: Shape,
    seen: Seen = "both",
    rivals: Sequence[Shape] = (),
    mate: Shape | None = None,
) -> Shape:
    """Write whichever of `texts` can stand nearest. A line leads to the anchor if the label is far
    from it, or could be taken for a rival's."""
    options, others = [], union(rivals)
    for text in texts:
        size = key_size(canvas) if lettering == "key" else text_size(text, canvas.type)
        if room := _room_near(canvas, anchor, size, others, mate):
            options.append((room[0], text, room[1]))
            if room[1].dwithin(anchor, 2) and not others.dwithin(room[1], 2 + _CLEARLY):
                break
    if not options:
        raise NoRoom
    _, text, box = min(options, key=lambda option: option[0])
    gap = box.distance(anchor)
    if gap > _NEEDS_A_LEADER or (gap > 1 and others.dwithin(box, gap + 0.5)):
        leader = shapely.shortest_line(box.buffer(0.4), anchor)
        canvas.solid.append(leader)
        start, end = points_of(leader)
        canvas.leaders.append((straight([start, end]) + ring(end, 0.2), seen))
    canvas.write(text, lettering, box, seen)
    return box


def key_size(canvas: Canvas) -> tuple[float, float]:
    return canvas.type * 1.42, canvas.type * 1.42


def name_places(canvas: Canvas, places: Mapping[str, Keyed], shapes: Mapping[str, Shape]) -> None:
    """Each place's name, and its key for the GM. Secrets come last, so that they move nothing."""
    keys, names = keys_of(places), {}
    for one in sorted(places, key=lambda one: places[one].secret):
        texts, seen = wrappings(places[one].name), seen_by(places[one].secret)
        names[one] = label_near(canvas, texts, "name", shapes[one], seen, all_but(one, shapes))
    for one, place in places.items():
        others = [*all_but(one, shapes), *all_but(one, names)]
        label_near(canvas, [keys[one]], "key", shapes[one], "gm", others, names[one])
        canvas.note_place(one, keys[one], place.name, shapes[one], place.secret)


def all_but(one: str, shapes: Mapping[str, Shape]) -> list[Shape]:
    return [shape for other, shape in shapes.items() if other != one]
