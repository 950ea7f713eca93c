"""Taking a character on through planned careers, to a number of Reward Points."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement import buying, studies
from zhprint.zweihander.advancement.entering import enter, picks_for
from zhprint.zweihander.advancement.pins import MOST_POINTS, Outlook
from zhprint.zweihander.advancement.planning import Careers
from zhprint.zweihander.advancement.spending import fill_chart, study_freely
from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.character.ledger import advance_price, boxes, points_spent, unbought
from zhprint.zweihander.character.model import MOST_CAREERS, Advance, Character, Study, chart
from zhprint.zweihander.character.profile import fate_points, profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.rules import Rules

_WHOLE_CHART = 21
_FREE_SPELLS_A_TIER = 2
"""What a made veteran who pays nothing for spells has bothered to learn."""
_SET_AS_TYPED = """
    weapons armor shield trappings order_ranks chaos_ranks injuries disorders malignancies story
    portrait
""".split()


def points_before(rules: Rules, tier: int) -> int:
    """What all the charts before this tier cost."""
    return sum(_WHOLE_CHART * advance_price(rules, earlier) for earlier in range(1, tier))


def usual_points(rules: Rules, tier: int) -> int:
    """As far into the tier as a new character is into the first."""
    advances = 1 + rules.starting_advances
    return points_before(rules, tier) + advances * advance_price(rules, tier)


def least_points(rules: Rules, tier: int) -> int:
    return max(rules.reward_points, points_before(rules, tier) + advance_price(rules, tier))


def tier_at(rules: Rules, points: int) -> int:
    return max(t for t in range(1, MOST_CAREERS + 1) if t == 1 or points >= least_points(rules, t))


@dataclass(frozen=True)
class Growth:
    careers: Careers
    points: int
    """Earned in all."""
    exactly: bool
    """The user gave the points, so they are not raised to pay for what was asked."""
    own: bool
    """Nothing is bought that was not asked for."""
    excluded: frozenset[Tag]


def on_the_latest_chart(
    content: Content, character: Character, named: Sequence[Advance]
) -> list[Advance]:
    """Earlier charts are always full, so a list may leave them out. What it does name of them is
    not bought again."""
    earlier = Counter(
        Advance(kind=advance.kind, name=advance.name)
        for advance in character.advances
        if (advance.tier or 1) < character.tier and advance.kind != "trait"
    )
    if earlier and len(named) >= earlier.total():
        return list((Counter(named) - earlier).elements())
    offered = Counter(chart(content.all_professions[character.profession]))
    offered -= Counter(advance for advance in earlier if advance.kind == "talent")
    return list((Counter(named) - ((Counter(named) - offered) & earlier)).elements())


def with_named(
    content: Content,
    character: Character,
    named: Sequence[Advance],
    excluded: frozenset[Tag],
    off_chart: bool,
) -> Character:
    """`off_chart` lets a player's own sheet have what the chart would not sell."""
    for offer in named:
        try:
            character = buying.buy_advance(content, character, offer, excluded)
        except buying.NotOnTheChart:
            most = content.rules.most_ranks if offer.kind == "skill" else 1
            if offer.kind != "bonus" and character.bought(offer.kind).count(offer.name) >= most:
                raise UserError(f"{character.name} cannot have more of {offer.name}.") from None
            if not off_chart:
                raise
            character = buying.with_advance(content, character, offer)
    return character


def latest_purchases(content: Content, character: Character) -> list[Advance]:
    filled, strays = boxes(content, character, character.tier)
    return [box.bought for box in filled if box.bought] + strays


def cleared(content: Content, character: Character) -> Character:
    """With everything on the latest chart given back, but its trait."""
    for advance in latest_purchases(content, character):
        character = buying.without_advance(character, advance)
    return character


