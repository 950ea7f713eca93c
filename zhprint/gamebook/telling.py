"""A story's prose with its slots filled: to "you" in the book, and as "I" in a diary."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zhprint.core.dice import Dice
from zhprint.core.errors import unknown
from zhprint.core.text import fill, sentence, split_slots
from zhprint.gamebook.entries import Echo, Entry, Visit
from zhprint.gamebook.person import PERSON_SLOTS, first_person, second_person

_SLOT_THAT_OPENS = re.compile(r"(^|[.!?]”? +|\n|“(?<!, “))\{([\w.]+)\}")
_ARTICLE = re.compile(r"\b([Aa]) (?=\{([\w.]+)\})")
_INTENTIONS = ("I decide to", "I mean to", "I think it best to", "I make up my mind to")


class Narrator:
    def __init__(self, slots: Mapping[str, str]) -> None:
        self._slots = {**slots, **{f"^{key}": sentence(value) for key, value in slots.items()}}

    def _prepared(self, text: str) -> str:
        """With whatever must go in before it is retold. Names go in last, and never are."""
        return text

    def _article(self, match: re.Match[str]) -> str:
        vowel = self._slots.get(match[2], "").lower().startswith(tuple("aeiou"))
        return f"{match[1]}n " if vowel else f"{match[1]} "

    def _filled(self, text: str) -> str:
        text = _ARTICLE.sub(self._article, re.sub(r"\n+", "\n", text.strip()))
        return fill(_SLOT_THAT_OPENS.sub(r"\1{^\2}", text), **self._slots)

    def __call__(self, text: str) -> str:
        return self._filled(second_person(self._prepared(text)))

    def phrase(self, text: str) -> str:
        """For the middle of a sentence, where a name that comes first gets no capital."""
        return fill(second_person(self._prepared(text)), **self._slots)

    def as_diary(self, text: str) -> str:
        return self._filled(first_person(self._prepared(text)))

    def both(self, text: str) -> dict[str, str]:
        return {"text": self(text), "diary": self.as_diary(text)}

    def echo(self, word: str, text: str) -> Echo:
        return Echo(word=word, **self.both(text))

    def choice(self, text: str, doubtful: bool, dice: Dice) -> dict[str, str]:
        """What is rolled for may fail, so a diary cannot yet say that it was done."""
        told = self.as_diary(text)
        opener = dice.pick(_INTENTIONS) if doubtful or told.startswith(("Be ", "Do not ")) else "I"
        return {"text": self(text), "diary": told and f"{opener} {told[:1].lower()}{told[1:]}"}


def check_slots(data: Any, known: set[str]) -> None:
    """In every string that `data` holds, however deep."""
    if isinstance(data, str):
        for slot in (piece for piece, is_slot in split_slots(data) if is_slot):
            if slot not in known | PERSON_SLOTS:
                raise unknown("slot", slot, known | PERSON_SLOTS)
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            check_slots(item, known)


def retold(entries: Mapping[int, Entry], visits: Sequence[Visit]) -> Iterator[list[str]]:
    """The paragraphs of each visit, in the first person. An entry read again is not retold."""
    told: set[object] = set()
    for visit in visits:
        entry = entries[visit.number]
        paragraphs = [] if entry.number in told else entry.diary.split("\n")
        echoes = [e for e in entry.echoes if e.word in visit.echoes and e not in told]
        told |= {entry.number, *echoes}
        paragraphs += [echo.diary for echo in echoes]
        if visit.way is not None and visit.way < len(entry.ways):
            paragraphs.append(entry.ways[visit.way].diary)
        yield [paragraph for paragraph in paragraphs if paragraph]
