"""What the site calls its parts, and each kind of save."""

from datetime import date, datetime
from typing import NamedTuple

from zhprint.core.text import sentence
from zhprint.operations.shelf import Shelved

SECTIONS = {
    "oneshot": ("One-shot", "/"),
    "characters": ("Characters", "/make/party"),
    "gm": ("GM's tools", "/fight"),
    "solo": ("Solo", "/make/play"),
    "convention": ("Convention", "/convention"),
    "other": ("Other games", "/make/horror-party"),
}
"""Each with its title and its first page."""


class Kind(NamedTuple):
    section: str
    name: str


_KINDS = {
    "oneshot": Kind("oneshot", "One-shot"),
    "party": Kind("characters", "Party"),
    "character": Kind("characters", "Character"),
    "blank": Kind("characters", "Blank sheets"),
    "journal": Kind("solo", "Solo book"),
    "play": Kind("solo", "Solo game"),
    "blank journal": Kind("solo", "Blank journal"),
    "chronicle": Kind("solo", "Chronicle"),
    "batch": Kind("convention", "Event"),
    "cheatsheet": Kind("gm", "Cheat sheets"),
    "npc": Kind("gm", "People"),
}


def kind_of(save: Shelved) -> Kind:
    section = "other" if save.kind.startswith(("horror", "skirmish")) else "gm"
    return _KINDS.get(save.kind) or Kind(section, sentence(save.kind))


def title_of(save: Shelved) -> str:
    if save.fault:
        return save.name
    if save.size == 1 and kind_of(save).section == "characters":
        return save.people
    if save.kind == "npc" and " and " not in save.people:
        return save.people
    if save.kind == "party":
        # Advancing or reprinting a party makes another save with the same seed.
        stem = save.name.removesuffix(".json")
        if stem.startswith("after-"):
            return f"The party after {stem.removeprefix('after-')}"
        return f"The {save.seed} party" + ("" if stem.startswith("party-") else f" ({stem})")
    return save.title or f"{kind_of(save).name}: {save.seed}"


def when(timestamp: float) -> str:
    moment = datetime.fromtimestamp(timestamp)
    today = moment.date() == date.today()
    return f"{moment:%H:%M} today" if today else f"{moment.day} {moment:%b %Y}"
