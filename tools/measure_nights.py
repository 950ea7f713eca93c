"""Measure the horror journals' figures in docs/horror.md.

.venv/bin/python tools/measure_nights.py [PLOT]
"""

import statistics
import sys
from collections import Counter
from itertools import product

from zhprint.core.dice import Dice
from zhprint.horror.binding import make_journal
from zhprint.horror.investigators import roll_investigator
from zhprint.horror.library import built_in_content
from zhprint.horror.playing import Game


def books(content, plot, each=1):
    """For every truth and special stat."""
    for truth, special, n in product(plot.truths, content.specials.names, range(each)):
        seed = f"{truth} {special} {n}"
        hero = roll_investigator(content, Dice(seed), special)
        yield make_journal(content, seed, hero, plot_name=plot.name, truth=truth)


def outcomes(content, journals, sensible, plays):
    return [
        Game(content.rules, book, Dice(book.seed, n), sensible).play()
        for book in journals
        for n in range(plays)
    ]


def report(content, plot):
    journals = list(books(content, plot, each=3))
    sizes = [len(book.entries) for book in journals]
    print(f"{plot.name}: {min(sizes)} to {max(sizes)} entries")
    for reader, sensible in (("sensible", True), ("random", False)):
        ends = outcomes(content, journals, sensible, 25)
        shares = Counter(end.ending for end in ends).most_common()
        print(
            f"  {reader}: " + ", ".join(f"{kind} {n / len(ends):.0%}" for kind, n in shares),
            f"| median path {statistics.median(len(end.path) for end in ends):.0f}",
            f"| mean signs {statistics.mean(len(end.signs) for end in ends):.1f}",
            f"and injuries {statistics.mean(len(end.injuries) for end in ends):.1f}",
        )


if __name__ == "__main__":
    for name in sys.argv[1:] or built_in_content().plots.names:
        report(built_in_content(), built_in_content().plots[name])
