"""What each entry is: a player, a GM, an open seat, or someone who gets no seat."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from zhprint.convention.model import SignUp, Unseated, Where, table_title
from zhprint.convention.roster import words
from zhprint.convention.roster.entries import Entry
from zhprint.convention.roster.report import Reading, some_of
from zhprint.convention.roster.wishes import WishReader, has_wishes
from zhprint.convention.roster.words import cited
from zhprint.core.catalog import name_key
from zhprint.zweihander.character.party import MOST_IN_A_PARTY


@dataclass
class People:
    sign_ups: list[SignUp] = field(default_factory=list)
    """In the sheet's order. Those who are to be dealt out have an empty table."""
    gms: dict[Where, str] = field(default_factory=dict)
    free_gms: dict[tuple[str, str], None] = field(default_factory=dict)
    """The slot and name of each GM who has no table."""


def _coming(entries: Sequence[Entry], reading: Reading) -> list[Entry]:
    coming, hidden = [], []
    doubtful: dict[str, list[str]] = {}
    gm_rows = Counter(entry.where for entry in entries if entry.gm)
    for entry in entries:
        # With no player, the row is the GM's own only if no other row names them.
        name = entry.name or (entry.gm if gm_rows[entry.where] == 1 else "")
        status = words.status_in(entry["status"])
        struck = entry.place in entry.row.struck or (entry.row.struck and not entry["player"])
        if struck or status in ("cancelled", "waiting"):
            why = "struck out" if struck else f"marked {cited(entry['status'])}"
            if entry.table != "":
                why += f" at Table {entry.table}"
            if name:
                people = reading.waiting if status == "waiting" and not struck else reading.left_out
                people.append(
                    Unseated(name=name, slot=entry["slot"], reason=why, source=entry.source)
                )
            continue
        coming.append(entry)
        if name and entry.row.hidden:
            hidden.append(f"{name} ({entry.source})")
        if name and entry["status"] and not status:
            doubtful.setdefault(f"status {cited(entry['status'])}", []).append(name)
        if (
            name
            and entry["role"]
            and not (words.is_gm(entry["role"]) or words.is_player(entry["role"]))
        ):
            doubtful.setdefault(f"role {cited(entry['role'])}", []).append(name)
    if hidden:
        reading.warnings.append(
            f"Seated from hidden rows, since a filter may be hiding them: {some_of(hidden)}. "
            "To leave someone out, strike them out or delete their row."
        )
    for what, names in doubtful.items():
        reading.warnings.append(
            f"Seated with the {what}, which is not one that zhprint knows: {some_of(names)}."
        )
    return coming


def _find_gms(entries: Sequence[Entry], people: People, mistakes: list[str]) -> None:
    for entry in entries:
        if not (gm := entry.gm):
            continue
        if entry.table == "":
            people.free_gms[entry["slot"], gm] = None
        elif name_key(first := people.gms.setdefault(entry.where, gm)) != name_key(gm):
            why = f"{table_title(*entry.where)} already has {first} as its GM."
            mistakes.append(entry.mistake("gm", why))


def _sign_up(entry: Entry, wishes: WishReader, mistakes: list[str]) -> SignUp:
    large, name = entry["large_print"], entry.name
    if words.yes_or_no(large) is None and not words.is_any(large):
        mistakes.append(entry.mistake("large_print", f"{cited(large)} is neither yes nor no."))
    return SignUp(
        slot=entry["slot"],
        table=entry.table,
        gm=entry.gm,
        player=name or None,
        pronouns=entry["pronouns"],
        large_print=bool(words.yes_or_no(large)),
        wishes=wishes.read(entry),
    )


def _is_open_seat(entry: Entry, gm_rows: Counter[Where], in_use: set[Where]) -> bool:
    """Of a row with no player. It may instead be the one row that gives the GM, or a remark."""
    if entry.table == "":
        return False
    if has_wishes(entry) or entry["player"]:
        return True
    if entry.gm:
        return gm_rows[entry.where] > 1
    return isinstance(entry.table, int) or entry.where in in_use


def sort_out(
    entries: Sequence[Entry], wishes: WishReader, reading: Reading, mistakes: list[str]
) -> People:
    entries, people, seated = _coming(entries, reading), People(), Counter[Where]()
    _find_gms(entries, people, mistakes)
    gm_rows = Counter(entry.where for entry in entries if entry.gm)
    in_use, nameless = {entry.where for entry in entries if entry.name} | set(people.gms), []
    for entry in entries:
        gm = people.gms.get(entry.where) or entry.gm
        if (name := entry.name) and name.casefold() == gm.casefold():
            continue
        if not name and not _is_open_seat(entry, gm_rows, in_use):
            if not entry.gm:
                nameless.append(entry.source)
            continue
        people.sign_ups.append(_sign_up(entry, wishes, mistakes))
        seated[entry.where] += 1
        if seated[entry.where] == MOST_IN_A_PARTY + 1 and entry.table != "":
            why = f"{table_title(*entry.where)} has more than {MOST_IN_A_PARTY} players."
            advice = "Empty the others' cells, and add --seats to have them dealt out."
            mistakes.append(entry.mistake("table", f"{why} {advice}"))
    if nameless:
        reading.notes.append(f"Skipped for want of a player's name: {some_of(nameless)}.")
    return people
