"""Gear and coin for a made veteran, in keeping with how far they have come."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement.knacks import (
    knacks_of,
    knacks_served,
    wants_a_shield,
    wants_a_shot,
)
from zhprint.zweihander.character.grips import Grip, can_wield, grip, grips, weapon_merit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile, profile_of, spoils_a_career
from zhprint.zweihander.character.secondary import damage_threshold, overage
from zhprint.zweihander.content.effects import Effect
from zhprint.zweihander.content.gear import Armor, Item, Weapon
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.kit import Outfit

_WORTH_AN_UPGRADE = 1.1
_KEPT_IN_HAND = 0.1
_ON_A_WEAPON = 0.3
"""The most of their wealth that goes on one weapon, since armour matters more."""
_SHOTS = 9


def _is_fighter(profile: Profile) -> bool:
    melee = max(profile.ranks.get(skill, 0) for skill in ("Simple Melee", "Martial Melee"))
    return melee >= 2 and bool(profile.ranks.get("Martial Melee"))


def _suits(profile: Profile, suit: Armor) -> bool:
    """Not if it would spoil an ability or their spells, and Heavy only for those who stand and
    fight, since it takes away their Dodge."""
    if spoils_a_career(profile.abilities, suit):
        return False
    if profile.spells and not profile.effects.has("grant armored_casting"):
        return suit.threshold < profile.content.rules.hampering_armor
    return "Heavy" not in suit.qualities or _is_fighter(profile)


def _armor(profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    now = damage_threshold(outfit.on(profile))
    for suit in sorted(profile.content.armor, key=lambda s: (-s.threshold, s.encumbrance)):
        if suit.price <= outfit.pennies and _suits(profile, suit):
            offer = replace(outfit, armor=suit.name, pennies=outfit.pennies - suit.price)
            if damage_threshold(offer.on(profile)) > now:
                yield offer


def _for_sale(laden: Profile, ranged: bool, knacks: Sequence[Effect], pennies: int) -> list[Grip]:
    """What they are trained in and can spare the money for, and whatever a knack calls for."""
    content, offers = laden.content, []
    for weapon in map(content.weapons.__getitem__, content.judgement.veteran_weapons):
        trained = weapon.skill in laden.ranks
        usable = trained or (knacks and not content.skills[weapon.skill].special)
        if weapon.ranged != ranged or not usable or weapon.price > pennies:
            continue
        if can_wield(laden, weapon) and not (laden.spells and weapon.hands == "two"):
            held = grip(laden, weapon)
            if (trained and weapon.price <= pennies * _ON_A_WEAPON) or any(
                knacks_served(held, knacks)
            ):
                offers.append(held)
    return offers


def _in_place_of(outfit: Outfit, weapon: Weapon, sold: Weapon | None) -> Outfit:
    gone = (sold.name, sold.ammunition) if sold else ()
    shot = [Item(name=weapon.ammunition, quantity=_SHOTS)] if weapon.ammunition else []
    kept = [item for item in outfit.trappings if item.name not in (*gone, weapon.ammunition)]
    return replace(
        outfit,
        weapons=(Item(name=weapon.name), *(i for i in outfit.weapons if i.name not in gone)),
        trappings=(*kept, *shot),
        pennies=outfit.pennies - weapon.price,
    )


def _befits(laden: Profile, held: Grip) -> bool:
    return held.weapon.name in laden.content.judgement.veteran_weapons


def _bar(laden: Profile, held: Grip) -> float:
    """The merit that would replace it. A knight does not keep a kitchen knife on a fine point."""
    margin = _WORTH_AN_UPGRADE if _befits(laden, held) else 1 / _WORTH_AN_UPGRADE
    return margin * weapon_merit(laden, held)


def _weapons(
    profile: Profile, outfit: Outfit, ranged: bool, knacks: Sequence[Effect], dice: Dice
) -> Iterator[Outfit]:
    """Better ones for that job than they have, each in place of the old, best first. Serving a
    knack counts for more than any merit."""
    laden = outfit.on(profile)
    old = [one for one in grips(laden) if one.weapon.ranged == ranged]
    to_beat = max(((knacks_served(one, knacks), _bar(laden, one)) for one in old), default=((), 0))
    better = []
    for held in _for_sale(laden, ranged, knacks, outfit.pennies):
        serves, merit = knacks_served(held, knacks), weapon_merit(laden, held)
        if (serves, merit) > to_beat:
            # A little luck, so that every veteran does not carry the same sword.
            better.append((serves, merit * (1 + 0.35 * dice.fraction()), held.weapon))
    # A light blade is kept as a spare.
    sold = old[0].weapon if old and (ranged or old[0].weapon.encumbrance > 1) else None
    for *_, weapon in sorted(better, key=lambda offer: offer[:2], reverse=True):
        yield _in_place_of(outfit, weapon, sold)


def _something_to_shoot(profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    """The lightest that they are trained in, so that armour cannot crowd it out."""
    laden = outfit.on(profile)
    if not any(one.weapon.ranged and one.damage is not None for one in grips(laden)):
        offers = _for_sale(laden, True, (), outfit.pennies)
        for held in sorted(offers, key=lambda g: (g.weapon.encumbrance, -weapon_merit(laden, g))):
            yield _in_place_of(outfit, held.weapon, None)


def _shields(profile: Profile, outfit: Outfit, needed: bool) -> Iterator[Outfit]:
    if outfit.shield or profile.effects.has("forbid shields"):
        return
    if not needed and (profile.spells or not _is_fighter(profile)):
        return
    if not needed and grips(outfit.on(profile))[0].weapon.hands == "two":
        return
    # One that is needed is bought before armour, so it must leave room for that.
    for shield in sorted(
        profile.content.shields, key=lambda s: (needed and s.encumbrance, -s.price)
    ):
        if shield.price <= outfit.pennies:
            yield replace(outfit, shield=shield.name, pennies=outfit.pennies - shield.price)


def _spare_arms(laden: Profile, knacks: Sequence[Effect]) -> list[Item]:
    """All but the best for each job, least useful first."""
    held = sorted(
        grips(laden), key=lambda g: (knacks_served(g, knacks), _befits(laden, g)), reverse=True
    )
    armed = [one for one in held if one.damage is not None]
    best = {one.weapon.ranged: one.weapon.name for one in reversed(armed)}
    carried = {item.name: item for item in laden.weapons if item.name not in best.values()}
    return [carried[one.weapon.name] for one in reversed(held) if one.weapon.name in carried]


def _with_room(
    profile: Profile, outfit: Outfit, knacks: Sequence[Effect], burden: int
) -> Outfit | None:
    """With spare arms and then clutter left at their lodgings, as far as the load needs."""

    def without(items: Sequence[Item]) -> Outfit:
        return replace(
            outfit,
            weapons=tuple(item for item in outfit.weapons if item not in items),
            trappings=tuple(item for item in outfit.trappings if item not in items),
            stowed=(*outfit.stowed, *items),
        )

    def fits(items: Sequence[Item]) -> bool:
        return overage(without(items).on(profile)) <= burden

    if fits([]):
        return outfit
    needed = profile.effects.values("grant trapping")
    small = {item.name: item for item in outfit.trappings if item.name not in needed}
    clutter = [small[name] for name in profile.content.judgement.clutter if name in small]
    spare = _spare_arms(outfit.on(profile), knacks) + clutter
    if not fits(spare):
        return None
    return without(next(spare[:n] for n in range(1, len(spare) + 1) if fits(spare[:n])))


def _stocked(
    content: Content, outfit: Outfit, want: Item, excluded: frozenset[Tag]
) -> Iterator[Outfit]:
    """With that many of a trapping, counting those that they have."""
    trapping = content.trappings[want.name]
    if not trapping.suits(excluded) and trapping.instead:
        trapping = content.trappings[trapping.instead]
    held = sum(item.quantity for item in outfit.trappings if item.name == trapping.name)
    cost = trapping.price * (want.quantity - held)
    if trapping.suits(excluded) and held < want.quantity and cost <= outfit.pennies:
        others = (item for item in outfit.trappings if item.name != trapping.name)
        stock = (*others, Item(name=trapping.name, quantity=want.quantity))
        yield replace(outfit, trappings=stock, pennies=outfit.pennies - cost)


def _fit_for_use(profile: Profile, outfit: Outfit) -> Outfit:
    """Without what a later career forbids or has given them, and with what one needs."""
    content = profile.content
    barred = [i for i in outfit.weapons if not can_wield(profile, content.weapons[i.name])]
    shots = {content.weapons[item.name].ammunition for item in barred}
    trappings = [item for item in outfit.trappings if item.name not in shots]
    needed = {*profile.effects.values("grant trapping")} - {item.name for item in trappings}
    keeps_armor = outfit.armor and _suits(profile, content.armor[outfit.armor])
    return replace(
        outfit,
        weapons=tuple(item for item in outfit.weapons if item not in barred),
        trappings=(*trappings, *(Item(name=name) for name in sorted(needed))),
        armor=outfit.armor if keeps_armor else None,
        stowed=(),
    )


def _unarmored(content: Content, outfit: Outfit) -> Outfit:
    """Armour and shield traded in, to be chosen afresh around something that matters more."""
    worth = content.armor[outfit.armor].price if outfit.armor else 0
    worth += content.shields[outfit.shield].price if outfit.shield else 0
    return replace(outfit, armor=None, shield=None, pennies=outfit.pennies + worth)


def outfitted(
    content: Content, character: Character, points: int, excluded: frozenset[Tag], dice: Dice
) -> Character:
    """With what they bought from the earnings of that many Reward Points. What they had left at
    their lodgings is long gone."""
    rates = content.rules.veteran_coin
    rate = rates.get(character.social_class, min(rates.values()))
    earned = round(points / 100 * rate * (0.8 + 0.4 * dice.fraction()))
    savings = round(earned * _KEPT_IN_HAND)
    profile = profile_of(content, character.model_copy(update={"armor": None}))
    outfit = replace(Outfit.of(character), pennies=character.pennies + earned - savings)
    outfit = _fit_for_use(profile, outfit)
    burden, knacks = overage(outfit.on(profile)), knacks_of(content, character)

    def buy(offers: Iterator[Outfit]) -> Outfit:
        fitted = (_with_room(profile, offer, knacks, burden) for offer in offers)
        return next(filter(None, fitted), outfit)

    if wants_a_shot(knacks):
        outfit = _unarmored(content, outfit)
        outfit = buy(_weapons(profile, outfit, True, knacks, dice))
    if wants_a_shield(knacks):
        outfit = buy(_shields(profile, outfit, needed=True))
    outfit = buy(_something_to_shoot(profile, outfit))
    outfit = buy(_weapons(profile, outfit, False, knacks, dice))
    outfit = buy(_armor(profile, outfit))
    outfit = buy(_weapons(profile, outfit, True, knacks, dice))
    outfit = buy(_shields(profile, outfit, needed=False))
    for want in content.judgement.veteran_stock:
        outfit = buy(_stocked(content, outfit, want, excluded))
    # A life on the road eats most of what gear does not.
    left = min(outfit.pennies, 2 * savings) + savings if earned else outfit.pennies
    return character.model_copy(update=vars(replace(outfit, pennies=left)))
