"""A finished map, as a save keeps it. Printing one needs neither dice nor geometry."""

from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.schema import Model

GRAIN = 20
"""A drawing's units to the millimetre, when it is printed `FULL_WIDTH` across."""
FULL_WIDTH = 180
COVER_WIDTH = 117
"""Between the margins of half a Letter sheet, which is the narrowest page."""
LEAST_TYPE = 8.2 * 25.4 / 72
"""In millimetres."""

Copy = Literal["gm", "players"]
COPIES: tuple[Copy, ...] = ("gm", "players")
Seen = Literal["both", "gm", "players"]
Pen = Literal[
    "none", "hair", "fine", "line", "bold", "heavy", "white", "grid", "dotted", "dashed",
    "squares", "paving", "furrow", "accent", "road", "track", "secret",
]  # fmt: skip
Fill = Literal["none", "paper", "ink", "accent", "shadow"]
Lettering = Literal["name", "note", "key", "mark"]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""
_Size = Annotated[int, Field(gt=0, le=100_000)]
View = tuple[int, int, _Size, _Size]


class Stroke(Model):
    pen: Pen
    fill: Fill = "none"
    seen: Seen = "both"
    path: Annotated[str, Field(pattern=r"^[Mlqaz0-9 -]*$")]


class Label(Model):
    """Its text is centred in its box, which nothing else enters."""

    text: str
    lettering: Lettering
    box: Box
    seen: Seen = "both"


class Sign(Model):
    """One entry of the legend, drawn round the origin in a space 9 mm by 5."""

    text: str
    strokes: tuple[Stroke, ...]
    seen: Seen = "both"


class Spot(Model):
    """Where a place of the spec was drawn."""

    key: str
    name: str
    box: Box
    secret: bool = False


class Join(Model):
    """A way or a link that was drawn. An entrance has "" for its first end."""

    between: tuple[str, str]
    kind: str
    secret: bool = False


class Squares(Model):
    """The grid of a ground, whose corner is the origin."""

    across: Annotated[int, Field(ge=1, le=36)]
    down: Annotated[int, Field(ge=1, le=36)]
    yards: _Size


class Drawing(Model):
    kind: Literal["town", "region", "site", "ground"]
    view: View
    players_view: View
    """Smaller, where blank paper would show that something is left out."""
    type_size: _Size
    """The largest type that the labels' boxes hold."""
    places: dict[str, Spot]
    joins: tuple[Join, ...] = ()
    squares: Squares | None = None
    labels: tuple[Label, ...]
    legend: tuple[Sign, ...]
    strokes: tuple[Stroke, ...]
