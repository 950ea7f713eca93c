"""What every map has: a border, a compass and a scale."""

import shapely

from zhprint.maps.canvas import Canvas
from zhprint.maps.drawing import Seen
from zhprint.maps.geometry import Shape, disc, oblong
from zhprint.maps.glyphs import Stamp, glyph
from zhprint.maps.lettering import text_size
from zhprint.maps.paths import traced

BORDER = 1.6


def scale_bar(canvas: Canvas, start: complex, length: float, text: str, seen: Seen) -> Stamp:
    """`start` is the left end of the bar, which has its words above it."""
    width, height = text_size(text, canvas.type)
    words = oblong(start + complex(width / 2, -height / 2 - 1.1), width, height)
    canvas.write(text, "note", words, seen)
    bar = oblong(start + length / 2, length, 1)
    dark = [oblong(start + length * eighths / 8, length / 4, 1) for eighths in (1, 5)]
    extent = shapely.box(*bar.union(words).buffer(1).bounds)
    return Stamp([("fine", "paper", traced(bar)), ("none", "ink", traced(*dark))], extent, seen)


def reserve_corners(canvas: Canvas, length: float, text: str, avoid: Shape) -> list[Stamp]:
    """The compass and any scale, in whichever corners hold least of `avoid`."""
    _, _, width, height = canvas.frame.bounds
    wide = max(length, text_size(text, canvas.type)[0])

    def cost(at: complex, across: float) -> float:
        return round(oblong(at, across + 3, 17).intersection(avoid).area)

    rose = min((complex(width - 11, 11.5), 11 + 11.5j), key=lambda at: cost(at, 15))
    stamps = [Stamp(glyph("signs/compass", rose).coats, disc(rose, 8))]
    if text:
        starts = (complex(6, height - 6), complex(width - 6 - wide, height - 6))
        start = min(starts, key=lambda at: cost(at + wide / 2, wide))
        stamps.append(scale_bar(canvas, start, length, text, "both"))
    for stamp in stamps:
        canvas.solid.append(stamp.extent)
        canvas.keep_clear(stamp.extent)
    return stamps


def border(canvas: Canvas) -> None:
    """It hides whatever runs off the map."""
    inner = canvas.frame.buffer(-BORDER, join_style="mitre")
    canvas.paint(canvas.frame.buffer(1, join_style="mitre").difference(inner), "none", "paper")
    canvas.paint(inner, "fine")
    canvas.paint(canvas.frame.buffer(-0.4, join_style="mitre"), "bold")
