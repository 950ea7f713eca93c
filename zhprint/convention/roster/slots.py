"""Which spellings are one slot, and the order in which slots are played."""

import re
from collections.abc import Hashable, Sequence
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser

from zhprint.convention.model import natural_order

_CALENDAR = parser.parserinfo()
_DAY = 24 * 60
_NO_DATE = datetime(2000, 1, 1)
_HOURS = {"am": 9, "morning": 9, "pm": 13, "afternoon": 13, "evening": 18, "night": 21}
_SHORT_DAYS = {"tues": "tue", "weds": "wed", "thur": "thu", "thurs": "thu"}
_CLOCK = r"\d{1,2}(?::\d\d){0,2} ?[ap]\.?m\b\.?|\d{1,2}(?::\d\d){1,2}"
_TIMES = re.compile(rf"(?<![\d:])({_CLOCK})(?: ?(?:[-–—]|to) ?({_CLOCK}))?")
_DATE = re.compile(r"\d[/.-]\d+[/.-]\d|\d/\d|\d(st|nd|rd|th)? [a-z]{3}|[a-z]{3}\.? \d")


class Moment(NamedTuple):
    """As much as a slot's name says of when it is."""

    weekday: int | None
    dates: tuple[date, date] | None
    """Read with the month first, and with the day first."""
    minute: int | None
    rest: str
    """Whatever else tells it from another slot."""
    end: int | None = None


def _parsed(text: str, day_first: bool = False) -> datetime | None:
    try:
        return parser.parse(text, default=_NO_DATE, dayfirst=day_first, ignoretz=True)
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=4096)
def moment(slot: str) -> Moment:
    text = re.sub(r"(?<![\d.])(\d{1,2})\.(\d\d)(?![\d.])", r"\1:\2", slot.casefold())
    text = re.sub(r"(?<=\d)t(?=\d\d:)", " ", text)
    weekday, dates, minute, end, rest = None, None, None, None, []
    if (times := _TIMES.search(text)) and (start := _parsed(times[1])):
        minute, text = 60 * start.hour + start.minute, text.replace(times[0], " ", 1)
        if times[2] and (until := _parsed(times[2])):
            end = 60 * until.hour + until.minute
    words = []
    for word in re.findall(r"[^\s,()]+", text):
        day = _CALENDAR.weekday(_SHORT_DAYS.get(word.rstrip("."), word.rstrip(".")))
        if day is not None and weekday is None:
            weekday = day
        elif word in _HOURS and minute is None:
            minute = 60 * _HOURS[word]
            rest.append(word)
        elif word not in ("slot", "at", "-", "–"):
            words.append(word.lstrip("0") if word.isdecimal() else word)
    text = " ".join(words)
    if _DATE.search(text) and (month_first := _parsed(text)):
        day_first = _parsed(text, day_first=not re.match(r"\d{4}", text)) or month_first
        dates, text = (month_first.date(), day_first.date()), ""
    return Moment(weekday, dates, minute, " ".join([*rest, text]).strip(), end)


class Span(NamedTuple):
    calendar: str
    """Only spans on one calendar can be compared."""
    start: int
    end: int


def span(slot: str, length: int) -> Span | None:
    """In minutes. None unless its name has a clock time. With no end or `length`, it is its
    first minute alone."""
    when = moment(slot)
    # "Morning" is no exact time, and "10-2pm" has been read as starting at 2.
    is_vague = _HOURS.keys() & when.rest.split() or re.search(r"\d ?([-–—]|to)( |$)", when.rest)
    if when.minute is None or is_vague:
        return None
    if when.end is not None:
        length = when.end - when.minute
        while length <= 0:  # "10:00-2:00", or past midnight
            length += _DAY // 2
    calendar, day = when.rest, 0
    if when.dates:
        calendar, day = "by date", when.dates[0].toordinal()
    elif when.weekday is not None:
        calendar, day = "by weekday", when.weekday
    start = day * _DAY + when.minute
    return Span(calendar, start, start + max(length, 1))


def slot_key(slot: str) -> Hashable:
    """The same for "Sat 2pm" and "Saturday 14:00", and for "Slot 1" and "1"."""
    return moment(slot), bool(slot)


def names_a_day(text: str) -> bool:
    return moment(text).weekday is not None or moment(text).dates is not None


def as_date(text: str) -> str:
    """A date that has lost its format shows as a count of days."""
    if not re.fullmatch(r"[45]\d{4}([.,]\d+)?", text):
        return text
    from openpyxl.utils.datetime import from_excel

    return str(from_excel(float(text.replace(",", "."))))[:16].removesuffix(" 00:00")


def is_timestamp(text: str) -> bool:
    """No game starts at seven minutes past."""
    return bool(re.search(r"(?<![\d:])\d\d?:(\d[1-46-9]|\d\d:(?!00)\d\d)", text))


def _first_weekday(days: set[int]) -> int:
    """The one after the longest gap, so that Monday follows a weekend."""
    return min(sorted(days), key=lambda first: max((day - first) % 7 for day in days))


def _by_time(slots: Sequence[str]) -> list[str] | None:
    when = {slot: moment(slot) for slot in slots}
    minutes = {slot: one.minute or 0 for slot, one in when.items()}
    dates = {slot: one.dates for slot, one in when.items() if one.dates}
    days = {slot: one.weekday for slot, one in when.items() if one.weekday is not None}
    if len(dates) == len(slots):
        month_first = sorted(slots, key=lambda slot: (dates[slot][0], minutes[slot]))
        day_first = sorted(slots, key=lambda slot: (dates[slot][1], minutes[slot]))
        return month_first if month_first == day_first else None
    if len(days) == len(slots):
        first = _first_weekday(set(days.values()))
        return sorted(slots, key=lambda slot: ((days[slot] - first) % 7, minutes[slot]))
    if not days and not dates and all(one.minute is not None for one in when.values()):
        counted = {slot: re.findall(r"day (\d+)", one.rest) for slot, one in when.items()}
        return sorted(slots, key=lambda slot: (natural_order(counted[slot]), minutes[slot]))
    return None


def in_order(slots: Sequence[str]) -> list[str]:
    """By time, number or letter where that is plain, and otherwise as they are given."""
    named = [slot for slot in slots if slot]
    patterns = {re.sub(r"\d+|\b[a-z]$", "#", moment(slot).rest) for slot in named}
    if len(patterns) == 1 and "#" in patterns.pop():
        named.sort(key=lambda slot: natural_order(moment(slot).rest))
    return [slot for slot in slots if not slot] + ((named and _by_time(named)) or named)
