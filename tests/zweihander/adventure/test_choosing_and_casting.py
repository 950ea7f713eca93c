import re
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


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("relic", "The Saint's Foot"),
        ("GREAT SANCT", "The Saint's Foot"),
        ("marchpane", "The Marchpane Dove"),
        ("lot-ninety", "Mount of Piety"),
        ("mine", "Eleven Tallies"),
    ],
)
def test_a_plot_is_found_by_part_of_a_name_or_title(content, typed, name):
    assert choose_plot(plots_on_offer(content), typed, None, frozenset(), (), "s").name == name


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("ninety", 'could be "Assize" or "Mount of Piety"'),
        ("archpane", "Unknown"),
        ("?", "Unknown"),
    ],
)
def test_a_part_that_fits_two_plots_or_none_is_refused(content, typed, error):
    with pytest.raises(UserError, match=error):
        choose_plot(plots_on_offer(content), typed, None, frozenset(), (), "s")


def test_a_walk_on_whose_line_says_he_or_she_has_a_sex():
    telling = {
        "Male": r"\b(he|his|man|a gentleman)\b",
        "Female": r"\b(she|her|widow|bride|dowager)\b",
    }
    walk_ons = [one for plot in PLOTS for facts in plot.truths.values() for one in facts.walk_ons]
    for sex, words in telling.items():
        assert {one.sex for one in walk_ons if re.search(words, one.text, re.IGNORECASE)} == {sex}
