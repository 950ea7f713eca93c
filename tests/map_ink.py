"""A drawing's paths and boxes, read back as geometry."""

import re

import shapely


def figures(path):
    for figure in re.findall(r"M[^M]+", path):
        x, y, *n = map(int, re.findall(r"-?\d+", figure))
        if "a" in figure:
            yield list(shapely.Point(x + n[0], y).buffer(n[0], 4).exterior.coords)
            continue
        points = [(x, y)]
        for step in zip(*[iter(n)] * (4 if "q" in figure else 2), strict=True):
            if len(step) == 4:
                points.append((x + step[0] / 2 + step[2] / 4, y + step[1] / 2 + step[3] / 4))
            x, y = x + step[-2], y + step[-1]
            points.append((x, y))
        yield [*points, points[0]] if "z" in figure else points


def boxed(box, inset=0):
    x, y, wide, tall = box
    return shapely.box(x + inset, y + inset, x + wide - inset, y + tall - inset)
