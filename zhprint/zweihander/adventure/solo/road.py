"""How far an entry is from its book's start, and from its end."""

from collections import defaultdict, deque
from collections.abc import Iterator
from heapq import heappop, heappush

from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.adventure.solo.entries import Entry


def boxes_ahead(book: SoloBook) -> dict[int, int]:
    """By entry, the fewest boxes that are shaded between it and a triumph, if every test passes
    and every way is open. An entry that leads to no triumph is left out."""
    leads_to: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for entry in book.entries:
        for way in entry.ways:
            for onward in filter(None, (way.to, way.fails_to)):
                boxes = (*way.costs, *book.entry[onward].costs).count(book.scarce)
                leads_to[onward].append((boxes, entry.number))
    fewest: dict[int, int] = {}
    waiting = sorted((0, entry.number) for entry in book.entries if entry.kind == "triumph")
    while waiting:
        boxes, number = heappop(waiting)
        if number not in fewest:
            fewest[number] = boxes
            for more, earlier in leads_to[number]:
                heappush(waiting, (boxes + more, earlier))
    return fewest


def _onward(entry: Entry, shaded: dict[str, int]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Where a reader with these boxes, and whatever words suit them, may turn, and at what cost."""
    by_ways = {number for way in entry.ways for number in (way.to, way.fails_to)}
    yield from ((number, ()) for number in entry.exits if number not in by_ways)
    for way in entry.ways:
        if all(shaded[key] in counts for key, counts in way.shaded.items()):
            yield from ((number, way.costs) for number in (way.to, way.fails_to) if number)
            if way.role == "divert" and not (way.needs or way.unless):
                return


def soonest(book: SoloBook) -> dict[int, int]:
    """By entry, the fewest that are read before it. Boxes are counted, since it is they that tell
    a siege's third day from its first."""
    gates = sorted({key for entry in book.entries for way in entry.ways for key in way.shaded})
    steps: dict[int, int] = {}
    waiting, seen = deque([(book.start, dict.fromkeys(gates, 0), 0)]), set[tuple[int, ...]]()
    while waiting:
        number, shaded, step = waiting.popleft()
        if (state := (number, *shaded.values())) in seen:
            continue
        seen.add(state)
        steps.setdefault(number, step)
        for onward, paid in _onward(book.entry[number], shaded):
            costs, gains = (*paid, *book.entry[onward].costs), book.entry[onward].gains
            after = {
                key: min(book.tracks[key].boxes, max(0, n - gains.count(key)) + costs.count(key))
                for key, n in shaded.items()
            }
            waiting.append((onward, after, step + 1))
    return steps
