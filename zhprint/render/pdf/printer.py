"""How a file is to be printed: as its PDF asks the printer, and as the user is told."""

from collections.abc import Iterable
from enum import Enum

from zhprint.render.document import Style


class Sides(Enum):
    """The values are PDF's own names."""

    ONE = "/Simplex"
    LONG_EDGE = "/DuplexFlipLongEdge"
    SHORT_EDGE = "/DuplexFlipShortEdge"


_SIDES_IN_WORDS = {
    Sides.ONE: "on one side only",
    Sides.LONG_EDGE: "on both sides, flipping on the long edge",
    Sides.SHORT_EDGE: "on both sides, flipping on the short edge",
}
_HALF_SHEETS = {"a4": "A5", "letter": "half-Letter"}
_TRUE_SIZE = 'at actual size (100%, not "fit to page")'


def sides_for(landscape: Iterable[bool], single_sided: bool = False) -> Sides:
    """`landscape` says, for each page, whether it is."""
    if single_sided:
        return Sides.ONE
    return Sides.SHORT_EDGE if all(landscape) else Sides.LONG_EDGE


def viewer_preferences(sides: Sides) -> dict[str, str]:
    """For a PDF's catalogue. A print dialogue that heeds them starts with the right settings."""
    return {"/PrintScaling": "/None", "/Duplex": sides.value}


def advice(style: Style, sides: Sides, what: str, half_size: bool = False) -> str:
    paper = _HALF_SHEETS[style.paper] if half_size else style.paper.capitalize()
    return f"Print {what} on {paper} paper, {_SIDES_IN_WORDS[sides]}, {_TRUE_SIZE}."


def browser_advice(style: Style, sides: Sides, half_size: bool = False) -> list[str]:
    return [
        advice(style, sides, "the HTML", half_size),
        'Use Chrome or Edge, with Margins at "Default" and "Headers and footers" off.',
    ]


def half_size_advice(style: Style) -> str:
    paper = style.paper.capitalize()
    return f"To fold it from {paper} instead, make it with --booklet."


def booklet_advice(style: Style) -> str:
    printing = advice(style, Sides.SHORT_EDGE, "the booklet")
    return f"{printing} Fold the stack in half, and staple the fold."
