"""Reading a d100: successes, matches, flips, the Assist Die and re-rolls.

Gaining Corruption is here too, because a roll can earn it and a roll can resist it.
"""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from zhprint.core.errors import require_between
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.people import Skill
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.offers import FortuneUse
from zhprint.zweihander.engine.scene import Scene

MOST_HARM = 10_000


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


def _bent(
    scene: Scene, actor: Actor, skill: Skill, outcome: Outcome, roll: int
) -> tuple[Outcome, int]:
    """The outcome as the actor's abilities have it, and the Corruption that this costs."""
    effects, when, corruption = actor.effects, actor.when, 0
    helped = not effects.has("forbid help", when, skill)
    if helped and any(
        lucky.amount == roll for lucky in effects.find("grant critical_on", when, skill)
    ):
        outcome = CRITICAL_SUCCESS
    if outcome == FAILURE and effects.has("grant always_fumbles", when, skill):
        outcome = CRITICAL_FAILURE
    if outcome == CRITICAL_FAILURE:
        if helped and effects.has("grant fumbles_succeed", when, skill):
            outcome = CRITICAL_SUCCESS
            corruption = effects.total("grant fumbles_succeed", when, skill)
        elif helped and effects.has("immune critical_failure", when, skill):
            outcome = FAILURE
        elif effects.has("grant fortune_from_fumbles") and not actor.npc:
            scene.gain_fortune()
    if outcome == CRITICAL_SUCCESS and effects.has("forbid critical_success", when, skill):
        outcome = SUCCESS
    return outcome, corruption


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
    if outcome == SUCCESS and chance.critical:
        outcome = CRITICAL_SUCCESS
    corruption = 0
    if actor.stats.bends_outcomes:
        outcome, corruption = _bent(scene, actor, chance.skill, outcome, counted)
    if scene.emit:
        rolled = f"{roll:02}" if counted == roll else f"{roll:02}, which becomes {counted:02}"
        facts = {"skill": chance.skill.name, "chance": total, "rolled": rolled, "outcome": outcome}
        scene.tell("test", actor, None, faces, **facts)
    if corruption:
        gain_corruption(scene, actor, corruption)
    return Result(outcome, counted, total, actor.profile.bonuses[chance.skill.attribute])


def waived(scene: Scene, actor: Actor, chance: Chance, outcome: Outcome) -> Result:
    """A test whose outcome is settled without dice."""
    scene.tell("test_waived", actor, skill=chance.skill.name, outcome=outcome)
    return Result(outcome, 0, chance.total(), actor.profile.bonuses[chance.skill.attribute])


def _throw_with_luck(
    scene: Scene, actor: Actor, chance: Chance, difficulty: int, use: FortuneUse, assists: int
) -> Result:
    effects, skill = actor.effects, chance.skill
    lucky = "grant fortune_buys_critical" in effects.by_key
    if lucky and scene.spends_fortune(actor, "make the test critical"):
        scene.move_peril(actor, effects.total("add luck_peril"))
        return waived(scene, actor, chance, CRITICAL_SUCCESS)
    total = chance.total(difficulty)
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


_SETTLED_BY = {
    "grant sure_fumble": CRITICAL_FAILURE,
    "grant sure_failure": FAILURE,
    "grant sure_critical": CRITICAL_SUCCESS,
}


def _throw_enchanted(
    scene: Scene, actor: Actor, chance: Chance, difficulty: int, use: FortuneUse, assists: int
) -> Result:
    """A spell that settles a test is spent on the first that it can."""
    for key, outcome in _SETTLED_BY.items():
        if actor.spends(key):
            return waived(scene, actor, chance, outcome)
    result = _throw_with_luck(scene, actor, chance, difficulty, use, assists)
    # Above 0, failures may be rolled again. Below it, successes must be.
    rerolls = actor.effects.total("add attack_rerolls") if use == "re-roll an attack" else 0
    for _ in range(abs(rerolls)):
        if result.succeeded == (rerolls < 0):
            result = _throw(scene, actor, chance, result.chance, assists)
    if not result.succeeded and actor.spends("grant mended_failure"):
        return waived(scene, actor, chance, SUCCESS)
    return result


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
    if actor.incapacitated or chance.hopeless:
        result = waived(scene, actor, chance, FAILURE)
    elif "forbid help" in effects.by_key and effects.has("forbid help", actor.when, skill):
        result = _throw(scene, actor, chance, chance.total(difficulty), assists)
    elif actor.lasting:
        result = _throw_enchanted(scene, actor, chance, difficulty, use, assists)
    else:
        result = _throw_with_luck(scene, actor, chance, difficulty, use, assists)
    if "add failure_corruption" in effects.by_key and not result.succeeded:
        gain_corruption(scene, actor, effects.total("add failure_corruption", actor.when, skill))
    return result


def gain_corruption(scene: Scene, actor: Actor, amount: int) -> None:
    if not require_between("Corruption", amount, 0, MOST_HARM) or actor.npc:
        return
    rules = scene.rules
    amount = max(1, amount + actor.effects.total("add corruption_gained"))
    for skill in actor.effects.values("grant resist_corruption"):
        ladder = rules.corruption_difficulties
        rating = ladder[min((most for most in ladder if amount <= most), default=max(ladder))]
        if roll_chance(scene, actor, actor.chance(skill), rules.difficulties[rating]).succeeded:
            return
    actor.corruption += amount
    scene.tell("corruption", actor, amount=amount)
