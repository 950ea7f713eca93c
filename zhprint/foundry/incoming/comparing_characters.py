"""An imported character's numbers beside Foundry's: those to keep, and those to speak of."""

from collections.abc import Iterator

from zhprint.core.text import counted, listed
from zhprint.foundry import figures
from zhprint.foundry.incoming import goods
from zhprint.foundry.incoming.characters import ImportedCharacter
from zhprint.foundry.incoming.names import find
from zhprint.foundry.incoming.numbers import HouseRules
from zhprint.foundry.incoming.records import Actor, Document
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance, total_chance
from zhprint.zweihander.character.model import MOST_PENNIES
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.gear import MOST_OF_AN_ITEM
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Skill

_SMALL_ITEMS_TO_A_POINT = 9
_COINS_TO_A_POINT = 1000
_MOST_SKILLS_NAMED = 4


def _skills(content: Content, actor: Actor) -> Iterator[tuple[Skill, Document]]:
    for item in actor.of("skill"):
        if skill := find(content.skills, item.name):
            yield skill, item


def _follow_skills(house: HouseRules, actor: Actor, profile: Profile) -> None:
    for skill, item in _skills(profile.content, actor):
        per_rank = item.number("bonusPerRank", default=figures.RANK_VALUE)
        if per_rank != figures.RANK_VALUE and profile.ranks.get(skill.name):
            more = per_rank - figures.rank_value(profile, skill.name)
            house.add(f"a rank in {skill.name}", "rank_value", more, skills=[skill.name])
        typed = item.text("associatedPrimaryAttribute").lower()
        usual = (skill.attribute, *profile.effects.values("use attribute", profile.standing, skill))
        if typed in ATTRIBUTES and typed not in (
            *usual,
            figures.tested_attribute(profile, skill.name),
        ):
            house.effects.append({"use": "attribute", "value": typed, "skills": [skill.name]})
            house.words.append(f"{skill.name} uses {typed.title()} if that is better")


def house_rules(read: ImportedCharacter, content: Content) -> HouseRules:
    """A number that its player has changed is kept. Foundry applies no traits, so one that they
    have left alone is worked out by the rules."""
    actor, profile, house = read.actor, profile_of(content, read.character), HouseRules()
    for key, (theirs, changed) in read.figures.items():
        figure = figures.FIGURES[key]
        if changed:
            house.add(figure.label, figure.target, theirs - figure.ours(profile))
    house.follow_settings(actor, read.changes, profile)
    _follow_skills(house, actor, profile)
    if ranks := actor.settings.number("permanentChaosRanks"):
        more = ranks - profile.effects.total("add chaos_ranks")
        house.add("permanent Chaos Ranks", "chaos_ranks", more)
    for name, item in read.weapons.items():
        weapon, damage = content.weapons[name], goods.damage_of(item)
        total = None if damage.is_usual(weapon) else damage.total(read.bonuses)
        if (goods.follow_damage(house, profile, weapon, item, total) or 0) > 0:
            item.say(f"its {damage.dice} dice of damage are not carried.")
    return house


def _load(actor: Actor) -> int:
    heavy = small = 0
    for item in actor.of("weapon", "armor", "trapping"):
        if not item.is_set("carried", default=True):
            continue
        if weight := item.number("encumbrance"):
            heavy += weight * item.number("quantity", default=1, high=MOST_OF_AN_ITEM)
        else:
            small += item.number("quantity", high=MOST_OF_AN_ITEM)
    purse = actor.part("currency", "coinage")
    coins = sum(purse.number(key, high=MOST_PENNIES) for key in purse.data)
    return heavy + small // _SMALL_ITEMS_TO_A_POINT + coins // _COINS_TO_A_POINT


def _other_chances(actor: Actor, profile: Profile) -> list[str]:
    found = []
    for skill, item in _skills(profile.content, actor):
        typed = item.text("associatedPrimaryAttribute").lower()
        score = profile.attributes[next((a for a in ATTRIBUTES if a == typed), skill.attribute)]
        per_rank = item.number("bonusPerRank", default=figures.RANK_VALUE)
        theirs = total_chance(score + per_rank * profile.ranks.get(skill.name, 0))
        if (ours := skill_chance(profile, skill.name).total()) != theirs:
            found.append(f"{skill.name} {ours} (not {theirs})")
    if rest := found[_MOST_SKILLS_NAMED:]:
        return [*found[:_MOST_SKILLS_NAMED], counted(len(rest), "more skill")]
    return found


def name_differences(read: ImportedCharacter, content: Content) -> None:
    actor, profile = read.actor, profile_of(content, read.character)
    if left := house_rules(read, content).words:
        actor.say(f"Not carried: {listed(left)}.")
    differ = [
        f"{figure.label} {figure.ours(profile)} (not {read.figures[key][0]})"
        for key, figure in figures.FIGURES.items()
        if figure.ours(profile) != read.figures[key][0]
    ]
    if differ := differ + _other_chances(actor, profile):
        actor.say(f"With traits counted, which Foundry leaves to you: {listed(differ)}.")
    if (load := secondary.load(profile)) != (theirs := _load(actor)):
        over = max(0, theirs - read.figures["encumbrance"][0])
        costs = f" It takes {secondary.overage(profile)} off Initiative and Movement, not {over}."
        actor.say(
            f"The load is {load}, not {theirs}: here every trapping is a small item, and known "
            f"gear has its usual weight.{costs if over != secondary.overage(profile) else ''}"
        )
    if quiet := [one.name for one in profile.abilities if one.source == "pack" and not one.effects]:
        actor.say(f"Printed, but not simulated: {listed(quiet)}.")
    read.changes.name_the_rest()
