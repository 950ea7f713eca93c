"""Specs of every sort, from a seed."""

from itertools import combinations
from typing import get_args

from pydantic import ValidationError

from zhprint.core.dice import Dice
from zhprint.maps.planar import is_planar
from zhprint.maps.specs.ground import GroundSpec, Terrain, Thing
from zhprint.maps.specs.places import Side
from zhprint.maps.specs.region import Land, RegionSpec, Symbol, WayKind
from zhprint.maps.specs.site import Furniture, LinkKind, RoomShape, RoomSize, SiteSpec, SiteStyle
from zhprint.maps.specs.town import Landmark, TownSize, TownSpec, Water, Wish

NAMES = (
    "Ashby, The Drowned Rat, Saint Orla's, Wm. Mumm's Warehouse, Pest-House, Žďár, Goose Market, "
    "The Old Rolls Tower, Mill, Widow's Ford, Three-Legged Mare, Cold Comfort Farm"
).split(", ")
SIDES = get_args(Side)


def _sometimes(dice, odds, words):
    return dice.pick(words) if dice.die(odds) == 1 else None


def _places(dice, most, more):
    names = dice.shuffled(NAMES)[: 3 + dice.die(most - 3)]
    return {
        f"p{n}": {"name": name, "secret": n == len(names) - 1} | more()
        for n, name in enumerate(names)
    }


def _edges(dice, ids, loops):
    edges = [(dice.pick(ids[:n]), ids[n]) for n in range(1, len(ids))]
    for pair in dice.shuffled(combinations(ids, 2)):
        if len(edges) < len(ids) - 1 + loops and pair not in edges and is_planar([*edges, pair]):
            edges.append(pair)
    return edges


def _town(dice, loops):
    def more():
        at = _sometimes(dice, 2, get_args(Wish)) or "anywhere"
        kind = dice.pick(get_args(Landmark))
        return {"kind": kind, "at": at, "side": _sometimes(dice, 7, SIDES)}

    return TownSpec(
        size=dice.pick(get_args(TownSize)),
        walled=dice.die(2) == 1,
        water=dice.pick(get_args(Water)),
        places=_places(dice, 12, more),
    )


def _region(dice, loops):
    lands = get_args(Land)

    def more():
        wishes = {"land": _sometimes(dice, 3, lands), "side": _sometimes(dice, 7, SIDES)}
        return {"symbol": dice.pick(get_args(Symbol))} | wishes

    places = _places(dice, 12, more)
    ways = [
        {"between": pair, "kind": dice.pick(get_args(WayKind)), "length": dice.die(4)}
        | {"secret": dice.die(9) == 1}
        for pair in _edges(dice, list(places), loops)
    ]
    return RegionSpec(land=dice.shuffled(lands)[:3], places=places, ways=ways)


def _site(dice, loops):
    def more():
        return {
            "size": dice.pick(get_args(RoomSize)),
            "shape": _sometimes(dice, 3, get_args(RoomShape)) or "plain",
            "furniture": dice.shuffled(get_args(Furniture))[: dice.die(4) - 1],
        }

    rooms = _places(dice, 12, more)
    ids = list(rooms)
    links = [
        {"between": pair, "kind": dice.pick(("door", "door", *get_args(LinkKind)))}
        | {"secret": ids[-1] in pair or dice.die(12) == 1}
        for pair in _edges(dice, ids, loops)
    ]
    return SiteSpec(
        style=dice.pick(get_args(SiteStyle)),
        rooms=rooms,
        links=links,
        entrances=ids[: dice.die(2)],
    )


def _ground(dice, loops):
    def more():
        return {"kind": dice.pick(get_args(Thing)), "at": _sometimes(dice, 3, SIDES)}

    terrain = dice.pick(get_args(Terrain))
    return GroundSpec(terrain=terrain, features=_places(dice, 9, more))


def random_spec(kind, seed, loops=2):
    dice = Dice(str(seed), kind)
    make = {"town": _town, "region": _region, "site": _site, "ground": _ground}[kind]
    while True:
        try:
            return make(dice, loops)
        except ValidationError:
            continue
