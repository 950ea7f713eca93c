"""The sheet that a map is painted on, back to front, and the space that its labels keep clear."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import shapely

from zhprint.maps.drawing import (
    FULL_WIDTH,
    GRAIN,
    LEAST_TYPE,
    Copy,
    Drawing,
    Fill,
    Join,
    Label,
    Lettering,
    Pen,
    Seen,
    Sign,
    Spot,
    Stroke,
)
from zhprint.maps.geometry import NOTHING, Shape, lines, union
from zhprint.maps.glyphs import Coat, Stamp
from zhprint.maps.paths import box_of, traced

_LEAST_ROOM = 3.2
"""For type, in millimetres: a map that is printed large gets labels of 9 pt."""


def seen_by(secret: bool) -> Seen:
    return "gm" if secret else "both"


def type_size(narrowest: float) -> float:
    return max(_LEAST_ROOM, LEAST_TYPE * FULL_WIDTH / narrowest)


class Canvas:
    def __init__(self, height: float, narrowest: float) -> None:
        self.frame = shapely.box(0, 0, FULL_WIDTH, height)
        self.centre = complex(FULL_WIDTH, height) / 2
        self.type = type_size(narrowest)
        self.places: dict[str, Spot] = {}
        self.joins: list[Join] = []
        self.solid: list[Shape] = []
        """What a label must keep off. Scenery keeps off the labels instead."""
        self.label_boxes: list[Shape] = []
        self.leaders: list[tuple[str, Seen]] = []
        """Lines from labels to what they name, which are painted last."""
        self._strokes: list[Stroke] = []
        self._labels: list[Label] = []
        self._legend: dict[str, Sign] = {}
        self._kept_clear: dict[Seen, list[Shape]] = {"both": [], "gm": [], "players": []}

    def put(self, path: str, pen: Pen, fill: Fill = "none", seen: Seen = "both") -> None:
        if path:
            self._strokes.append(Stroke(pen=pen, fill=fill, seen=seen, path=path))

    def paint(self, shape: Shape, pen: Pen, fill: Fill = "none", seen: Seen = "both") -> None:
        self.put(traced(shape.simplify(0.03, preserve_topology=False)), pen, fill, seen)

    def stamp(self, stamps: Sequence[Stamp]) -> None:
        """Those that do not overlap share their paths, which keeps a forest quick to print."""
        if not stamps:
            return
        extents = [stamp.extent for stamp in stamps]
        starts = [0] * len(stamps)
        # Bare lines hide nothing, so their order does not matter.
        hides = [any(fill != "none" for _, fill, _ in stamp.coats) for stamp in stamps]
        for later, earlier in sorted(shapely.STRtree(extents).query(extents).T.tolist()):
            if earlier < later and (hides[earlier] or hides[later]):
                starts[later] = max(starts[later], starts[earlier] + len(stamps[earlier].coats))
        layers: dict[tuple[int, Pen, Fill, Seen], list[str]] = {}
        for start, stamp in zip(starts, stamps, strict=True):
            for depth, (pen, fill, path) in enumerate(stamp.coats, start):
                layers.setdefault((depth, pen, fill, stamp.seen), []).append(path)
        for (_, pen, fill, seen), paths in sorted(layers.items()):
            self.put("".join(paths), pen, fill, seen)

    def labels_on(self, copy: Copy) -> list[Shape]:
        pairs = zip(self.label_boxes, self._labels, strict=True)
        return [box for box, label in pairs if label.seen in ("both", copy)]

    def keep_clear(self, shape: Shape, seen: Seen = "both") -> None:
        self._kept_clear[seen].append(shape)

    def _clear(self, seen: Seen) -> Shape:
        self._kept_clear[seen] = [union(self._kept_clear[seen])]
        return self._kept_clear[seen][0]

    def decorate(self, stamps: Iterable[Stamp]) -> None:
        """Scenery gives way to what is kept clear. Where that is the GM's alone, the players'
        copy keeps its scenery, and so shows no gap."""
        always, for_gm = self._clear("both"), self._clear("gm")
        self.stamp(
            [
                replace(one, seen="players") if for_gm.intersects(one.extent) else one
                for one in stamps
                if not always.intersects(one.extent)
            ]
        )

    def shade(self, shapes: Iterable[Shape], pen: Pen) -> None:
        """Lines of scenery, which give way in the same manner."""
        always, for_gm = self._clear("both"), self._clear("gm")
        shared, hidden = [], []
        inside = shapely.clip_by_rect([NOTHING, *shapes], *self.frame.bounds)
        for whole in (one for shape in inside for one in lines(shape)):
            touched = always.intersects(whole)
            for one in lines(whole.difference(always)) if touched else [whole]:
                if for_gm.intersects(one):
                    shared.append(one.difference(for_gm))
                    hidden.append(one.intersection(for_gm))
                else:
                    shared.append(one)
        self.put(traced(*shared), pen)
        self.put(traced(*hidden), pen, seen="players")

    def write(self, text: str, lettering: Lettering, box: Shape, seen: Seen = "both") -> None:
        self._labels.append(Label(text=text, lettering=lettering, box=box_of(box), seen=seen))
        self.solid.append(box)
        self.label_boxes.append(box)
        self.keep_clear(box.buffer(0.3, quad_segs=2), seen)

    def note_place(self, place: str, key: str, name: str, shape: Shape, secret: bool) -> None:
        self.places[place] = Spot(key=key, name=name, box=box_of(shape), secret=secret)

    def explain(self, text: str, coats: Iterable[Coat], seen: Seen = "both") -> None:
        """Add to the legend. What both copies use is explained on both."""
        if text in self._legend and self._legend[text].seen != seen:
            seen = "both"
        strokes = tuple(Stroke(pen=pen, fill=fill, path=path) for pen, fill, path in coats)
        self._legend[text] = Sign(text=text, strokes=strokes, seen=seen)

    def finished(self, kind: str, **more: Any) -> Drawing:
        for path, seen in self.leaders:
            self.put(path, "accent", seen=seen)
        whole = box_of(self.frame)
        drawn = {
            "kind": kind,
            "view": whole,
            "players_view": whole,
            "type_size": round(self.type * GRAIN),
            "places": self.places,
            "joins": self.joins,
            "labels": self._labels,
            "legend": [self._legend[text] for text in sorted(self._legend)],
            "strokes": self._strokes,
        }
        return Drawing.model_validate(drawn | more)
