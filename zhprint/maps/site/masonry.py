"""One floor of a building or a crypt, laid out on squares."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted
from zhprint.maps.geometry import NoRoom
from zhprint.maps.planar import Edge, graph_of
from zhprint.maps.specs.site import Room
from zhprint.maps.specs.squares import blocks_in

Cell = tuple[int, int]
Run = list[Cell]
"""Squares in a row, from one just inside a room to one just inside the next, or out of doors."""
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_OUTWARD = {"east": (1, 0), "south": (0, 1), "west": (-1, 0), "north": (0, -1)}
_SIDES = {"small": (3, 4), "medium": (5, 5), "large": (6, 7), "huge": (8, 9)}
_LONGEST_PASSAGE = 26
_APPROACH = 3


class Block(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def cells(self, margin: int = 0) -> Iterator[Cell]:
        for x in range(self.left - margin, self.right + margin):
            yield from ((x, y) for y in range(self.top - margin, self.bottom + margin))

    def overlap(self, other: "Block") -> tuple[int, int]:
        """Across and down. Less than nothing is a gap."""
        return (
            min(self.right, other.right) - max(self.left, other.left),
            min(self.bottom, other.bottom) - max(self.top, other.top),
        )

    def shuts_in(self, other: "Block", side: str | None) -> bool:
        """Whether it stands between the other and the open air on that side."""
        if side is None:
            return False
        (i, j), (across, down) = _OUTWARD[side], self.overlap(other)
        beyond = i * (self.left - other.left) + j * (self.top - other.top) > 0
        return beyond and (down if i else across) > 0

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)


def hull(blocks: Sequence[Block]) -> Block:
    lefts, tops, rights, bottoms = zip(*blocks, strict=True)
    return Block(min(lefts), min(tops), max(rights), max(bottoms))


def room_sizes(room: Room) -> list[tuple[int, int]]:
    short, long = _SIDES[room.size]
    if not room.is_square_cornered:
        return [(max(5, long | 1),) * 2]
    if room.shape == "long":
        short, long = max(3, short - 2), long + 3
    sizes = [(short, long), (short, long + 1), (max(3, short - 1), long + 1)]
    return list(dict.fromkeys([*sizes, *((b, a) for a, b in sizes)]))


@dataclass
class Floor:
    rooms: Mapping[str, Room]
    gap: int
    """The rock between rooms. In a building there is none."""
    blocks: dict[str, Block] = field(default_factory=dict)
    runs: dict[Edge, Run] = field(default_factory=dict)
    ways_in: list[Run] = field(default_factory=list)

    def _passages(self) -> set[Cell]:
        return {cell for run in self.runs.values() for cell in run[1:-1]}

    def _ports(self, room: str, block: Block) -> Iterator[tuple[Cell, Cell, float]]:
        """Where a door could be: the square inside, the step out, and how far off centre."""
        things = blocks_in(" ".join(self.rooms[room].scenery.values()))
        covered = {cell for thing in things for cell in Block(*thing).cells()}
        return (port for port in self._edge(room, block) if port[0] not in covered)

    def _edge(self, room: str, block: Block) -> Iterator[tuple[Cell, Cell, float]]:
        across, down = (block.left + block.right - 1) / 2, (block.top + block.bottom - 1) / 2
        any_square = self.rooms[room].is_square_cornered
        for x in range(block.left, block.right):
            if any_square or x == across:
                yield (x, block.top), (0, -1), abs(x - across)
                yield (x, block.bottom - 1), (0, 1), abs(x - across)
        for y in range(block.top, block.bottom):
            if any_square or y == down:
                yield (block.left, y), (-1, 0), abs(y - down)
                yield (block.right - 1, y), (1, 0), abs(y - down)

    def _is_free(self, cells: Sequence[Cell], but: Sequence[str], passages: set[Cell]) -> bool:
        near = range(-self.gap, self.gap + 1)
        return not any(
            any((x + i, y + j) in passages for i in near for j in near)
            or any(
                b.left - self.gap <= x < b.right + self.gap
                and b.top - self.gap <= y < b.bottom + self.gap
                for one, b in self.blocks.items()
                if one not in but
            )
            for x, y in cells
        )

    def _straight(self, room: str, block: Block, other: str, passages: set[Cell]) -> Run | None:
        """A door in a shared wall, or a short straight passage."""
        across, down = block.overlap(self.blocks[other])
        length = -min(across, down)
        if max(across, down) < 1 or length > 6 * self.gap:
            return None
        theirs = {(cell, step): off for cell, step, off in self._ports(other, self.blocks[other])}
        options = []
        for (x, y), (i, j), off in self._ports(room, block):
            end = (x + i * (length + 1), y + j * (length + 1))
            if (end, (-i, -j)) in theirs:
                run = [(x + i * n, y + j * n) for n in range(length + 2)]
                options.append((off + theirs[end, (-i, -j)], run))
        free = (
            run for _, run in sorted(options) if self._is_free(run[1:-1], (room, other), passages)
        )
        return next(free, None)

    def _winding(self, room: str, other: str) -> Run:
        near = range(-self.gap, self.gap + 1)
        dug = {(x + i, y + j) for x, y in self._passages() for i in near for j in near}
        barred = dug | {cell for block in self.blocks.values() for cell in block.cells(self.gap)}
        passages = self._passages()

        def mouths(one: str) -> Iterator[tuple[Run, Cell, float]]:
            for (x, y), (i, j), off in self._ports(one, self.blocks[one]):
                run = [(x + i * n, y + j * n) for n in range(self.gap + 2)]
                if run[-1] not in barred and self._is_free(run[1:], (one,), passages):
                    yield run, (i, j), off / 2

        goals = {run[-1]: run for run, _, _ in mouths(other)}
        if not goals:
            raise NoRoom
        left, top, right, bottom = hull([Block(x, y, x, y) for x, y in goals])

        def least(cell: Cell) -> int:
            """It takes at least this many more steps."""
            x, y = cell
            return max(left - x, 0, x - right) + max(top - y, 0, y - bottom)

        queue = sorted((off + least(run[-1]), off, run, step) for run, step, off in mouths(room))
        seen = set()
        while queue:
            _, cost, run, last = heapq.heappop(queue)
            if run[-1] in goals:
                return run[:-1] + goals[run[-1]][::-1]
            if (run[-1], last) not in seen and len(run) + least(run[-1]) <= _LONGEST_PASSAGE:
                seen.add((run[-1], last))
                for step in _STEPS:
                    to = (run[-1][0] + step[0], run[-1][1] + step[1])
                    if to not in barred and (to, step) not in seen and to != run[-2]:
                        more = cost + (1 if step == last else 3)
                        heapq.heappush(queue, (more + least(to), more, [*run, to], step))
        raise NoRoom

    def _beside(self, dice: Dice, room: str, other: Block) -> Iterator[Block]:
        for wide, tall in room_sizes(self.rooms[room]):
            gap = self.gap * (1 + dice.die(2))
            xs = range(other.left - wide + 2, other.right - 1)
            ys = range(other.top - tall + 2, other.bottom - 1)
            corners = [(x, y) for x in xs for y in (other.top - tall - gap, other.bottom + gap)]
            corners += [(x, y) for y in ys for x in (other.left - wide - gap, other.right + gap)]
            yield from (Block(x, y, x + wide, y + tall) for x, y in corners)

    def add(
        self, dice: Dice, room: str, linked: Sequence[str], cousins: Sequence[str], secret: bool
    ) -> None:
        """Next to the rooms that it is linked to, and near those that a later room will join."""
        if not self.blocks:
            self.blocks[room] = Block(0, 0, *dice.pick(room_sizes(self.rooms[room])))
            return
        passages, placed = self._passages(), list(self.blocks.values())
        dug = [Block(x, y, x + 1, y + 1) for x, y in sorted(passages)]
        taken, gap = [*placed, *dug], self.gap
        options, whole, side = [], hull(placed), self.rooms[room].side
        for block in self._beside(dice, room, self.blocks[dice.pick(linked or list(self.blocks))]):
            left, top, right, bottom = block
            if any(
                x < right + gap and left - gap < far and y < bottom + gap and top - gap < low
                for x, y, far, low in taken
            ):
                continue
            around = hull([whole, block])
            if secret and not self.gap and set(enumerate(block)).isdisjoint(enumerate(around)):
                continue  # the players would see a hole in the house
            wide, tall = around.right - around.left, around.bottom - around.top
            cost = around.area / 14 + max(wide, tall * 1.3) * 0.7 + dice.fraction() * 3
            cost -= sum(max(o) for other in placed if min(o := block.overlap(other)) == 0) * 0.6
            cost += sum(max(0, -min(block.overlap(self.blocks[one]))) for one in cousins) * 2
            for one, other in self.blocks.items():
                if block.shuts_in(other, self.rooms[one].side) or other.shuts_in(block, side):
                    cost += 30
            for one in linked:
                other = self.blocks[one]
                across, down = block.overlap(other)
                cost += 40 if max(across, down) < 1 or -min(across, down) > 6 * self.gap else 0
                askew = min(
                    abs(block.left + block.right - other.left - other.right),
                    abs(block.top + block.bottom - other.top - other.bottom),
                )
                cornered = all(self.rooms[end].is_square_cornered for end in (one, room))
                cost += askew * (self.gap * 0.8 if cornered else 3)
            options.append((cost, block))
        best = [block for _, block in sorted(options)[:8]]
        if not best:
            raise NoRoom
        self.blocks[room] = block = min(
            best, key=lambda b: sum(not self._straight(room, b, one, passages) for one in linked)
        )
        for one in linked:
            run = self._straight(room, block, one, self._passages())
            self.runs[room, one] = run or self._winding(room, one)

    def _way_in(self, room: str) -> Run | None:
        """From open ground, as near the edge of the site as can be."""
        whole, options = hull(list(self.blocks.values())), []
        passages = self._passages() | {cell for run in self.ways_in for cell in run}
        for (x, y), (i, j), off in self._ports(room, self.blocks[room]):
            if (side := self.rooms[room].side) and (i, j) != _OUTWARD[side]:
                continue
            depth = {(1, 0): whole.right - x, (-1, 0): x + 1 - whole.left, (0, 1): whole.bottom - y}
            reach = depth.get((i, j), y + 1 - whole.top)
            ray = [(x + i * n, y + j * n) for n in range(max(reach, _APPROACH) + 2)]
            options.append((reach + off * 2, ray))
        used = [run[-1] for run in self.ways_in]
        for _, ray in sorted(options):
            if ray[0] not in used and self._is_free(ray[1:], (room,), passages):
                return ray[_APPROACH if self.gap else 1 :: -1]
        return None

    def fill_out(self, doors: Sequence[str]) -> None:
        """Push walls outwards into notches, so that a building has a plain outline."""
        whole, passages = hull(list(self.blocks.values())), self._passages()
        first = dict(self.blocks)
        for side, step in ((0, -1), (1, -1), (2, 1), (3, 1)) * 3:
            for room, block in self.blocks.items():
                grown = Block(*(edge + (step if n == side else 0) for n, edge in enumerate(block)))
                if (
                    self.rooms[room].is_square_cornered
                    and hull([whole, grown]) == whole
                    and grown.area <= max(first[room].area * 1.55, 20)
                    and passages.isdisjoint(grown.cells())
                    and all(min(grown.overlap(b)) <= 0 for b in self.blocks.values() if b != block)
                ):
                    self.blocks[room] = grown
                    if not all(map(self._way_in, doors)):
                        self.blocks[room] = block

    def open(self, doors: Sequence[str]) -> None:
        for room in doors:
            if not (run := self._way_in(room)):
                raise NoRoom
            self.ways_in.append(run)

    def lay_as_given(self, edges: Sequence[Edge], doors: Sequence[str]) -> None:
        self.blocks = {one: Block(*room.block) for one, room in self.rooms.items()}
        for a, b in edges:
            if not (run := self._straight(a, self.blocks[a], b, set())):
                raise UserError(f"Scenery leaves no door between {quoted(a)} and {quoted(b)}.")
            self.runs[a, b] = run
        for room in doors:
            if not (run := self._way_in(room)):
                raise UserError(f"{quoted(room)} has no free outer wall for its entrance.")
            self.ways_in.append(run)

    @property
    def untidiness(self) -> float:
        whole = hull(
            [*self.blocks.values(), *(Block(x, y, x + 1, y + 1) for x, y in self._passages())]
        )
        unused = whole.area - sum(block.area for block in self.blocks.values())
        reach = max(whole.right - whole.left, (whole.bottom - whole.top) * 1.3)
        return unused / 10 + len(self._passages()) * (0.4 if self.gap else 2.5) + reach


def lay_floor(
    dice: Dice,
    rooms: Mapping[str, Room],
    edges: Sequence[Edge],
    doors: Sequence[str],
    hidden: Sequence[str],
    gap: int,
) -> Floor:
    """Hidden rooms are added last, outside the finished plan, so that they leave no hole in it."""
    graph, floor = graph_of(edges), Floor(rooms, gap)
    if any(room.squares for room in rooms.values()):
        floor.lay_as_given(edges, doors)
        return floor

    def placed(room: str) -> list[str]:
        return [one for one in graph.get(room, ()) if one in floor.blocks]

    for secret in (False, True):
        waiting = dice.shuffled(one for one in rooms if (one in hidden) == secret)
        while waiting:
            room = max(waiting, key=lambda one: (len(placed(one)), len(graph.get(one, ())) > 1))
            waiting.remove(room)
            later = (one for one in graph.get(room, ()) if one not in floor.blocks)
            floor.add(
                dice, room, placed(room), [one for near in later for one in placed(near)], secret
            )
        if floor.blocks and not gap and not secret:
            floor.fill_out([door for door in doors if door in floor.blocks])
    for one, block in floor.blocks.items():
        others = (other for k, other in floor.blocks.items() if k not in hidden or one in hidden)
        if any(other.shuts_in(block, rooms[one].side) for other in others):
            raise NoRoom
    floor.open(doors)
    return floor
