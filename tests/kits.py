"""Kits for tests, each made once and with rough odds."""

from functools import cache

import pytest
from making import rolled

from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.table.kit import make_kit
from zhprint.zweihander.adventure.table.spares import spares_for
from zhprint.zweihander.content.library import built_in_content

PLOTS = list(built_in_content().adventures)
FIRST_OF_SHAPE = {plot.shape: plot for plot in reversed(PLOTS)}
EVERY_TRUTH = [(plot.name, truth) for plot in PLOTS for truth in plot.truths]


def thorough_but(usual, cases):
    """The cases, of which only those in `usual` are for every run."""
    return [
        pytest.param(*case, marks=() if case in usual else pytest.mark.thorough) for case in cases
    ]


def made(plot, party, truth=None, trials=1):
    content = built_in_content()
    spares = spares_for(content, "test", party)
    names = [pc.name for pc in (*party.characters, *spares)]
    adventure = begin(content, "test", content.adventures[plot], names, truth=truth)
    return make_kit(content, "test", party, spares, adventure, trials=trials)


@cache
def kit_of(shape):
    return made(FIRST_OF_SHAPE[shape].name, rolled("kit", 3, "party"))
