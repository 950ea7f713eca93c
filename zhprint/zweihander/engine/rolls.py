"""Reading a d100: successes, matches, flips, the Assist Die and re-rolls."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from zhprint.zweihander.character.chances import Chance, total_chance
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.offers import FortuneUse
from zhprint.zweihander.engine.scene import Scene


class Outcome(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3

    def __str__(self) -> str:
        return ("a Critical Failure", "a failure", "a success", "a Critical Success")[self]


CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS = Outcome


class Result(NamedTuple):
    outcome: Outcome
    roll: int
    """The number that counted, after any flip. 0 when nothing was rolled."""
    chance: int
    bonus: int

    @property
    def succeeded(self) -> bool:
        return self.outcome >= SUCCESS

    @property
    def degrees(self) -> int:
        """The tens die, where 0 counts as 10, plus the attribute's bonus. None on a failure."""
        return (self.roll // 10 or 10) + self.bonus if self.succeeded else 0


def _plain(roll: int, chance: int, equal_succeeds: bool) -> Outcome:
    if roll in (1, 100):
        return CRITICAL_SUCCESS if roll == 1 else CRITICAL_FAILURE
    if roll < chance or (equal_succeeds and roll == chance):
        return CRITICAL_SUCCESS if roll % 11 == 0 else SUCCESS
    return CRITICAL_FAILURE if roll % 11 == 0 else FAILURE


@cache
def read_roll(roll: int, chance: int, flip: int, equal_succeeds: bool) -> tuple[Outcome, int]:
    """The outcome and the number that gave it. A flip counts only if it turns the outcome."""
    outcome = _plain(roll, chance, equal_succeeds)
    if flip and outcome == (FAILURE if flip > 0 else SUCCESS):
        flipped = roll % 10 * 10 + roll // 10
        other = _plain(flipped, chance, equal_succeeds)
        if (other >= SUCCESS) != (outcome >= SUCCESS):
            return other, flipped
    return outcome, roll


def with_tens(roll: int, tens: int) -> int:
    """The roll with another tens die, where a face of 10 is the 0."""
    return tens % 10 * 10 + roll % 10 or 100


def _throw(scene: Scene, actor: Actor, chance: Chance, total: int, assists: int) -> Result:
    dice, equal, flip = scene.dice, scene.rules.equal_succeeds, chance.flip
    roll = dice.die(100)
    faces: tuple[int, ...] = (roll,)
    outcome, counted = read_roll(roll, total, flip, equal)
    for _ in range(assists):
        faces += (dice.die(10),)
        helped = read_roll(with_tens(roll, faces[-1]), total, flip, equal)
        if helped[0] > outcome:
            outcome, counted = helped
    if outcome == CRITICAL_FAILURE:
        if actor.effects.has("immune critical_failure"):
            outcome = FAILURE
        elif actor.effects.has("grant fortune_from_fumbles") and not actor.npc:
            scene.gain_fortune()
    elif outcome == SUCCESS and actor.effects.has("grant always_critical", 0, chance.skill):
        outcome = CRITICAL_SUCCESS
    if scene.emit:
        rolled = f"{roll:02}" if counted == roll else f"{roll:02}, which becomes {counted:02}"
        facts = {"skill": chance.skill.name, "chance": total, "rolled": rolled, "outcome": outcome}
        scene.tell("test", actor, None, faces, **facts)
    return Result(outcome, counted, total, actor.profile.bonuses[chance.skill.attribute])


def waived(scene: Scene, actor: Actor, chance: Chance, outcome: Outcome) -> Result:
    """A test whose outcome is settled without dice."""
    scene.tell("test_waived", actor, skill=chance.skill.name, outcome=outcome)
    return Result(
        outcome, 0, total_chance(chance.base), actor.profile.bonuses[chance.skill.attribute]
    )


def roll_chance(
    scene: Scene,
    actor: Actor,
    chance: Chance,
    difficulty: int = 0,
    use: FortuneUse = "re-roll a test",
    assists: int = 0,
) -> Result:
    """Steps 6 and 7, with whatever re-roll the actor has or will pay for. A re-roll stands."""
    effects, skill = actor.effects, chance.skill
    if actor.incapacitated:
        return waived(scene, actor, chance, FAILURE)
    lucky = effects.has("grant fortune_buys_critical")
    if lucky and scene.spends_fortune(actor, "make the test critical"):
        scene.move_peril(actor, effects.total("add luck_peril"))
        return waived(scene, actor, chance, CRITICAL_SUCCESS)
    total = total_chance(chance.base, difficulty)
    result = _throw(scene, actor, chance, total, assists)
    if result.outcome >= SUCCESS:
        return result
    mends = effects.has("grant fortune_mends_failure", 0, skill)
    if mends and scene.spends_fortune(actor, "make the test critical"):
        return waived(scene, actor, chance, CRITICAL_SUCCESS)
    if result.outcome == FAILURE and (
        effects.has("grant reroll", 0, skill) or scene.spends_fortune(actor, use)
    ):
        return _throw(scene, actor, chance, total, assists)
    return result
