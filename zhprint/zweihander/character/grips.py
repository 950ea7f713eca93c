"""A weapon in one character's hands: its qualities, damage and reach, and the Parry it allows."""

from collections.abc import Iterable
from dataclasses import dataclass

from zhprint.zweihander.character.chances import CASTING_SKILL, Chance, best_chance, skill_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.secondary import best_bonus, rebuilt_weapon
from zhprint.zweihander.content.effects import WHEN, Attribute
from zhprint.zweihander.content.gear import Gear, Shield, Weapon

DODGE_SKILL = "Coordination"


@dataclass(frozen=True, slots=True, eq=False)
class Grip:
    weapon: Weapon
    qualities: frozenset[str]
    both_hands: bool
    off_hand: Gear | None
    when: int
    """The circumstances that this grip makes true."""
    damage: int | None
    """Added to the Fury Dice. None for a weapon that deals no damage."""
    reach: int
    """In yards: Short Distance for a ranged weapon, and 0 for one that must be engaged."""
    explodes_on: frozenset[int]
    load: int
    """The AP to load it, before anything that changes the cost of the Load action."""

    @property
    def shield(self) -> Shield | None:
        return self.off_hand if isinstance(self.off_hand, Shield) else None


def needs_both_hands(profile: Profile, weapon: Weapon) -> bool:
    if weapon.hands != "two" or weapon is rebuilt_weapon(profile):
        return False
    return weapon.ranged or not profile.effects.has("grant one_handed_grip")


def can_wield(profile: Profile, weapon: Weapon) -> bool:
    effects = profile.effects
    if effects.has("forbid weapons") and weapon not in profile.natural_weapons:
        return False
    if weapon.ranged and effects.has("forbid ranged_weapons"):
        return False
    if any(weapon.encumbrance >= heavy.amount for heavy in effects.find("forbid heavy_weapons")):
        return False
    return not (effects.has("forbid two_handed_weapons") and needs_both_hands(profile, weapon))


def _hands(profile: Profile, weapon: Weapon) -> tuple[bool, Gear | None]:
    """Whether both hands are on the weapon and, if not, the best thing for the other."""
    effects = profile.effects
    if needs_both_hands(profile, weapon):
        return True, None
    if profile.shield and not effects.has("forbid shields"):
        return False, profile.shield
    if weapon.ranged or weapon in profile.natural_weapons:
        return False, None
    if "Adaptable" in weapon.qualities and not (
        effects.has("grant one_handed_grip") or effects.has("forbid two_handed_weapons")
    ):
        return True, None
    spares = [
        other
        for item in profile.weapons
        if (other := profile.content.weapons[item.name]) is not weapon or item.quantity > 1
        if not other.ranged and other.hands != "two" and other.family != "brawling"
    ]
    return False, max(spares, key=lambda other: "Light" in other.qualities, default=None)


def _circumstances(profile: Profile, weapon: Weapon, both_hands: bool, off: Gear | None) -> int:
    adapted = both_hands or profile.effects.has("grant one_handed_grip")
    facts = {
        "ranged" if weapon.ranged else "melee": True,
        weapon.family: True,
        **{quality.lower(): True for quality in weapon.qualities},
        "adaptable": "Adaptable" in weapon.qualities and adapted,
        "martial": profile.content.skills[weapon.skill].special,
        "conjured": weapon.skill == CASTING_SKILL,
        "strangling": weapon.strangling,
        "two_handed": both_hands,
        "shield": isinstance(off, Shield),
        "paired_weapons": isinstance(off, Weapon),
    }
    return sum(WHEN[name] for name, holds in facts.items() if holds and name in WHEN)


