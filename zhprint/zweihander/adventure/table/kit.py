"""One evening's game: an adventure measured against a party, and its save."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.core.workers import Mapper, in_turn
from zhprint.maps.drawing import Drawing
from zhprint.zweihander.adventure.drawings import WHOLE, MapOrder, draw_map, maps_wanted
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table.measuring import (
    IntrigueOdds,
    SceneOrder,
    measure,
)
from zhprint.zweihander.adventure.table.sampling import MOST_TRIALS
from zhprint.zweihander.adventure.table.staging import FittedSetPiece
from zhprint.zweihander.aids.examples import worked_examples
from zhprint.zweihander.aids.saves import Procedure
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Bond, Options, Party, PartySave
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.tables.chases import Chase
from zhprint.zweihander.tables.encounters import Encounter

_KINDS_OF_SCENE = ("fights", "set_pieces", "chases", "intrigues")


class Spotlight(Model):
    """Which of their archetype's hooks and moments are one character's."""

    hook: Annotated[int, Field(ge=0)]
    moment: Annotated[int, Field(ge=0)]


class Kit(PartySave):
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_IN_A_PARTY)]
    spares: Annotated[tuple[Character, ...], Field(max_length=MOST_IN_A_PARTY)] = ()
    options: Options = Options()
    ties: tuple[Bond, ...] = ()
    adventure: Adventure
    fights: dict[str, Encounter]
    set_pieces: dict[str, FittedSetPiece]
    chases: dict[str, Chase]
    intrigues: dict[str, IntrigueOdds]
    maps: dict[str, Drawing]
    """Of the whole, and by the key of each place or scene that has one."""
    examples: dict[Procedure, tuple[str, ...]]
    """Of just the procedures that this adventure and party use."""

    @model_validator(mode="after")
    def _every_scene_is_measured(self) -> Self:
        facts = self.adventure.facts
        for kind in _KINDS_OF_SCENE:
            if getattr(self, kind).keys() != getattr(facts, kind).keys():
                raise UserError(f'"{kind}" should have the same keys as the adventure\'s.')
        for key, fitted in self.set_pieces.items():
            if len(fitted.boxes) != len(facts.set_pieces[key].jobs):
                raise UserError(f'The set piece "{key}" needs a number of boxes for each job.')
        if self.maps.keys() != {order.key for order in maps_wanted(self.seed, facts)}:
            raise UserError('"maps" should have one for each plan and ground, and for the whole.')
        return self

    @property
    def map(self) -> Drawing:
        return self.maps[WHOLE]

    @property
    def party(self) -> Party:
        return Party(
            kind="party",
            seed=self.seed,
            options=self.options,
            characters=self.characters,
            ties=self.ties,
        )


def spotlights(seed: str, characters: Sequence[Character]) -> list[Spotlight]:
    """Counted round each archetype's list, so that two of one archetype differ. The first of each
    has the moment that lies where every party goes."""
    found = []
    for place, character in enumerate(characters):
        before = sum(other.archetype == character.archetype for other in characters[:place])
        first_hook = Dice(seed, "hook", character.archetype).die(12)
        found.append(Spotlight(hook=first_hook + before, moment=before))
    return found


def hooked(
    adventure: Adventure, seed: str, characters: Sequence[Character]
) -> tuple[Character, ...]:
    """Each with their reason to be here as their sheet's opening line."""
    found = []
    for character, spotlight in zip(characters, spotlights(seed, characters), strict=True):
        hooks = adventure.facts.hooks.get(character.archetype)
        opening = character.opening
        if hooks:
            opening = adventure.plainly(hooks[spotlight.hook % len(hooks)])
        found.append(character.model_copy(update={"opening": opening}))
    return tuple(found)


def procedures_used(adventure: Adventure, characters: Sequence[Character]) -> list[Procedure]:
    used: list[Procedure] = ["combat", "tests"]
    if any(character.spells for character in characters):
        used.append("magick")
    if adventure.facts.chases:
        used.append("chase")
    if adventure.facts.intrigues:
        used.append("intrigue")
    return used


def steps_to_make(adventure: Adventure) -> int:
    return len(adventure.facts.scenes) + len(maps_wanted("", adventure.facts))


def _made(order: SceneOrder | MapOrder) -> Any:
    return measure(order) if isinstance(order, SceneOrder) else draw_map(order)


def make_kit(
    content: Content,
    seed: str,
    party: Party,
    spares: tuple[Character, ...],
    adventure: Adventure,
    mapper: Mapper = in_turn,
    advance: Callable[[int], None] = lambda steps: None,
    scale: bool = False,
    trials: int = MOST_TRIALS,
) -> Kit:
    """With `scale`, each fight also says what one player more or fewer would need. Fewer
    `trials` make it sooner, with rougher odds."""
    facts, members = adventure.facts, party.characters
    orders: list[SceneOrder | MapOrder] = [
        *(
            SceneOrder(content, seed, adventure, key, members, scale, trials)
            for key in facts.scenes
        ),
        *maps_wanted(seed, facts),
    ]
    measured: dict[str, Any] = {}
    maps: dict[str, Drawing] = {}
    for order, result in zip(orders, mapper(_made, orders), strict=True):
        (measured if isinstance(order, SceneOrder) else maps)[order.key] = result
        advance(1)
    procedures = procedures_used(adventure, (*members, *spares))
    return Kit.model_validate(
        {
            "kind": "oneshot",
            "seed": seed,
            "characters": members,
            "spares": spares,
            "options": party.options,
            "ties": party.ties,
            "adventure": adventure,
            "maps": maps,
            "examples": worked_examples(content, seed, party.options, procedures),
            **{
                kind: {key: measured[key] for key in getattr(facts, kind)}
                for kind in _KINDS_OF_SCENE
            },
        }
    )
