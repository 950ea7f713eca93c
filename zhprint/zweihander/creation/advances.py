"""Steps 31 to 34: spending the Reward Points as a good player would, and choosing spells."""

from collections import Counter
from collections.abc import Iterator

from zhprint.core.dice import Dice
from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.character.grips import grips
from zhprint.zweihander.character.ledger import paid
from zhprint.zweihander.character.model import Advance, chart
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.secondary import overage
from zhprint.zweihander.content.people import effect_of
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.creation.appeal import appeals_of
from zhprint.zweihander.creation.draft import Draft, narrowed
from zhprint.zweihander.creation.kit import at_their_best, lightened, pack_kit, weapon_ranks

# A rounded character has at least this many of each kind.
_LEAST = {"skill": 4, "bonus": 2, "talent": 1}
_MOST = {"skill": 6, "bonus": 4, "talent": 2}
_TRIES_TO_DIFFER = 50


def _laden(draft: Draft) -> Profile:
    """With as much of the kit as their chart could ever let them carry."""
    strongest, weapon = at_their_best(draft), draft["weapon"]
    kit = lightened(pack_kit(draft, strongest, weapon), strongest, weapon)
    return kit.on(draft.profile(weapon_ranks(draft)))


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
    picks = content.rules.starting_advances
    offers = [
        offer
        for offer in chart(profession)
        if offer.kind != "talent" or draft.suits(content.talents[offer.name])
    ]
    laden = _laden(draft)
    pinned = list(draft.pins.get("advances", ()))
    first = pinned + list((Counter(_essentials(draft, laden)) - Counter(pinned)).elements())
    appeals, dice = appeals_of(laden, profession, offers), draft.stream("advances")
    rivals = draft.taken("advances")
    for _ in range(_TRIES_TO_DIFFER):
        places = _spend(picks, offers, first, appeals, dice)
        bought = (Advance(kind="trait", name=profession.trait), *(offers[i] for i in places))
        bought = tuple(paid(content.rules, offer, 1) for offer in bought)
        if bought not in rivals:
            break
    return bought


def suits_their_magick(spell: Spell, kind: str) -> bool:
    """Any caster may learn any Generalist spell, but a priest would not choose a wizard's."""
    return not kind or spell.favoured_by in ("", kind)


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
        options = narrowed(
            [name for name in allowed if name not in learnt],
            [
                fresh.__contains__,
                lambda name: suits_their_magick(content.spells[name], grant.value),
            ],
        )
        learnt.append(dice.pick(options))
    order = [name for group in groups for name in group] + content.spells.names
    return tuple(sorted(learnt, key=order.index))
