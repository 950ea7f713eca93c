from itertools import combinations, pairwise

import pytest
from kits import PLOTS

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.zweihander.adventure.casting import cast
from zhprint.zweihander.adventure.choosing import choose_plot, plots_on_offer
from zhprint.zweihander.adventure.premise import Chapter

TAKEN = ["Cecily Barlow", "Wat Hodge"]


def family(facts, key):
    kin = facts.people[key].kin
    return family(facts, kin) if kin else key


@pytest.mark.parametrize("seeds", [25, pytest.param(300, marks=pytest.mark.thorough)])
def test_only_kin_share_a_name(content, seeds):
    for plot in PLOTS:
        facts = next(iter(plot.truths.values()))
        rolled = [key for key, person in facts.people.items() if not person.name]
        for seed in range(seeds):
            names, spares = cast(content, facts, TAKEN, Dice(f"{plot.name} {seed}"))
            surnames = {key: names[key].full.split()[-1] for key in facts.people}
            for a, b in combinations(facts.people, 2):
                if a in rolled or b in rolled:
                    assert names[a].short != names[b].short, (plot.name, seed)
                    if family(facts, a) != family(facts, b):
                        assert surnames[a] != surnames[b], (plot.name, seed)
            strangers = [name.split()[-1] for name in (*spares, *TAKEN)]
            assert len({*strangers}) == len(strangers), (plot.name, seed)
            assert not {*strangers} & {surnames[key] for key in rolled}, (plot.name, seed)


def test_a_campaign_plays_every_plot_once_and_no_shape_twice_running(content):
    plots = plots_on_offer(content)
    for seed in range(200):
        earlier = []
        for _ in range(len(PLOTS) + 1):
            plot = choose_plot(plots, None, None, frozenset(), earlier, str(seed))
            earlier.append(Chapter(plot=plot.name, shape=plot.shape, title=""))
        assert len({one.plot for one in earlier[:-1]}) == len(PLOTS), seed
        assert all(a.shape != b.shape for a, b in pairwise(earlier)), seed


def test_what_is_excluded_is_never_drawn_and_is_refused_by_name(content):
    plots, tagged = plots_on_offer(content), next(plot for plot in PLOTS if plot.tags)
    excluded = frozenset(tagged.tags)
    drawn = [choose_plot(plots, None, None, excluded, (), str(seed)) for seed in range(100)]
    assert not any(excluded & {*plot.tags} for plot in drawn)
    with pytest.raises(UserError, match=f"{tagged.name} holds"):
        choose_plot(plots, tagged.name, None, excluded, (), "s")


def test_a_shape_is_obeyed_and_cannot_contradict_a_plot(content):
    plots = plots_on_offer(content)
    drawn = {choose_plot(plots, None, "delve", frozenset(), (), str(n)).name for n in range(40)}
    assert drawn == {plot.name for plot in PLOTS if plot.shape == "delve"}
    with pytest.raises(UserError, match="is a mystery, and you asked for a delve"):
        choose_plot(plots, "Assize", "delve", frozenset(), (), "s")
