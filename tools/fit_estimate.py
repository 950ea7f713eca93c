"""Plays a spread of fights, and prints the weights that best guess their danger."""

import math

import numpy

from zhprint.core.dice import Dice
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.library import built_in_content
from zhprint.zweihander.simulation.danger import ladder
from zhprint.zweihander.simulation.estimate import Signs, signs
from zhprint.zweihander.simulation.foes import grades_for
from zhprint.zweihander.simulation.matches import Match

LINEUPS, TRIALS = 600, 25
SIZES = {"basic": (1, 2, 3, 5, 6), "intermediate": (2, 4), "advanced": (3, 5)}


def parties(content):
    yield from [(), (), ()]
    for tier, sizes in SIZES.items():
        for size in sizes:
            pins = [("tier", tier)]
            _, made = make_characters(
                content, f"fit{size}{tier}", Options(), size, pins, {}, together=True
            )
            yield tuple(one.character for one in made)


def played(content, party, dice):
    sample = Match(content, party).sample
    situation = dice.pick([one for one in content.encounters if one.tier <= sample.tier])
    rungs = ladder(situation, dice.pick(grades_for(sample.tier)))
    lineup = dice.pick(rungs[: len(sample.companies[0]) + 3])
    match = Match(content, party, situation.distance, dice.pick((None, None, "party", "foes")))
    return signs(match.sample, lineup), match.setting.play(lineup, dice, TRIALS).down


def main():
    content = built_in_content()
    everyone = list(parties(content))
    rows = [played(content, everyone[n % len(everyone)], Dice("fit", n)) for n in range(LINEUPS)]
    seen, down = map(numpy.array, zip(*rows, strict=True))
    weights = numpy.zeros(len(Signs._fields))
    for _ in range(30):  # logistic regression, by Newton's method
        guess = 1 / (1 + numpy.exp(-seen @ weights))
        weights += numpy.linalg.solve(seen.T * guess * (1 - guess) @ seen, seen.T @ (down - guess))
    print(Signs(*weights.round(2).tolist()))
    print(f"A guess is typically out by {100 * math.sqrt(((down - guess) ** 2).mean()):.0f} points")


if __name__ == "__main__":
    main()
