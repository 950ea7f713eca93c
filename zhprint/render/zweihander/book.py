"""A solo book, the diary of one that has been played, and a campaign's chronicle."""

from itertools import groupby
from typing import Any

from zhprint.core.text import given_name, sentence, short_name
from zhprint.files.writing import file_stem
from zhprint.render.document import Document, Part
from zhprint.render.maps import picture
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.sheet import arms_of
from zhprint.zweihander.adventure.solo import ending_line, habits, wording
from zhprint.zweihander.adventure.solo.book import Chronicle, SoloBook
from zhprint.zweihander.adventure.solo.diary import episode_of
from zhprint.zweihander.adventure.solo.entries import Entry, Way
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content

STYLES = ("sheet", "aids", "tables", "maps", "journal", "book")
_REMEMBERED = {
    "ALLY": "for your ally",
    "ENEMY": "for your enemy",
    "THING": "for the luck in what you have kept",
    "ORDER": "for your good name",
    "CHAOS": "for your bad name",
    "DOOM": "since your Dooming is near",
}


def label_for(hero: Character, what: str) -> str:
    return f"{given_name(hero.name)}'s {what}"


def _marks(book: SoloBook) -> dict[str, str]:
    """The key of each place that the map shows."""
    return {key: spot.key for key, spot in book.map.places.items()} if book.map else {}


def _way(content: Content, book: SoloBook, entry: Entry, way: Way) -> dict[str, Any]:
    onward = book.entry[way.to].at
    # Where a riddle's ways lead is its answer.
    moves = onward != entry.at and len(entry.choices) > 1 and not entry.riddle
    return {
        "way": way,
        "gate": wording.gate_text(book, way),
        "stakes": wording.stakes_text(content, book, way),
        "mark": _marks(book).get(onward, "") if moves and not way.reading.accuses else "",
    }


def _entry(content: Content, book: SoloBook, entry: Entry) -> dict[str, Any]:
    views = [_way(content, book, entry, way) for way in entry.ways]
    return {
        "entry": entry,
        "mark": _marks(book).get(entry.at, ""),
        "orders": list(wording.orders(content, book, entry)),
        "diverts": [view for view in views if view["way"].role == "divert"],
        "choices": [view for view in views if view["way"].role == "choice"],
        "riddle": wording.named(content, book, entry.riddle),
        "road": wording.road_text(book, entry),
        "accuses": any(way.reading.accuses for way in entry.ways),
        "odds": wording.percent(entry.fight.odds) if entry.fight else 0,
        "faces": habits.printed_faces(content.book_rules, entry.fight) if entry.fight else {},
        "habit": habits.habit_text(content.book_rules, entry.fight) if entry.fight else "",
    }


def _own_abilities(content: Content, book: SoloBook) -> list[str]:
    """Those that this book's numbers and ways count."""
    ways = [way for entry in book.entries for way in entry.ways]
    counted = {name for way in ways if way.roll for name in way.roll.thanks_to}
    labels = {way.own for way in ways}
    abilities = profile_of(content, book.hero).abilities
    return [one.name for one in abilities if one.name in counted or f"With {one.name}" in labels]


def _values(content: Content, book: SoloBook) -> dict[str, Any]:
    adventure, rules = book.adventure, content.rules
    return {
        "book": book,
        "sheet": book.sheet,
        "memory": book.memory,
        "adventure": adventure,
        "facts": adventure.facts,
        "pc": book.hero,
        "arms": arms_of(content, book.hero),
        "rules": rules,
        "own": content.book_rules,
        "map": picture(book.map, "gm") if book.map else None,
        "places": list(book.map.places.values()) if book.map else [],
        "bands": numbers.band_cells(rules, book.sheet.thresholds[0], "Slain"),
        "abilities": _own_abilities(content, book),
        "doses": {
            kind: (name, book.sheet.doses[kind], most)
            for kind, name in ending_line.DOSE_NAMES.items()
            if (most := ending_line.most_doses(content, book, kind))
        },
        "faces": wording.move_faces(content),
        "strongest": max((e.assault.strength for e in book.entries if e.assault), default=0),
        "banked": book.hero.pennies // rules.coins["ss"] - book.sheet.shillings,
        "blanks": ending_line.blanks_of(content, book),
        "remembered": {word: _REMEMBERED[word] for word in book.remembered if word in _REMEMBERED},
        "kept_words": ending_line.words_of(book),
        "save": f"{file_stem('journal', book.seed)}.json",
        "shortages": {
            key: wording.harm_text(content.book_rules.harms[track.short], 1, book.sheet)
            for key, track in book.tracks.items()
            if track.short
        },
        "name": lambda key: sentence(adventure.slots[key]),
    }


def _gamebook(content: Content, book: SoloBook) -> Document:
    values, label = _values(content, book), label_for(book.hero, "journal")

    def page(name: str, page: str = "", **more: Any) -> Part:
        return Part(f"book/{name}.html", values | more, label, front=False, page=page)

    parts = [page(name) for name in ("cover", "rules", "map", "sheet", "record")]
    for section, entries in groupby(book.entries, key=lambda entry: entry.section):
        views = [_entry(content, book, entry) for entry in entries]
        parts.append(page("entries", "sealed" if section else "", entries=views, sealed=section))
    parts.append(page("afterwards"))
    return Document(book.adventure.title, book.seed, parts, STYLES, half_size=True)


def _diary(content: Content, book: SoloBook) -> Document:
    values = _values(content, book) | {"episode": episode_of(book)}
    values["save"] = f"{file_stem(book.kind, book.seed)}.json"
    part = Part("book/diary.html", values, label_for(book.hero, "diary"), front=False)
    return Document(f"{book.adventure.title}: a diary", book.seed, [part], STYLES, half_size=True)


def book_document(content: Content, book: SoloBook) -> Document:
    return (_diary if book.outcome else _gamebook)(content, book)


def chronicle_document(content: Content, save: Chronicle) -> Document:
    hero = save.characters[0]
    values = {"chronicle": save, "pc": hero, "arms": arms_of(content, hero)}
    part = Part("book/chronicle.html", values, label_for(hero, "chronicle"), front=False)
    title = f"The Chronicle of {short_name(hero.name)}"
    return Document(title, save.seed, [part], STYLES, half_size=True)
