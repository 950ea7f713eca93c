"""How much a good player would want each advance, given the character and their gear."""

from collections.abc import Sequence

from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.grips import Grip, grips
from zhprint.zweihander.character.model import Advance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import WHEN, circumstances
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability, Profession
from zhprint.zweihander.creation.origins import attribute_worth

USELESS = -5
# These feed thresholds, damage and Initiative; the other bonuses seldom show in play.
_FELT = ("brawn", "combat", "willpower", "perception")
# The circumstances that gear decides. Any other may come up in play.
_FROM_GEAR = circumstances(
    *"melee ranged martial throwing fast finesse gunpowder pummeling brawling crushing".split(),
    *"strangling two_handed paired_weapons shield heavy_armor chaos_ascendant mounted".split(),
)


def _talent_appeal(
    content: Content, profession: Profession, held: Sequence[Grip], talent: Ability
) -> float:
    possible = [one.when | ~_FROM_GEAR for one in held]
    if "Ride" in profession.key_skills:
        possible = [when | WHEN["mounted"] for when in possible]
    needs = circumstances(*content.judgement.talent_needs.get(talent.name, ()))
    if not any(
        when & needs == needs and (not talent.effects or any(e.holds(when) for e in talent.effects))
        for when in possible
    ):
        return USELESS
    if talent.name in content.judgement.narrow_talents:
        return 0.6
    return 2.0 if talent.effects else 1.7


def appeals_of(laden: Profile, profession: Profession, offers: Sequence[Advance]) -> list[float]:
    content = laden.content
    worth = attribute_worth(content, profession)
    held = grips(laden)
    carried = {one.weapon.skill for one in held}

    def appeal(offer: Advance) -> float:
        if offer.kind == "talent":
            return _talent_appeal(content, profession, held, content.talents[offer.name])
        if offer.kind == "bonus":
            attribute = next(name for name in worth if name == offer.name.lower())
            felt = attribute in _FELT or (attribute == "agility" and "Finesse" in held[0].qualities)
            return 0.3 * worth[attribute] + (1.1 if felt else 0.7)
        skill = content.skills[offer.name]
        if skill.attribute == "combat":
            return 1.8 if skill.name in carried else USELESS
        knack = (skill_chance(laden, skill.name).base - 40) / 25
        fame = 1.3 if skill.name in profession.key_skills else 0
        fame += 0.4 if skill.name in content.judgement.staple_skills else 0
        return 1 + knack + fame + (0.3 if skill.special else 0)

    return [appeal(offer) for offer in offers]
