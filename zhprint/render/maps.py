"""Maps on the page: one copy of a drawing, a ground at true size, and a keyed map alone."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from zhprint.core.errors import UserError
from zhprint.maps.drawing import (
    FULL_WIDTH,
    GRAIN,
    LEAST_TYPE,
    Copy,
    Drawing,
    Label,
    Pen,
    Sign,
    Squares,
    Stroke,
    View,
)
from zhprint.maps.library import Content
from zhprint.maps.saves import KeyedMap
from zhprint.render import battle_map
from zhprint.render.document import Document, Part

ACCENT = "#7d1a16"
_USUAL_TYPE = 3.4
_PENS: dict[Pen, tuple[str, float, tuple[float, ...]]] = {
    "none": ("none", 0, ()),
    "hair": ("ink", 0.1, ()),
    "fine": ("ink", 0.17, ()),
    "line": ("ink", 0.28, ()),
    "bold": ("ink", 0.5, ()),
    "heavy": ("ink", 0.85, ()),
    "white": ("paper", 0.16, ()),
    "grid": ("faint", 0.1, (0.5, 0.6)),
    "squares": ("faint", 0.12, ()),
    "paving": ("shadow", 0.3, ()),
    "furrow": ("ink", 0.09, (2.2, 0.7, 0.6, 0.7)),
    "dashed": ("ink", 0.2, (1.2, 0.9)),
    "dotted": ("accent", 0.8, (0.05, 1.5)),
    "accent": ("accent", 0.26, ()),
    "road": ("accent", 0.6, ()),
    "track": ("accent", 0.45, (1.6, 1.3)),
    "secret": ("accent", 0.4, (2.2, 1, 0.1, 1, 0.1, 1)),
}
"""Each pen's colour, width and dashes, in millimetres."""


@dataclass(frozen=True)
class Picture:
    """One copy of a drawing. It holds nothing that belongs to the other."""

    description: str
    view: View
    strokes: Sequence[Stroke]
    labels: Sequence[Label]
    legend: Sequence[Sign]
    largest_type: int
    grain = GRAIN

    def pen(self, name: Pen) -> tuple[str, float, str]:
        colour, width, dashes = _PENS[name]
        return colour, round(width * GRAIN, 1), " ".join(f"{dash * GRAIN:g}" for dash in dashes)

    def height(self, width: float) -> float:
        return round(width * self.view[3] / self.view[2], 2)

    def type_size(self, width: float) -> float:
        """In the drawing's units: no larger than reads well, when printed `width` across."""
        return round(min(self.largest_type, _USUAL_TYPE * self.view[2] / width), 1)

    def width_within(self, width: float, height: float) -> float:
        """The widest that fits, but never so narrow that its type is under 8 pt."""
        narrowest = LEAST_TYPE * self.view[2] / self.largest_type
        return round(min(width, max(narrowest, height * self.view[2] / self.view[3])), 1)


def picture(drawing: Drawing, copy: Copy) -> Picture:
    """For the macro `drawn`, in maps/drawing.html."""
    shown = ("both", copy)
    names = [spot.name for spot in drawing.places.values() if copy == "gm" or not spot.secret]
    named = names and (copy == "gm" or drawing.kind != "site")
    return Picture(
        f"A map of a {drawing.kind}" + (f": {', '.join(names)}" if named else ""),
        drawing.view if copy == "gm" else drawing.players_view,
        [stroke for stroke in drawing.strokes if stroke.seen in shown],
        [label for label in drawing.labels if label.seen in shown],
        [sign for sign in drawing.legend if sign.seen in shown],
        drawing.type_size,
    )


def keyed_for_players(drawing: Drawing) -> Picture:
    """Their copy, with the keys of the places that are no secret."""
    theirs = picture(drawing, "players")
    keys = {spot.key for spot in drawing.places.values() if not spot.secret}
    marks = [one for one in drawing.labels if one.lettering == "key" and one.text in keys]
    return replace(theirs, labels=[*theirs.labels, *marks])


@dataclass(frozen=True)
class Sheet:
    """One leaf of a ground at true size."""

    name: str
    joins: dict[str, str]
    view: tuple[float, float, float, float]
    strokes: Sequence[Stroke]


@dataclass(frozen=True)
class TrueSize:
    """The paper is chosen later, so the template asks for the sheets that fit it."""

    picture: Picture
    squares: Squares
    grid = "square"
    cell = "1in"
    millimetres = 25.4

    @property
    def enlargement(self) -> float:
        return self.millimetres * self.squares.across / FULL_WIDTH

    def sheets(self, tile: battle_map.Tile) -> list[Sheet]:
        wide, tall = (round(side / self.millimetres) for side in (tile.width, tile.height))
        across, down = math.ceil(self.squares.across / wide), math.ceil(self.squares.down / tall)
        square = self.picture.view[2] / self.squares.across
        sheets = []
        for column, row, name, joins in battle_map.sheet_places(across, down):
            view = (column * wide * square, row * tall * square, wide * square, tall * square)
            strokes = [
                stroke.model_copy(update={"path": path})
                for stroke in self.picture.strokes
                if stroke.pen != "squares" and (path := _within(stroke.path, view))
            ]
            sheets.append(Sheet(name, joins, view, strokes))
        return sheets


def _within(path: str, view: tuple[float, float, float, float]) -> str:
    """Only the figures that come near the view, so that six sheets weigh little more than one."""
    kept = []
    for figure in re.findall(r"M[^M]+", path):
        x, y, *steps = map(int, re.findall(r"-?[0-9]+", figure))
        if "l" in figure:
            xs, ys = [*accumulate([x, *steps[::2]])], [*accumulate([y, *steps[1::2]])]
        else:
            reach = sum(map(abs, steps)) // 2
            xs, ys = [x - reach, x + reach], [y - reach, y + reach]
        left, top, wide, tall = view
        if min(xs) < left + wide + GRAIN and max(xs) > left - GRAIN:
            if min(ys) < top + tall + GRAIN and max(ys) > top - GRAIN:
                kept.append(figure)
    return "".join(kept)


def true_size_parts(drawing: Drawing, title: str, accent: str = ACCENT) -> list[Part]:
    """The players' copy of a ground at an inch to the square, and tokens to cut out. Their
    document needs the stylesheet "maps"."""
    if drawing.squares is None:
        raise UserError(f"Only a ground prints at true size, and this is a {drawing.kind}.")
    values = {
        "ground": TrueSize(picture(drawing, "players"), drawing.squares),
        "accent": accent,
        "tile": battle_map.tile,
        "cut_outs": battle_map.cut_outs,
    }
    return [
        Part("maps/true_size.html", values, f"{title} · at true size"),
        Part("maps/tokens.html", values, f"{title} · tokens and templates"),
    ]


def map_document(content: Content, save: KeyedMap) -> Document:
    for_gm = {"map": save, "picture": picture(save.drawing, "gm")}
    for_players = {
        "title": save.title,
        "lead": save.lead,
        "picture": picture(save.drawing, "players"),
    }
    parts = [
        Part("maps/keyed.html", for_gm, f"{save.title} · for the GM"),
        Part("maps/players.html", for_players, f"{save.title} · for the players"),
    ]
    if save.drawing.squares:
        parts += true_size_parts(save.drawing, save.title)
    return Document(save.title, save.seed, parts, ("maps",))
