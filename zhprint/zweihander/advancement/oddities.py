"""What a sheet has that the rules would not allow. A GM may mean it, so it only warns."""

from collections.abc import Iterator

from zhprint.core.text import counted, listed
from zhprint.zweihander.advancement.entering import free_spells
from zhprint.zweihander.advancement.requirements import why_not_after
from zhprint.zweihander.advancement.studies import why_not_spell
from zhprint.zweihander.character.ledger import boxes
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.character.secondary import focus_limit
from zhprint.zweihander.content.library import Content


def _careers(content: Content, character: Character) -> Iterator[str]:
    first, careers = character.path[0], character.path
    if first in content.experts:
        yield f"{first} is an expert profession, and cannot be a first career"
    elif content.archetype_of[first] != character.archetype:
        yield f"{first} is not a profession of the {character.archetype} archetype"
    for tier, name in enumerate(careers, 1):
        if tier > 1 and (
            why := why_not_after(content, careers[: tier - 1], content.all_professions[name])
        ):
            yield f"{name} cannot follow {careers[tier - 2]}, since {why}"
        filled, strays = boxes(content, character, tier)
        if strays:
            yield (
                f"the {name} chart lacks {counted(len(strays), 'advance')} "
                f"({listed(stray.name for stray in strays)}); "
                "`--reroll advances` spends the points afresh"
            )
        if tier < len(careers) and (left := sum(not box.bought for box in filled)):
            yield f"they left {name} with {counted(left, 'advance')} unbought"


def _spells(content: Content, character: Character) -> Iterator[str]:
    careers = character.path
    free = [c for tier in range(len(careers)) for c in free_spells(content, careers[: tier + 1])]
    granted = {name for choice in free for name in choice.options}
    closed = [
        name
        for name in character.spells
        if name not in granted and why_not_spell(content, careers, content.spells[name])
    ]
    if closed or len(character.spells) < len(free):
        yield f"the spells do not suit the {character.profession} profession; try `--reroll spells`"


def oddities(content: Content, character: Character) -> Iterator[str]:
    if content.ancestry_of[character.ancestral_trait] != character.ancestry:
        yield f"{character.ancestral_trait} is not a trait of the {character.ancestry} ancestry"
    yield from _careers(content, character)
    yield from _spells(content, character)
    if character.focuses and len(character.focuses) > focus_limit(profile_of(content, character)):
        yield "they have more Focuses than their Intelligence Bonus allows"
