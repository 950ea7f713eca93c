"""Any fight that a GM can name: its odds, and a page to run it from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import cast

from zhprint.core.catalog import match_name, name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted, require_between, unknown
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.core.workers import workers
from zhprint.maps.library import Content as Maps
from zhprint.operations.saved_characters import characters_in, members
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.render.zweihander.fights import verdict
from zhprint.zweihander.engine.fight import Side
from zhprint.zweihander.simulation.foes import MOST_FOES, FoeGroup, Lineup, head_count, merged
from zhprint.zweihander.simulation.matches import Match
from zhprint.zweihander.simulation.odds import Odds
from zhprint.zweihander.simulation.spoken import read_foes, too_many
from zhprint.zweihander.tables.encounters import Encounters
from zhprint.zweihander.tables.fights import haunt_of, measured_again, named_fight, was_edited
from zhprint.zweihander.tables.grounds import FURTHEST, ground_for, terrain_called
from zhprint.zweihander.workbench.npc_save import NamedPeople

USUAL_DISTANCE = 12
SURPRISES = ("party", "foes", "none")
_SAVE = ".json"


@dataclass(frozen=True)
class Answer:
    foes: str
    """As they were understood."""
    danger: str
    odds: Odds
    lines: tuple[str, ...]
    """All of it, in sentences."""


def _everyone_in(session: Session, path: Path) -> list[FoeGroup]:
    save = open_save(session, path)
    if isinstance(save, NamedPeople):
        return [
            FoeGroup(foe=one.name, npc=one.foe.model_copy(update={"name": one.name}))
            for one in save.npcs
        ]
    return [FoeGroup(foe=one.name, character=one) for one in characters_in(save, path).characters]


def _one_of(people: Sequence[FoeGroup], typed: str, path: Path) -> FoeGroup:
    if typed.isdecimal():
        return people[require_between(f"A number in {path}", int(typed[:9]), 1, len(people)) - 1]
    found = [one for one in people if name_key(one.foe) == name_key(typed)] or [
        one for one in people if name_key(typed) in map(name_key, one.foe.split())
    ]
    if not found:
        raise UserError(f"{path}: {unknown('person', typed, [one.foe for one in people])}")
    if len(found) > 1:
        raise UserError(f"{path}: {quoted(typed)} could be {listed((f.foe for f in found), 'or')}.")
    return found[0]


def names_a_save(typed: str) -> bool:
    return typed.lower().endswith(_SAVE) or f"{_SAVE}:" in typed.lower()


def _people(session: Session, typed: str) -> list[FoeGroup]:
    """Everyone in "FILE.json", or one of them in "FILE.json:NAME" or "FILE.json:NUMBER"."""
    end = typed.lower().rindex(_SAVE) + len(_SAVE)
    path, who = Path(typed[:end]), typed[end + 1 :].strip()
    people = _everyone_in(session, path)
    people = [_one_of(people, who, path)] if who else people
    if dead := [one.foe for one in people if one.character and one.character.slain]:
        raise UserError(f"{path}: {listed(dead)} is dead, and can fight no more.")
    return people


def _groups(session: Session, foes: Sequence[str]) -> Iterator[FoeGroup]:
    for are_saves, typed in groupby(foes, names_a_save):
        if are_saves:
            yield from (one for text in typed for one in _people(session, text))
        else:
            yield from read_foes(session.zweihander, list(typed), session.note)


def _lineup(session: Session, foes: Sequence[str | Path], exclude: Sequence[Tag]) -> Lineup:
    groups = tuple(_groups(session, [foes] if isinstance(foes, str) else [*map(str, foes)]))
    if not groups:
        raise UserError('Name some foes, such as "3 wolves". `zhprint list foes` shows them all.')
    if (total := head_count(groups)) > MOST_FOES:
        raise too_many(f"this one has {total:,}")
    lineup = merged(groups)
    for group in lineup:
        if group.is_somebody and group.count > 1:
            raise UserError(f"{group.foe} is among the foes twice.")
        if clash := sorted(group.entry(session.zweihander).tags & {*exclude}):
            raise UserError(f"{group.foe} holds {clash[0]}, which is excluded.")
    return lineup


def _match(
    session: Session, party: Path | None, distance: int | None, surprise: str | None
) -> Match:
    yards = USUAL_DISTANCE if distance is None else distance
    require_between("--distance, in yards,", yards, 1, FURTHEST)
    side = match_name("side with surprise", surprise or "none", SURPRISES)
    ambushers = None if side == "none" else cast(Side, side)
    return Match(session.zweihander, members(session, party), yards, ambushers)


@operation
def answer(session: Session, save: Encounters) -> Answer:
    """What the first row comes to."""
    row = save.rows[0]
    return Answer(row.title, row.danger, row.odds, tuple(verdict(session.zweihander, save)))


@operation
def odds(
    session: Session,
    seed: str,
    foes: Sequence[str | Path],
    *,
    party: Path | None = None,
    distance: int | None = None,
    surprise: str | None = None,
) -> Answer:
    """The odds that `fight` would print, and nothing else. Too little work to start workers for."""
    lineup, match = _lineup(session, foes, ()), _match(session, party, distance, surprise)
    return answer(session, named_fight(match, seed, lineup, "road", variants=False))


@operation
def fight(
    session: Session,
    seed: str,
    foes: Sequence[str | Path],
    *,
    party: Path | None = None,
    distance: int | None = None,
    surprise: str | None = None,
    terrain: str | None = None,
    exclude: tuple[Tag, ...] = (),
    answered: Callable[[Answer], None] = lambda answer: None,
) -> Encounters:
    """Each of `foes` is some words, or a save of NPCs or characters. `surprise` is the side that
    has it. `answered` is told the odds before the ground is drawn."""
    content, dice = session.zweihander, Dice(seed, "fight")
    lineup, match = _lineup(session, foes, exclude), _match(session, party, distance, surprise)
    where, ground = terrain_called(terrain or haunt_of(content, lineup, dice.at("terrain")))
    with workers(session.workers) as mapper:
        save = named_fight(match, seed, lineup, where, mapper=mapper)
        answered(answer(session, save))
    drawn = ground_for(Maps.with_packs(session.packs), ground, match.distance, dice.at("ground"))
    return save.model_copy(update={"map": drawn})


@operation
def measure_edits(session: Session, save: Encounters) -> Encounters:
    """The table, with true odds for each row whose foes, start or party have been changed."""
    content, ground = session.zweihander, save.map
    if edited := [row.title for row in save.rows if was_edited(content, row, save.characters)]:
        session.note(f"Measuring again, after your changes: {'; '.join(edited)}.")
    with workers(session.workers) as mapper:
        rows = tuple(measured_again(content, save, row, mapper) for row in save.rows)
    if ground and ground.distance != rows[0].distance:
        yards = require_between("A fight's distance", rows[0].distance, 1, FURTHEST)
        dice = Dice(save.seed, "fight", "ground")
        ground = ground_for(Maps.with_packs(session.packs), ground.terrain, yards, dice)
    return save.model_copy(update={"rows": rows, "map": ground})
