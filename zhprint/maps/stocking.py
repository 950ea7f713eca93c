"""A spec and a key made up from the tables, for a map that belongs to no adventure."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar, get_args

from zhprint.core.dice import Dice
from zhprint.core.text import counted, fill, listed, sentence
from zhprint.maps.draw import draw
from zhprint.maps.drawing import FULL_WIDTH, Drawing, Join
from zhprint.maps.library import Content, Stock, TownStock
from zhprint.maps.planar import Edge, is_planar
from zhprint.maps.saves import Entry, KeyedMap
from zhprint.maps.specs import MapSpec
from zhprint.maps.specs.ground import Feature, GroundSpec, Start, Terrain
from zhprint.maps.specs.region import Land, RegionPlace, RegionSpec, Way, WayKind
from zhprint.maps.specs.site import Entrance, Room, SiteSpec, SiteStyle
from zhprint.maps.specs.town import TownPlace, TownSize, TownSpec, Water

S = TypeVar("S", bound=Stock)
_TOWN_PLACES = {"hamlet": 5, "village": 7, "town": 9, "city": 10}
_USUAL_SIZES: tuple[TownSize, ...] = ("village", "town", "town", "city")
_USUAL_WATERS: tuple[Water, ...] = ("river", "river", "coast", "lake", "none")
_LINKS = {
    "open": "open", "door": "door", "locked": "locked door", "barred": "bars", "window": "window",
    "crawl": "crawlway", "stair": "stair", "shaft": "shaft",
}  # fmt: skip
_GROUNDS = {"field": "open field", "marsh": "marsh", "shore": "shore", "hall": "great hall"}


def _dealt(dice: Dice, stock: Iterable[S], count: int, sort: str = "name") -> list[S]:
    """One secret, last. The rest differ in the attribute `sort` for as long as they can."""
    deck = dice.shuffled(stock)
    shown = [one for one in deck if not one.secret]
    sorts = [getattr(one, sort) for one in shown]
    fresh = sorted(range(len(shown)), key=lambda n: sorts[:n].count(sorts[n]))
    return [*(shown[n] for n in fresh[: count - 1]), *[one for one in deck if one.secret][:1]]


@dataclass(frozen=True)
class Stocker:
    content: Content
    seed: str
    narrowest: int = FULL_WIDTH - 15
    """The least width at which it will be printed, in millimetres."""

    @property
    def dice(self) -> Dice:
        return Dice(self.seed, "map")

    def _drawn(self, spec: MapSpec) -> Drawing:
        return draw(spec, self.dice.at("drawing"), self.narrowest)

    def _keyed(
        self,
        drawing: Drawing,
        stock: Sequence[Stock],
        sort: str,
        lead: str,
        facts: Mapping[str, str] | None = None,
        ways: Sequence[Entry] = (),
    ) -> KeyedMap:
        dice, lines, spots = self.dice.at("key", sort), self.content.lines, drawing.places
        entries = [
            Entry(
                key=spots[one.id].key,
                name=one.name,
                text=one.text,
                facts=(facts or {}).get(one.id, ""),
                secret=spots[one.id].secret,
            )
            for one in stock
        ]

        def named(entry: Entry) -> str:
            name = entry.name.replace("The ", "the ")
            if drawing.kind in ("site", "ground") and not name.startswith("the "):
                name = f"the {name[0].lower()}{name[1:]}"
            return f"{name} ({entry.key})"

        a, b, *_ = dice.shuffled(named(entry) for entry in entries if not entry.secret)
        trouble = fill(dice.pick(lines.troubles[drawing.kind]), a=a, b=b, secret=named(entries[-1]))
        return KeyedMap(
            seed=self.seed,
            title=dice.pick(lines.starts) + dice.pick(lines.ends[sort]),
            lead=lead,
            trouble=trouble[0].upper() + trouble[1:],
            entries=tuple(entries),
            ways=tuple(ways),
            drawing=drawing,
        )

    def town(
        self, size: TownSize | None, walled: bool | None, water: Water | None, count: int | None
    ) -> KeyedMap:
        dice = self.dice.at("town")
        size = size or dice.at("size").pick(_USUAL_SIZES)
        water = water or dice.at("water").pick(_USUAL_WATERS)
        urban = size in ("town", "city")
        walled = urban and dice.at("wall").die(5) > 1 if walled is None else walled

        def fits(one: TownStock) -> bool:
            needs = {one.kind, one.at}
            return (
                (urban or not one.urban)
                and (walled or "gate" not in needs)
                and (water != "none" or not needs & {"water", "docks"})
                and (water == "river" or not needs & {"bridge", "mill"})
            )

        stock = _dealt(dice, filter(fits, self.content.town), count or _TOWN_PLACES[size], "kind")
        places = {
            s.id: TownPlace(name=s.name, kind=s.kind, at=s.at, secret=s.secret) for s in stock
        }
        spec = TownSpec(size=size, walled=walled, water=water, places=places)
        where = {"none": "", "river": " on a river", "coast": " on the coast", "lake": " by a lake"}
        lead = f"A {'walled ' if walled else ''}{size}{where[water]}"
        return self._keyed(self._drawn(spec), stock, "town", lead)

    def region(self, land: Sequence[Land], count: int | None) -> KeyedMap:
        dice = self.dice.at("region")
        woods: Land = dice.pick(("forest", "pines"))
        heights: Land = dice.pick(("hills", "mountains"))
        others: list[Land] = dice.shuffled(("fields", "marsh", "moor", "coast", "lake"))
        lands = tuple(dict.fromkeys(land)) or (woods, heights, *others[:2])
        fitting = (one for one in self.content.region if one.land in (None, *lands))
        stock = _dealt(dice, fitting, count or 7, "symbol")
        places = {
            s.id: RegionPlace(name=s.name, symbol=s.symbol, land=s.land, secret=s.secret)
            for s in stock
        }
        spec = RegionSpec(land=lands, places=places, ways=_ways(dice, places))
        drawing = self._drawn(spec)
        texts = {kind: dice.shuffled(lines) for kind, lines in self.content.lines.ways.items()}
        ways = []
        for way in spec.ways:
            secret = spec.is_secret(way)
            ends = sorted((drawing.places[end].key for end in way.between), key=int)
            name = f"{way.kind.capitalize()}, {counted(int(way.length or 1), 'day')}"
            lines = texts["secret" if secret else way.kind]
            ways.append(
                Entry(
                    key="–".join(ends), name=name, text=lines.pop() if lines else "", secret=secret
                )
            )
        ways.sort(key=lambda way: [*map(int, way.key.split("–"))])
        return self._keyed(drawing, stock, "region", sentence(listed(lands)), ways=ways)

    def site(self, style: SiteStyle | None, count: int | None) -> KeyedMap:
        dice = self.dice.at("site")
        style = style or dice.at("style").pick(get_args(SiteStyle))
        fitting = [one for one in self.content.site if one.style == style]
        stock = [dice.pick([one for one in fitting if one.first])]
        stock += _dealt(dice, (one for one in fitting if not one.first), (count or 9) - 1)
        rooms = {
            s.id: Room(
                name=s.name,
                size=s.size,
                shape=s.shape,
                furniture=s.furniture,
                floor=-1 if s.below else 0,
                secret=s.secret,
            )
            for s in stock
        }
        doors = [
            Entrance(
                room=stock[0].id,
                kind="door" if style == "building" else "open" if style == "cave" else "stair",
            )
        ]
        if back := [one for one in stock[3:-1] if not one.below]:
            doors.append(
                Entrance(
                    room=back[-1].id,
                    kind=dice.pick(
                        ("locked", "window")
                        if style == "building"
                        else ("crawl", "shaft", "barred")
                    ),
                )
            )
        drawing = self._drawn(SiteSpec(style=style, rooms=rooms, entrances=tuple(doors)))
        return self._keyed(drawing, stock, style, f"A {style}", _exits(dice, drawing))

    def ground(self, terrain: Terrain | None, count: int | None) -> KeyedMap:
        dice = self.dice.at("ground")
        terrain = terrain or dice.at("terrain").pick(get_args(Terrain))
        fitting = dice.shuffled(one for one in self.content.ground if terrain in one.terrains)
        spans = [one for one in fitting if one.kind in ("stream", "chasm")]
        bridges = [one for one in fitting if one.kind == "bridge"]
        stock = [spans[0], bridges[0]] if spans and dice.die(2) == 1 else []
        loose = (one for one in fitting if one not in (*spans, *bridges))
        stock += _dealt(dice, loose, (count or 7) - len(stock), "kind")
        features = {
            s.id: Feature(name=s.name, kind=s.kind, effect=s.effect, secret=s.secret) for s in stock
        }
        sides = (
            Start(name="The party", at=dice.pick(("west", "west", "south-west"))),
            Start(name="The foe", at=dice.pick(("east", "north-east", "south-east")), secret=True),
        )
        spec = GroundSpec(terrain=terrain, features=features, sides=sides)
        facts = {one: f"{feature.does.capitalize()}." for one, feature in features.items()}
        lead = f"A fight: {_GROUNDS.get(terrain, terrain)}, {spec.across} yards by {spec.down}"
        return self._keyed(self._drawn(spec), stock, "ground", lead, facts)


def _ways(dice: Dice, places: Mapping[str, RegionPlace]) -> tuple[Way, ...]:
    """Routes that fork and rejoin, and a secret short cut by way of the hidden place."""
    *shown, hidden = places
    crossings = [one for one in shown if places[one].symbol in ("ford", "bridge", "pass")]
    order = [one for one in shown if one not in crossings]
    order[1:1] = crossings
    edges: list[Edge] = [
        (order[max(0, n - dice.pick((1, 2, 2)))], order[n]) for n in range(1, len(order))
    ]

    def exits(place: str) -> int:
        return sum(place in edge for edge in edges)

    for _ in range(len(order) // 3):
        pairs = (p for p in dice.shuffled(combinations(order, 2)) if p not in edges)
        near = (
            p for p in pairs if order.index(p[1]) - order.index(p[0]) < 4 and is_planar([*edges, p])
        )
        edges += sorted(near, key=lambda pair: sum(map(exits, pair)))[:1]
    edges += [(end, hidden) for end in dice.pick(edges)]
    ways, afloat = [], dice.die(2 * len(edges))
    for count, (a, b) in enumerate(edges):
        ends = {places[a].land, places[b].land, places[a].symbol, places[b].symbol}
        kind: WayKind = (
            "road" if ends & {"town", "city", "inn", "bridge", "castle", "village"} else "track"
        )
        if b == hidden:
            kind = "track"
        elif "mountains" in ends:
            kind = "pass"
        elif count == afloat:
            kind = "river"
        ways.append(Way(between=(a, b), kind=kind, length=dice.pick((1, 2, 2, 3))))
    return tuple(ways)


def _exits(dice: Dice, drawing: Drawing) -> dict[str, str]:
    """Each room's ways out, read from the map, and any key that lies in it."""
    spots = drawing.places

    def told(join: Join, room: str) -> str:
        other = next(end for end in join.between if end != room)
        way = f"secret {_LINKS[join.kind]}" if join.secret else _LINKS[join.kind]
        return f"{way} to {spots[other].key if other else 'outside'}"

    facts = {
        room: sentence(
            "; ".join(told(join, room) for join in drawing.joins if room in join.between)
        )
        + "."
        for room in spots
    }
    for join in (join for join in drawing.joins if join.kind == "locked"):
        a, b = (spots[end].key if end else "outside" for end in join.between)
        rooms = [one for one, spot in spots.items() if not spot.secret and one not in join.between]
        facts[dice.pick(rooms or [join.between[1]])] += (
            f" The key to the door from {a} to {b} is here."
        )
    return facts
