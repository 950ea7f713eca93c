"""A keyed map on its own. Whatever is not asked for is left to the seed."""

from collections.abc import Sequence
from typing import Any, get_args

from zhprint.core.catalog import match_name
from zhprint.core.errors import require_between
from zhprint.maps.library import Content
from zhprint.maps.saves import KeyedMap
from zhprint.maps.specs.ground import Terrain
from zhprint.maps.specs.region import Land
from zhprint.maps.specs.site import SiteStyle
from zhprint.maps.specs.town import TownSize, Water
from zhprint.maps.stocking import Stocker
from zhprint.operations.session import Session, operation

_FEWEST = 4
_MOST = 12
_MOST_FEATURES = 9
_ABOVE_A_LONG_KEY = 140
"""The least width of a region, in millimetres. Its key lists its ways as well as its places."""


def _stocker(session: Session, seed: str, narrowest: int = Stocker.narrowest) -> Stocker:
    return Stocker(Content.with_packs(session.packs), seed, narrowest)


def _word(what: str, typed: str | None, words: object) -> Any:
    return None if typed is None else match_name(what, typed, get_args(words))


def _count(option: str, count: int | None, most: int = _MOST) -> int | None:
    return None if count is None else require_between(option, count, _FEWEST, most)


@operation
def town(
    session: Session,
    seed: str,
    *,
    size: str | None = None,
    walled: bool | None = None,
    water: str | None = None,
    places: int | None = None,
) -> KeyedMap:
    return _stocker(session, seed).town(
        _word("size", size, TownSize),
        walled,
        _word("water", water, Water),
        _count("--places", places),
    )


@operation
def region(
    session: Session, seed: str, *, land: Sequence[str] = (), places: int | None = None
) -> KeyedMap:
    lands = [_word("land", word, Land) for item in land for word in item.split(",")]
    return _stocker(session, seed, _ABOVE_A_LONG_KEY).region(lands, _count("--places", places))


@operation
def site(
    session: Session, seed: str, *, kind: str | None = None, rooms: int | None = None
) -> KeyedMap:
    style = _word("kind of site", kind, SiteStyle)
    return _stocker(session, seed).site(style, _count("--rooms", rooms))


@operation
def ground(
    session: Session, seed: str, *, terrain: str | None = None, features: int | None = None
) -> KeyedMap:
    count = _count("--features", features, _MOST_FEATURES)
    return _stocker(session, seed).ground(_word("terrain", terrain, Terrain), count)
