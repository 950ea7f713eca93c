"""Every actor and table in a save."""

from collections.abc import Iterator

from pydantic import BaseModel

from zhprint.core.text import sentence
from zhprint.files.saves import Save
from zhprint.foundry.outgoing.characters import character_actor
from zhprint.foundry.outgoing.documents import Json
from zhprint.foundry.outgoing.foes import foe_actor, person_actor
from zhprint.foundry.outgoing.tables import roll_tables
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.foes import FoeGroup, stats_of
from zhprint.zweihander.workbench.npc_save import Person


def _parts(value: object) -> Iterator[BaseModel]:
    """Each model within, so that a foe is found wherever a save keeps it."""
    inside: list[object] = []
    if isinstance(value, BaseModel):
        yield value
        if not isinstance(value, Character | FoeGroup | Foe):
            inside = [
                one for key, one in value if (key, isinstance(value, Person)) != ("foe", True)
            ]
    elif isinstance(value, dict | tuple | list):
        inside = list(value.values() if isinstance(value, dict) else value)
    for one in inside:
        yield from _parts(one)


def characters_within(save: Save) -> tuple[Character, ...]:
    """Wherever they are kept, such as in an event's seats."""
    return tuple(part for part in _parts(save) if isinstance(part, Character))


def _group_actor(content: Content, group: FoeGroup) -> Json:
    foe = group.entry(content)
    name = sentence(group.guise.name) if group.guise else f"{group.grade} {foe.name}".strip()
    return foe_actor(content, foe, group.stats(content).profile, name)


def documents(content: Content, save: Save, party: Party | None) -> Iterator[Json]:
    """A foe that is met twice is given once."""
    if party:
        yield from (character_actor(content, party, member) for member in party.characters)
    met: list[Json] = []
    for part in _parts(save):
        yield from roll_tables(content, part)
        if isinstance(part, Person):
            actor = person_actor(content, part)
        elif isinstance(part, FoeGroup):
            actor = _group_actor(content, part)
        elif isinstance(part, Foe):
            actor = foe_actor(content, part, stats_of(content, part).profile, part.name)
        else:
            continue
        if actor not in met:
            met.append(actor)
            yield actor
