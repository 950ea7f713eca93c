"""The horror game's documents."""

from collections.abc import Iterator, Sequence
from typing import Any

from zhprint.core.text import short_name
from zhprint.gamebook.telling import retold
from zhprint.horror import odds
from zhprint.horror.cards import Cards, effects_text
from zhprint.horror.combat import attack_stat
from zhprint.horror.example import CheatSheet
from zhprint.horror.investigators import Investigator, Party
from zhprint.horror.journal import Journal, NightEnd
from zhprint.horror.library import Content
from zhprint.horror.night import Person
from zhprint.horror.sanity import nerve, sanity_track
from zhprint.horror.shapes import Card, Rules
from zhprint.render.document import Document, Part
from zhprint.render.figures import Grid, percent
from zhprint.render.maps import picture
from zhprint.render.sketch import labelled

_STYLES = ("aids", "tables", "maps", "journal", "horror")
_CARDS_TO_A_PART = 36
"""Whole sheets both of nine and, in large print, of four."""
_NUMBERS = range(6, 17, 2)
_ROUNDS_OF_TERROR = 2


def _document(title: str, seed: str, parts: Sequence[Part], half_size: bool = False) -> Document:
    return Document(title, seed, parts, _STYLES, half_size, game="horror")


def _investigator(content: Content, one: Investigator) -> dict[str, Any]:
    person, special = Person.of(one), content.specials.get(one.special.name)
    return {
        "rules": content.rules,
        "pc": one,
        "stats": person.stats,
        "special": special.text if special else "",
        "nerve": nerve(person),
        "weapon": attack_stat(person),
        "track": sanity_track(content.rules, person.sanity),
    }


def party_document(content: Content, party: Party) -> Document:
    members = [_investigator(content, one) | {"party": party} for one in party.characters]
    parts = [
        Part("horror/sheet.html", values, f"{short_name(one.name)} · investigator")
        for one, values in zip(party.characters, members, strict=True)
    ]
    values = {"party": party, "members": members, "rules": content.rules}
    parts.append(Part("horror/roster.html", values, "The investigators · GM's roster"))
    return _document(party.gathering, party.seed, parts)


def _faces(rules: Rules, cards: Sequence[Card]) -> list[tuple[Card, list[str]]]:
    return [(card, effects_text(rules, card)) for card in cards]


def cards_document(content: Content, save: Cards) -> Document:
    parts = [
        Part(
            "horror/cards.html",
            {
                "deck": deck,
                "cards": _faces(content.rules, cards[first : first + _CARDS_TO_A_PART]),
                "seed": save.seed,
            },
            deck,
            page="bare",
        )
        for deck, cards in (("Signs of Insanity", save.signs), ("Injuries", save.injuries))
        for first in range(0, len(cards), _CARDS_TO_A_PART)
    ]
    return _document("Horror cards", save.seed, parts)


def cheat_sheet_document(content: Content, save: CheatSheet) -> Document:
    rules = content.rules
    rows = {
        "Passes a check, or hits with a shot": [percent(odds.chance(rules, n)) for n in _NUMBERS],
        f"Runs within {_ROUNDS_OF_TERROR} rounds of a terror": [
            percent(odds.driven_off(rules, n, _ROUNDS_OF_TERROR)) for n in _NUMBERS
        ],
        "Sanity lost to a Hold, on average": [
            f"{float(odds.hold_costs(rules, n)):.1f}" for n in _NUMBERS
        ],
    }
    for tough in (min(rules.stats), max(rules.stats)):
        blows = [percent(odds.blow_injures(rules, n, tough)) for n in _NUMBERS]
        rows[f"A blow injures Constitution {tough}"] = blows
    values = {
        "rules": rules,
        "specials": list(content.specials),
        "creatures": content.creatures,
        "odds": Grid(("With a stat of", *map(str, _NUMBERS)), [(k, *v) for k, v in rows.items()]),
        "example": save.example,
    }
    part = Part("horror/cheatsheet.html", values, "The horror game · GM's cheat sheet")
    return _document("The horror game", save.seed, [part])


def _diary_rows(journal: Journal, outcome: NightEnd) -> Iterator[dict[str, Any]]:
    before = ""
    for visit, told in zip(outcome.visits, retold(journal.entry, outcome.visits), strict=True):
        entry = journal.entry[visit.number]
        anywhere = entry.kind in ("death", "madness")
        place = "" if anywhere or entry.place == before else entry.place
        yield {"place": place, "paragraphs": told, "dice": visit.dice, "state": visit.state}
        before = entry.place


def journal_document(content: Content, journal: Journal) -> Document:
    (hero,) = journal.characters
    values = _investigator(content, hero) | {
        "journal": journal,
        "map": labelled(journal.map, journal.places),
        "drawing": picture(journal.drawing, "players") if journal.drawing else None,
        "madness": journal.ending("madness"),
        "death": journal.ending("death"),
    }
    if journal.outcome:
        values["rows"] = list(_diary_rows(journal, journal.outcome))
        pages, what = ["diary"], "diary"
    else:
        values["words"] = sorted({entry.tick for entry in journal.entries} - {""})
        values["signs"] = _faces(content.rules, journal.signs)
        values["injuries"] = _faces(content.rules, journal.injuries)
        pages, what = ["cover", "rules", "record", "tables", "entries"], "journal"
    label = f"{short_name(hero.name)} · {what}"
    parts = [Part(f"horror/{page}.html", values, label, front=page == pages[0]) for page in pages]
    return _document(journal.title, journal.seed, parts, half_size=True)
