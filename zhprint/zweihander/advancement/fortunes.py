"""What play does to a character for good: Fate, Order and Chaos Ranks, and their afflictions."""

from zhprint.core.catalog import Catalog
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import counted
from zhprint.zweihander.character.model import SCORES, Character
from zhprint.zweihander.character.profile import fate_points, profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability, effect_of
from zhprint.zweihander.creation.origins import attribute_worth


def _roll_on(
    table: Catalog[Ability], held: tuple[str, ...], excluded: frozenset[Tag], dice: Dice
) -> tuple[str, ...]:
    rows = [row.name for row in table if row.suits(excluded) and row.name not in held]
    return (*held, dice.pick(rows)) if rows else held


def with_malignancy(
    content: Content, character: Character, excluded: frozenset[Tag], dice: Dice
) -> Character:
    held = _roll_on(content.malignancies, character.malignancies, excluded, dice)
    return character.model_copy(update={"malignancies": held})


def with_disorder(
    content: Content, character: Character, excluded: frozenset[Tag], dice: Dice, name: str = ""
) -> Character:
    """The one that is named, or one that is rolled. For the Damned, it brings a Malignancy."""
    held = _roll_on(content.disorders, character.disorders, excluded, dice)
    if name:
        held = tuple(dict.fromkeys((*character.disorders, content.disorders[name].name)))
    if profile_of(content, character).effects.has("grant malignancy"):
        character = with_malignancy(content, character, excluded, dice)
    return character.model_copy(update={"disorders": held})


def with_fate(content: Content, character: Character, change: int) -> Character:
    """A point past a profession's limit is given up at once, for whatever that buys."""
    held = fate_points(content.rules, character)
    if held + change < 0:
        raise UserError(
            f"{character.name} has {counted(held, 'Fate Point')}, and cannot lose {-change}."
        )
    profession = content.all_professions[character.profession]
    abilities = content.professional_abilities(profession)
    limit = effect_of(abilities, "set most_fate")
    spare = max(0, held + change - limit.amount) if limit else 0
    scores = dict(character.attributes)
    if spare and (gain := effect_of(abilities, "grant fate_sacrifice")):
        worth = attribute_worth(content, profession)
        best = max(worth, key=worth.__getitem__)
        scores[best] = min(SCORES[1], scores[best] + spare * gain.amount)
    update = {"fate_change": character.fate_change + change - spare, "attributes": scores}
    return character.model_copy(update=update)
