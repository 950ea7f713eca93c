"""Dealing situations into a table of encounters, with a mix of dangers."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Sequence

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.rows import die_for, rows_wanted
from zhprint.core.tags import Tag
from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.foes import EncounterSituation
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.simulation.matches import Match, Measure, play_out
from zhprint.zweihander.tables.encounters import Encounter, Encounters, Order, measure_encounter

# A mixed table's rows, in the order that they are added.
_MIX = "fair easy hard deadly fair easy hard fair easy hard deadly fair".split()


def _dealt(
    situations: Sequence[EncounterSituation], terrains: Sequence[Terrain], dice: Dice
) -> list[EncounterSituation]:
    """Shuffled, so that each terrain asked for takes its turn, and foes repeat as late as they can.
    Each is left with the one terrain that it is dealt for."""
    left, dealt = dice.shuffled(situations), []
    places, foes = Counter[Terrain](), Counter[str]()
    while left:
        options = [(one, t) for one in left for t in one.terrains if t in terrains or not terrains]
        one, terrain = min(options, key=lambda option: (places[option[1]], foes[option[0].foe]))
        left.remove(one)
        foes[one.foe] += 1
        if terrains:
            places[terrain] += 1
        dealt.append(one.model_copy(update={"terrains": (terrain,)}))
    return dealt


def _great_foes_first(
    situations: Sequence[EncounterSituation], slots: Sequence[str]
) -> list[EncounterSituation]:
    """Those written for veterans take the worst rows, up to a third of the table."""
    worst = [n for n, slot in enumerate(slots) if slot in ("hard", "deadly")]
    great = [one for one in situations if one.tier > 1]
    placed = dict(zip(worst[: math.ceil(len(slots) / 3)], great, strict=False))
    ordered = [one for one in situations if one not in placed.values()]
    for place, one in placed.items():
        ordered.insert(place, one)
    return ordered


def _rid_of(situation: EncounterSituation, foes: Collection[str]) -> EncounterSituation:
    if situation.extras and situation.extras.foe in foes:
        return situation.model_copy(update={"extras": None})
    return situation


def encounter_table(
    content: Content,
    seed: str,
    characters: tuple[Character, ...] = (),
    *,
    terrains: Sequence[Terrain] = (),
    danger: str | None = None,
    foes: Collection[str] = (),
    without: Collection[str] = (),
    count: int | None = None,
    excluded: frozenset[Tag] = frozenset(),
    scale: bool = True,
    mapper: Mapper = in_turn,
    advance: Callable[[int], None] = lambda rows: None,
) -> tuple[Encounters, str]:
    """The table, in order of how many go down, and a warning if it has fewer rows than the
    filters offered."""
    bands, tier = list(content.rules.danger_bands), Match(content, characters).sample.tier
    fitting = [
        _rid_of(one, without)
        for one in content.encounters
        if one.suits(excluded)
        and one.foe not in without
        and (not terrains or {*terrains} & {*one.terrains})
        and (one.foe in foes if foes else one.tier <= tier)
    ]
    wanted = rows_wanted(count, fitting, "encounter")
    slots = [danger or _MIX[n % len(_MIX)] for n in range(wanted)]
    unused = _great_foes_first(_dealt(fitting, terrains, Dice(seed, "encounters")), slots)

    def filled(slot: str) -> Measure[Encounter | None]:
        nearest = sorted(bands, key=lambda band: abs(bands.index(band) - bands.index(slot)))
        while unused:
            # Once there are no situations to spare, a mixed table takes any band that one can meet.
            dangers = (slot,) if danger or len(unused) > wanted else tuple(nearest)
            order = Order(content, seed, unused.pop(0), dangers, characters, scale=scale)
            if row := (yield from measure_encounter(order)):
                advance(1)
                return row
        return None

    rows = [row for row in play_out([filled(slot) for slot in slots], mapper) if row]
    shortfall = (
        f"Only {len(rows) or 'none'} of the {len(fitting)} situations that fit can be made "
        f"{danger or 'easy, fair, hard or deadly'} for this party, with any number of their foes."
    ).replace("Only none", "None")
    if not rows or (count and len(rows) < count):
        raise UserError(f"{shortfall} Loosen a filter, or change --danger or --count.")
    rows.sort(key=lambda row: (row.odds.downs, -row.odds.win))
    die, rolls = die_for(len(rows))
    numbered = tuple(
        row.model_copy(update={"roll": roll}) for row, roll in zip(rows, rolls, strict=True)
    )
    table = Encounters(kind="encounters", seed=seed, characters=characters, die=die, rows=numbered)
    return table, f"{shortfall} The table is that much shorter." if len(rows) < wanted else ""
