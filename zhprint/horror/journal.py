"""One night alone: a plot bound into numbered entries for one investigator, and its save."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.names import roll_name
from zhprint.core.schema import Model, chosen
from zhprint.core.tags import Tag
from zhprint.core.text import sentence
from zhprint.files.saves import Save
from zhprint.gamebook.entries import Draft, Entry, Link, Visit, linked, with_numbers
from zhprint.gamebook.graph import check_playable, explore
from zhprint.gamebook.places import Icon, Land
from zhprint.gamebook.spreads import numbers_by_section, sections
from zhprint.gamebook.telling import Narrator
from zhprint.horror.cards import suitable
from zhprint.horror.investigators import Investigator
from zhprint.horror.library import Content
from zhprint.horror.plots import DEATH, MADNESS, START, Ending, Moment, Plot, under
from zhprint.horror.shapes import SHARED, Card, Creature
from zhprint.maps.draw import draw
from zhprint.maps.drawing import Drawing
from zhprint.maps.sketch import Sketch, sketch_map

_TABLE_DICE = (20, 12, 10, 8, 6, 4, 2, 1)

State = tuple[int, frozenset[str]]


class Way(Link):
    role: Literal["choice", "run", "won", "lost"] = "choice"
    check: str = ""
    modifier: int = 0
    answers: bool = False


class Terror(Model):
    rounds: int
    modifier: int = 0


class NightEntry(Entry):
    section: int = 0
    """Each section begins a new spread."""
    tick: str = ""
    when: tuple[str, ...] = ()
    shock: int = 0
    calm: int = 0
    hold: bool = False
    injury: bool = False
    terror: Terror | None = None
    foe: Creature | None = None
    ways: tuple[Way, ...] = ()

    def way(self, role: str) -> int:
        return next(place for place, way in enumerate(self.ways) if way.role == role)


class NightEnd(Model):
    survived: bool
    ending: Ending
    path: tuple[int, ...]
    sanity: int
    signs: tuple[str, ...]
    injuries: tuple[str, ...]
    visits: tuple[Visit, ...]


class Journal(Save):
    kind: Literal["horror journal"] = "horror journal"
    title: str
    plot: str
    characters: tuple[Investigator]
    places: Annotated[tuple[tuple[str, Icon], ...], Field(min_length=1, max_length=7)]
    land: tuple[Land, ...]
    map: Sketch | None = None
    drawing: Drawing | None = None
    """It is printed in place of `map`."""
    kit_bonus: int = 0
    """What each thing carried adds to one check."""
    clues: tuple[str, ...]
    signs: Annotated[tuple[Card, ...], Field(min_length=1)]
    injuries: Annotated[tuple[Card, ...], Field(min_length=1)]
    start: int = 1
    entries: tuple[NightEntry, ...]
    outcome: NightEnd | None = None

    @cached_property
    def entry(self) -> dict[int, NightEntry]:
        return {entry.number: entry for entry in self.entries}

    def with_map(self) -> Self:
        """Its map is drawn if it has none, or one for other places."""
        if self.map and len(self.map.places) == len(self.places):
            return self
        return self.model_copy(update={"map": sketch_map(self.seed, self.places, self.land)})

    def ending(self, kind: Ending) -> int:
        return next(entry.number for entry in self.entries if entry.kind == kind)

    def _arriving(self, number: int, words: frozenset[str]) -> State:
        return number, words | (self._gates & {self.entry[number].tick})

    @cached_property
    def _gates(self) -> set[str]:
        return {w for e in self.entries for way in e.ways for w in (way.needs, way.unless) if w}

    def _onward(self, state: State) -> Iterator[State]:
        entry, words = self.entry[state[0]], state[1]
        open_ways = [way for way in entry.ways if way.is_open(words)]
        if not entry.foe and all(way.role != "choice" for way in open_ways):
            return  # to run or go mad is no way on for a reader who does neither
        reached = {n for way in open_ways for n in (way.to, way.fails_to) if n}
        forced = set(entry.exits) & {self.ending("death"), self.ending("madness")}
        yield from (self._arriving(number, words) for number in reached | forced)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        links = {n for e in self.entries for way in e.ways for n in (way.to, way.fails_to) if n}
        links |= {self.start, *(n for entry in self.entries for n in entry.exits)}
        links |= {visit.number for visit in self.outcome.visits} if self.outcome else set()
        if lost := sorted(links - set(self.entry)):
            raise UserError(f"There is no entry {lost[0]}.")
        if not {DEATH, MADNESS} <= {entry.kind for entry in self.entries}:
            raise UserError("It needs an ending in death, and one in madness.")
        for entry in self.entries:
            roles = {"run", "won", "lost"} if entry.foe else {"run"} if entry.terror else set()
            if lacking := sorted(roles - {way.role for way in entry.ways}):
                raise UserError(f'Entry {entry.number} needs a way with the role "{lacking[0]}".')
        start = self._arriving(self.start, frozenset())
        named = {e.number: f"{e.number} ({e.text[:40]}...)" for e in self.entries}
        endings = {named[entry.number]: entry.ending for entry in self.entries}
        check_playable(start, self._onward, lambda state: named[state[0]], endings)
        try:
            TopologicalSorter(explore(start, self._onward)).prepare()
        except CycleError as loop:
            where = named[loop.args[1][0][0]]
            raise UserError(f"No word shuts the loop through entry {where}.") from None
        return self


def _ways(moment: Moment, truth: str, special: str, tell: Narrator, dice: Dice) -> Iterator[Draft]:
    for way in moment.ways:
        if not way.check or way.check in (*SHARED, special):
            yield {
                **tell.choice(way.choice, bool(way.check), dice),
                **way.model_dump(include={"check", "modifier", "needs", "unless"}),
                "to": under(truth, way.to),
                "fails_to": under(truth, way.fails_to) or None,
                "answers": way.answers == truth,
            }
    if fight := moment.fight:
        yield {"role": "won", "to": under(truth, fight.won)}
        yield {"role": "run", "to": fight.fled}
        yield {"role": "lost", "to": fight.lost}
    elif moment.terror:
        yield {"role": "run", "to": moment.terror.runs_to}


def _draft(plot: Plot, key: str, truth: str, special: str, tell: Narrator, dice: Dice) -> Draft:
    moment = plot.entries[key]
    text = under(truth, moment.text)
    if key == START:
        first, _, rest = text.strip().partition("\n")
        text = "\n".join([first, plot.hooks.get(special, ""), rest])
    foe = moment.fight.foe if moment.fight else None
    return {
        **tell.both(text),
        **moment.model_dump(include={"when", "shock", "calm", "hold", "injury"}),
        "kind": moment.ending or "moment",
        "place": tell(f"{{{moment.place}}}"),
        "prompt": tell(moment.prompt),
        "tick": moment.tick or "",
        "echoes": [tell.echo(word, under(truth, echo)) for word, echo in moment.echoes.items()],
        "terror": moment.terror and moment.terror.model_dump(exclude={"runs_to"}),
        "foe": foe and foe.model_copy(update={"name": tell(foe.name), "text": tell(foe.text)}),
        "ways": list(_ways(moment, truth, special, tell, dice)),
        "ending": bool(moment.ending),
    }


def _exits(draft: Draft) -> list[str]:
    # An Effort of Will can cost Sanity before any check.
    checked = any(way.get("check") for way in draft["ways"])
    exits = linked(draft)
    if checked or any(draft[key] for key in ("shock", "hold", "terror", "foe")):
        exits.append(MADNESS)
    if draft["injury"]:
        exits.append(DEATH)
    return exits


def _within_reach(drafts: dict[str, Draft]) -> dict[str, Draft]:
    """Less what only another truth or special stat leads to, and whatever needs its words."""
    while True:
        reached = explore(START, lambda key: _exits(drafts[key]))  # noqa: B023
        words = {"", *(drafts[key]["tick"] for key in reached)}
        kept = {
            key: draft
            | {
                "ways": [
                    way if way.get("unless") in words else way | {"unless": ""}
                    for way in draft["ways"]
                    if way.get("needs", "") in words
                ],
                "echoes": [echo for echo in draft["echoes"] if echo.word in words],
            }
            for key, draft in drafts.items()
            if key in reached
        }
        if kept == drafts:
            return kept
        drafts = kept


def _table(cards: tuple[Card, ...], dice: Dice) -> tuple[Card, ...]:
    """As many as a common die has faces, with the minor injuries before the major."""
    faces = next((die for die in _TABLE_DICE if die <= len(cards)), 0)
    dealt = dice.shuffled(cards)
    # Every nth card of a sorted deck keeps its share of major injuries.
    dealt.sort(key=lambda card: card.severity == "major")
    return tuple(dealt[n * len(dealt) // faces] for n in range(faces))


def _drawn(plot: Plot, names: dict[str, str], dice: Dice) -> Drawing | None:
    if plot.map is None:
        return None
    places = {
        key: place.model_copy(update={"name": sentence(names[key])})
        for key, place in plot.map.places.items()
    }
    return draw(plot.map.model_copy(update={"places": places}), dice)


def make_journal(
    content: Content,
    seed: str,
    hero: Investigator,
    excluded: frozenset[Tag] = frozenset(),
    plot_name: str | None = None,
    truth: str | None = None,
    drawn: bool = False,
) -> Journal:
    """Its map is slow to draw, so it has only a sketch unless it is to be `drawn`."""
    dice = Dice(seed, "horror journal")
    plot = chosen(content.plots, plot_name, excluded, dice.at("plot"))
    truth = truth or dice.at("truth").pick(list(plot.truths))
    slots = {key: dice.at("place", key).pick(place.names) for key, place in plot.places.items()}
    places = tuple((slots[key], place.icon) for key, place in plot.places.items())
    taken = [hero.name]
    for key, role in plot.cast.items():
        taken.append(roll_name(content.culture, role.sex, dice.at("cast", key), taken))
        given, *_, family = taken[-1].split()
        slots |= {key: family if role.formal else given, f"{key}.full": taken[-1]}
    tell = Narrator(slots | {"name": hero.name, "occupation": hero.occupation.lower()})
    drafts = _within_reach(
        {k: _draft(plot, k, truth, hero.special.name, tell, dice.at(k)) for k in plot.entries}
    )
    exits = {key: _exits(draft) for key, draft in drafts.items()}
    revelations = [key for key in drafts if plot.entries[key].reveals]
    parts = sections(exits, START, revelations, [key for key in drafts if drafts[key]["ending"]])
    for section, keys in enumerate(parts):
        drafts |= {key: drafts[key] | {"section": section} for key in keys}
    numbers = numbers_by_section(exits, parts, START, dice.at("numbers"))
    return Journal.model_validate(
        {
            "seed": seed,
            "title": tell(dice.at("title").pick(plot.titles)),
            "plot": plot.name,
            "characters": (hero.model_copy(update={"reason": ""}),),
            "places": places,
            "land": plot.land,
            "map": sketch_map(seed, places, plot.land),
            "drawing": _drawn(plot, slots, dice.at("map")) if drawn else None,
            "kit_bonus": content.rules.kit_bonus,
            "clues": plot.clues,
            "signs": _table(suitable(content.signs, excluded), dice.at("signs")),
            "injuries": _table(suitable(content.injuries, excluded), dice.at("injuries")),
            "entries": list(with_numbers(drafts, exits, numbers)),
        }
    )