def grip(profile: Profile, weapon: Weapon) -> Grip:
    effects, numbers = profile.effects, profile.content.qualities
    both_hands, off_hand = _hands(profile, weapon)
    when = profile.standing | _circumstances(profile, weapon, both_hands, off_hand)
    lost = effects.values("forbid quality", when)
    qualities = frozenset({*weapon.qualities, *effects.values("grant quality", when)} - {*lost})
    when &= ~sum(WHEN.get(quality.lower(), 0) for quality in lost)

    usual: Attribute = "combat"
    if when & WHEN["conjured"]:
        usual = "willpower"
    elif "Finesse" in qualities:
        usual = "agility"
    elif "Pummeling" in qualities:
        usual = "brawn"
    damage = best_bonus(profile, usual, "use damage_bonus", when)
    damage += effects.total("add damage", when, value=weapon.name)
    if when & WHEN["adaptable"]:
        damage += numbers["Adaptable"].amount
    if off_hand and "Light" in off_hand.qualities and not weapon.ranged:
        damage += numbers["Light"].amount

    reach = numbers["Reach"].amount if "Reach" in qualities else 0
    if weapon.distance is not None:
        reach = weapon.distance + profile.bonuses["perception"] + effects.total("add distance")
        reach = max(1, reach)

    explodes_on = {profile.content.rules.fury_die}
    explodes_on |= {effect.amount for effect in effects.find("grant explode_on", when)}
    if "Gunpowder" in qualities:
        explodes_on.add(numbers["Gunpowder"].amount)
    return Grip(
        weapon,
        qualities,
        both_hands,
        off_hand,
        when,
        None if "Ineffective" in qualities else damage,
        reach,
        frozenset(explodes_on),
        min([weapon.load, *(effect.amount for effect in effects.find("set load", when))]),
    )


def weapon_merit(profile: Profile, held: Grip) -> float:
    """A rough measure of a weapon's use to this character, for putting the best first."""
    if held.damage is None:
        return 0.0
    chance = skill_chance(profile, held.weapon.skill, when=held.when).worth
    edge = sum(q in held.qualities for q in ("Fast", "Vicious", "Gunpowder"))
    edge -= sum(q in held.qualities for q in ("Slow", "Weak", "Pummeling", "Throwing"))
    return chance * (held.damage + 4 + 0.6 * edge) / (1 + 0.2 * max(0, held.load - 1))


def grips(profile: Profile) -> list[Grip]:
    """Every weapon they can wield, best first. Bare hands count where they are worth listing."""
    weapons = [profile.content.weapons[item.name] for item in profile.weapons]
    weapons += profile.natural_weapons
    held = [grip(profile, weapon) for weapon in weapons if can_wield(profile, weapon)]
    fists = grip(profile, profile.content.weapons[profile.content.rules.unarmed])
    armed = any(not one.weapon.ranged and one.damage is not None for one in held)
    if "Pummeling" not in fists.qualities and fists.weapon not in weapons:
        held.append(fists)  # a trained boxer's fists rank with any weapon
        armed = True
    return sorted(held, key=lambda one: -weapon_merit(profile, one)) + ([] if armed else [fists])


def melee_grip(held: Iterable[Grip]) -> Grip:
    return next(one for one in held if not one.weapon.ranged)


def parry_chance(
    profile: Profile,
    held: Grip,
    *,
    ignored_ranks: int = 0,
    when: int = 0,
) -> Chance:
    """The melee skill of what they hold, or a skill that an ability lets stand in."""
    content, effects, when = profile.content, profile.effects, when | held.when
    guarded = "Defensive" in held.qualities or (
        held.off_hand is not None and "Defensive" in held.off_hand.qualities
    )
    modifier = content.qualities["Defensive"].amount if guarded else 0
    simple = content.weapons[content.rules.unarmed].skill
    skills = [simple] if held.weapon.ranged else [held.weapon.skill]
    skills += [simple] if held.shield else []
    chances = [
        skill_chance(profile, s, modifier=modifier, ignored_ranks=ignored_ranks, when=when)
        for s in (*skills, *effects.values("use parry_skill", when))
    ]
    if "succeed" in effects.values("flip parry", when | WHEN["melee"]):
        chances = [c._replace(helped=c.helped or c.skill.attribute == "combat") for c in chances]
    return best_chance(chances)


def dodge_chance(profile: Profile, *, ignored_ranks: int = 0, when: int = 0) -> Chance | None:
    """None when Heavy armour leaves no skill to Dodge with."""
    effects, qualities = profile.effects, profile.suit.qualities
    skills = effects.values("use dodge_skill", when)
    if "Heavy" not in qualities or effects.has("grant dodge_in_heavy_armor"):
        skills.insert(0, DODGE_SKILL)
    modifier = profile.content.qualities["Natural"].amount if "Natural" in qualities else 0
    chances = [
        skill_chance(profile, s, modifier=modifier, ignored_ranks=ignored_ranks, when=when)
        for s in skills
    ]
    return best_chance(chances) if chances else None
