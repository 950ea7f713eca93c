"""Stand-ins for WeasyPrint's work on styles. Each gives the answer of the function it replaces.

Whatever is remembered is filed under the values that decide it, so no answer depends on what was
laid out before.
"""

import re
from operator import itemgetter
from typing import Any

from weasyprint import CSS
from weasyprint.css import ComputedStyle
from weasyprint.css.computed_values import PHYSICAL_FUNCTIONS
from weasyprint.css.properties import INHERITED, INITIAL_NOT_COMPUTED, INITIAL_VALUES
from weasyprint.formatting_structure.boxes import Box, PageBox
from weasyprint.layout.percent import resolve_percentages, resolve_radii_percentages

from zhprint.render.pdf.memo import Memo
from zhprint.render.pdf.pages import complaints_heard

_SIDES = ("top", "right", "bottom", "left")
_LENGTHS = (
    *(
        name.format(side)
        for name in ("margin_{}", "padding_{}", "border_{}_width")
        for side in _SIDES
    ),
    *(bound + axis for bound in ("", "min_", "max_") for axis in ("width", "height")),
)
_lengths_of = itemgetter(*_LENGTHS, "box_sizing")
_NO_RADII = {
    f"border_{end}_{side}_radius": (0, 0) for end in ("top", "bottom") for side in ("left", "right")
}
_corners_of = itemgetter(*_NO_RADII)
_SQUARE = _corners_of(INITIAL_VALUES)

_LOGICAL = {
    function(block="ttb", inline=direction)
    for function in PHYSICAL_FUNCTIONS.values()
    for direction in ("ltr", "rtl")
}
"""Such as margin-inline-start, which sets a property by another name."""
_PLAIN = {
    name
    for name in INITIAL_VALUES.keys() - INITIAL_NOT_COMPUTED - {"page", "position", "float"}
    if not name.startswith("text_decoration_")
}
"""Unless they are set, these are simply the parent's or the initial value."""

_REACHES_OTHER_SHEETS = re.compile(r"@(?!page|media|font-face|top-|bottom-)")

_compute, _in_flow = ComputedStyle.__missing__, Box.is_in_normal_flow
_sheets: Memo[Any] = Memo(16)
_used_lengths: Memo[dict[str, Any]] = Memo(5000)


def stylesheet(**options: Any) -> Any:
    """Parsed once for all the chunks that have it."""
    if "string" not in options or _REACHES_OTHER_SHEETS.search(options["string"]):
        return CSS(**options)
    key = options["string"], options["font_config"]
    if key in _sheets:
        return _sheets[key]
    with complaints_heard() as complaints:
        sheet = CSS(**options | {"page_rules": None, "layers": None})
    return sheet if complaints else _sheets.keep(key, sheet)


def computed_value(style: Any, name: str) -> Any:
    """Most properties of most elements are not set at all."""
    cascaded = style.cascaded
    if (
        name not in _PLAIN
        or name in cascaded
        or style.is_root_element
        or (name in PHYSICAL_FUNCTIONS and not _LOGICAL.isdisjoint(cascaded))
    ):
        return _compute(style, name)
    value = style[name] = style.parent_style[name] if name in INHERITED else INITIAL_VALUES[name]
    return value


def set_corners(box: Any) -> None:
    # What stands in for an absolute box has no attributes of its own.
    if isinstance(box, Box) and _corners_of(box.style) == _SQUARE:
        vars(box).update(_NO_RADII)
    else:
        resolve_radii_percentages(box)


def is_in_normal_flow(box: Any) -> bool:
    style = box.style
    return bool(style["float"] == "none" and style["position"] in ("static", "relative")) or bool(
        _in_flow(box)
    )


def set_lengths(box: Any, containing_block: Any) -> None:
    """A box's margins, borders, padding and size, which thousands of cells have in common."""
    style = box.style
    if not isinstance(box, Box) or type(box) is PageBox or style["border_collapse"] == "collapse":
        resolve_percentages(box, containing_block)
        return
    size = (
        (containing_block.width, containing_block.height)
        if isinstance(containing_block, Box)
        else containing_block
    )
    key = _lengths_of(style), *size
    if lengths := _used_lengths.get(key):
        vars(box).update(lengths)
        return
    resolve_percentages(box, containing_block)
    # A calc() may hold ems, which depend on more than the key does.
    if all(isinstance(one, str | int | float | tuple) for one in key[0]):
        _used_lengths.keep(key, {name: getattr(box, name) for name in _LENGTHS})
