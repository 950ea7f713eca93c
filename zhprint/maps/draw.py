"""From a spec to its drawing."""

from collections.abc import Callable
from typing import Any

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.maps.drawing import COVER_WIDTH, FULL_WIDTH, Drawing
from zhprint.maps.specs import MapSpec

_TRIES = 60
_NARROWEST = 80


def draw(spec: MapSpec, dice: Dice, narrowest: int = COVER_WIDTH) -> Drawing:
    """`narrowest` is the least width, in millimetres, at which it will be printed. The labels are
    given room to be 8 pt at that width."""
    # Shapely is slow to import, and printing a save does not need it.
    from zhprint.maps.geometry import NoRoom
    from zhprint.maps.ground.draw import draw_ground
    from zhprint.maps.region.draw import draw_region
    from zhprint.maps.site.draw import draw_site
    from zhprint.maps.town.draw import draw_town

    require_between("A map's width", narrowest, _NARROWEST, FULL_WIDTH)
    artists: dict[str, Callable[[Any, Dice, float], Drawing]] = {
        "town": draw_town,
        "region": draw_region,
        "site": draw_site,
        "ground": draw_ground,
    }
    for attempt in range(_TRIES):
        try:
            return artists[spec.kind](spec, dice.at(attempt), narrowest)
        except NoRoom:
            continue
    raise UserError(
        f"This {spec.kind} is too crowded to draw {narrowest} mm wide. Give it fewer places, "
        "shorter names, or fewer wishes for the same spot."
    )
