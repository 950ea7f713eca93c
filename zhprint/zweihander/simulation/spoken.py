"""Foes as people say them: "3 wolves", "a pair of hardened Deserters", "Wolf x2"."""

import re
from collections.abc import Callable, Sequence

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, quoted, unknown
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.foes import GRADES, MOST_FOES, FoeGroup, Grade

_UNITS = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen
""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = {word: n for n, word in enumerate(_UNITS)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_LOTS = {
    "pair": 2, "couple": 2, "brace": 2, "trio": 3, "few": 3, "dozen": 12, "score": 20,
    "hundred": 100, "thousand": 1000,
}  # fmt: skip
_FILLERS = ("a", "an", "the", "of", "x", "×", "lone", "single", "some")
_JOINS = (",", "and", "&", "+", "plus", "with")
_GRADES = {grade.casefold(): grade for grade in GRADES if grade}
_LONGEST_NAME = 12
"""In words."""
_FIGURES = re.compile(r"(-?[0-9]+)[x×]?")
_TIMES = re.compile(r"[x×]([0-9]+)")


def too_many(what: str) -> UserError:
    return UserError(f"A fight has at most {MOST_FOES} foes, and {what}.")


def _names(content: Content) -> dict[str, Foe]:
    """With the last word of a name, where only one foe has it: a "bear" is a Brown Bear."""
    ends: dict[str, set[Foe]] = {}
    for foe in content.foes:
        for name in (foe.name, foe.plural):
            ends.setdefault(name_key(name.split(" ")[-1]), set()).add(foe)
    return (
        {end: foe for end, (foe, *others) in ends.items() if not others}
        | {name_key(foe.plural): foe for foe in content.foes}
        | {name_key(name): foe for foe in content.foes for name in (foe.id, foe.name)}
    )


def _unknown(content: Content, typed: str) -> UserError:
    names = [*content.foes.names, *(foe.plural for foe in content.foes)]
    return unknown("foe", typed, names)


def foe_called(content: Content, typed: str) -> Foe:
    if foe := _names(content).get(name_key(typed)):
        return foe
    raise _unknown(content, typed)


def _figure(digits: str) -> int:
    if len(digits) > 9:
        raise too_many(f"{quoted(digits)} is more")
    return int(digits)


def _number(word: str) -> int | None:
    if figures := _FIGURES.fullmatch(word):
        return _figure(figures[1])
    parts = word.split("-")
    return sum(_NUMBERS[part] for part in parts) if {*parts} <= _NUMBERS.keys() else None


class _Reader:
    """Takes groups off the front of some words. A name is always tried first, so that a pack's
    Hardened Criminal or Three Sisters is not taken for a grade or a number."""

    def __init__(self, content: Content, text: str, note: Callable[[str], None]) -> None:
        self.content, self.names, self.note = content, _names(content), note
        spaced = re.sub(r"(?i)(?<!\S)([x×]) (?=[0-9]+\s*(,|$))", r"\1", text)
        self.words: list[str] = re.findall(r"[,&+]|[^\s,&+]+", spaced)

    def _name(self) -> tuple[Foe, str] | None:
        for length in range(min(len(self.words), _LONGEST_NAME), 0, -1):
            typed = " ".join(self.words[:length])
            if name_key(self.words[0]) and (foe := self.names.get(name_key(typed))):
                del self.words[:length]
                return foe, typed
        return None

    def _stranger(self, first: str) -> UserError:
        words = [first]
        for word in self.words:
            if word.casefold() in _JOINS or _number(word.casefold()) is not None:
                break
            words.append(word)
        return _unknown(self.content, " ".join(words))

    def group(self) -> FoeGroup:
        count: int | None = None
        grade: Grade = ""
        said, halved = list[str](), False
        while not (found := self._name()):
            if not self.words:
                raise UserError(f'{quoted(" ".join(said))} names no foe. Try "3 wolves".')
            said.append(self.words.pop(0))
            word = said[-1].casefold()
            number = _number(word)
            if number is not None and count is None:
                count = number
            elif number is not None and count and count % 10 == 0 and word in _UNITS:
                count += number
            elif word in _LOTS or word.removesuffix("s") in _LOTS:
                count = (1 if count is None else count) * _LOTS[word.removesuffix("s")]
            elif word == "half" and "dozen" in map(str.casefold, self.words[:2]):
                halved = True
            elif word in _GRADES and not grade:
                grade = _GRADES[word]
            elif word not in _FILLERS:
                raise self._stranger(said[-1])
        foe, typed = found
        if count is None and self.words and (times := _TIMES.fullmatch(self.words[0].casefold())):
            count = _figure(times[1])
            del self.words[0]
        if count is None and not name_key(foe.name).endswith(name_key(typed)):
            if name_key(foe.plural).endswith(name_key(typed)):
                count = 2
                self.note(f"No number of {foe.plural} was given, so there are two.")
        count = 1 if count is None else count // 2 if halved else count
        if count < 1:
            raise UserError(f"There must be at least one {foe.name}, not {count}.")
        if count > MOST_FOES:
            raise too_many(f"{count:,} {foe.plural} are more")
        return FoeGroup(foe=foe.name, count=count, grade=grade)


def read_foes(
    content: Content, texts: Sequence[str], note: Callable[[str], None] = lambda text: None
) -> list[FoeGroup]:
    """The texts are read as one, so that quotation marks are never needed."""
    reader, groups = _Reader(content, " ".join(texts), note), list[FoeGroup]()
    while reader.words:
        if reader.words[0].casefold() in _JOINS:
            del reader.words[0]
        elif len(groups) == MOST_FOES:
            raise too_many("more than that are named")
        else:
            groups.append(reader.group())
    return groups
