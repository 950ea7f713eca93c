"""Changing what a character's Reward Points bought, with none of them lost."""

from collections import Counter
from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement import growing, studies
from zhprint.zweihander.advancement.entering import (
    free_spells,
    picks_for,
    with_free_spells,
)
from zhprint.zweihander.advancement.pins import Outlook
from zhprint.zweihander.advancement.spending import by_liking, fill_chart
from zhprint.zweihander.character.ledger import advance_price, points_earned
from zhprint.zweihander.character.model import KEPT_UNDER, Advance, Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content

_TRIES_TO_DIFFER = 20


def with_advances(
    content: Content,
    character: Character,
    named: Sequence[Advance],
    own: bool,
    excluded: frozenset[Tag],
) -> Character:
    """They get what is named. Unless the list is their `own`, whole, they also keep what they had,
    giving up the least useful only as far as the points need."""
    earned = points_earned(content.rules, character)
    bare = growing.on_credit(growing.cleared(content, character))
    wanted = growing.on_the_latest_chart(content, bare, named)
    had = [Advance(kind=a.kind, name=a.name) for a in growing.latest_purchases(content, character)]
    after = growing.with_named(content, bare, wanted, excluded, off_chart=True)
    after = growing.with_points(content, after, earned, exactly=False)
    others = [] if own else list((Counter(had) - Counter(wanted)).elements())
    for advance in by_liking(content, after, others, Dice("kept")):
        if after.reward_points >= advance_price(content.rules, after.tier):
            after = growing.with_named(content, after, [advance], frozenset(), off_chart=True)
    return after


def with_spells(
    content: Content,
    character: Character,
    chosen: Sequence[str],
    afresh: bool,
    excluded: frozenset[Tag],
    dice: Dice,
) -> Character:
    """Their free spells chosen again: the named ones first and then, unless `afresh`, the old."""
    studied = tuple(study.name for study in character.studies if study.kind == "spell")
    old = [] if afresh else [name for name in character.spells if name not in studied]
    bare = character.model_copy(update={"spells": studied})
    for tier in range(1, character.tier + 1):
        for choice in free_spells(content, character.path[:tier]):
            fitting = [n for n in (*chosen, *old) if n in choice.options and n not in bare.spells]
            bare = with_free_spells(content, bare, [choice], fitting[:1], excluded, dice)
    spells = (*bare.spells[len(studied) :], *studied)
    character = character.model_copy(update={"spells": spells})
    picks = {
        a.name: picks_for(content, character, a.picks, character.picks.get(a.name, ()), dice)
        for a in profile_of(content, character).abilities
        if a.picks
    }
    return character.model_copy(update={"picks": picks})


def with_studies(
    content: Content, character: Character, outlook: Outlook, own: bool, excluded: frozenset[Tag]
) -> Character:
    """A list of Focuses, languages or rituals replaces the old. What it drops is refunded."""
    earned = points_earned(content.rules, character)
    lists = {kind: outlook.later.get(key) for kind, key in KEPT_UNDER.items()}
    lists["spell"] = outlook.spells if own else None
    for study in character.studies:
        if (kept := lists[study.kind]) is not None and study.name not in kept:
            character = studies.without_study(character, study)
    for kind, kept in lists.items():
        if kept is not None:
            key = KEPT_UNDER[kind]
            left = tuple(name for name in getattr(character, key) if name in kept)
            character = character.model_copy(update={key: left})
    after = growing.with_studies(content, growing.on_credit(character), outlook, excluded, own)
    return growing.with_points(content, after, earned, exactly=False)


def respent(content: Content, member: Character, excluded: frozenset[Tag], dice: Dice) -> Character:
    """The latest chart's points spent afresh. Those that were in hand stay there."""
    bare = growing.cleared(content, member.model_copy(update={"reward_points": 0}))
    for attempt in range(_TRIES_TO_DIFFER):
        after = fill_chart(content, bare, excluded, dice.at(attempt))
        if Counter(after.advances) != Counter(member.advances):
            break
    return after.model_copy(update={"reward_points": after.reward_points + member.reward_points})
