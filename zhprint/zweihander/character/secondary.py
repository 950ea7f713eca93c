"""Creation steps 11 to 17: thresholds, load, Initiative and Movement.

They are always computed, so steps 36 and 38 have nothing to go back and adjust.
"""

from typing import NamedTuple, cast

from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.gear import Weapon
from zhprint.zweihander.content.rules import Rules


class HarmBand(NamedTuple):
    """Harm from `low` to `high` moves a track by `steps`. The last band has no top, and ends it."""

    low: int
    high: int | None
    steps: int


def track(rules: Rules, threshold: int) -> list[int]:
    """The four numbers on a sheet, each of which must be exceeded."""
    return [threshold + step for step in rules.damage_steps]


def steps_for(rules: Rules, harm: int, threshold: int) -> int:
    """How many of the track's numbers the harm exceeds. All of them ends the track."""
    over = harm - threshold
    return sum(over > step for step in rules.damage_steps)


def bands(rules: Rules, threshold: int) -> list[HarmBand]:
    numbers = track(rules, threshold)
    highs: list[int | None] = [*numbers[1:], None]
    return [
        HarmBand(number + 1, high, steps)
        for steps, (number, high) in enumerate(zip(numbers, highs, strict=True), 1)
    ]


def best_bonus(profile: Profile, usual: Attribute, key: str, when: int = 0) -> int:
    """An attribute's bonus, or another's that an ability lets stand in."""
    others = profile.effects.values(key, when | profile.standing)
    return max(profile.bonuses[cast(Attribute, name)] for name in (usual, *others))


def _added(profile: Profile, target: str, when: int) -> int:
    return profile.effects.total(f"add {target}", when | profile.standing)


def peril_threshold(profile: Profile, when: int = 0) -> int:
    bonus = best_bonus(profile, "willpower", "use peril_threshold_bonus")
    added = _added(profile, "peril_threshold", when)
    return profile.content.rules.peril_base + bonus + added


def armor_threshold(profile: Profile) -> int:
    if profile.effects.has("forbid armor_protection"):
        return 0
    return max(0, profile.suit.threshold + profile.effects.total("add armor"))


def damage_threshold(profile: Profile, when: int = 0) -> int:
    bonus = best_bonus(profile, "brawn", "use damage_threshold_bonus")
    return max(0, bonus + armor_threshold(profile) + _added(profile, "damage_threshold", when))


def encumbrance_limit(profile: Profile) -> int:
    added = _added(profile, "encumbrance_limit", 0)
    return profile.content.rules.encumbrance_base + profile.bonuses["brawn"] + added


def initiative(profile: Profile, when: int = 0) -> int:
    """Before overage."""
    added = _added(profile, "initiative", when)
    return max(0, profile.content.rules.initiative_base + profile.bonuses["perception"] + added)


def movement(profile: Profile, when: int = 0) -> int:
    """Before overage."""
    bonus = best_bonus(profile, "agility", "use movement_bonus")
    added = _added(profile, "movement", when)
    return max(0, profile.content.rules.movement_base + bonus + added)


def rebuilt_weapon(profile: Profile) -> Weapon | None:
    """The heaviest two-handed weapon of someone who can make it one-handed."""
    if not profile.effects.has("grant rebuilt_weapon"):
        return None
    weapons = (profile.content.weapons[item.name] for item in profile.weapons)
    two_handed = [weapon for weapon in weapons if weapon.hands == "two"]
    return max(two_handed, key=lambda weapon: weapon.encumbrance, default=None)


def load(profile: Profile) -> int:
    content, rebuilt = profile.content, rebuilt_weapon(profile)
    total = sum(content.weapons[item.name].encumbrance * item.quantity for item in profile.weapons)
    if rebuilt:
        total -= rebuilt.encumbrance - content.rules.rebuilt_encumbrance
    if not profile.effects.has("grant weightless_armor"):
        total += profile.suit.encumbrance
    if profile.shield:
        total += profile.shield.encumbrance
    small_items = sum(item.quantity for item in profile.trappings)
    return total + small_items // content.rules.small_items_per_encumbrance


def overage(profile: Profile) -> int:
    """What the load takes off both Initiative and Movement."""
    over = max(0, load(profile) - encumbrance_limit(profile))
    tolerance = profile.effects.total("grant overage_tolerance")
    if tolerance and over <= tolerance * min(initiative(profile), movement(profile)):
        return 0
    return over


def focus_limit(profile: Profile) -> int:
    return profile.bonuses["intelligence"] + profile.effects.total("add focus_limit")


def least_damage(profile: Profile) -> int:
    """The step of the Damage track beyond which they never heal."""
    return max((effect.amount for effect in profile.effects.find("set least_damage")), default=0)


def fate_for_order(profile: Profile) -> int:
    """The Fate Points that a full track of Order Ranks earns."""
    return 1 + profile.effects.total("add order_fate")
