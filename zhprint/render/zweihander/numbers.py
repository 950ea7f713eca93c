"""A character's numbers as pages show them: skills, tracks, weapons and defences."""

from dataclasses import dataclass
from itertools import groupby

from zhprint.core.text import counted
from zhprint.render.zweihander.wording import with_rules
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import Chance, skill_chance
from zhprint.zweihander.character.grips import Grip, dodge_chance, grips, melee_grip, parry_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Skill
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.engine import figures


@dataclass(frozen=True)
class SkillRow:
    name: str
    mark: str
    chance: str = ""
    ranks: int = 0
    imperiled: str = ""
    """The lower chance once Peril takes a rank away."""


@dataclass(frozen=True)
class WeaponRow:
    name: str
    hit: str
    damage: str
    reach: str
    notes: str


@dataclass(frozen=True)
class Fight:
    initiative: str
    movement: str
    parry: str
    parry_skill: str
    dodge: str
    dodge_skill: str
    load: str
    overage: int
    weapons: list[WeaponRow]


def chance_text(chance: Chance | None) -> str:
    return f"{chance.total()}{chance.mark}" if chance else "none"


def band_cells(rules: Rules, threshold: int, end: str) -> list[tuple[str, str]]:
    """Each band's range of harm, and what it does to the track."""
    return [
        (f"{band.low}–{band.high}", counted(band.steps, "step")) if band.high is not None
        else (f"{band.low}+", end)
        for band in secondary.bands(rules, threshold)
    ]  # fmt: skip


def track_text(rules: Rules, threshold: int, between: str = " / ") -> str:
    return between.join(map(str, secondary.track(rules, threshold)))


def _skill_row(profile: Profile, name: str) -> SkillRow:
    chance, ranks = skill_chance(profile, name), profile.ranks.get(name, 0)
    worst = skill_chance(profile, name, ignored_ranks=profile.content.rules.most_ranks)
    lower = str(worst.total()) if worst.base != chance.base else ""
    return SkillRow(name, chance.mark, str(chance.total()), ranks, lower)


def _blank_skill_row(skill: Skill) -> SkillRow:
    return SkillRow(skill.name, "†" if skill.special else "")


def skill_groups(content: Content, profile: Profile | None) -> list[tuple[str, list[SkillRow]]]:
    """All the skills under their attributes. Without a profile, names to write beside."""
    skills = sorted(content.skills, key=lambda skill: ATTRIBUTES.index(skill.attribute))
    return [
        (
            attribute,
            [_skill_row(profile, s.name) if profile else _blank_skill_row(s) for s in group],
        )
        for attribute, group in groupby(skills, key=lambda skill: skill.attribute)
    ]


def damage_text(profile: Profile, held: Grip, fury: int = 1) -> str:
    if held.damage is None:
        return "none"
    dice = figures.fury_dice(profile, held.when, fury)
    return f"{dice}d{profile.content.rules.fury_die}+{held.damage}"


def _weapon_notes(profile: Profile, held: Grip) -> str:
    content, weapon, notes = profile.content, held.weapon, []
    if weapon.load:
        notes.append(f"Reload {figures.ap_cost(profile, 'Load', held.load)} AP.")
    if held.both_hands:
        notes.append("Two hands.")
    elif held.off_hand and "Light" in held.off_hand.qualities and held.damage and not weapon.ranged:
        notes.append(f"{'Shield' if held.shield else held.off_hand.name} in off hand.")
    for name in sorted(held.qualities):
        # Adaptable is either counted already, or costs the off hand's own gain.
        if name != "Adaptable" or not (held.when & WHEN["adaptable"] or held.off_hand):
            quality = content.qualities[name]
            text = with_rules(content, quality.text, amount=quality.amount)
            notes.append(f"{text}◊" if quality.source == "own" else text)
    # Abilities name these qualities, so the sheet must say which weapons have them.
    asked = {
        w for a in profile.abilities for e in a.effects for ws in e.when for w in ws.split("|")
    }
    kinds = ("fast", "finesse", "brawling", "crushing", "pummeling", "weak", "martial")
    named = [kind for kind in kinds if kind in asked and held.when & WHEN[kind]]
    if named:
        notes.append(", ".join(named).capitalize() + ".")
    return " ".join(filter(None, notes))


def weapon_row(profile: Profile, held: Grip) -> WeaponRow:
    weapon = held.weapon
    quantity = sum(item.quantity for item in profile.weapons if item.name == weapon.name)
    reach = figures.easy_reach(profile, held)
    return WeaponRow(
        weapon.name + (f" ×{quantity}" if quantity > 1 else ""),
        chance_text(skill_chance(profile, weapon.skill, when=held.when)),
        damage_text(profile, held),
        f"{reach} yd" if reach else "melee",
        _weapon_notes(profile, held),
    )


def fight_numbers(profile: Profile) -> Fight:
    rules, held, overage = profile.content.rules, grips(profile), secondary.overage(profile)
    parry, dodge = parry_chance(profile, melee_grip(held)), dodge_chance(profile)
    dice = figures.initiative_dice(profile)
    return Fight(
        f"{dice}d{rules.initiative_die}+{figures.initiative_bonus(profile)}",
        f"{figures.pace(profile)} yd",
        chance_text(parry),
        parry.skill.name,
        chance_text(dodge),
        dodge.skill.name if dodge else "Heavy armour",
        f"{secondary.load(profile)} of {secondary.encumbrance_limit(profile)}",
        overage,
        [weapon_row(profile, one) for one in held],
    )
