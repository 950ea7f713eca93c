"""A Skirmish, one exchange at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.skirmish.library import Resource, Rules, Scene

MOST_CHARACTERS = 12


def challenge_for(rules: Rules, characters: int, each: int | None = None) -> int:
    require_between("The number of characters", characters, 1, MOST_CHARACTERS)
    each = rules.usual_challenge if each is None else each
    require_between("The Challenge for each character", each, 1, rules.most_challenge)
    return characters * each


def many_quirks(rules: Rules, characters: int) -> int:
    return max(rules.least_quirks, rules.quirks_each * characters)


def pool_after(rules: Rules, burned: int) -> int:
    return max(1, rules.pool - rules.burn * burned)


@dataclass
class Hero:
    """It outlasts a Skirmish, and so does whatever was Burned."""

    name: str
    spent: list[Resource] = field(default_factory=list)
    wounds: int = 0

    @property
    def burned(self) -> int:
        return self.spent.count("Burn")


@dataclass(frozen=True)
class Exchange:
    reactions: Sequence[str]
    opposition: str
    faces: Sequence[Sequence[int]]
    """Each character's pool. It is empty if the dice were rolled at the table."""
    effort: int
    quirks: int
    left: int
    complication: bool
    paid_by: str
    wounded: bool


class Skirmish:
    def __init__(
        self, rules: Rules, scene: Scene, heroes: Sequence[Hero], each: int | None = None
    ) -> None:
        self.rules, self.scene, self.heroes = rules, scene, heroes
        self.left = challenge_for(rules, len(heroes), scene.challenge if each is None else each)
        self.exchanges: list[Exchange] = []

    @property
    def is_over(self) -> bool:
        return not self.left

    def roll(self, dice: Dice, reactions: Sequence[str] = ()) -> Exchange:
        """A reaction may use any Special Ability or Stuff: here they cost nothing."""
        rules = self.rules
        faces = [
            [dice.die(rules.die) for _ in range(pool_after(rules, hero.burned))]
            for hero in self.heroes
        ]
        effort, quirks = (
            sum(gives[face - 1] for pool in faces for face in pool)
            for gives in (rules.effort, rules.quirks)
        )
        return self.settle(effort, quirks, reactions, faces)

    def settle(
        self,
        effort: int,
        quirks: int = 0,
        reactions: Sequence[str] = (),
        faces: Sequence[Sequence[int]] = (),
    ) -> Exchange:
        """An exchange from its totals, whatever dice they were rolled on."""
        if self.is_over:
            raise UserError("This Skirmish is over.")
        if min(effort, quirks) < 0:
            raise UserError("Effort and Quirks cannot be less than 0.")
        self.left = max(0, self.left - effort)
        complication = quirks >= many_quirks(self.rules, len(self.heroes))
        # The characters pay in turn, and are hurt only by a roll with nothing good in it.
        payer = self.heroes[len(self.exchanges) % len(self.heroes)]
        wounded = complication and not effort
        if self.left:
            payer.spent.append(self.scene.resource)
            if wounded:
                payer.wounds += 1
        opposition = self.scene.goes_on if self.exchanges else self.scene.reaction
        paid_by = payer.name if self.left else ""
        self.exchanges.append(
            Exchange(
                reactions,
                opposition,
                faces,
                effort,
                quirks,
                self.left,
                complication,
                paid_by,
                wounded,
            )
        )
        return self.exchanges[-1]
