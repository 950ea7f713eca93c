"""The cheat sheet's save, with an example that the engine has played."""

from typing import Literal

from zhprint.core.dice import Dice
from zhprint.core.events import Event
from zhprint.core.tags import Tag
from zhprint.files.saves import Save
from zhprint.horror import sanity
from zhprint.horror.cards import Deck, suitable
from zhprint.horror.combat import strike
from zhprint.horror.investigators import roll_investigator
from zhprint.horror.library import Content
from zhprint.horror.night import Night, Person, narrate

_TRIES = 40
_WORTH_SHOWING = {"terrified", "sign", "injury"}


class CheatSheet(Save):
    kind: Literal["horror cheatsheet"] = "horror cheatsheet"
    example: tuple[tuple[str, str], ...]
    """Each step's name, and what happened in it."""


def _play(content: Content, dice: Dice, excluded: frozenset[Tag]) -> dict[str, list[Event]]:
    one = roll_investigator(content, dice, content.specials.names[0], excluded)
    hero, foe = Person.of(one), Person.of(dice.pick(list(content.creatures)[-2:]))
    hero.name = one.name.split()[0]
    signs, injuries = (suitable(deck, excluded) for deck in (content.signs, content.injuries))
    night = Night(content.rules, dice, Deck(dice.shuffled(signs)), Deck(dice.shuffled(injuries)))
    steps: dict[str, list[Event]] = {}

    def step(name: str) -> None:
        steps[name] = events = list[Event]()
        night.emit = events.append

    step(f"{hero.name}, at Sanity {hero.sanity}, meets {foe.name}.")
    sanity.face_terror(night, hero)
    step("It attacks.")
    strike(night, foe, hero)
    step("A round of terror.")
    sanity.terror_round(night, hero)
    step(f"Later, {hero.name} remembers its face: a Hold on Sanity.")
    sanity.hold_on_sanity(night, hero)
    return steps


def cheat_sheet(content: Content, seed: str, excluded: frozenset[Tag]) -> CheatSheet:
    """Of several tries, the one that shows most of the rules."""
    tries = (_play(content, Dice(seed, "example", n), excluded) for n in range(_TRIES))
    steps = max(
        tries, key=lambda steps: len(_WORTH_SHOWING & {e.kind for s in steps.values() for e in s})
    )
    told = ((name, " ".join(narrate(content, e) for e in events)) for name, events in steps.items())
    return CheatSheet(seed=seed, example=tuple(step for step in told if step[1]))
