"""What holds across many classic journals, made once and played many times."""

import re
from itertools import pairwise

import pytest

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.classic.aftermath import played
from zhprint.zweihander.adventure.classic.journal import make_journal
from zhprint.zweihander.adventure.classic.playing import Game
from zhprint.zweihander.adventure.classic.readers import RandomReader, SensibleReader
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.creation.create import create

JOURNALS = 64

pytestmark = [pytest.mark.xdist_group("journals"), pytest.mark.thorough]


def measure(number):
    """One journal for a new character, with the endings that each reader comes to."""
    content, seed = built_in_content(), f"measure {number}"
    pins = {"archetype": content.archetypes.names[number % len(content.archetypes)]}
    (made,) = create(content, seed, Options(), [pins], together=False)
    plot = content.plots.names[number % len(content.plots)]
    journal = make_journal(content, seed, made.character, plot=plot, trials=24)

    def endings(reader):
        throws = (Dice(seed, reader.__name__, play) for play in range(4))
        return [Game(content, journal, reader(d.at("choices"))).play_out(d).kind for d in throws]

    return journal, endings(SensibleReader), endings(RandomReader)


@pytest.fixture(scope="module")
def results():
    return [measure(number) for number in range(JOURNALS)]


def reachable(entries, start, without=()):
    seen, waiting = set(), [start]
    while waiting:
        if (number := waiting.pop()) not in seen and number not in without:
            seen.add(number)
            waiting += entries[number].exits
    return seen


def test_the_rates_hold_with_foes_matched_as_shipped(results):
    sensible = [ending for _, endings, _ in results for ending in endings]
    random = [ending for _, _, endings in results for ending in endings]
    assert 0.05 <= sensible.count("death") / len(sensible) <= 0.30
    assert 0.30 <= sensible.count("triumph") / len(sensible) <= 0.65
    assert sensible.count("triumph") >= 1.7 * random.count("triumph")


def test_every_graph_is_sound(content, results):
    told = {(j.adventure.plot, j.adventure.culprit) for j, _, _ in results}
    assert {plot for plot, _ in told} == set(content.plots.names)
    assert len(told) >= 0.8 * sum(len(plot.truths) for plot in content.plots)
    for journal, _, _ in results:
        entries = journal.entry
        endings = {entry.number for entry in journal.entries if entry.ending}
        assert sorted(entries) == list(range(1, len(entries) + 1)) and len(endings) == 4
        assert reachable(entries, journal.start) == set(entries)
        assert all(reachable(entries, number) & endings for number in entries)
        assert all(bool(entry.exits) != entry.ending for entry in journal.entries)


def test_no_clue_hangs_on_a_roll(results):
    for journal, _, _ in results:
        for entry in journal.entries:
            if entry.kind in ("first", "suspect"):
                outcomes = {
                    n
                    for way in entry.ways
                    for n in (way.to, way.fails_to)
                    if n and n != entry.number
                }
                (find,) = {journal.entry[n].ways[0].to for n in outcomes}
                assert journal.entry[find].kind == "find"


def test_nobody_is_mentioned_before_every_path_has_met_them(results):
    for journal, _, _ in results:
        opening, briefing = journal.entry[1], journal.only("briefing")
        assert reachable(journal.entry, 1, without=[briefing.number]) == {1}
        for figure in journal.adventure.cast.values():
            assert figure.name in opening.text + briefing.text
            given = figure.name.split()[0]
            assert not re.search(rf"\b{given}\b", opening.text) or figure.name in opening.text


def test_the_prose_is_filled_and_the_diary_is_in_the_first_person(results):
    for journal, _, _ in results:
        for entry in journal.entries:
            parts = [entry, *entry.ways, *entry.echoes]
            for text in (entry.prompt, *(t for part in parts for t in (part.text, part.diary))):
                assert not re.search(r"[{}]|\b[Tt]he the\b|\b[Aa]n? an?\b|(^|[.!?] )the ", text), (
                    text
                )
            for part in parts:
                narration = re.sub("“[^”]*”", "", part.diary)
                assert not re.search(
                    r"\b[Yy]our?\b|\bI (are|were)\b|\b(to|at|with|of|from) I\b", narration
                ), part.diary


def test_the_story_hooks_into_the_character(content, results):
    for journal, _, _ in results:
        hero = journal.hero
        text = " ".join(entry.text + entry.prompt for entry in journal.entries).lower()
        omen = next(
            d.omen
            for table in content.doomings.values()
            for d in table.each()
            if d.text == hero.dooming
        )
        assert all(
            hook.lower() in text
            for hook in (omen, hero.order_alignment, hero.chaos_alignment, hero.iconic_trapping)
        )
        assert (
            journal.adventure.hooks[0]
            in content.plots[journal.adventure.plot].hooks[hero.archetype]
        )


def test_a_played_journal_follows_its_exits_and_the_character_grows(content, results):
    seen = set()
    for book, _, _ in results[:40]:
        journal = played(content, book, Options())
        outcome, before = journal.outcome, journal.hero
        path, after = outcome.path, outcome.character
        assert path[0] == 1 and journal.entry[path[-1]].ending
        assert all(b in journal.entry[a].exits for a, b in pairwise(path))
        assert after.slain == (not outcome.survived)
        seen.add(outcome.ending)
        if outcome.survived:
            earned = {"triumph": 200, "bitter": 150, "ruin": 100}[outcome.ending]
            assert (
                100 * (len(after.advances) - len(before.advances)) + after.reward_points == earned
            )
            assert after.order_ranks + after.chaos_ranks >= 1
            assert set(after.injuries) == {name for _, name in journal.progress.injuries}
    assert seen >= {"triumph", "bitter"}
