"""Reading a sign-up sheet: who sits where, and what they asked for."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from zhprint.convention.model import MOST_SEATS, SignUp, TableId, table_title
from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import UserError, quoted
from zhprint.core.text import listed, printable
from zhprint.files.spreadsheet import Rows, readings
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.advancement.veterans import check_wishes
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.pins import read_pins

# Where a sheet has several of a column's names, the first is taken.
COLUMNS = {
    "table": "table, table no, table num, table nr, table number, table name, table id, tbl",
    "player": "player, player name, players name, attendee, participant, full name, your name, "
    "name, players",
    "slot": "slot, time slot, session, round, time",
    "gm": "gm, gm name, game master, dm, referee",
    "pronouns": "pronouns, pronoun, preferred pronouns",
    "character_name": "character name, character, pc name, pc, char name",
    "ancestry": "ancestry, race, species",
    "archetype": "archetype",
    "profession": "profession, career",
    "large_print": "large print, large type, large text, big print, large font, needs large print",
}
LONGEST_CELL = 120
_HEADER_WITHIN = 30
_NAME_IT = "add --encoding and its code page, such as cp1250 or cp1251."
_MOST_MISTAKES_SHOWN = 100
_YES = {"yes", "y", "x", "true", "1", "1.0", "✓", "✔", "on", "please", "large", "large print"}
_NO = {"", "no", "n", "false", "0", "0.0", "off", "-", "–", "—", "n/a", "none"}
_NO_WISH = _NO | {"any", "random", "?", "no preference", "surprise me"}
_EMAIL = re.compile(r"[(<\[]?[^\s@<(\[]+@[^\s@]+\.[^\s@]+")
_BROKEN = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|[nN]/[aA]|NaN")

Columns = dict[str, int]


def mapped_columns(typed: Sequence[str]) -> dict[str, str]:
    """`--column player=Who`, by column. The two sides may be either way round."""
    known, mapped = {name_key(column): column for column in COLUMNS}, {}
    for item in typed:
        ours, equals, theirs = item.partition("=")
        if not equals or not theirs.strip():
            raise UserError(
                f"--column needs COLUMN=HEADER, such as player=Who, not {quoted(item)}."
            )
        if name_key(ours) not in known and name_key(theirs) in known:
            ours, theirs = theirs, ours
        mapped[match_name("column", ours, COLUMNS)] = theirs
    return mapped


def _columns(row: Sequence[str], mapped: Mapping[str, str]) -> Columns:
    keys = [name_key(cell) for cell in row]
    # "Large print? (y/n)" is a header too.
    bare = [name_key(re.sub(r"\(.*\)", "", cell)) for cell in row]
    found = {c: keys.index(name_key(h)) for c, h in mapped.items() if name_key(h) in keys}
    for column, names in COLUMNS.items():
        places = [bare.index(key) for key in map(name_key, names.split(", ")) if key in bare]
        places = [place for place in places if place not in found.values()]
        if places and column not in mapped:
            found[column] = places[0]
    return found


def _find_header(
    path: Path, mapped: Mapping[str, str], ways: Iterator[Rows]
) -> tuple[int, list[str], Columns, Rows]:
    needed, nearest = {"table", "player", *mapped}, set[str]()
    empty = True
    for rows in ways:
        for number, row in enumerate(islice(rows, _HEADER_WITHIN), 1):
            empty = empty and not any(row)
            columns = _columns(row, mapped)
            if needed <= columns.keys():
                return number, row, columns, rows
            nearest = max(nearest, needed & columns.keys(), key=len)
    if empty:
        raise UserError(f"{path} is empty. It needs a header row with table and player.")
    missing = sorted(needed - nearest)
    raise UserError(
        f"{path} has no column for {' or '.join(mapped.get(name, name) for name in missing)}. "
        f'If its header is something else, add --column "{missing[0]}=THE HEADER".'
    )


def table_id(text: str) -> TableId:
    """3, 3.0, 03 and "Table 3" are all table 3."""
    text = re.sub(r"(?i)^(table\b|#)[\s#]*(?=\S)", "", text)
    number = re.fullmatch(r"(\d{1,6})(?:[.,]0+)?", text)
    return int(number[1]) if number else _label(text)


def _label(text: str) -> str:
    return re.sub(r"^(\d+)[.,]0+$", r"\1", " ".join(word.capitalize() for word in text.split()))


class _RowReader:
    def __init__(
        self,
        content: Content,
        options: Options,
        level: Pairs,
        header: Sequence[str],
        columns: Columns,
    ) -> None:
        self.level = level
        self.content, self.options, self.header, self.columns = content, options, header, columns
        self.mistakes: list[str] = []
        self._checked: dict[tuple[tuple[str, str], ...], dict[str, str]] = {}

    def mistake(self, number: int, column: str, why: object) -> None:
        self.mistakes.append(f'row {number}, column "{self.header[self.columns[column]]}": {why}')

    def _cell(self, number: int, row: Sequence[str], column: str) -> str:
        place = self.columns.get(column, len(row))
        typed = row[place] if place < len(row) else ""
        try:
            text = " ".join(
                _EMAIL.sub("", typed and printable("The cell", typed, LONGEST_CELL * 3)).split()
            )
            if typed and not text and column in ("player", "table"):
                raise UserError("This is an e-mail address, which is never printed. Give a name.")
            if _BROKEN.fullmatch(text) and column in ("player", "table"):
                raise UserError(f"{quoted(text)} is a spreadsheet's error, not a {column}.")
            text = text if text == typed else text.rstrip(",; ")
            return text and printable("The cell", text, LONGEST_CELL)
        except UserError as error:
            self.mistake(number, column, _EMAIL.sub("...", str(error)))
            return "?"

    def _wish(self, column: str, text: str) -> str:
        if column != "profession":
            return str(read_pins(self.content, [(column, text)])[column])
        name = self.content.all_professions[text].name
        if name in self.content.experts and not self.level:
            raise UserError(f"{name} is an expert profession, so the event file needs a tier.")
        return name

    def _wishes(self, number: int, cells: Mapping[str, str]) -> dict[str, str]:
        asked = tuple(
            (c, cells[c])
            for c in ("ancestry", "archetype", "profession")
            if cells[c].lower() not in _NO_WISH
        )
        if asked in self._checked:
            return self._checked[asked]
        wishes, before = {}, len(self.mistakes)
        for column, text in asked:
            try:
                wishes[column] = self._wish(column, text)
                check_wishes(self.content, self.options, [*wishes.items(), *self.level])
            except UserError as error:
                self.mistake(number, column, str(error).replace("Those pins", "Their wishes"))
        if len(self.mistakes) == before:
            self._checked[asked] = wishes
        return wishes

    def read(
        self, number: int, row: Sequence[str]
    ) -> tuple[SignUp | None, tuple[str, TableId], str]:
        """The row's seat if it is one, its slot and table, and the GM that it names."""
        cells = {column: self._cell(number, row, column) for column in COLUMNS}
        where, gm = (_label(cells["slot"]), table_id(cells["table"])), cells["gm"]
        if not cells["table"]:
            self.mistake(number, "table", "This is empty.")
        if gm.lower() in _YES or (gm and not cells["player"]):  # the row is the GM's own
            return None, where, cells["player"] or gm
        if not cells["player"]:
            self.mistake(number, "player", "This is empty. For a seat with no player, use spares.")
        if (large := cells["large_print"].lower()) not in _YES | _NO | {"?"}:
            self.mistake(
                number, "large_print", f"{quoted(cells['large_print'])} is neither yes nor no."
            )
        named = cells["character_name"].lower() not in _NO_WISH
        sign_up = SignUp(
            slot=where[0],
            table=where[1],
            player=cells["player"] or "?",
            pronouns=cells["pronouns"],
            large_print=large in _YES,
            wishes=self._wishes(number, cells)
            | ({"name": cells["character_name"]} if named else {}),
        )
        return sign_up, where, "" if gm.lower() in _NO else gm


