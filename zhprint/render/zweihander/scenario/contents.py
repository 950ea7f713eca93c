"""What is on each page of a scenario.

Pages are numbered here and not by the layout, so that "page 7" is the same on any paper, in a
browser, and in large print, where it runs to several sheets.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from zhprint.render.zweihander.scenario.fitting import shared_out
from zhprint.zweihander.content.adventures.plot import Facts


class Section(NamedTuple):
    """Whatever has a heading of its own."""

    kind: str
    key: str


Page = tuple[Section, ...]


def scenes_in_order(facts: Facts) -> list[Section]:
    """By their places, with the finale last."""
    kinds: dict[str, Iterable[str]] = {
        "intrigue": facts.intrigues,
        "chase": facts.chases,
        "fight": facts.fights,
        "set_piece": facts.set_pieces,
    }
    finales = [key for key, piece in facts.set_pieces.items() if piece.finale]
    places = list(facts.places)
    return sorted(
        (Section(kind, key) for kind, scenes in kinds.items() for key in scenes),
        key=lambda one: (one.key in finales, places.index(facts.scenes[one.key].at)),
    )


def _general(*kinds: str) -> list[Section]:
    return [Section(kind, f"the-{kind}") for kind in kinds]


def pages_of(facts: Facts, share: Callable[[Section], float]) -> list[Page]:
    """`share` is how much of a page a section takes."""

    def together(sections: list[Section]) -> list[Page]:
        runs = shared_out([share(section) for section in sections])
        return [tuple(sections[place] for place in run) for run in runs]

    return [
        *((section,) for section in _general("overview", "map")),
        *together(_general("record", "shape", "asides")),
        *together([Section("place", key) for key in facts.places]),
        *((section,) for section in (*scenes_in_order(facts), *_general("endings"))),
    ]
