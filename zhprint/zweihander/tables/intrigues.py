"""Intrigue tables: people of one town, each with something that the party needs."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.core.rows import Row, die_for, rows_wanted
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.core.text import fill, told_of
from zhprint.zweihander.character.chances import Chance, best_chance
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import PartySave
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.foes import Answers, IntrigueSituation
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.intrigue import Npc, intrigue_difficulty, meet, tactic_chance
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats

MAP_COLUMNS = 4
"""The relationship map is a grid this wide, and only neighbours on it are tied."""
_NAMES_TO_DIFFER_FROM = 11


class Person(Model):
    name: str
    sex: str
    role: str
    look: str
    manner: str
    alignment: Literal["order", "chaos"]
    social_class: str
    disposition: str

    @property
    def as_npc(self) -> Npc:
        return Npc(self.name, self.alignment, self.social_class, self.disposition)


class Intrigue(Row):
    exchange: Literal["simple", "complex"]
    npc: Person
    scene: str
    want: str
    secret: str
    stakes: str
    favorable: tuple[str, ...]
    unfavorable: tuple[str, ...]
    answers: Answers
    difficulty: dict[str, int] = Field(default_factory=dict)
    """For other tools. Pages work it out afresh."""


class Relation(Model):
    between: tuple[int, int]
    """Places among the rows, counted from 0."""
    label: str
    text: str


class Intrigues(PartySave):
    die: int
    rows: Annotated[tuple[Intrigue, ...], Field(min_length=1)]
    relations: tuple[Relation, ...] = ()


def _neighbours(count: int, dice: Dice) -> Iterator[tuple[int, int]]:
    """Each line of the map is tied along its length, and in one or two places to the next."""
    for start in range(0, count, MAP_COLUMNS):
        line = range(start, min(count, start + MAP_COLUMNS))
        yield from ((place, place + 1) for place in line[:-1])
        if start:
            yield from ((place - MAP_COLUMNS, place) for place in sorted(dice.shuffled(line)[:2]))


def _relations(
    content: Content, rows: list[Intrigue], excluded: frozenset[Tag], dice: Dice
) -> Iterator[Relation]:
    ties = cycle(tie for tie in dice.shuffled(content.npc_touches.ties) if tie.suits(excluded))
    for pair in _neighbours(len(rows), dice):
        tie, (first, second) = next(ties), dice.shuffled(pair)
        text = fill(tie.text, first=rows[first].npc.name, second=rows[second].npc.name)
        yield Relation(between=(first, second), label=tie.name, text=text)


def _row(situation: IntrigueSituation, person: Person, party: list[Actor]) -> Intrigue:
    told = partial(told_of, name=person.name, sex=person.sex)
    return Intrigue(
        title=situation.name,
        exchange=situation.exchange,
        npc=person,
        scene=told(situation.scene),
        want=told(situation.want),
        secret=told(situation.secret),
        stakes=told(situation.stakes),
        favorable=situation.favorable,
        unfavorable=situation.unfavorable,
        answers=Answers(**{key: told(text) for key, text in situation.answers}),
        difficulty={actor.name: intrigue_difficulty(actor, person.as_npc) for actor in party},
    )


def intrigue_table(
    content: Content,
    seed: str,
    characters: tuple[Character, ...] = (),
    *,
    count: int | None = None,
    excluded: frozenset[Tag] = frozenset(),
) -> Intrigues:
    dice, touches = Dice(seed, "intrigues"), content.npc_touches
    unused = [
        one for one in dice.at("situations").shuffled(content.intrigues) if one.suits(excluded)
    ]
    die, rolls = die_for(rows_wanted(count, unused, "intrigue"))
    looks, manners = (
        cycle(line.text for line in dice.at(name).shuffled(lines) if line.suits(excluded))
        for name, lines in (("looks", touches.looks), ("manners", touches.manners))
    )
    culture = dice.at("culture").pick(content.local_cultures)
    party = [Actor(Stats(profile_of(content, pc)), Chooser()) for pc in characters]
    rows: list[Intrigue] = []
    for place, roll in enumerate(rolls):
        scene = Scene(dice.at("npc", place), content=content)
        # The class is rolled first, and picks the situation. A class that has run out is re-rolled.
        situation = None
        while situation is None:
            npc = meet(scene, "")
            suited = [one for one in unused if one.social_class == npc.social_class]
            kinds = [row.exchange for row in rows]
            situation = min(suited, key=lambda one: kinds.count(one.exchange), default=None)
        unused.remove(situation)
        sex, taken = content.tables.sex.roll(scene.dice), [row.npc.name for row in rows]
        name = ""
        while not name or name in taken:
            name = roll_name(culture, sex, scene.dice, taken[-_NAMES_TO_DIFFER_FROM:])
        person = Person.model_validate(
            vars(npc)
            | {
                "name": name,
                "sex": sex,
                "role": situation.role,
                "look": next(looks),
                "manner": next(manners),
            }
        )
        rows.append(_row(situation, person, party).model_copy(update={"roll": roll}))
    relations = tuple(_relations(content, rows, excluded, dice.at("relations")))
    return Intrigues(
        kind="intrigues",
        seed=seed,
        characters=characters,
        die=die,
        rows=tuple(rows),
        relations=relations,
    )


def best_tactic(content: Content, row: Intrigue, actor: Actor) -> tuple[str, Chance]:
    """The Social Tactic likeliest to work for them on this NPC, and its Total Chance."""
    npc = row.npc.as_npc
    difficulty = intrigue_difficulty(actor, npc)
    chances = {}
    for tactic in content.temperaments:
        chance = tactic_chance(actor, npc, tactic, row.favorable, row.unfavorable)
        chances[tactic] = rolled_at(chance, difficulty)
    best = best_chance(chances.values())
    return next(tactic for tactic, chance in chances.items() if chance is best), best
