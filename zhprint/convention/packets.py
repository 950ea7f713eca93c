"""Which handouts go to the desk, to the wall, to each table and to each seat."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from zhprint.convention import notices
from zhprint.convention.adventures import (
    AnyStory,
    Story,
)
from zhprint.convention.handouts import Handout, Packet, PacketItem
from zhprint.convention.manifest import RosterRecord
from zhprint.convention.model import Event, Seat, Where, table_title
from zhprint.core.tags import TAGS, tags_in_order
from zhprint.render.document import Style
from zhprint.zweihander.character.sensitive import tags_held
from zhprint.zweihander.content.library import Content

WALL = "Timetable"
_MUSTER_PART = 400
"""Rows in one part of the muster list, so that a long one is laid out in pieces."""
_WALL_PART = 120
_STRUCK_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe"})

Stories = Mapping[Where, AnyStory | None]


def _line(seat: Seat) -> dict[str, Any]:
    pc = seat.character
    facts = seat.model_dump(include={"seat", "player", "pronouns", "large_print"})
    return facts | {
        "where": table_title(*seat.where),
        "character": pc.name,
        "trade": f"{pc.ancestry} {pc.profession}",
    }


def _cover(
    content: Content, event: Event, seats: Sequence[Seat], has_cards: bool, goes_on: bool
) -> dict[str, Any]:
    excluded = set(event.exclude)
    if excluded:
        # A character may have been typed in since the exclusion.
        excluded = excluded.difference(*(tags_held(content, seat.character) for seat in seats))
    elsewhere = ("wall timetable",) if has_cards else ("wall timetable", "timetable")
    return ({"goes_on": True} if goes_on else {}) | {
        "title": event.title,
        "logo": event.picture,
        "where": table_title(*seats[0].where),
        "gm": seats[0].gm,
        "seats": [*map(_line, seats)],
        "packet": tuple(piece for piece in event.packet if piece not in elsewhere),
        "excluded": tags_in_order(excluded),
        "possible": [tag for tag in TAGS if tag not in excluded],
    }


def _cards(event: Event, seats: Sequence[Seat], stories: Stories) -> dict[int, dict[str, Any]]:
    """The timetable of each who plays several slots, by the id of their first seat."""
    people: dict[str, list[Seat]] = {}
    for seat in seats:
        if seat.player:
            people.setdefault(seat.who, []).append(seat)
    return {
        id(own[0]): {
            "title": event.title,
            "player": own[0].player,
            "linked": event.linked_adventures,
            "turns": [notices.turn_facts(seat, stories[seat.where]) for seat in own],
        }
        for own in people.values()
        if len({seat.slot for seat in own}) > 1
    }


def _table(
    content: Content,
    seed: str,
    event: Event,
    style: Style,
    seats: Sequence[Seat],
    story: AnyStory | None,
    cards: Mapping[int, dict[str, Any]],
    last_slot: str,
) -> Iterator[PacketItem]:
    where, members = table_title(*seats[0].where), [seat.character for seat in seats]
    trackers: dict[str, Any] = {"members": members}
    if isinstance(story, Story):
        trackers["names"] = ("combat",)  # a chase or an intrigue is tracked on its own page
    # One adventure for different parties is measured against typical ones, so all can share it.
    measured = members if event.shared_party or not event.shared_adventure else []
    sign = {
        "title": event.title,
        "logo": event.picture,
        "where": where,
        "table": notices.table_facts(seats, story),
        "length": notices.length_text(event.slot_length),
    }
    is_timed = event.slot_length and isinstance(story, Story)
    has_cards = any(id(seat) in cards for seat in seats)
    goes_on = event.linked_adventures and seats[0].slot != last_slot
    for piece, kind, facts in (
        ("cover", "cover", _cover(content, event, seats, has_cards, goes_on)),
        ("sign", "sign", sign),
        (is_timed and "adventure", "your slot", {"story": story, "minutes": event.slot_length}),
        ("adventure", "adventure", {"story": story, "members": measured}),
        ("roster", "roster", {"members": members}),
        ("trackers", "trackers", trackers),
        ("cheat sheets", "cheat sheets", {"exclude": event.exclude}),
        ("safety card", "safety card", {}),
        ("adventure", "map", {"story": story}),
    ):
        if piece in event.packet:
            yield PacketItem(kind.capitalize(), Handout(content, kind, dict(facts), style, seed))
    for seat in seats:
        pc, own = seat.character, replace(style, large_print=style.large_print or seat.large_print)
        tent: dict[str, Any] = {
            "player": seat.player or "",
            "pronouns": seat.pronouns,
            "pc": pc,
            "where": f"{where}, seat {seat.seat}",
            "story": story,
        }
        theirs: dict[str, dict[str, Any]] = {
            "sheet": {"pc": pc, "exclude": event.exclude},
            "player aid": {},
            "name tent": tent,
        }
        if id(seat) in cards:
            theirs["timetable"] = cards[id(seat)]
        for kind, facts in theirs.items():
            if kind in event.packet:
                title = f"Seat {seat.seat}: {seat.player or pc.name}"
                yield PacketItem(title, Handout(content, kind, facts, own, seed), seat)


def _wall(
    content: Content, seed: str, event: Event, style: Style, tables: Sequence[dict[str, Any]]
) -> Packet:
    heading = {"title": event.title, "logo": event.picture}
    pieces = (tables[n : n + _WALL_PART] for n in range(0, len(tables), _WALL_PART))
    handouts = (
        Handout(content, "wall timetable", heading | {"tables": some}, style, seed)
        for some in pieces
    )
    return Packet(WALL, [PacketItem(WALL, handout) for handout in handouts])


def _alphabetical(name: str) -> str:
    """Émile is under E, and Łukasz under L."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_STRUCK_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _gms(seats: Sequence[Seat]) -> list[dict[str, Any]]:
    tables: dict[str, dict[str, None]] = {}
    for seat in seats:
        if seat.gm:
            tables.setdefault(seat.gm, {})[table_title(*seat.where)] = None
    return [{"name": gm, "tables": [*tables[gm]]} for gm in sorted(tables, key=_alphabetical)]


