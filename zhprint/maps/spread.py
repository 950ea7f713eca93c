"""Places spread over the page, so that straight ways between them never cross."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

import shapely

from zhprint.core.dice import Dice
from zhprint.maps.geometry import NoRoom, any_heading, dot, holds, line, turn, union, unit
from zhprint.maps.planar import Edge, cross, graph_of, is_planar, off_line, reached

Places = dict[str, complex]
_BEYOND = "\0beyond"
_TRIES = 12


@dataclass(frozen=True)
class Web:
    radii: Mapping[str, float]
    """The room that each place wants to itself."""
    lengths: Mapping[Edge, float]
    headings: Mapping[str, complex] = field(default_factory=dict)
    """For those that should lie towards one side."""
    outermost: Sequence[str] = ()
    """Those that no loop may enclose."""
    close: Mapping[Edge, float] = field(default_factory=dict)
    """Pairs that keep this distance on the page, however the rest is stretched."""
    ports: Sequence[str] = ()
    seaward: complex = 0
    """No other place lies further this way than a port."""

    def inland(self, at: Places, port: str) -> float:
        """How far the foremost of the others stands out beyond it."""
        ahead = (dot(at[one] - at[port], self.seaward) for one in at if one not in self.ports)
        return max(ahead, default=-math.inf)

    @cached_property
    def gaps(self) -> dict[str, dict[str, float]]:
        """How far each place keeps from each other one."""
        radii = self.radii
        gaps = {a: {b: radii[a] + radii[b] for b in radii if b != a} for a in radii}
        for group in (reached(graph_of(self.close), [one]) for one in radii):
            for other in group[1:]:
                gaps[group[0]][other] = min(self.close.values())
        return gaps

    @cached_property
    def forks(self) -> dict[str, list[tuple[str, Edge]]]:
        """For each place, the pairs of ways whose angle changes when it moves."""
        graph = graph_of(self.lengths)
        every = [(hub, pair) for hub, nears in graph.items() for pair in combinations(nears, 2)]
        return {one: [(hub, pair) for hub, pair in every if one in (hub, *pair)] for one in graph}


def _crossed(at: Places, some: Iterable[Edge], edges: Sequence[Edge]) -> bool:
    return any(
        cross(at[a], at[b], at[c], at[d])
        for a, b in some
        for c, d in edges
        if a != c and a != d and b != c and b != d
    )


def _enclosed(web: Web, at: Places) -> bool:
    if not web.outermost:
        return False
    faces = union([shapely.polygonize([line([at[a], at[b]]) for a, b in web.lengths])])
    return any(holds(faces, at[one]) for one in web.outermost)


def _distances(web: Web) -> dict[Edge, float]:
    far = {(a, b): 0 if a == b else math.inf for a in web.radii for b in web.radii}
    for (a, b), length in web.lengths.items():
        far[a, b] = far[b, a] = length
    for via in web.radii:
        for a, b in far:
            far[a, b] = min(far[a, b], far[a, via] + far[via, b])
    apart = 3 * max(web.radii.values())
    return {pair: apart if length == math.inf else length for pair, length in far.items()}


def _relaxed(dice: Dice, web: Web, far: Mapping[Edge, float]) -> Places:
    """From a random start, each pair is pulled towards its distance by the ways."""
    span = max(far.values())
    at = {one: any_heading(dice) * span * dice.fraction() for one in web.radii}
    pairs = dice.shuffled(combinations(web.radii, 2))
    for step in range(24):
        for a, b in pairs:
            pull = min(1, (span / far[a, b]) ** 2 * 0.78**step)
            move = unit(at[b] - at[a]) * (abs(at[b] - at[a]) - far[a, b]) * pull / 2
            at[a], at[b] = at[a] + move, at[b] - move
    return at


def _between_sides(dice: Dice, web: Web, size: complex) -> Places:
    """Those with a heading are put there, and each other in the midst of its neighbours."""
    graph = graph_of(web.lengths)
    sided = {one: unit(heading) for one, heading in web.headings.items() if heading}
    sided |= {one: sided[one] / 2 + web.seaward * 0.6 for one in web.ports}
    at = {one: sided.get(one, 0) + any_heading(dice) * 0.15 for one in web.radii}
    for one in [one for one in graph if one not in sided] * 12:
        at[one] = sum(at[near] for near in graph[one]) / len(graph[one]) + any_heading(dice) * 0.06
    return {one: complex(p.real * size.real, p.imag * size.imag) * 0.42 for one, p in at.items()}


def _pinned(dice: Dice, web: Web, span: float) -> Places:
    """Tutte's way, which cannot fail: add ways until every face is a triangle, pin one face, and
    put each other place in the midst of its neighbours."""
    nodes = [_BEYOND, *web.radii]
    edges = [*web.lengths, *((_BEYOND, one) for one in web.outermost)]
    for a, b in [*((_BEYOND, n) for n in dice.shuffled(web.radii)), *combinations(web.radii, 2)]:
        if (a, b) not in edges and (b, a) not in edges and len(edges) < 3 * len(nodes) - 6:
            edges += [(a, b)] if is_planar([*edges, (a, b)]) else []
    graph = graph_of(edges)
    face = next(
        (_BEYOND, a, b)
        for a, b in dice.shuffled(combinations(graph[_BEYOND], 2))
        if b in graph[a]
        and (rest := [one for one in web.radii if one not in (a, b)])
        and len(reached(graph, rest[:1], (_BEYOND, a, b))) == len(rest)
    )
    at = dict.fromkeys(nodes, 0j) | {
        one: turn(n * math.tau / 3) * span for n, one in enumerate(face)
    }
    for _ in range(80):
        for one in (one for one in nodes if one not in face):
            at[one] = sum(at[near] for near in graph[one]) / len(graph[one])
    return {one: at[one] for one in web.radii}


def _turned(web: Web, at: Places, size: complex) -> Places:
    """Turned or flipped to lie along the page and meet the headings, then stretched to fill it."""
    centre = sum(at.values()) / len(at)

    def fitted(points: Places) -> tuple[float, Places]:
        xs, ys = [p.real for p in points.values()], [p.imag for p in points.values()]
        wide, tall = max(xs) - min(xs) + 1e-6, max(ys) - min(ys) + 1e-6
        mid = complex(max(xs) + min(xs), max(ys) + min(ys)) / 2
        even = min(size.real / wide, size.imag / tall)
        across, down = min(size.real / wide, even * 1.7), min(size.imag / tall, even * 1.7)
        moved = {
            k: complex((p - mid).real * across, (p - mid).imag * down) for k, p in points.items()
        }
        amiss = sum(1 - dot(unit(moved[one]), way) for one, way in web.headings.items())
        return abs(math.log(across / down)) + 3 * amiss, moved

    options = (
        {
            k: ((p - centre).conjugate() if flip else p - centre) * turn(n * 0.39)
            for k, p in at.items()
        }
        for n in range(16)
        for flip in (False, True)
    )
    return min(map(fitted, options), key=lambda one: one[0])[1]


def _strain(web: Web, at: Places, one: str, scale: float, size: complex) -> float:
    here, radius, strain = at[one], web.radii[one], 0.0
    for other, gap in web.gaps[one].items():
        strain += (gap / (abs(here - at[other]) + 1e-6)) ** 4
    for (a, b), length in web.lengths.items():
        if one not in (a, b):
            strain += (radius * 0.85 / (off_line(here, at[a], at[b]) + 1e-6)) ** 4
            continue
        if (a, b) in web.close:
            strain += 60 * (abs(at[a] - at[b]) / web.close[a, b] - 1) ** 2
        strain += 3 * (abs(at[a] - at[b]) / (length * scale) - 1) ** 2
        for other, there in at.items():
            if other != a and other != b:
                strain += (web.radii[other] * 0.85 / (off_line(there, at[a], at[b]) + 1e-6)) ** 4
    for hub, (a, b) in web.forks.get(one, ()):
        strain += (0.45 / (abs(unit(at[a] - at[hub]) - unit(at[b] - at[hub])) + 1e-6)) ** 4
    for port in web.ports:
        strain += max(0, web.inland(at, port) + 4) ** 2 / 8
    if one in web.headings:
        wanted = web.headings[one]
        strain += 14 * abs(complex(here.real / size.real, here.imag / size.imag) - wanted / 2) ** 2
    return strain


def astray(web: Web, at: Places) -> int:
    """How many are not on the side that they want."""
    sides = (dot(unit(at[one]), way) for one, way in web.headings.items() if way)
    return sum(lean < 0.5 for lean in sides) + sum(web.inland(at, one) > 2 for one in web.ports)


def spread(dice: Dice, web: Web, size: complex) -> Places:
    """Positions within a box of that width and height, whose centre is the origin."""
    if len(web.radii) < 2:
        return dict.fromkeys(web.radii, 0j)
    edges, far = list(web.lengths), _distances(web)

    def scale_of(at: Places) -> float:
        return sum(abs(at[a] - at[b]) for a, b in edges) / (sum(web.lengths.values()) or 1)

    flat = []
    for _ in range(_TRIES):
        at = _relaxed(dice, web, far)
        if not _crossed(at, edges, edges) and not _enclosed(web, at):
            flat.append(_turned(web, at, size))
        if len(flat) == 3:
            break
    if sum(map(bool, web.headings.values())) > 2:
        at = _between_sides(dice, web, size)
        if not _crossed(at, edges, edges) and not _enclosed(web, at):
            # It is cramped at first, so it must be chosen for its sides and not for its strain.
            flat = [one for one in flat if not astray(web, one)] or [at]
    moves = 50 if flat else 160
    flat = flat or [_turned(web, _pinned(dice.at(n), web, abs(size)), size) for n in range(4)]
    moves += 50 if web.close else 0
    at = min(flat, key=lambda at: sum(_strain(web, at, one, scale_of(at), size) for one in at))
    for move in range(moves):
        reach, scale = abs(size) * 0.16 * (1.05 - move / moves), scale_of(at)
        for one, was in at.items():
            to = was + any_heading(dice) * reach * dice.fraction() ** 2
            if abs(to.real) <= size.real / 2 and abs(to.imag) <= size.imag / 2:
                before, at[one] = _strain(web, at, one, scale, size), to
                worse = _strain(web, at, one, scale, size) > before
                if (
                    worse
                    or _crossed(at, (e for e in edges if one in e), edges)
                    or _enclosed(web, at)
                ):
                    at[one] = was
    if _crossed(at, edges, edges):
        raise NoRoom
    return at
