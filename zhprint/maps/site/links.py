"""Links for a site whose spec has none."""

from itertools import combinations, pairwise

from zhprint.core.dice import Dice
from zhprint.maps.planar import is_planar
from zhprint.maps.specs.site import OUTSIDE, Link, LinkKind, SiteSpec, SiteStyle

_KINDS: dict[SiteStyle, tuple[LinkKind, ...]] = {
    "building": ("door", "door", "door", "open"),
    "crypt": ("door", "door", "open", "open", "stair"),
    "cave": ("open", "open", "open", "crawl"),
}
_SHORT_CUTS: dict[SiteStyle, tuple[LinkKind, ...]] = {
    "building": ("locked", "locked", "door"),
    "crypt": ("locked", "barred"),
    "cave": ("crawl", "barred", "open"),
}


def with_links(spec: SiteSpec, dice: Dice) -> SiteSpec:
    """Each room hangs from one listed shortly before it, and then short cuts close loops. Only a
    short cut is ever locked, so no key can be shut in behind its own lock."""
    if spec.links or len(spec.rooms) < 2:
        return spec
    floors = sorted({room.floor for room in spec.rooms.values()})
    shown = [one for one, room in spec.rooms.items() if not room.secret]
    by_floor = [[one for one in shown if spec.rooms[one].floor == floor] for floor in floors]
    storeys = [rooms for rooms in by_floor if rooms]
    links: list[Link] = []

    def joined(a: str, b: str) -> bool:
        return any({a, b} == set(link.between) for link in links)

    def exits(room: str) -> int:
        return sum(room in link.between for link in links)

    for rooms in storeys:
        for count, room in enumerate(rooms[1:], 1):
            earlier = [one for one in rooms[:count] if exits(one) < 3][-3:]
            links.append(
                Link(between=(dice.pick(earlier), room), kind=dice.pick(_KINDS[spec.style]))
            )
    for lower, upper in pairwise(storeys):
        ends = (min(dice.shuffled(rooms), key=exits) for rooms in (lower, upper))
        links.append(Link(between=tuple(ends), kind="stair"))
    doors = [(OUTSIDE, way.room) for way in spec.ways_in]
    for rooms in storeys:
        for loop in range((len(rooms) + 1) // 4):
            pairs = (
                (a, b)
                for a, b in dice.shuffled(combinations(rooms, 2))
                if not joined(a, b) and is_planar([*doors, *(one.between for one in links), (a, b)])
            )
            if pair := min(pairs, key=lambda pair: sum(map(exits, pair)), default=None):
                kind = "door" if loop == 1 else dice.pick(_SHORT_CUTS[spec.style])
                links.append(Link(between=pair, kind=kind, secret=loop == 1))
    for one in spec.rooms:
        if one not in shown:
            level = [other for other in shown if spec.rooms[other].floor == spec.rooms[one].floor]
            near = min(dice.shuffled(level or shown), key=exits)
            links.append(Link(between=(near, one), kind="door" if level else "shaft", secret=True))
    return spec.model_copy(update={"links": tuple(links)})
