"""Prose with {slots}, and the small rules of English that printed lines need."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from zhprint.core.errors import UserError, quoted, unknown

SLOT = re.compile(r"\{([^{}]*)\}")
_SHORT_NAME = 30
_PRONOUNS = {"Male": ("he", "him", "his", "himself"), "Female": ("she", "her", "her", "herself")}


def split_slots(text: str) -> Iterator[tuple[str, bool]]:
    """Each piece of the text in order, and whether it is the inside of a slot."""
    for index, piece in enumerate(SLOT.split(text)):
        if piece:
            yield piece, index % 2 == 1


def fill(text: str, /, **values: object) -> str:
    """Fill slots in one pass, so that braces in a user's name stay as typed."""

    def value(match: re.Match[str]) -> str:
        if match[1] not in values:
            raise unknown("slot", match[1], values)
        return str(values[match[1]])

    return SLOT.sub(value, text)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def split_commas(typed: Iterable[str]) -> list[str]:
    """The words of an option that may be repeated, or given as a list with commas."""
    return [word.strip() for item in typed for word in item.split(",") if word.strip()]


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def measured(amount: float, unit: str) -> str:
    """Such as "½ mile", "1 day" or "2½ days". The unit is given as a plural."""
    whole, part = divmod(amount, 1)
    figure = f"{whole:g}½".removeprefix("0") if part == 0.5 else f"{amount:g}"
    return f"{figure} {unit.removesuffix('s') if amount in (0.5, 1) else unit}"


def signed(number: int) -> str:
    """With a real minus sign, which is easier to see on paper than a hyphen."""
    return f"−{-number}" if number < 0 else f"+{number}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def short_name(name: str) -> str:
    """A name that fits a footer or the middle of a sentence."""
    if len(name) <= _SHORT_NAME:
        return name
    return name[:_SHORT_NAME].rsplit(" ", 1)[0] + "…"


def given_name(name: str) -> str:
    return short_name(name).split()[0]


def told_apart(names: Iterable[str]) -> dict[str, str]:
    """What to call each: their given name, but the whole of any that two of them share."""
    given = {name: given_name(name) for name in names}
    shared = Counter(given.values())
    return {name: own if shared[own] == 1 else short_name(name) for name, own in given.items()}


def printable(what: str, text: str, longest: int) -> str:
    """A user's text on one line, or an error if it cannot be printed."""
    if len(text) > longest:
        raise UserError(f"{what} may have at most {longest:,} characters; this has {len(text):,}.")
    line = re.sub(r"[ \t\r\n]+", " ", text).strip()
    if not line:
        raise UserError(f"{what} is empty.")
    for char in line:
        if unicodedata.category(char) in ("Cc", "Cs"):
            raise UserError(
                f"{what} {quoted(ascii(line)[1:-1])} holds a control character or a broken "
                "letter. Type it again as plain text."
            )
    return line


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def in_words(number: int) -> str:
    words = "no one two three four five six seven eight nine ten eleven twelve".split()
    return words[number] if number < len(words) else str(number)


def numbered_names(stem: str) -> Iterator[str]:
    """Names to try until one is free: `party`, `party-2`, `party-3`..."""
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


def told_of(text: str, name: str, sex: str) -> str:
    """With their given name and pronouns. A sex that has none of its own is told by name."""
    given = name.split()[0]
    he, him, his, himself = _PRONOUNS.get(sex, (given, given, "their", "themself"))
    words = {"he": he, "him": him, "his": his, "himself": himself}
    return fill(text, name=given, He=he.title(), His=his.title(), **words)
