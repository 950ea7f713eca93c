"""What people type in a cell, and what they mean by it."""

import re
from typing import Literal

from zhprint.convention.model import TableId
from zhprint.core.catalog import name_key
from zhprint.core.errors import quoted
from zhprint.files.spreadsheet import one_line

Status = Literal["coming", "waiting", "cancelled"]

EMAIL = re.compile(r"[(<\[]?[^\s@<(\[]{1,64}@[^\s@]+\.[^\s@]+")
BROKEN = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|ERROR!)")
MARKED_GM = re.compile(r"(?i)^(?:gm|dm) ?: *(?=\S)| *[(\[](?:gm|dm)[)\]]$")
A_TABLE = re.compile(r"(?i)table[ #]*(\d.*| [a-z]\b.*)")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff]")


def keys(words: str) -> list[str]:
    return [name_key(word) for word in words.split(", ")]


_YES = {"yes", "y", "x", "true", "1", "1.0", "✓", "✔", "on", "please", "large", "large print"}
_NO = {"", "no", "n", "false", "0", "0.0", "off", "-", "–", "—", "n/a", "none"}
_ANY = keys(
    "any, anything, anywhere, any table, either, random, no preference, surprise me, don't mind, "
    "I don't mind, don't care, I don't care, whatever, not sure, tbd, tba, tbc, unassigned"
)
_OPEN = keys("open, open seat, empty, vacant, free, spare, available, tbd, tba, tbc")
_GM = keys("gm, dm, game master, games master, dungeon master, referee, judge, keeper")
_PLAYER = keys("player, playing, attendee, participant, pc")
_STATUSES: dict[Status, str] = {
    "cancelled": r"cancel\w*|withdr\w+|refunded|declined|deleted|transferred|dropped( out)?"
    r"|no.show|not (attending|coming|going)",
    "waiting": r"wait(ing)?[ -]?list(ed)?|waiting|reserves?( list)?|stand.?by",
    "coming": r"confirmed|attending|checked.in|coming|going|registered|booked|paid|approved",
}
_TOTAL = re.compile(r"(?i)(grand |sub-?)?totals?( players| seats)?[:\s\d]*")


def shown(text: str) -> str:
    """A cell as a message may show it: with no address, and nothing that a terminal obeys."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], EMAIL.sub("…", one_line(text)))


def cited(text: str) -> str:
    return quoted(shown(text))


def yes_or_no(text: str) -> bool | None:
    """By its first word, if need be, as in "Yes please"."""
    text = text.lower()
    if text in _YES or re.match(r"yes\b", text):
        return True
    return False if text in _NO or re.match(r"no\b|not needed", text) else None


def is_yes(text: str) -> bool:
    return text.lower() in _YES


def is_no(text: str) -> bool:
    return text.lower() in _NO


def is_any(text: str) -> bool:
    return text in ("", "?", "-", "–", "—") or name_key(text) in _ANY


def is_open_seat(text: str) -> bool:
    return text in ("", "-", "–", "—") or name_key(text) in _OPEN


def is_gm(text: str) -> bool:
    return name_key(text) in _GM


def is_player(text: str) -> bool:
    return name_key(text) in _PLAYER


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(text))


def status_named(text: str) -> Status | None:
    """For a table or tab that is called nothing else, such as "Waiting list"."""
    return next((s for s, words in _STATUSES.items() if re.fullmatch(words, text.lower())), None)


def is_a_list(text: str) -> bool:
    """Whether it names those who wait or have cancelled."""
    return status_named(text) in ("waiting", "cancelled")


def status_in(text: str) -> Status | None:
    """For a cell of a status column, which may say more: "Cancelled by phone"."""
    for status, words in _STATUSES.items():
        if re.search(rf"\b({words})\b", text.lower()):
            return status
    answer = yes_or_no(text) if text.isalpha() or " " in text else None
    return None if answer is None else "coming" if answer else "cancelled"


def whole_number(text: str) -> str:
    """A spreadsheet may save 3 as 3.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", text)


def table_id(text: str) -> TableId:
    """3, 3.0, 03 and "Table 3" are all table 3."""
    text = whole_number(re.sub(r"(?i)^(table(\b|(?=\d))|#)[\s#]*(?=\S)", "", one_line(text)))
    return int(text) if re.fullmatch(r"\d{1,6}", text) else text
