"""What a journal's oracle rolls beforehand."""

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.zweihander.content.library import Content

NAMES = 20


def oracle_names(content: Content, seed: str) -> tuple[str, ...]:
    """For strangers: women and men in turn, all of one culture."""
    dice = Dice(seed, "oracle")
    culture = dice.pick(content.local_cultures)
    names: list[str] = []
    for place in range(NAMES):
        names.append(roll_name(culture, ("Female", "Male")[place % 2], dice, names[-10:]))
    return tuple(names)


def consult(content: Content, typed: str, dice: Dice) -> str:
    """Yes or no, at the likelihood that `typed` begins with, and two words to read it by."""
    solo, free = content.solo, content.free_play
    named = (name for name in solo.likelihoods if typed.lower().startswith(name.lower()))
    likelihood = next(named, None) or min(
        solo.likelihoods, key=lambda n: abs(solo.likelihoods[n] - 50)
    )
    answer = "Yes" if dice.die(100) <= solo.likelihoods[likelihood] else "No"
    return f"{likelihood}: {answer}. Think of: {dice.pick(free.actions)}; {dice.pick(free.themes)}."
