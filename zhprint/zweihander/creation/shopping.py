"""Steps 37 and 38: spending the starting cash on something useful, within the load."""

from collections.abc import Iterator
from dataclasses import replace

from zhprint.zweihander.character.grips import grip, grips, weapon_merit
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.secondary import overage
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.creation.draft import Draft
from zhprint.zweihander.creation.kit import Outfit, armor_is_a_gain, lightened, pack_kit

_WORTH_AN_UPGRADE = 1.15
_KEPT_IN_HAND = 0.2


def _armor(profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    """The suits they can afford, best and then lightest first."""
    if outfit.armor:
        return
    for suit in sorted(profile.content.armor, key=lambda s: (-s.threshold, s.encumbrance)):
        hampers = "Heavy" in suit.qualities
        if suit.price <= outfit.pennies and not hampers and armor_is_a_gain(profile, suit.name):
            yield replace(outfit, armor=suit.name, pennies=outfit.pennies - suit.price)


def _weapons(profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    """Weapons they are trained in that beat what they carry for the same job, best first."""
    content = profile.content
    for_sale = [content.weapons[name] for name in content.judgement.weapons_for_sale]
    for_sale = [w for w in for_sale if w.price <= outfit.pennies and w.skill in profile.ranks]
    if not for_sale:
        return
    laden = outfit.on(profile)
    held = grips(laden)
    for weapon in sorted(for_sale, key=lambda weapon: -weapon_merit(laden, grip(laden, weapon))):
        rivals = [weapon_merit(laden, one) for one in held if one.weapon.ranged == weapon.ranged]
        if weapon_merit(laden, grip(laden, weapon)) > _WORTH_AN_UPGRADE * max(rivals, default=0):
            shot = [Item(name=weapon.ammunition, quantity=6)] if weapon.ammunition else []
            yield replace(
                outfit,
                weapons=(*outfit.weapons, Item(name=weapon.name)),
                trappings=(*outfit.trappings, *shot),
                pennies=outfit.pennies - weapon.price,
            )


def _sundries(draft: Draft, profile: Profile, outfit: Outfit) -> Iterator[Outfit]:
    carried = {item.name for item in outfit.trappings}
    for want in draft.content.judgement.shopping:
        trapping = draft.content.trappings[want.name]
        cost = trapping.price * want.quantity
        if (
            cost <= outfit.pennies - draft["cash"] * _KEPT_IN_HAND
            and trapping.suits(draft.excluded)
            and carried.isdisjoint((want.name, *want.unless))
            and (not want.alongside or want.alongside in carried)
            and (not want.skills or any(skill in profile.ranks for skill in want.skills))
        ):
            bought = Item(name=want.name, quantity=want.quantity)
            yield replace(
                outfit, trappings=(*outfit.trappings, bought), pennies=outfit.pennies - cost
            )


def equipment(draft: Draft) -> Outfit:
    profile = draft.profile(draft["advances"])
    outfit = pack_kit(draft, profile, draft["weapon"], draft["clothing"])
    outfit = replace(lightened(outfit, profile, draft["weapon"]), pennies=draft["cash"])
    if not draft.options.shopping:
        return outfit
    burden = overage(outfit.on(profile))

    def buy(offers: Iterator[Outfit]) -> Outfit:
        return next((offer for offer in offers if overage(offer.on(profile)) <= burden), outfit)

    outfit = buy(_armor(profile, outfit))
    outfit = buy(_weapons(profile, outfit))
    for _ in range(draft.content.judgement.most_purchases):
        outfit = buy(_sundries(draft, profile, outfit))
    return outfit
