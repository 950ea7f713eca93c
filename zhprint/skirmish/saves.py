"""What each `skirmish` command makes, as its save holds it."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, model_validator

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.rows import Row, die_for, rows_wanted
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.files.saves import Save
from zhprint.skirmish.engine import MOST_CHARACTERS, Hero, Skirmish, challenge_for
from zhprint.skirmish.library import Content, Resource, Scene
from zhprint.skirmish.odds import expected_exchanges

MOST_SHEETS = 6
"""Across, or down."""
_EXAMPLE = ("Ash", "Bo", "Cato")
_EXAMPLE_CHALLENGE = 3

Players = Annotated[int, Field(ge=1, le=MOST_CHARACTERS)]
_Sheets = Annotated[int, Field(ge=1, le=MOST_SHEETS)]


class SkirmishRow(Row):
    genre: str
    challenge: Annotated[int, Field(ge=1, le=10 * MOST_CHARACTERS)]
    opening: str
    reaction: str
    goes_on: str
    resource: Resource
    cost: str
    complication: str
    ends: str
    exchanges: float


class SkirmishTable(Save):
    kind: Literal["skirmish table"] = "skirmish table"
    players: Players
    die: int
    rows: Annotated[tuple[SkirmishRow, ...], Field(min_length=1, max_length=100)]


class Rolled(Model):
    faces: tuple[tuple[int, ...], ...]
    effort: int
    quirks: int
    left: int
    complication: bool
    paid_by: str


class CheatSheet(Save):
    kind: Literal["skirmish cheatsheet"] = "skirmish cheatsheet"
    scene: Scene
    heroes: tuple[str, ...]
    challenge: int
    exchanges: Annotated[tuple[Rolled, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _a_pool_each(self) -> "CheatSheet":
        for number, exchange in enumerate(self.exchanges, 1):
            if len(exchange.faces) != len(self.heroes):
                raise UserError(
                    f"heroes: There are {len(self.heroes)}, but exchange {number} has faces for "
                    f"{len(exchange.faces)}."
                )
        return self


class Tracker(Save):
    kind: Literal["skirmish tracker"] = "skirmish tracker"
    players: Players


class BattleMap(Save):
    kind: Literal["skirmish map"] = "skirmish map"
    grid: Literal["square", "hex"]
    cell: str
    millimetres: Annotated[float, Field(ge=10, le=30)]
    across: _Sheets
    down: _Sheets


def _scenes(content: Content, excluded: frozenset[Tag], genres: Sequence[str]) -> list[Scene]:
    wanted = {match_name("genre", genre, content.genres) for genre in genres} or content.genres
    return [scene for scene in content.scenes if scene.suits(excluded) and scene.genre in wanted]


def roll_table(
    content: Content,
    seed: str,
    players: int,
    count: int | None = None,
    each: int | None = None,
    genres: Sequence[str] = (),
    excluded: frozenset[Tag] = frozenset(),
) -> SkirmishTable:
    """`each` sets every scene's Challenge, and prefers those written for about that much."""
    rules, rows = content.rules, []
    challenge_for(rules, players, each)
    scenes = Dice(seed, "skirmishes").shuffled(_scenes(content, excluded, genres))
    scenes.sort(key=lambda scene: abs(scene.challenge - each) if each else 0)
    scenes = scenes[: rows_wanted(count, scenes, "Skirmish")]
    die, rolls = die_for(len(scenes))
    for roll, scene in zip(rolls, sorted(scenes, key=lambda s: s.challenge), strict=True):
        challenge = challenge_for(
            rules, players, each or min(scene.challenge, rules.most_challenge)
        )
        exchanges = expected_exchanges(rules, players, challenge, scene.resource == "Burn")
        facts = scene.model_dump(exclude={"name", "tags"}) | {"challenge": challenge}
        rows.append(
            SkirmishRow(roll=roll, title=scene.name, exchanges=round(exchanges, 2), **facts)
        )
    return SkirmishTable(seed=seed, players=players, die=die, rows=tuple(rows))


def cheat_sheet(content: Content, seed: str, excluded: frozenset[Tag]) -> CheatSheet:
    """Its example is the first try that takes two exchanges, so that every step is shown."""
    if not (scenes := _scenes(content, excluded, ())):
        raise UserError("Every Skirmish holds something that is excluded.")
    dice, each = Dice(seed, "example"), min(_EXAMPLE_CHALLENGE, content.rules.most_challenge)
    scene = min(dice.shuffled(scenes), key=lambda scene: abs(scene.challenge - each))
    tries = [Skirmish(content.rules, scene, [*map(Hero, _EXAMPLE)], each) for _ in range(20)]
    for fight in tries:
        while not fight.is_over:
            fight.roll(dice)
    shown = min(tries, key=lambda fight: abs(len(fight.exchanges) - 2)).exchanges
    return CheatSheet(
        seed=seed,
        scene=scene.model_copy(update={"tags": frozenset()}),
        heroes=_EXAMPLE,
        challenge=each * len(_EXAMPLE),
        exchanges=tuple(Rolled(**{k: getattr(e, k) for k in Rolled.model_fields}) for e in shown),
    )
