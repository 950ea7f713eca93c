from itertools import combinations

from making import rolled

from zhprint.maps import sketch
from zhprint.render.zweihander.classic.journal import adventure_map
from zhprint.zweihander.adventure.classic.story import compose


def test_maps_join_every_place_and_nothing_crosses_a_label(content):
    for seed in range(40):
        story = compose(content, str(seed), rolled().characters)
        chart = adventure_map(story.with_map(str(seed)))
        labels = [box for *_, box in chart.places]
        assert len(chart.roads) == len(story.places) - 1 and bool(chart.river) == (
            "river" in story.land
        )
        points = [
            tuple(map(float, pair.split()))
            for line in chart.roads + chart.river
            for pair in line[1:].split("L")
        ]
        assert not any(x0 < x < x1 and y0 < y < y1 for x, y in points for x0, y0, x1, y1 in labels)
        assert all(
            a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
            for a, b in combinations(labels, 2)
        )
        assert all(
            box[0] > 0 and box[2] < sketch.WIDTH and box[3] < sketch.HEIGHT for box in labels
        )
