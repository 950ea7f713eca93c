"""Skill tests: plain, assisted and opposed."""

from typing import Literal

from zhprint.core.dice import Formula
from zhprint.core.errors import UserError, unknown
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.effects import circumstances
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.offers import FortuneUse
from zhprint.zweihander.engine.rolls import (
    CRITICAL_FAILURE,
    CRITICAL_SUCCESS,
    FAILURE,
    Result,
    roll_chance,
)
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.strain import suffer_peril

Flip = Literal["succeed", "fail"] | None


def flipped(chance: Chance, flip: str | None) -> Chance:
    if flip is None:
        return chance
    if flip not in ("succeed", "fail"):
        raise unknown("flip", flip, ("succeed", "fail"))
    return chance._replace(helped=True) if flip == "succeed" else chance._replace(hindered=True)


def attempt(
    scene: Scene,
    actor: Actor,
    chance: Chance,
    difficulty: int = 0,
    use: FortuneUse = "re-roll a test",
    assists: int = 0,
) -> Result:
    """A roll, and what failing it costs someone whose Injury makes failure hurt."""
    result = roll_chance(scene, actor, chance, difficulty, use, assists)
    if actor.lasting and not result.succeeded:
        for pain in actor.effects.values("grant painful_failure", 0, chance.skill):
            suffer_peril(scene, actor, scene.dice.roll(Formula.parse(pain)))
    return result


def _assist_dice(helper: Actor, actor: Actor, skill: str) -> int:
    if helper is actor or helper.out or helper.incapacitated:
        raise UserError(f"{helper.name} is in no position to assist {actor.name}.")
    if helper.effects.has("forbid assisting"):
        raise UserError(f"{helper.name} may never assist.")
    if not helper.profile.ranks.get(skill):
        raise UserError(f"{helper.name} needs a rank in {skill} to assist.")
    return 1 + helper.effects.total("dice assist")


def skill_test(
    scene: Scene,
    actor: Actor,
    skill: str,
    difficulty: str | int = 0,
    *,
    modifier: int = 0,
    flip: Flip = None,
    helper: Actor | None = None,
    when: tuple[str, ...] = (),
) -> Result:
    """`modifier` counts towards the cap and `difficulty` does not. `when` names circumstances,
    such as "in_town", that abilities may need. The one helper is named with the difficulty."""
    skill = scene.content.skills[skill].name
    assists = _assist_dice(helper, actor, skill) if helper else 0
    passing = (circumstances(*when) | scene.when) & ~actor.when
    chance = flipped(actor.chance(skill, modifier, passing), flip)
    rating = scene.rules.difficulty(difficulty)
    actor.when |= passing  # for abilities that act on the roll, such as a ban on Fortune
    result = attempt(scene, actor, chance, rating, assists=assists)
    actor.when &= ~passing
    if helper:
        helper.ap = 0  # assisting takes all their effort
        if result.outcome == CRITICAL_FAILURE and helper.effects.has("grant steadying_assist"):
            return result._replace(outcome=FAILURE)
    return result


def opposed_test(
    scene: Scene,
    first: Actor,
    skill: str,
    second: Actor,
    against: str,
    difficulties: tuple[str | int, str | int] = (0, 0),
) -> Actor | None:
    """The winner, or None when both fail or they tie."""
    ours = skill_test(scene, first, skill, difficulties[0])
    theirs = skill_test(scene, second, against, difficulties[1])
    mine, yours = ((r.outcome == CRITICAL_SUCCESS, r.succeeded, r.degrees) for r in (ours, theirs))
    winner = None if mine == yours else first if mine > yours else second
    verdict = f"{winner.name} wins" if winner else "neither wins"
    scene.tell(
        "opposed", first, second, degrees=ours.degrees, against=theirs.degrees, verdict=verdict
    )
    return winner
