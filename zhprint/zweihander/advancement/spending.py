"""Spending Reward Points as a good player would."""

from collections.abc import Callable, Sequence

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement import studies
from zhprint.zweihander.advancement.entering import enter
from zhprint.zweihander.advancement.planning import choose_next
from zhprint.zweihander.advancement.requirements import calling, why_not_now
from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.character.ledger import advance_price, paid, unbought
from zhprint.zweihander.character.model import MOST_CAREERS, Advance, Character, Study
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Profession
from zhprint.zweihander.creation.advances import suits_their_magick
from zhprint.zweihander.creation.appeal import appeals_of

_LUCK = 1.2
_PRESSING = 10
_TALENTS_WEIGHED = 12
_MOST_SPELLS = 12
"""More than this would not be remembered at the table."""


def by_liking(
    content: Content, character: Character, offers: Sequence[Advance], dice: Dice
) -> list[Advance]:
    """The most wanted first. A caster wants Incantation before anything."""
    profession = content.all_professions[character.profession]
    appeals = appeals_of(profile_of(content, character), profession, offers)
    likings = [appeal + _LUCK * dice.fraction() for appeal in appeals]
    for place, offer in enumerate(offers):
        if offer.name == CASTING_SKILL and character.spells:
            likings[place] += _PRESSING
        elif offer in offers[:place]:
            likings[place] -= 0.5  # a second of the same bonus
    return [offers[n] for n in sorted(range(len(offers)), key=lambda n: -likings[n])]


def _other_talent(
    content: Content, character: Character, taken: set[str], excluded: frozenset[Tag], dice: Dice
) -> Advance | None:
    spare = [t.name for t in content.talents if t.name not in taken and t.suits(excluded)]
    offers = [Advance(kind="talent", name=name) for name in dice.shuffled(spare)[:_TALENTS_WEIGHED]]
    return by_liking(content, character, offers, dice)[0] if offers else None


def fill_chart(
    content: Content, character: Character, excluded: frozenset[Tag], dice: Dice
) -> Character:
    """As much of the latest chart as they can pay for."""
    rules, left = content.rules, unbought(content, character)
    price = advance_price(rules, character.tier)
    affordable = character.reward_points // price
    if not affordable or not left:
        return character
    if affordable < len(left):
        left = by_liking(content, character, left, dice)[:affordable]
    owned, bought = set(character.bought("talent")), []
    taken = owned | set(content.all_professions[character.profession].talents)
    for offer in left:
        swapped = offer.kind == "talent" and (
            offer.name in owned or not content.talents[offer.name].suits(excluded)
        )
        if not swapped:
            bought.append(paid(rules, offer, character.tier))
        elif other := _other_talent(content, character, taken, excluded, dice):
            taken.add(other.name)
            bought.append(paid(rules, other, character.tier, offer.name))
    return character.model_copy(
        update={
            "advances": (*character.advances, *bought),
            "reward_points": character.reward_points - price * len(bought),
        }
    )


def _study_appeal(profile: Profile, character: Character, study: Study) -> float:
    """0 for what they would not buy."""
    content = profile.content
    if study.kind == "spell":
        spell = content.spells[study.name]
        kind = calling(content, character.path).kind
        if len(character.spells) >= _MOST_SPELLS or not suits_their_magick(spell, kind):
            return 0
        return 3 if spell.tradition else 1
    if study.kind == "focus":
        skill = studies.focus_skill(study.name)
        if skill in map(studies.focus_skill, character.focuses):
            return 0
        return 1 + 0.4 * profile.ranks[skill]
    if study.kind == "language":
        return 1 if profile.ranks.keys() & {*content.languages[study.name].skills} else 0
    return 1 if character.spells and not character.rituals else 0


def study_freely(
    content: Content, character: Character, excluded: frozenset[Tag], dice: Dice, most: int
) -> Character:
    """Up to `most` of what they can pay for off the chart, best first."""
    profile = profile_of(content, character)
    offers = [
        (study, dice.fraction()) for study in studies.open_studies(profile, character, excluded)
    ]
    offers.sort(key=lambda offer: -_study_appeal(profile, character, offer[0]) - offer[1])
    for study, _ in offers:
        wanted = most and _study_appeal(profile, character, study)
        if wanted and study.cost <= character.reward_points:
            if not studies.why_not_study(profile, character, study):
                character, most = studies.with_study(character, study), most - 1
    return character


def spend(
    content: Content,
    character: Character,
    excluded: frozenset[Tag],
    dice: Dice,
    wishes: Sequence[Callable[[Profession], bool]] = (),
) -> Character:
    """Chart after chart, entering whatever suits the career so far. Points that will not yet buy
    an advance are saved for one, and are spent on studies only once the last chart is full."""
    while True:
        character = fill_chart(content, character, excluded, dice.at(character.tier))
        if unbought(content, character):
            return character
        if character.tier == MOST_CAREERS:
            return study_freely(content, character, excluded, dice.at("studies"), most=100)
        if character.reward_points < advance_price(content.rules, character.tier + 1):
            return character

        def is_open(profession: Profession, seeker: Character = character) -> bool:
            return not why_not_now(content, seeker, profession)

        onward = dice.at("career", character.tier)
        step = choose_next(content, character.path, excluded, onward, wishes=[is_open, *wishes])
        if step is None or not is_open(step):
            return character
        character = enter(content, character, step, excluded, onward.at("entry"))
