"""Labels: how much room each needs, and the nearest place where it covers nothing."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence

import shapely

from zhprint.maps.canvas import Canvas, seen_by
from zhprint.maps.drawing import Lettering, Seen
from zhprint.maps.geometry import NoRoom, Shape, middle, oblong, points_of, turn, union
from zhprint.maps.paths import ring, straight
from zhprint.maps.specs import Keyed, keys_of

_EMS = {"ijl.,:;'’!| ": 0.27, "frtsI-()": 0.37, "cezJ": 0.42, "mw": 0.78, "MW&@%—…": 1.0}
_LONG_LINE = 15
_GAPS = (0.7, 1.8, 3.2, 5, 8, 12, 17, 24, 32)
_NEEDS_A_LEADER = 3.4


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


def _wrappings(name: str) -> list[str]:
    """On one line and on two, the better first."""
    words = name.split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    if not halves:
        return [name.strip()]
    both = [" ".join(words), "\n".join(min(halves, key=lambda rows: max(map(len, rows))))]
    return both if len(name) <= _LONG_LINE else both[::-1]


def _round(anchor: Shape, width: float, height: float, gap: float) -> Iterator[complex]:
    """Centres for a box that is `gap` away from the anchor."""
    corners = [complex(x * width, y * height) / 2 for x in (-1, 1) for y in (-1, 1)]
    swept = [p + corner for p in points_of(anchor.convex_hull) for corner in corners]
    hull = shapely.multipoints([(p.real, p.imag) for p in swept]).convex_hull
    rim = hull.buffer(gap, quad_segs=2).exterior
    shares = [n / 36 for n in range(36)]
    for x, y in shapely.get_coordinates(
        shapely.line_interpolate_point(rim, shares, normalized=True)
    ).tolist():
        yield complex(x, y)


def _room_near(
    canvas: Canvas, anchor: Shape, size: tuple[float, float], rivals: Sequence[Shape]
) -> Shape | None:
    """The nearest free box: inside the anchor if that is open, and away from its rivals."""
    solid, others = shapely.STRtree(canvas.solid), union(rivals)
    lettered = union(canvas.label_boxes)
    page, centre = canvas.frame.buffer(-2.5), middle(anchor)
    found: list[tuple[float, Shape]] = []
    within = [centre + turn(n * 0.785) * reach for reach in (0, 1.5, 3) for n in range(8)][7:]
    for gap in (0, *_GAPS):
        if found and gap > min(cost for cost, _ in found):
            break
        centres = list(_round(anchor, *size, gap)) if gap else within
        boxes = [oblong(at, *size) for at in centres]
        blocked = set(solid.query(boxes, "dwithin", 0.45)[0].tolist())
        for count, (at, box) in enumerate(zip(centres, boxes, strict=True)):
            if count not in blocked and page.contains(box):
                if gap > 3 and lettered.dwithin(shapely.shortest_line(box, anchor), 0.3):
                    continue
                doubt = 4 if others.dwithin(box, gap + 1.2) else 0
                found.append((gap + doubt + abs(at - centre - 1j) / 6, box))
    return min(found, key=lambda one: one[0])[1] if found else None


def label_near(
    canvas: Canvas,
    texts: Sequence[str],
    lettering: Lettering,
    anchor: Shape,
    seen: Seen = "both",
    rivals: Sequence[Shape] = (),
) -> Shape:
    """Write whichever of `texts` can stand nearest."""
    options = []
    for text in texts:
        size = key_size(canvas) if lettering == "key" else text_size(text, canvas.type)
        if box := _room_near(canvas, anchor, size, rivals):
            options.append((text, box))
            if box.dwithin(anchor, 2):
                break
    if not options:
        raise NoRoom
    text, box = min(options, key=lambda option: option[1].distance(anchor))
    if box.distance(anchor) > _NEEDS_A_LEADER:
        leader = shapely.shortest_line(box.buffer(0.4), anchor)
        canvas.solid.append(leader)
        start, end = points_of(leader)
        canvas.leaders.append((straight([start, end]) + ring(end, 0.2), seen))
    canvas.write(text, lettering, box, seen)
    return box


def key_size(canvas: Canvas) -> tuple[float, float]:
    return canvas.type * 1.42, canvas.type * 1.42


def name_places(
    canvas: Canvas,
    places: Mapping[str, Keyed],
    shapes: Mapping[str, Shape],
    notes: Mapping[str, str] | None = None,
) -> None:
    """Each place's name, and its key for the GM. Secrets come last, so that they move nothing."""
    keys = keys_of(places)

    def rivals(place: str) -> list[Shape]:
        return [shape for other, shape in shapes.items() if other != place]

    for one in sorted(places, key=lambda one: places[one].secret):
        place = places[one]
        note = f"\n{notes[one]}" if notes else ""
        texts = [text + note for text in _wrappings(place.name)]
        label_near(canvas, texts, "name", shapes[one], seen_by(place.secret), rivals(one))
    for one, place in places.items():
        label_near(canvas, [keys[one]], "key", shapes[one], "gm", rivals(one))
        canvas.note_place(one, keys[one], place.name, shapes[one], place.secret)
