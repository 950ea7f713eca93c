"""Measure the journal figures in docs/solo.md. The tests hold a smaller run to the same limits.

.venv/bin/python tools/measure_journals.py [JOURNALS]
"""

import re
import statistics
import sys
from collections import Counter, defaultdict
from itertools import combinations

from zhprint.core.dice import Dice
from zhprint.core.workers import usual_worker_count, workers
from zhprint.zweihander.adventure.classic.journal import make_journal
from zhprint.zweihander.adventure.classic.playing import Game
from zhprint.zweihander.adventure.classic.readers import RandomReader, SensibleReader
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.creation.create import create

PLAYS = 8


def sentences(journal):
    """Its story sentences, with the names of people and places masked."""
    story = journal.adventure
    names = [site.name for site in story.places.values()]
    names += [n for p in (*story.cast.values(), journal.hero) for n in (p.name, p.name.split()[0])]
    mask = re.compile(
        "|".join(rf"\b{re.escape(n)}\b" for n in sorted(names, key=len, reverse=True)), re.I
    )
    text = mask.sub("X", "\n".join(entry.text for entry in journal.entries))
    return {part.strip() for part in re.split(r"(?<=[.!?”])\s+", text) if part.strip()}


def measure(number, times=PLAYS, trials=24):
    """One journal for a new character, played by each reader."""
    content, seed = built_in_content(), f"measure {number}"
    pins = {"archetype": content.archetypes.names[number % len(content.archetypes)]}
    (made,) = create(content, seed, Options(), [pins], together=False)
    journal = make_journal(content, seed, made.character, trials=trials)
    plays, ready = defaultdict(list), None
    for reader in (SensibleReader, RandomReader):
        for play in range(times):
            dice = Dice(seed, reader.__name__, play)
            game = Game(content, journal, reader(dice.at("choices")), ready=ready)
            plays[reader].append((game.play_out(dice).kind, len(game.leaves)))
            ready = game.hero.own_stats
    return journal, plays[SensibleReader], plays[RandomReader]


def figures(results):
    sensible = [play for _, plays, _ in results for play in plays]
    random = [play for _, _, plays in results for play in plays]
    lived, overlap = defaultdict(list), defaultdict(list)
    for journal, plays, _ in results:
        lived[journal.hero.archetype] += [ending != "death" for ending, _ in plays]
    texts = [(journal.adventure.plot, sentences(journal)) for journal, _, _ in results[:150]]
    for (plot, text), (other_plot, other) in combinations(texts, 2):
        overlap[plot == other_plot].append(2 * len(text & other) / (len(text) + len(other)))
    sizes = [len(journal.entries) for journal, _, _ in results]
    return {
        "entries": (min(sizes), max(sizes)),
        "survive": statistics.mean(ending != "death" for ending, _ in sensible),
        "survive by archetype": {name: statistics.mean(lives) for name, lives in lived.items()},
        "median path": statistics.median(length for _, length in sensible),
        "sensible endings": {
            k: n / len(sensible) for k, n in Counter(e for e, _ in sensible).items()
        },
        "random endings": {k: n / len(random) for k, n in Counter(e for e, _ in random).items()},
        "shared sentences": statistics.mean(overlap[True] + overlap[False]),
        "shared with the same plot": statistics.mean(overlap[True]),
    }


if __name__ == "__main__":
    with workers(usual_worker_count()) as mapper:
        measured = list(mapper(measure, range(int(sys.argv[1]) if sys.argv[1:] else 1200)))
    for label, figure in figures(measured).items():
        print(label, re.sub(r"(\.\d{3})\d+", r"\1", str(figure)), sep=": ")
