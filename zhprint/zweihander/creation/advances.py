"""Steps 31 to 34: spending the Reward Points as a good player would, and choosing spells."""

from collections import Counter
from collections.abc import Iterator

from zhprint.core.dice import Dice
from zhprint.zweihander.character.chances import CASTING_SKILL, skill_chance
from zhprint.zweihander.character.grips import Grip, grips
from zhprint.zweihander.character.model import Advance, Character, chart
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.character.secondary import overage
from zhprint.zweihander.content.effects import WHEN, circumstances
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability, effect_of
from zhprint.zweihander.creation.draft import Draft, narrowed
from zhprint.zweihander.creation.kit import pack_kit, weapon_ranks
from zhprint.zweihander.creation.origins import attribute_worth

# A rounded character has at least this many of each kind.
_LEAST = {"skill": 4, "bonus": 2, "talent": 1}
_MOST = {"skill": 6, "bonus": 4, "talent": 2}
_TRIES_TO_DIFFER = 50

# The circumstances that gear decides. Any other may come up in play.
_FROM_GEAR = circumstances(
    *"melee ranged martial throwing fast finesse gunpowder pummeling brawling crushing".split(),
    *"strangling two_handed paired_weapons shield heavy_armor chaos_ascendant mounted".split(),
)


def _essentials(draft: Draft, laden: Profile) -> Iterator[Advance]:
    """What any player of this character would buy, most pressing first."""
    profession, content = draft.profession, draft.content
    held = [one.weapon for one in grips(laden) if one.damage is not None]
    if draft["archetype"] not in content.judgement.fighters:
        held = [weapon for weapon in held if weapon.skill in profession.skills]
        held = [w for w in held if w is held[0] or content.skills[w.skill].special]
    skills = [CASTING_SKILL, *(weapon.skill for weapon in held), *profession.key_skills[:2]]
    for name in dict.fromkeys(skills):
        yield Advance(kind="skill", name=name)
    for _ in range(overage(laden)):
        yield Advance(kind="bonus", name="Brawn")


def _talent_appeal(draft: Draft, held: list[Grip], talent: Ability) -> float:
    judgement = draft.content.judgement
    possible = [one.when | ~_FROM_GEAR for one in held]
    if "Ride" in draft.profession.key_skills:
        possible = [when | WHEN["mounted"] for when in possible]
    needs = circumstances(*judgement.talent_needs.get(talent.name, ()))
    if not any(
        when & needs == needs and (not talent.effects or any(e.holds(when) for e in talent.effects))
        for when in possible
    ):
        return -5
    return 0.6 if talent.name in judgement.narrow_talents else 1.7 + 0.3 * bool(talent.effects)


def _appeals(draft: Draft, laden: Profile, offers: list[Advance]) -> list[float]:
    content, profession = draft.content, draft.profession
    worth = attribute_worth(content, profession)
    held = grips(laden)
    carried = {one.weapon.skill for one in held}

    def appeal(offer: Advance) -> float:
        if offer.kind == "talent":
            return _talent_appeal(draft, held, content.talents[offer.name])
        if offer.kind == "bonus":
            attribute = next(name for name in worth if name == offer.name.lower())
            # These four feed thresholds, damage and Initiative; the rest seldom show in play.
            felt = attribute in ("brawn", "combat", "willpower", "perception")
            felt |= attribute == "agility" and "Finesse" in held[0].qualities
            return 0.3 * worth[attribute] + (1.1 if felt else 0.7)
        skill = content.skills[offer.name]
        if skill.attribute == "combat":
            return 1.8 if skill.name in carried else -5
        talent = (skill_chance(laden, skill.name).base - 40) / 25
        fame = 1.3 * (skill.name in profession.key_skills)
        fame += 0.4 * (skill.name in content.judgement.staple_skills)
        return 1 + talent + fame + 0.3 * skill.special

    return [appeal(offer) for offer in offers]


def _spend(
    picks: int, offers: list[Advance], first: list[Advance], appeals: list[float], dice: Dice
) -> list[int]:
    """The places on the chart that are bought."""
    bought: list[int] = []
    for wanted in first:
        places = [i for i, offer in enumerate(offers) if offer == wanted and i not in bought]
        bought += places[:1]
    del bought[picks:]
    liking = [appeal + 1.6 * dice.fraction() for appeal in appeals]
    left = sorted(set(range(len(offers))) - set(bought), key=lambda i: (-liking[i], i))
    have = Counter(offers[i].kind for i in bought)
    for quota in (_LEAST, _MOST, dict.fromkeys(_MOST, picks)):
        for place in left:
            kind = offers[place].kind
            if len(bought) < picks and have[kind] < quota[kind] and place not in bought:
                if liking[place] < 0 and quota[kind] < picks:
                    continue
                bought.append(place)
                have[kind] += 1
    return sorted(bought)


def advances(draft: Draft) -> tuple[Advance, ...]:
    content, profession = draft.content, draft.profession
    picks = content.rules.reward_points // content.rules.advance_cost - 1
    offers = [
        offer
        for offer in chart(profession)
        if offer.kind != "talent" or draft.suits(content.talents[offer.name])
    ]
    armed = draft.profile(weapon_ranks(draft))
    laden = pack_kit(draft, armed, draft["weapon"]).on(armed)
    pinned = list(draft.pins.get("advances", ()))
    first = pinned + list((Counter(_essentials(draft, laden)) - Counter(pinned)).elements())
    appeals, dice = _appeals(draft, laden, offers), draft.stream("advances")
    rivals = draft.taken("advances")
    for _ in range(_TRIES_TO_DIFFER):
        places = _spend(picks, offers, first, appeals, dice)
        bought = (Advance(kind="trait", name=profession.trait), *(offers[i] for i in places))
        if bought not in rivals:
            break
    return bought


def spells(draft: Draft) -> tuple[str, ...]:
    content, dice = draft.content, draft.stream("spells")
    abilities = content.professional_abilities(draft.profession)
    harmless = effect_of(abilities, "grant harmless_spells")
    grant = effect_of(abilities, "grant spells") or harmless
    if grant is None:
        return ()
    learnt: list[str] = list(draft.pins.get("spells", ()))
    groups = content.judgement.spell_groups
    allowed = [
        spell.name
        for spell in content.generalist_spells
        if spell.suits(draft.excluded) and not (harmless and spell.harmful)
    ]
    while len(learnt) < grant.amount:
        # One from each group that they have none from yet.
        fresh = [name for group in groups if not {*group} & {*learnt} for name in group]
        options = narrowed([name for name in allowed if name not in learnt], [fresh.__contains__])
        learnt.append(dice.pick(options))
    order = [name for group in groups for name in group] + content.spells.names
    return tuple(sorted(learnt, key=order.index))


def next_advances(
    content: Content, character: Character, options: Options, count: int, dice: Dice
) -> list[Advance]:
    """What a character who has been out in the world buys from the rest of their chart."""
    draft = Draft(content, dice, options, values={"profession": character.profession})
    offers = list((Counter(chart(draft.profession)) - Counter(character.advances)).elements())
    offers = [o for o in offers if o.kind != "talent" or draft.suits(content.talents[o.name])]
    liking = [
        appeal + dice.fraction()
        for appeal in _appeals(draft, profile_of(content, character), offers)
    ]
    return [offers[i] for i in sorted(range(len(offers)), key=lambda i: -liking[i])[:count]]
