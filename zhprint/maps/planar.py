"""Graphs of places: what can be reached, and whether the ways can be drawn without crossing."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

Edge = tuple[str, str]
Graph = dict[str, list[str]]


def graph_of(edges: Iterable[Edge]) -> Graph:
    graph: Graph = {}
    for a, b in edges:
        if b not in graph.setdefault(a, []):
            graph[a].append(b)
            graph.setdefault(b, []).append(a)
    return graph


def reached(graph: Graph, starts: Iterable[str], avoiding: Iterable[str] = ()) -> list[str]:
    """Nearest first."""
    found, barred = list(dict.fromkeys(starts)), set(avoiding)
    for node in found:
        found += [near for near in graph.get(node, ()) if near not in found and near not in barred]
    return found


def _path(graph: Graph, start: str, end: str, through: Iterable[str]) -> list[str] | None:
    """The shortest that takes in at least one of `through`, and no other node."""
    left = set(through)
    paths = [[start]]
    for path in paths:
        if len(path) > 1 and end in graph[path[-1]]:
            return [*path, end]
        for near in graph[path[-1]]:
            if near in left:
                left.remove(near)
                paths.append([*path, near])
    return None


def _fragments(graph: Graph, drawn: Graph) -> Iterator[tuple[list[str], list[str]]]:
    """What is still to draw: each piece's own nodes, and the drawn ones that it hangs from."""
    seen = set(drawn)
    for node, nears in graph.items():
        if node in drawn:
            undrawn = (n for n in nears if n in drawn and node < n and n not in drawn[node])
            yield from (([], [node, near]) for near in undrawn)
        elif node not in seen:
            inside = reached(graph, [node], drawn)
            seen.update(inside)
            yield inside, [one for one in drawn if any(n in inside for n in graph[one])]


def _cycle(graph: Graph) -> list[str] | None:
    paths = (_path(graph, a, b, graph.keys() - {a, b}) for a in graph for b in graph[a])
    return next(filter(None, paths), None)


def is_planar(edges: Iterable[Edge]) -> bool:
    """Demoucron's method: draw a cycle, then keep adding a path to a face that can take it."""
    graph = graph_of(edges)
    if not (cycle := _cycle(graph)):
        return True
    lines, faces = [*pairwise([*cycle, cycle[0]])], [cycle, cycle]
    while pieces := list(_fragments(graph, graph_of(lines))):
        fits = [[face for face in faces if set(ends) <= set(face)] for _, ends in pieces]
        (inside, ends), homes = min(zip(pieces, fits, strict=True), key=lambda one: len(one[1]))
        if not homes:
            return False
        if len(ends) < 2:
            # It hangs by one node or none, so it is a separate question.
            if not is_planar((a, b) for a in inside for b in graph[a]):
                return False
            graph = graph_of((a, b) for a in graph for b in graph[a] if not {a, b} & set(inside))
            continue
        path = _path(graph, ends[0], ends[1], inside) or ends
        face = faces.pop(faces.index(homes[0]))
        turned = face[face.index(path[0]) :] + face[: face.index(path[0])]
        cut, middle = turned.index(path[-1]), path[1:-1]
        faces += [turned[: cut + 1] + middle[::-1], [*turned[cut:], path[0], *middle]]
        lines += pairwise(path)
    return True


def first_crossing(edges: list[Edge]) -> Edge | None:
    """The first edge that cannot be added without crossing another."""
    if is_planar(edges):
        return None
    return next(edge for count, edge in enumerate(edges, 1) if not is_planar(edges[:count]))


def cross(a: complex, b: complex, c: complex, d: complex) -> bool:
    def left(start: complex, end: complex, point: complex) -> bool:
        return ((point - start) * (end - start).conjugate()).imag > 0

    return left(a, b, c) != left(a, b, d) and left(c, d, a) != left(c, d, b)


def off_line(point: complex, a: complex, b: complex) -> float:
    if a == b or (relative := (point - a) / (b - a)).real <= 0:
        return abs(point - a)
    return abs(point - b) if relative.real >= 1 else abs(relative.imag * (b - a))
