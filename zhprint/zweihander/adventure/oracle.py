"""What a journal's oracle rolls beforehand."""

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.zweihander.content.library import Content

NAMES = 20


def oracle_names(content: Content, seed: str) -> tuple[str, ...]:
    """For strangers: women and men in turn, all of one culture."""
    dice = Dice(seed, "oracle")
    culture = dice.pick(
        [c for c in content.cultures if c.ancestry == content.rules.default_ancestry]
    )
    names: list[str] = []
    for place in range(NAMES):
        names.append(roll_name(culture, ("Female", "Male")[place % 2], dice, names[-10:]))
    return tuple(names)
