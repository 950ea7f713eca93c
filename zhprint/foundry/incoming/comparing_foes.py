"""An imported foe's numbers beside Foundry's: those to keep, and those to speak of."""

from typing import Any

from zhprint.core.text import listed
from zhprint.foundry import figures
from zhprint.foundry.incoming import goods
from zhprint.foundry.incoming.foes import SECONDARY, ImportedFoe
from zhprint.foundry.incoming.names import find
from zhprint.foundry.incoming.numbers import HouseRules
from zhprint.foundry.text import without_slots
from zhprint.zweihander.character.chances import Chance, skill_chance, total_chance
from zhprint.zweihander.character.grips import dodge_chance, grips, melee_grip, parry_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.foes import foe_stats


def _figures(read: ImportedFoe) -> dict[str, int]:
    found = {}
    for key, figure in figures.FIGURES.items():
        plain = figure.base + read.bonuses[figure.attribute]
        plain += read.armour if key == "damageThreshold" else 0
        found[key] = (
            read.actor.number(f"{SECONDARY}.{key}", default=plain) if read.manual else plain
        )
    return found


def _defences(read: ImportedFoe, profile: Profile) -> list[tuple[str, int, int]]:
    """Each with Foundry's chance and ours, if Foundry's was typed in."""
    chances: dict[str, Chance | None] = {
        "Parry": parry_chance(profile, melee_grip(grips(profile))),
        "Dodge": dodge_chance(profile),
    }
    return [
        (
            name,
            read.actor.number(f"{SECONDARY}.{name.lower()}", high=999),
            chance.total()
            if chance and not profile.effects.has("forbid defence", value=name)
            else 0,
        )
        for name, chance in chances.items()
        if read.manual and read.actor.value(f"{SECONDARY}.{name.lower()}") is not None
    ]


def _chances(read: ImportedFoe) -> dict[str, int]:
    found, ranks = {}, read.skills()
    for item in read.actor.of("skill"):
        if skill := find(read.content.skills, item.name):
            per_rank = item.number("bonusPerRank", default=figures.RANK_VALUE)
            base = read.scores[skill.attribute] + ranks.get(skill.name, 0) * per_rank
            found[skill.name] = total_chance(base)
    return found


def _follow_weapons(read: ImportedFoe, house: HouseRules, profile: Profile) -> None:
    actor = read.actor
    dice: dict[str, int] = {}
    size = actor.number("details.size", default=1, high=9) if actor.kind == "creature" else 1
    attacks = {weapon.name: weapon for weapon in profile.natural_weapons}
    for name, item in read.weapons.items():
        weapon = attacks.get(name) or profile.content.weapons[name]
        total = goods.damage_of(item).total(read.bonuses)
        more = goods.follow_damage(house, profile, weapon, item, total, size - 1)
        dice |= {} if more is None else {name: more}
    shared = min(dice.values(), default=max(0, size - 1) - profile.effects.total("dice fury"))
    house.add("Fury Dice", "fury", shared, "dice")
    for name in (name for name, more in dice.items() if more != shared):
        read.weapons[name].say("it rolls no more dice here than its other attacks.")


def house_rules(read: ImportedFoe, content: Content) -> HouseRules:
    profile, house = foe_stats(content, read.name).profile, HouseRules()
    theirs = _figures(read)
    for key, ours in figures.foe_figures(profile).items():
        figure = figures.FIGURES[key]
        house.add(figure.label, figure.target, theirs[key] - ours)
    house.follow_settings(read.actor, read.changes, profile)
    _follow_weapons(read, house, profile)
    for name, chance, ours in _defences(read, profile):
        if ours and not chance:
            house.effects.append({"forbid": "defence", "value": name})
            house.words.append(f"no {name}")
    for name, chance in _chances(read).items():
        ours = skill_chance(profile, name).total()
        if ours > chance and profile.ranks.get(name):
            house.add(name, "test", chance - ours, skills=[name])
    return house


def name_differences(read: ImportedFoe, content: Content) -> None:
    """Names each number that the finished foe does not share with Foundry's."""
    profile, actor = foe_stats(content, read.name).profile, read.actor
    if left := house_rules(read, content).words:
        actor.say(f"Not carried: {listed(left)}.")
    pairs: list[tuple[str, Any, int]] = [*_defences(read, profile)]
    pairs += [(name, n, skill_chance(profile, name).total()) for name, n in _chances(read).items()]
    if differ := [
        f"{name} {ours} (not {theirs})" for name, theirs, ours in pairs if ours != theirs
    ]:
        actor.say(f"By the rules, from its skills and gear: {listed(differ)}.")
    quiet = [one.name for one in profile.abilities if not one.effects]
    if quiet := [name for name in quiet if not name.startswith(without_slots(actor.name))]:
        actor.say(f"Printed, but not simulated: {listed(quiet)}.")
    read.changes.name_the_rest()
