"""A fight's odds, as a save keeps them."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from zhprint.core.catalog import id_from
from zhprint.core.schema import Model
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.fight import Side
from zhprint.zweihander.simulation.fights import Tally
from zhprint.zweihander.simulation.foes import FoeGroup, Lineup, merged

Share = Annotated[float, Field(ge=0, le=1)]
ByPlace = Annotated[tuple[Share, ...], Field(max_length=MOST_IN_A_PARTY)]

MEASURED = """
    attributes ancestry ancestral_trait bloodline_trait careers advances spells drawback weapons
    armor shield trappings injuries disorders malignancies fate_change picks
""".split()
"""What a fight or a chase can turn on, of all that a character has."""
_FIRST_TRIALS = 500


class Odds(Model):
    win: Share
    anyone_down: Share
    injuries: Annotated[float, Field(ge=0, le=100)]
    trials: int = _FIRST_TRIALS
    downs: Annotated[float, Field(ge=0, le=MOST_IN_A_PARTY)] | None = None
    """How many go down, on average. The oldest saves, whose parties never ran, do not say."""
    runs: Share = 0
    each_down: ByPlace = ()
    each_casts: ByPlace = ()
    """Both by place in the party."""
    of_fight: str = ""
    of_party: str = ""
    """Digests of what was played, by which an edit is noticed."""


def _digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:12]


def _by_id(data: object, ids: dict[str, str]) -> object:
    if isinstance(data, dict):
        return {str(_by_id(key, ids)): _by_id(value, ids) for key, value in data.items()}
    if isinstance(data, list):
        return [_by_id(item, ids) for item in data]
    return ids.get(data) or id_from(data) if isinstance(data, str) else data


def _sheet(content: Content, character: Character) -> object:
    """The same whatever a pack calls things."""
    ids = {name: stable for names in content.renamed().values() for name, stable in names.items()}
    return _by_id(character.model_dump(mode="json", include={*MEASURED, "profession"}), ids)


def _who(content: Content, group: FoeGroup) -> object:
    """No name is among it, so anyone can be renamed."""
    if group.character:
        return _sheet(content, group.character)
    if group.npc:
        return group.npc.model_dump(mode="json", exclude={"name", "plural", "look", "breaking"})
    return content.foes[group.foe].id, bool(group.guise and group.guise.weapon)


def fight_digest(content: Content, lineup: Lineup, distance: int, surprise: Side | None) -> str:
    foes = [(_who(content, group), group.count, group.grade) for group in merged(lineup)]
    return _digest([foes, distance, surprise])


def party_digest(content: Content, characters: Sequence[Character]) -> str:
    return _digest([_sheet(content, character) for character in characters])


def odds_of(tally: Tally, size: int, of_fight: str = "", of_party: str = "") -> Odds:
    """`size` is the party's."""

    def mean(total: int) -> float:
        return round(total / tally.trials, 3)

    return Odds(
        win=mean(tally.wins),
        anyone_down=mean(tally.downs),
        injuries=mean(tally.injuries),
        trials=tally.trials,
        downs=mean(tally.fallen.total()),
        runs=mean(tally.runs),
        each_down=tuple(mean(tally.fallen[place]) for place in range(size)),
        each_casts=tuple(mean(tally.casters[place]) for place in range(size)),
        of_fight=of_fight,
        of_party=of_party,
    )
