"""A written fight made into a table of final numbers, with its foe fitted to the hero."""

from collections.abc import Callable, Iterator

from zhprint.core.dice import Formula
from zhprint.zweihander.adventure.solo.entries import Fight, Tactic
from zhprint.zweihander.adventure.solo.hero import Hero, Weapon, odds_of
from zhprint.zweihander.adventure.solo.odds import fight_odds
from zhprint.zweihander.character import secondary
from zhprint.zweihander.content.adventures import passages
from zhprint.zweihander.content.adventures.book import Habit, Stance
from zhprint.zweihander.simulation.foes import foe_stats

_STRENGTHS = range(-6, 25)
"""Each adds one to the foe's damage, and less to the rest."""
_HIT_FOR_A_STRENGTH = 4
_MOST_FOE_HIT = 80
_MOST_OVER_THRESHOLD = 7
_HIT_FOR_DAMAGE = 10
_ORDINARY_HIT = 55
_MOST_ODDS_FOR_SKILL = 8
_LEAST_AVOID = 25
"""With less, a hero has next to no guard to drop, and so nothing to choose."""
_LEAST_PRICE = 5
"""What pressing must take from Avoid, to be offered."""
_BOLDLY = {"Strike": "Press in", "Shoot": "Stand and aim", "Cast": "Stand and cast"}
_WARILY = {"Strike": "Guard", "Shoot": "Give ground, shooting", "Cast": "Give ground, casting"}


def _is_worse(one: Tactic, other: Tactic) -> bool:
    assert one.number and one.damage and other.number and other.damage
    same_dice = (one.damage.count, one.damage.faces) == (other.damage.count, other.damage.faces)
    weaker = same_dice and one.damage.plus <= other.damage.plus
    return weaker and one.number <= other.number and one.avoid <= other.avoid and not other.once


def _within_bounds(hero: Hero, percent: float) -> int:
    return max(hero.rules.least_number, min(hero.rules.most_number, round(percent)))


def _avoid(hero: Hero, weapon: Weapon, foe_hit: int, blows: int = 100) -> int:
    """The foe's roll to hit and the hero's Parry or Dodge, as one number."""
    return _within_bounds(hero, 100 - foe_hit * (1 - odds_of(weapon.defence)) * blows / 100)


def _attacks(hero: Hero, foe_hit: int) -> list[Tactic]:
    best, *others = hero.weapons

    def plain(weapon: Weapon) -> Tactic:
        name = weapon.attack.name
        return Tactic(
            kind="attack",
            text=f"Cast {name}" if weapon.verb == "Cast" else f"{weapon.verb}: {name}",
            number=weapon.attack.hit,
            damage=weapon.attack.damage,
            avoid=_avoid(hero, weapon, foe_hit),
            once=weapon.once,
        )

    def changed(kind: str, text: str, stance: Stance) -> Tactic:
        number = _within_bounds(hero, best.attack.hit * stance.hits / 100)
        avoid = _avoid(hero, best, foe_hit, stance.blows)
        return plain(best).model_copy(
            update={"kind": kind, "text": text, "number": number, "avoid": avoid}
        )

    kept = [plain(best)]
    press = changed("press", _BOLDLY[best.verb], hero.rules.press)
    for tactic in (
        *([press] if kept[0].avoid - press.avoid >= _LEAST_PRICE else []),
        changed("guard", _WARILY[best.verb], hero.rules.guard),
        *map(plain, others),
    ):
        if not any(_is_worse(tactic, other) for other in kept):
            kept.append(tactic)
    return kept


def _tactics(
    hero: Hero, written: passages.Fight, tell: Callable[[str], str], foe_hit: int
) -> Iterator[Tactic]:
    attacks = _attacks(hero, foe_hit)
    exposed = _avoid(hero, hero.weapons[0], foe_hit, hero.rules.press.blows)
    yield from attacks
    for kind, trick in (("ground", written.ground), ("talk", written.talk)):
        if trick:
            roll = hero.roll(trick.test, trick.difficulty)
            yield Tactic(
                kind=kind,
                text=f"{tell(trick.text).rstrip('.')} ({roll.skill})",
                number=roll.number,
                avoid=attacks[0].avoid if kind == "talk" else exposed,
                once=True,
            )
    if written.fled:
        yield Tactic(kind="run", text="Run", avoid=exposed)


def bound_fight(hero: Hero, written: passages.Fight, tell: Callable[[str], str]) -> Fight:
    """A better fighter is left with better odds, though not by all that they are better."""
    content, rules, best = hero.content, hero.rules, hero.weapons[0].attack
    danger, foe = rules.dangers[written.danger], foe_stats(content, written.foe)
    held = (foe.melee or [foe.fists])[0]
    hit = foe.chance(held.weapon.skill, 0, 0, held.when).base + rules.aim
    at_a_distance = [one for one in hero.weapons if one.verb != "Strike" and written.opening]
    opening = max(at_a_distance, key=lambda one: one.merit, default=None)

    habit = rules.habits[written.habit] if written.habit else Habit()

    def at(strength: int, boxes: int) -> Fight:
        chance = min(_MOST_FOE_HIT, max(rules.least_number, hit + _HIT_FOR_A_STRENGTH * strength))
        # A foe whose one blow would nearly kill is made to land more of them instead.
        plus = max(0, (held.damage or 0) + strength)
        too_much = max(0, plus - hero.sheet.thresholds[0] - _MOST_OVER_THRESHOLD)
        chance += _HIT_FOR_DAMAGE * too_much
        # However tough the foe, most of the hero's blows must count for something.
        toughest = best.damage.plus + best.damage.count + 1
        threshold = max(1, min(toughest, foe.damage_threshold(0) + strength // 2))
        fight = Fight(
            name=tell(written.name),
            thresholds=tuple(secondary.track(content.rules, threshold))[:boxes],
            damage=Formula(1, content.rules.fury_die, plus - too_much),
            moves=passages.Moves(**{move: tell(text) for move, text in written.moves}),
            habit=habit.model_copy(update={"hurt_at": max(1, min(habit.hurt_at, boxes - 1))}),
            tell=tell(written.tell),
            opening=opening.attack if opening else None,
            tactics=tuple(_tactics(hero, written, tell, chance)),
            helped_by=written.helped_by,
            slow=written.slow or "",
            spares=written.spares,
        )
        return fight.model_copy(update={"odds": fight_odds(content, fight, hero.sheet.thresholds)})

    skill = max(-_MOST_ODDS_FOR_SKILL, min(_MOST_ODDS_FOR_SKILL, (best.hit - _ORDINARY_HIT) // 2))
    wanted = min(97, danger.odds + skill + rules.fame.odds * hero.fame) / 100

    def fitted(boxes: int) -> Fight:
        low, high, tried = _STRENGTHS[0], _STRENGTHS[-1], []
        while low <= high:
            strength = (low + high) // 2
            tried.append(at(strength, boxes))
            low, high = (strength + 1, high) if tried[-1].odds > wanted else (low, strength - 1)
        return min(tried, key=lambda fight: abs(fight.odds - wanted))

    # A foe who could match the hero only by never missing is made to last longer instead.
    fight = fitted(danger.boxes)
    return fight if fight.tactics[0].avoid >= _LEAST_AVOID else fitted(danger.boxes + 1)
