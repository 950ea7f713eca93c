"""A sketch map from a seed: places, the roads between them, and the land around."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.schema import Model

Point = tuple[float, float]
Box = tuple[float, float, float, float]

WIDTH, HEIGHT = 126, 88
_LETTER_WIDTH = 1.72
_LAYOUTS_TRIED = 60
_WANTS_WATER = ("bridge", "boat", "mill")
# Seven spots that leave each other room for a label. The first is where the story starts.
_SPOTS = ((63, 46), (24, 19), (101, 21), (22, 52), (104, 52), (40, 75), (88, 76))


Strokes = Annotated[str, Field(pattern=r"^[ML0-9 .-]*$")]


class Sketch(Model):
    """Where everything lies. The names are not here, so that a renamed place is relabelled."""

    places: tuple[Point, ...]
    roads: tuple[Strokes, ...]
    river: tuple[Strokes, ...]
    land: tuple[tuple[str, Point], ...]


def label_box(name: str, at: Point) -> Box:
    half = len(name) * _LETTER_WIDTH / 2 + 0.6
    centre = min(max(at[0], half + 3), WIDTH - half - 3)
    return centre - half, at[1] + 0.9, centre + half, at[1] + 5.3


def _within(point: Point, box: Box, margin: float = 0) -> bool:
    return (
        box[0] - margin < point[0] < box[2] + margin
        and box[1] - margin < point[1] < box[3] + margin
    )


def _curve(start: Point, end: Point, bend: float) -> list[Point]:
    (x0, y0), (x1, y1) = start, end
    cx, cy = (x0 + x1) / 2 + bend * (y1 - y0), (y0 + y1) / 2 - bend * (x1 - x0)
    return [
        (
            (1 - t) ** 2 * x0 + 2 * t * (1 - t) * cx + t * t * x1,
            (1 - t) ** 2 * y0 + 2 * t * (1 - t) * cy + t * t * y1,
        )
        for t in (n / 36 for n in range(37))
    ]


def _road(start: Point, end: Point, labels: Sequence[Box]) -> list[Point] | None:
    """From the side of one symbol to the side of another, bending to miss every label."""
    side = 6.5 if end[0] > start[0] else -6.5
    for near, far in ((side, -side), (side, side), (-side, -side)):
        for bend in (0.1, -0.1, 0.25, -0.25, 0.45, -0.45):
            line = _curve((start[0] + near, start[1] - 1.5), (end[0] + far, end[1] - 1.5), bend)
            if not any(_within(point, box, 0.8) for point in line for box in labels):
                return line
    return None


def _roads(points: Sequence[Point], obstacles: Sequence[Box]) -> list[list[Point]]:
    """The shortest roads that join everything and cross no label."""
    groups, roads = list(range(len(points))), []
    for a, b in sorted(
        combinations(groups, 2), key=lambda pair: math.dist(points[pair[0]], points[pair[1]])
    ):
        if groups[a] != groups[b] and (line := _road(points[a], points[b], obstacles)):
            roads.append(line)
            groups = [groups[a] if group == groups[b] else group for group in groups]
    return roads


def _rivers(through: Point, dice: Dice) -> Iterator[list[Point]]:
    """Courses that pass a point: across the map, since a label hangs below every place."""
    for _ in range(30):
        slope, sway, phase = (
            dice.fraction() * 0.9 - 0.45,
            2 + 4 * dice.fraction(),
            6 * dice.fraction(),
        )

        def height(
            x: float, slope: float = slope, sway: float = sway, phase: float = phase
        ) -> float:
            return slope * x + sway * math.sin(x / 11 + phase)

        course = [
            (float(x), through[1] + height(x) - height(through[0])) for x in range(2, WIDTH - 1, 2)
        ]
        if all(3 < y < HEIGHT - 4 for _, y in course):
            yield course


def _path(points: Sequence[Point], drop: float = 0) -> str:
    return "M" + "L".join(f"{x:.1f} {y + drop:.1f}" for x, y in points)


def _scatter(
    kinds: Sequence[str], lines: Sequence[Point], boxes: Sequence[Box], dice: Dice
) -> Iterator[tuple[str, Point]]:
    """Each kind of land clusters about two centres, wherever there is room."""
    centres = [
        (kind, (WIDTH * dice.fraction(), HEIGHT * dice.fraction())) for kind in (*kinds, *kinds)
    ]
    placed: list[Point] = []
    for _ in range(420 if centres else 0):
        x, y = 8 + (WIDTH - 16) * dice.fraction(), 10 + (HEIGHT - 15) * dice.fraction()
        kind, centre = min(centres, key=lambda one: math.dist(one[1], (x, y)))
        room = 4.2 if kind in ("forest", "marsh") else 8.5
        if (
            math.dist(centre, (x, y)) < 34
            and all(math.dist((x, y - 2), point) > 5 for point in lines)
            and all(math.dist((x, y), other) > room for other in placed)
            and not any(_within((x, y - 2), box, 5.2) for box in boxes)
        ):
            placed.append((x, y))
            yield kind, (round(x, 1), round(y, 1))


def sketch_map(seed: str, places: Sequence[tuple[str, str]], land: Sequence[str]) -> Sketch:
    """`places` are names and symbols."""
    wet = next((n for n, (_, symbol) in enumerate(places) if symbol in _WANTS_WATER), None)
    for attempt in range(_LAYOUTS_TRIED):
        dice = Dice(seed, "map", attempt)
        spots = [_SPOTS[0], *dice.shuffled(_SPOTS[1:])]
        points = [(x + dice.die(9) - 5.0, y + dice.die(9) - 5.0) for x, y in spots[: len(places)]]
        labels = [label_box(name, at) for (name, _), at in zip(places, points, strict=True)]
        symbols = [(x - 5.5, y - 8, x + 5.5, y) for x, y in points]
        roads = _roads(points, labels + symbols)
        dry = labels + [box for n, box in enumerate(symbols) if n != wet]
        through = (points[wet][0], points[wet][1] - 3.4) if wet is not None else (WIDTH / 2, 32.0)
        clear = (
            c
            for c in _rivers(through, dice)
            if not any(_within(p, box, 1.6) for p in c for box in dry)
        )
        river = next(clear, []) if "river" in land else []
        if len(roads) == len(places) - 1 and bool(river) == ("river" in land):
            break
    lines = [point for line in (*roads, river) for point in line]
    scattered = _scatter([k for k in land if k != "river"], lines, labels + symbols, dice)
    return Sketch(
        places=tuple(points),
        roads=tuple(_path(road) for road in roads),
        river=tuple(_path(river, drop) for drop in (-0.9, 0.9) if river),
        land=tuple(sorted(scattered, key=lambda one: one[1][1])),
    )
