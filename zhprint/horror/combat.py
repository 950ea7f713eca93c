"""Blows, shots and injuries, and a combat from its first turn to its losers' fate."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Literal

from zhprint.core.errors import UserError
from zhprint.horror.night import Night, Person, When, check
from zhprint.horror.sanity import run_away, terror_round

Side = Literal["attackers", "defenders"]


def majors(who: Person) -> int:
    return sum(card.severity == "major" for card in who.injuries)


def injure(night: Night, who: Person) -> None:
    """A creature with `stops_after` counts its injuries, and draws no card."""
    who.wounds += 1
    if who.stops_after:
        stopped = who.wounds >= who.stops_after
    else:
        who.injuries.append(card := night.injuries.draw(night.dice, who.injuries))
        night.tell("injury", who, card=card.name, severity=card.severity)
        stopped = card.severity == "major" and majors(who) >= night.rules.majors_to_go_out
    if stopped:
        who.out = True
        night.tell("out", who)


def strike(night: Night, attacker: Person, target: Person, when: When = ()) -> None:
    when = {*when, "combat"}
    if check(night, attacker, "Fighting", when=when):
        if not check(night, target, "Constitution", when=when):
            injure(night, target)


def shoot(night: Night, attacker: Person, target: Person, when: When = ()) -> None:
    if check(night, attacker, "Crack Shot", when={*when, "combat"}):
        injure(night, target)


def attack_stat(who: Person) -> str:
    """Whoever can shoot does."""
    return "Crack Shot" if "Crack Shot" in who.stats else "Fighting"


def _in_it(side: Sequence[Person]) -> list[Person]:
    return [who for who in side if not who.out and not who.running]


def combat(
    night: Night,
    attackers: Sequence[Person],
    defenders: Sequence[Person],
    *,
    when: When = (),
    captures: bool = False,
    terror_modifier: int = 0,
    runs: Callable[[Person], bool] = lambda who: False,
) -> Side | None:
    """The winners, if any. The sides take turns, and `runs` is asked before each one."""
    if not attackers or not defenders:
        raise UserError("A combat needs someone on each side.")
    order = [who for pair in zip_longest(attackers, defenders) for who in pair if who]
    for who in order * night.rules.longest_combat:
        if not (_in_it(attackers) and _in_it(defenders)):
            break
        if _in_it([who]):
            foes = _in_it(defenders if who in attackers else attackers)
            if runs(who):
                run_away(night, who)
                continue
            terror_round(night, who, terror_modifier, {*when, "combat"})
            if _in_it([who]):
                attack = strike if attack_stat(who) == "Fighting" else shoot
                attack(night, who, foes[0], when)
    if bool(_in_it(attackers)) == bool(_in_it(defenders)):
        return None
    for loser in defenders if _in_it(attackers) else attackers:
        if loser.out and not loser.mad:
            loser.fate = "captured" if captures else "killed"
            night.tell(loser.fate, loser)
    return "attackers" if _in_it(attackers) else "defenders"
