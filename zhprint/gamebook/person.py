"""Story prose is written to "you". A diary tells the same prose as "I".

English hides the difference between subject and object, so the prose marks it: `{you}` is an
object ("me"), and `{are}` and `{were}` are verbs that stand apart from their "you".
Speech, in curly quotation marks, is left as it was said.
"""

import re

_SPEECH = re.compile(r"(“[^”]*”)")
_MARKED = {"{you}": ("you", "me"), "{are}": ("are", "am"), "{were}": ("were", "was")}
_FIRST = {
    "you are": "I am",
    "you were": "I was",
    "are you": "am I",
    "were you": "was I",
    "you're": "I'm",
    "you": "I",
    "your": "my",
    "yours": "mine",
    "yourself": "myself",
}
_SECOND = re.compile(
    r"\{\w+\}|\b(?:" + "|".join(sorted(_FIRST, key=len, reverse=True)) + r")\b", re.I
)
PERSON_SLOTS = {mark.strip("{}") for mark in _MARKED}


def second_person(text: str) -> str:
    for mark, (word, _) in _MARKED.items():
        text = text.replace(mark, word)
    return text


def _as_first(match: re.Match[str]) -> str:
    word = match[0]
    if word.startswith("{"):
        return _MARKED[word][1] if word in _MARKED else word
    first = _FIRST[word.lower()]
    if word.isupper():
        return word  # capitals are a sign or a scrawl, which says what it says
    return first[0].upper() + first[1:] if word[0].isupper() else first


def first_person(text: str) -> str:
    pieces = _SPEECH.split(text)
    return "".join(
        second_person(piece) if place % 2 else _SECOND.sub(_as_first, piece)
        for place, piece in enumerate(pieces)
    )
