"""Gear and coin for a made veteran, in keeping with how far they have come."""

from collections.abc import Iterator
from dataclasses import replace

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.zweihander.character.grips import can_wield, grip, grips, weapon_merit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile, profile_of, spoils_a_career
from zhprint.zweihander.character.secondary import damage_threshold, overage
from zhprint.zweihander.content.gear import Armor, Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.kit import Outfit

_WORTH_AN_UPGRADE = 1.1
_KEPT_IN_HAND = 0.1
_ON_A_WEAPON = 0.3
"""The most of their wealth that goes on one weapon, since armour matters more."""
_SHOTS = 12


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


def _weapons(profile: Profile, outfit: Outfit, ranged: bool, dice: Dice) -> Iterator[Outfit]:
    """Better ones for that job than they have, each in place of the old, best first."""
    content, laden = profile.content, outfit.on(profile)
    old = [one for one in grips(laden) if one.weapon.ranged == ranged]
    to_beat = _WORTH_AN_UPGRADE * max((weapon_merit(laden, one) for one in old), default=0)
    trained = [
        w for w in content.judgement.veteran_weapons if content.weapons[w].skill in laden.ranks
    ]
    for_sale = [
        weapon
        for weapon in map(content.weapons.__getitem__, trained)
        if weapon.ranged == ranged and weapon.price <= outfit.pennies * _ON_A_WEAPON
        if can_wield(laden, weapon) and not (laden.spells and weapon.hands == "two")
    ]
    merits = {weapon.name: weapon_merit(laden, grip(laden, weapon)) for weapon in for_sale}
    # A little luck, so that every veteran does not carry the same sword.
    for weapon in sorted(for_sale, key=lambda w: -merits[w.name] * (1 + 0.35 * dice.fraction())):
        if merits[weapon.name] > to_beat:
            # A light blade is kept as a spare.
            sold = old[0].weapon if old and (ranged or old[0].weapon.encumbrance > 1) else None
            gone = (sold.name, sold.ammunition) if sold else ()
            shot = [Item(name=weapon.ammunition, quantity=_SHOTS)] if weapon.ammunition else []
            kept = [
                item for item in outfit.trappings if item.name not in (*gone, weapon.ammunition)
            ]
            yield replace(
                outfit,
                weapons=(
                    Item(name=weapon.name),
                    *(i for i in outfit.weapons if i.name not in gone),
                ),
                trappings=(*kept, *shot),
                pennies=outfit.pennies - weapon.price,
            )


def _shields(profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    laden = outfit.on(profile)
    busy = laden.spells or grips(laden)[0].weapon.hands == "two"
    if outfit.shield or busy or not _is_fighter(laden) or laden.effects.has("forbid shields"):
        return
    for shield in sorted(profile.content.shields, key=lambda shield: -shield.price):
        if shield.price <= outfit.pennies:
            yield replace(outfit, shield=shield.name, pennies=outfit.pennies - shield.price)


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
    burden = overage(outfit.on(profile))

    def buy(offers: Iterator[Outfit]) -> Outfit:
        return next((offer for offer in offers if overage(offer.on(profile)) <= burden), outfit)

    outfit = buy(_weapons(profile, outfit, False, dice))
    outfit = buy(_armor(profile, outfit))
    outfit = buy(_weapons(profile, outfit, True, dice))
    outfit = buy(_shields(profile, outfit))
    for want in content.judgement.veteran_stock:
        outfit = buy(_stocked(content, outfit, want, excluded))
    # A life on the road eats most of what gear does not.
    left = min(outfit.pennies, 2 * savings) + savings if earned else outfit.pennies
    return character.model_copy(update=vars(replace(outfit, pennies=left)))