def _muster(event: Event, seats: Sequence[Seat], record: RosterRecord) -> list[dict[str, Any]]:
    """The facts of each part. An event begun under format 1 keeps the list that it has printed."""
    order = str.casefold if event.classic else _alphabetical
    in_order = sorted(seats, key=lambda seat: (not seat.player, order(seat.player or "")))
    lines = [*map(_line, in_order)]
    parts: list[dict[str, Any]] = [
        {"title": event.title, "logo": event.picture, "rows": lines[n : n + _MUSTER_PART]}
        for n in range(0, len(lines), _MUSTER_PART)
    ]
    if not event.classic and (gms := _gms(seats)):
        parts[-1]["gms"] = gms
    if record.waiting or record.left_out:
        # Without their rows' numbers, or sorting the roster would reprint the list.
        for name, people in (("waiting", record.waiting), ("left_out", record.left_out)):
            parts[-1][name] = [one.model_dump(exclude={"source"}) for one in people]
    return parts


def packets(
    content: Content,
    seed: str,
    event: Event,
    style: Style,
    seats: Sequence[Seat],
    stories: Stories,
    record: RosterRecord,
) -> list[Packet]:
    """The desk's, the wall's, and then each table's."""
    if "adventure" not in event.packet:
        stories = dict.fromkeys(stories)
    parts = _muster(event, seats, record)
    musters = [Handout(content, "muster", facts, style, seed) for facts in parts]
    tables = [list(group) for _, group in groupby(seats, key=lambda seat: seat.where)]
    listed = [notices.table_facts(table, stories[table[0].where]) for table in tables]
    cards, last = _cards(event, seats, stories), seats[-1].slot if seats else ""
    return [
        Packet("Muster list", [PacketItem("Muster list", muster) for muster in musters]),
        *([_wall(content, seed, event, style, listed)] if "wall timetable" in event.packet else ()),
        *(
            Packet(
                table_title(*table[0].where),
                list(
                    _table(content, seed, event, style, table, stories[table[0].where], cards, last)
                ),
                table,
            )
            for table in tables
        ),
    ]
