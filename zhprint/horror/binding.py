"""A plot bound into numbered entries, for one investigator."""

from collections.abc import Iterator

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.core.schema import chosen
from zhprint.core.tags import Tag
from zhprint.core.text import sentence
from zhprint.gamebook.entries import Draft, linked, with_numbers
from zhprint.gamebook.graph import explore
from zhprint.gamebook.spreads import numbers_by_section, sections
from zhprint.gamebook.telling import Narrator
from zhprint.horror.cards import suitable
from zhprint.horror.investigators import Investigator
from zhprint.horror.journal import Journal
from zhprint.horror.library import Content
from zhprint.horror.plots import DEATH, MADNESS, START, Moment, Plot, under
from zhprint.horror.shapes import SHARED, Card
from zhprint.maps.draw import draw
from zhprint.maps.drawing import Drawing
from zhprint.maps.sketch import sketch_map

_TABLE_DICE = (20, 12, 10, 8, 6, 4, 2, 1)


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
