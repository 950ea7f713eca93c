"""One evening's game: an adventure measured against a party, and its save."""

from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import chain, cycle, zip_longest
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.workers import Mapper, in_turn
from zhprint.maps.drawing import Drawing
from zhprint.zweihander.adventure.drawings import WHOLE, MapOrder, draw_map, maps_wanted
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table.measuring import (
    IntrigueOdds,
    SceneOrder,
    measure,
)
from zhprint.zweihander.adventure.table.staging import FittedSetPiece
from zhprint.zweihander.aids.examples import worked_examples
from zhprint.zweihander.aids.saves import Procedure
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import (
    MOST_IN_A_PARTY,
    EveningSave,
    Party,
)
from zhprint.zweihander.content.adventures.parts import Moment
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.sampling import MOST_TRIALS
from zhprint.zweihander.tables.chases import Chase
from zhprint.zweihander.tables.encounters import Encounter

_KINDS_OF_SCENE = ("fights", "set_pieces", "chases", "intrigues")


class Kit(EveningSave):
    characters: Annotated[tuple[Character, ...], Field(min_length=1, max_length=MOST_IN_A_PARTY)]
    spares: Annotated[tuple[Character, ...], Field(max_length=MOST_IN_A_PARTY)] = ()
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
    def file_name(self) -> str:
        """How its files' names start, so that a campaign's evenings can share a seed."""
        before = len(self.adventure.earlier)
        return f"evening-{before + 1}" if before else self.kind

    @property
    def map(self) -> Drawing:
        return self.maps[WHOLE]


def moments_for(facts: Facts, characters: Sequence[Character]) -> list[Moment]:
    """The first of each archetype has the one that lies where every party goes. Anyone whose
    archetype has none left borrows one that nobody else has."""
    unused = {archetype: list(some) for archetype, some in facts.moments.items()}
    own = [unused[pc.archetype].pop(0) if unused.get(pc.archetype) else None for pc in characters]
    by_turn = (one for turn in zip_longest(*unused.values()) for one in turn if one)
    borrowed = chain(by_turn, cycle(one for some in facts.moments.values() for one in some))
    return [moment or next(borrowed) for moment in own]


def hooked(
    adventure: Adventure, seed: str, characters: Sequence[Character]
) -> tuple[Character, ...]:
    """Each with their reason to be here as their sheet's opening line."""
    found = []
    for place, character in enumerate(characters):
        opening = character.opening
        if hooks := adventure.facts.hooks.get(character.archetype):
            # Counted round the list, so that two of one archetype differ.
            before = sum(other.archetype == character.archetype for other in characters[:place])
            first = Dice(seed, "hook", character.archetype).die(len(hooks))
            opening = adventure.plainly(hooks[(first + before) % len(hooks)])
        found.append(character.model_copy(update={"opening": opening}))
    return tuple(found)


def procedures_used(characters: Sequence[Character]) -> list[Procedure]:
    """Those that need a cheat sheet. A chase or an intrigue has its rules on its own page."""
    used: list[Procedure] = ["combat", "tests"]
    return [*used, "magick"] if any(character.spells for character in characters) else used


def evening_seed(seed: str, evenings_before: int) -> str:
    """A campaign may keep one seed, and its second town must not be its first again."""
    return f"{seed} evening {evenings_before + 1}" if evenings_before else seed


def steps_to_make(adventure: Adventure) -> int:
    return len(adventure.facts.scenes) + len(maps_wanted("", adventure.facts))


def _effort(order: SceneOrder | MapOrder) -> int:
    """Roughly. The longest go first, so that no worker is left alone with one at the end."""
    if isinstance(order, MapOrder):
        return 4 if order.key == WHOLE else 1
    facts = order.adventure.facts
    if piece := facts.set_pieces.get(order.key):
        return 5 if piece.foes else 2
    if order.key in facts.intrigues:
        return 0
    return 3 if order.key in facts.chases else 5


def _made(order: SceneOrder | MapOrder) -> Any:
    return measure(order) if isinstance(order, SceneOrder) else draw_map(order)


def get_ready(content: Content) -> None:
    """Load what a worker would otherwise need at its first scene or map."""
    import_module("zhprint.maps.ground")
    for name in ("rules", "foes", "professions", "weapons"):
        getattr(content, name)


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
    stream = evening_seed(seed, len(adventure.earlier))
    orders: list[SceneOrder | MapOrder] = [
        *(
            SceneOrder(content, stream, adventure, key, members, scale, trials)
            for key in facts.scenes
        ),
        *maps_wanted(stream, facts),
    ]
    longest_first = sorted(orders, key=_effort, reverse=True)
    results = mapper(_made, longest_first)
    # This is done while the workers start.
    examples = worked_examples(content, seed, party.options, procedures_used((*members, *spares)))
    measured: dict[str, Any] = {}
    maps: dict[str, Drawing] = {}
    for order, result in zip(longest_first, results, strict=True):
        (measured if isinstance(order, SceneOrder) else maps)[order.key] = result
        advance(1)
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
            "examples": examples,
            **{
                kind: {key: measured[key] for key in getattr(facts, kind)}
                for kind in _KINDS_OF_SCENE
            },
        }
    )
