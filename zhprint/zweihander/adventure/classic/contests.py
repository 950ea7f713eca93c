"""A journal's fights and chases: one against one, by rules that fit in a box."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.classic.entries import Duel, Pursuit
from zhprint.zweihander.content.effects import Effect
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor, Decider, Move, Out
from zhprint.zweihander.engine.attacks import attack
from zhprint.zweihander.engine.chase import Runner, chase, roll_legs
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.conditions import as_lasting
from zhprint.zweihander.engine.fight import fight
from zhprint.zweihander.engine.offers import Offer
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.weapons import action_cost, may, melee_weapon
from zhprint.zweihander.simulation.foes import Grade, foe_stats

# From weakest to strongest: a grade, and the Damage step at which the foe gives up.
_STRENGTHS: tuple[tuple[Grade, int], ...] = (
    ("Worn", 1),
    ("Worn", 2),
    ("", 2),
    ("", 3),
    ("Hardened", 3),
)
_FAIR_ODDS = (0.38, 0.62)
_TRIALS_TO_CHOOSE = 24
# The reader rolls no Injuries for a foe, who gives up before they would matter.
_UNINJURED = (as_lasting("Solo foe", (Effect(kind="immune", target="injury"),)),)


class Duellist(Chooser):
    """Each round: take aim, strike once, and Parry once."""

    def move(self, scene: Scene, actor: Actor) -> Move | None:
        if actor.attacks:
            return None
        if "prone" in actor.conditions and may(scene, actor, "Get Up"):
            if action_cost(scene, actor, "Get Up") < actor.ap:
                return Move("Get Up")
        foe = scene.foes(actor)[0]
        spare = actor.ap - 1  # the blow itself
        if not foe.had_turn and not actor.reaction_ap:
            spare -= 1  # a Parry, when the foe's turn comes
        if not actor.npc and not actor.aim and spare >= action_cost(scene, actor, "Take Aim"):
            if may(scene, actor, "Take Aim"):
                return Move("Take Aim")
        return Move("Melee Attack", foe) if actor.ap else None

    def accepts(self, scene: Scene, actor: Actor, offer: Offer) -> bool:
        return offer in ("parry", "capture", "chaos for fate")


@dataclass
class _Opponent(Duellist):
    breaks_at: int

    def quits(self, scene: Scene, actor: Actor) -> Literal["flees", "yields"] | None:
        return "yields" if actor.damage >= self.breaks_at else None


@cache
def opponent(content: Content, foe: str, grade: Grade, weapon: str) -> Stats:
    return Stats(foe_stats(content, foe, grade, weapon).changed_by(_UNINJURED).profile)


def fight_duel(scene: Scene, hero: Actor, duel: Duel, aided: bool = False) -> bool:
    """Whether the hero won. One who runs takes a parting blow."""
    foe = Actor(
        opponent(scene.content, duel.foe, duel.grade, duel.weapon),
        _Opponent(duel.breaks_at),
        name=duel.name,
    )
    if aided and duel.breaks_at > 1:
        foe.set_damage(1)
    elif aided:  # with its only box ticked there would be no fight
        foe.npc, hero.aim = True, scene.content.actions["Take Aim"].amount
        attack(scene, hero, foe, melee_weapon(hero), called=True, free=True)
        if foe.damage or foe.out:
            return True
    won = fight(scene, [hero], [foe]).winner == "party"
    if hero.out is Out.FLED:
        hero.out, hero.ap, hero.reaction_ap = Out.NO, 0, 0
        chooser, hero.chooser = hero.chooser, _AlreadyRunning(hero.chooser)
        attack(scene, foe, hero, melee_weapon(foe), free=True)
        hero.chooser = chooser
    return won


@dataclass
class _AlreadyRunning(Duellist):
    """Still spends Fate as their own chooser would, but is not asked again whether to run."""

    own: Decider

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        return self.own.spends_fate(scene, actor, against)


def run_pursuit(scene: Scene, hero: Actor, pursuit: Pursuit) -> bool:
    """Whether the hero got away, or caught the quarry."""
    foe = Actor(foe_stats(scene.content, pursuit.foe), Chooser(), npc=True, name=pursuit.name)
    if pursuit.pursuing:
        quarry, pursuer = Runner(foe, pursuit.head_start, legs=pursuit.legs), Runner(hero)
    else:
        quarry, pursuer = Runner(hero, pursuit.head_start), Runner(foe, legs=pursuit.legs)
    escaped = chase(scene, [quarry], [pursuer], min(scene.rules.escape_conditions.values())).escaped
    return not escaped if pursuit.pursuing else bool(escaped)


def _odds(hero: Stats, contest: Callable[[Scene, Actor], bool], dice: Dice, trials: int) -> float:
    """Unhurt, spending nothing, and never running."""
    content = hero.profile.content
    return (
        sum(
            contest(Scene(dice.at(n), content=content), Actor(hero, Duellist()))
            for n in range(trials)
        )
        / trials
    )


def matched_duel(hero: Stats, foe: Duel, dice: Dice, trials: int) -> Duel:
    """The foe made weaker or stronger until the hero has a fair chance, then measured afresh."""

    def at(rung: int, purpose: str, count: int) -> Duel:
        grade, breaks_at = _STRENGTHS[rung]
        duel = foe.model_copy(update={"grade": grade, "breaks_at": breaks_at})
        odds = _odds(
            hero, lambda scene, actor: fight_duel(scene, actor, duel), dice.at(purpose, rung), count
        )
        return duel.model_copy(update={"odds": odds})

    rung, tried = len(_STRENGTHS) // 2, set()
    while rung not in tried:
        tried.add(rung)
        odds = at(rung, "choosing", _TRIALS_TO_CHOOSE).odds
        if odds > _FAIR_ODDS[1]:
            rung = min(rung + 1, len(_STRENGTHS) - 1)
        elif odds < _FAIR_ODDS[0]:
            rung = max(rung - 1, 0)
    return at(rung, "odds", trials)


def matched_pursuit(
    hero: Stats, foe: str, name: str, pursuing: bool, dice: Dice, trials: int
) -> Pursuit:
    content = hero.profile.content
    runner = Runner(Actor(foe_stats(content, foe), Chooser(), npc=True))
    rounds = min(content.rules.escape_conditions.values())
    legs = roll_legs(Scene(dice.at("legs"), content=content), runner, rounds)
    # Dice that settle it beforehand would leave nothing to play.
    while not any(leg.holds != pursuing for leg in legs):
        dice = dice.at("again")
        legs = roll_legs(
            Scene(dice, content=content),
            Runner(Actor(runner.actor.own_stats, Chooser(), npc=True)),
            rounds,
        )

    def at(start: int, purpose: str, count: int) -> Pursuit:
        pursuit = Pursuit(foe=foe, name=name, pursuing=pursuing, head_start=start, legs=legs)
        odds = _odds(
            hero, lambda scene, actor: run_pursuit(scene, actor, pursuit), dice.at(purpose), count
        )
        return pursuit.model_copy(update={"odds": odds})

    options = [
        at(start, "choosing", _TRIALS_TO_CHOOSE) for start in content.rules.head_starts.values()
    ]
    return at(
        min(options, key=lambda option: abs(option.odds - sum(_FAIR_ODDS) / 2)).head_start,
        "odds",
        trials,
    )