def _filled_rows(
    rows: Rows, first: int, header: Sequence[str], columns: Columns
) -> Iterator[tuple[int, list[str]]]:
    count = 0
    for number, row in enumerate(rows, first):
        if any(row[place] for place in columns.values() if place < len(row)) and row != header:
            if (count := count + 1) > MOST_SEATS + 1:
                break
            yield number, row


def read_roster(
    content: Content,
    path: Path,
    mapped: Mapping[str, str],
    options: Options,
    note: Callable[[str], None] = lambda text: None,
    encoding: str | None = None,
    level: Pairs = (),
) -> list[SignUp]:
    """Every row is checked, and all the mistakes are reported together."""
    ways = readings(path, encoding, lambda text: note(f"{text} If that is wrong, {_NAME_IT}"))
    start, header, columns, rows = _find_header(path, mapped, ways)
    filled = list(_filled_rows(rows, start + 1, header, columns))
    if len(filled) > MOST_SEATS:
        raise UserError(f"{path} has more than {MOST_SEATS:,} rows, which is the limit.")
    reader, sign_ups = _RowReader(content, options, level, header, columns), []
    gms: dict[tuple[str, TableId], str] = {}
    seated = Counter[tuple[str, TableId]]()
    for number, row in filled:
        sign_up, where, gm = reader.read(number, row)
        if gm and name_key(gms.setdefault(where, gm)) != name_key(gm):
            reader.mistake(
                number, "gm", f"{table_title(*where)} already has {gms[where]} as its GM."
            )
        if sign_up:
            sign_ups.append(sign_up)
            seated[where] += 1
            if seated[where] == MOST_IN_A_PARTY + 1 and where[1]:
                reader.mistake(
                    number,
                    "table",
                    f"{table_title(*where)} has more than {MOST_IN_A_PARTY} players.",
                )
    if mistakes := reader.mistakes:
        lines = [f"{path} needs mending:", *mistakes[:_MOST_MISTAKES_SHOWN]]
        if len(mistakes) > _MOST_MISTAKES_SHOWN:
            lines.append(f"...and {len(mistakes) - _MOST_MISTAKES_SHOWN} more.")
        raise UserError("\n  ".join(lines))
    if not sign_ups:
        raise UserError(f"{path} has a header, but no players under it.")
    unread = [cell for n, cell in enumerate(header) if cell and n not in columns.values()]
    if unread := [quoted(cell) for cell in unread if not _EMAIL.search(cell)]:
        note(f"Columns not used: {listed(unread)}. To use one, see --column.")
    return [one.model_copy(update={"gm": gms.get(one.where, "")}) for one in sign_ups]