def with_studies(
    content: Content, character: Character, outlook: Outlook, excluded: frozenset[Tag], own: bool
) -> Character:
    """Each spell, ritual, Focus and language that is asked for, and paid for if it is new. On a
    player's own sheet the rules' limits only warn."""
    rules, later = content.rules, outlook.later
    profile = profile_of(content, character)
    wanted = [studies.spell_study(profile, content.spells[name]) for name in outlook.spells or ()]
    wanted += [
        Study(kind="ritual", name=n, cost=rules.ritual_cost) for n in later.get("rituals", ())
    ]
    wanted += [studies.focus_study(content, character, name) for name in later.get("focuses", ())]
    wanted += [
        Study(kind="language", name=name, cost=rules.language_cost)
        for name in later.get("languages", ())
    ]
    for study in wanted:
        if study.name in studies.known(character, study):
            continue
        if own:
            character = studies.with_study(character, study)
        else:
            character = buying.buy_study(content, character, study, excluded)
    return character


def with_facts(content: Content, character: Character, outlook: Outlook) -> Character:
    """Gear and the marks of play, exactly as they were typed."""
    later = outlook.later
    update: dict[str, Any] = {name: later[name] for name in _SET_AS_TYPED if name in later}
    if "coin" in later:
        update["pennies"] = later["coin"]
    if "fate_points" in later:
        unchanged = fate_points(content.rules, character.model_copy(update={"fate_change": 0}))
        update["fate_change"] = later["fate_points"] - unchanged
    if "picks" in later:
        choosers = [a for a in profile_of(content, character).abilities if a.picks]
        picks = {
            a.name: picks_for(content, character, a.picks, later["picks"], Dice("picks"))
            for a in choosers
        }
        taken = {pick.casefold() for chosen in picks.values() for pick in chosen}
        if stray := [pick for pick in later["picks"] if pick.casefold() not in taken]:
            raise UserError(f"No ability of {character.name}'s lets them pick {stray[0]}.")
        update["picks"] = picks
    return character.model_copy(update=update) if update else character


def with_points(content: Content, character: Character, points: int, exactly: bool) -> Character:
    """In hand, whatever is left of that many in all."""
    spent = points_spent(content.rules, character)
    if exactly and spent > points:
        raise UserError(
            f"That takes {spent:,} Reward Points, and {character.name} has earned {points:,}."
        )
    return character.model_copy(update={"reward_points": max(0, points - spent)})


def on_credit(character: Character) -> Character:
    """With enough for anything that is asked for by name. `with_points` settles up."""
    return character.model_copy(update={"reward_points": MOST_POINTS})


def grow(
    content: Content, character: Character, growth: Growth, outlook: Outlook, dice: Dice
) -> Character:
    """Their careers so far must begin `growth.careers`. What is asked for by name comes first."""
    excluded, spells = growth.excluded, outlook.spells or ()
    character = on_credit(character)
    for tier in range(character.tier + 1, len(growth.careers) + 1):
        character = fill_chart(content, character, excluded, dice.at(tier - 1))
        profession = content.all_professions[growth.careers[tier - 1]]
        character = enter(content, character, profession, excluded, dice.at("entry", tier), spells)
    if outlook.advances is not None:
        character = cleared(content, character)
        named = on_the_latest_chart(content, character, outlook.advances)
        character = with_named(content, character, named, excluded, growth.own)
    if growth.own:
        kept = tuple(name for name in character.spells if name in spells)
        character = character.model_copy(update={"spells": kept, "story": ()})
    elif spells and any(content.spells[name].tradition for name in spells):
        casting = [a for a in unbought(content, character) if a.name == CASTING_SKILL]
        character = with_named(content, character, casting, excluded, off_chart=False)
    character = with_studies(content, character, outlook, excluded, growth.own)
    character = with_points(content, character, growth.points, growth.exactly)
    if growth.own:
        return character
    character = fill_chart(content, character, excluded, dice.at(character.tier))
    if character.tier == MOST_CAREERS and not unbought(content, character):
        return study_freely(content, character, excluded, dice.at("studies"), most=100)
    if character.spells and profile_of(content, character).effects.has("grant free_spells"):
        idle = character.model_copy(update={"reward_points": 0})
        most = _FREE_SPELLS_A_TIER * (character.tier - 1) - len(character.studies)
        learned = study_freely(content, idle, excluded, dice.at("studies"), max(0, most))
        return learned.model_copy(update={"reward_points": character.reward_points})
    return character
