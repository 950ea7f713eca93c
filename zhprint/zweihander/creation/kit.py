"""Step 9: the archetype's kit, and the choices within it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

from zhprint.zweihander.character.grips import can_wield, grip, grips, melee_grip, weapon_merit
from zhprint.zweihander.character.model import Advance, Character, chart
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.secondary import overage
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.creation.draft import Draft


@dataclass(frozen=True)
class Outfit:
    """Everything a character owns, under the names that a save gives it."""

    weapons: tuple[Item, ...] = ()
    armor: str | None = None
    shield: str | None = None
    trappings: tuple[Item, ...] = ()
    stowed: tuple[Item, ...] = ()
    pennies: int = 0

    @classmethod
    def of(cls, character: Character) -> "Outfit":
        return cls(**{field.name: getattr(character, field.name) for field in fields(cls)})

    def on(self, profile: Profile) -> Profile:
        content = profile.content
        return profile.carrying(
            self.weapons,
            content.armor[self.armor] if self.armor else None,
            content.shields[self.shield] if self.shield else None,
            self.trappings,
        )


def armor_is_a_gain(profile: Profile, name: str) -> bool:
    """Not for someone whose abilities forbid it, or who is as tough without it."""
    bare = profile.effects.total("add damage_threshold", profile.standing)
    return not profile.effects.has("forbid armor") and profile.content.armor[name].threshold > bare


def _usable(profile: Profile, name: str) -> bool:
    """A weapon whose skill they lack, and can only flip to fail, is dead weight."""
    weapon = profile.content.weapons[name]
    trained = weapon.skill in profile.ranks or not profile.content.skills[weapon.skill].special
    return trained and can_wield(Outfit((Item(name=name),)).on(profile), weapon)


def _allowed(draft: Draft, items: Iterable[Item]) -> Iterable[Item]:
    for item in items:
        trapping = draft.content.trappings.get(item.name)
        if trapping is None or trapping.suits(draft.excluded):
            yield item
        elif trapping.instead:
            yield Item(name=trapping.instead, quantity=item.quantity)


def pack_kit(draft: Draft, profile: Profile, weapon: str, clothing: Iterable[str] = ()) -> Outfit:
    """The kit with this weapon choice. What its owner cannot or should not use is stowed."""
    content = draft.content
    archetype = content.archetypes[draft["archetype"]]
    option = next((o for o in archetype.weapon_choice if o[0].name == weapon), ())
    in_kit = {item.name for item in archetype.kit}
    needed = [n for n in dict.fromkeys(profile.effects.values("grant trapping")) if n not in in_kit]
    extras = [Item(name=name) for name in (*clothing, *needed)]
    useless = bool(option) and "weapon" not in draft.pins and not _usable(profile, weapon)
    weapons, trappings, armor, shield = [], [], None, None
    stowed = list(option) if useless else []
    for item in _allowed(draft, (*archetype.kit, *(() if useless else option), *extras)):
        if item.name in content.trappings:
            trappings.append(item)
        elif item.name in content.weapons:
            weapons.append(item)
        elif item.name in content.armor and armor_is_a_gain(profile, item.name):
            armor = item.name
        elif item.name in content.shields and not profile.effects.has("forbid shields"):
            shield = item.name
        else:
            stowed.append(item)
    return Outfit(tuple(weapons), armor, shield, tuple(trappings), tuple(stowed))


def lightened(outfit: Outfit, profile: Profile, keep: str) -> Outfit:
    """Stow spare arms, least useful first, until there is no overage."""
    while overage(laden := outfit.on(profile)):
        held = grips(laden)
        needed = {keep, held[0].weapon.name, melee_grip(held).weapon.name}
        carried = {item.name: item for item in outfit.weapons}
        spares = [carried[n] for one in held if (n := one.weapon.name) in carried.keys() - needed]
        if spares:
            weapons = tuple(item for item in outfit.weapons if item is not spares[-1])
            outfit = replace(outfit, weapons=weapons, stowed=(*outfit.stowed, spares[-1]))
        elif outfit.shield and held[0].both_hands:
            outfit = replace(outfit, shield=None, stowed=(*outfit.stowed, Item(name=outfit.shield)))
        else:
            break
    return outfit


def weapon_ranks(draft: Draft) -> list[Advance]:
    """The chart's ranks in weapon skills."""
    skills = draft.content.skills
    offers = chart(draft.profession)
    return [a for a in offers if a.kind == "skill" and skills[a.name].attribute == "combat"]


def at_their_best(draft: Draft) -> Profile:
    """With every advance bought that helps to use a weapon, or to carry it."""
    brawn = [advance for advance in chart(draft.profession) if advance.name == "Brawn"]
    return draft.profile([*weapon_ranks(draft), *brawn])


def weapon_choice(draft: Draft) -> str:
    """A weapon they can carry, use and be trained in; among those, usually the better."""
    content, dice, profession = draft.content, draft.stream("weapon"), draft.profession
    profile = at_their_best(draft)  # spending then buys the advances that it needs
    fighter = draft["archetype"] in content.judgement.fighters
    knacks = [e.when for talent in profession.talents for e in content.talents[talent].effects]

    def merit(name: str) -> tuple[float, ...]:
        weapon, luck = content.weapons[name], dice.fraction()
        packed = pack_kit(draft, profile, name)
        outfit = lightened(packed, profile, name)
        laden, trained = outfit.on(profile), weapon.skill in profile.ranks
        appeal = weapon_merit(laden, grip(laden, weapon)) + 2.5 * luck
        if weapon.ranged and trained:
            appeal += 0.8
        if weapon.strangling and ("strangling",) in knacks:
            appeal += 3
        appeal -= 0.5 * (len(outfit.stowed) - len(packed.stowed))
        if not _usable(profile, name):
            return -overage(laden), False, False, -weapon.encumbrance
        return -overage(laden), True, trained or not fighter, appeal

    options = content.archetypes[draft["archetype"]].weapon_choice
    return max((option[0].name for option in options), key=merit)


def clothing(draft: Draft) -> tuple[str, ...]:
    dice = draft.stream("clothing")
    choices = draft.content.archetypes[draft["archetype"]].choices
    return tuple(dice.pick(options).name for options in choices)
