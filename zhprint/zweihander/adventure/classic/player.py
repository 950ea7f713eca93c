"""A person as a classic journal's reader."""

from collections.abc import Sequence
from typing import Literal

from zhprint.gamebook.replay import ONWARD, Interview
from zhprint.zweihander.adventure.classic.entries import JournalEntry, Way
from zhprint.zweihander.adventure.classic.playing import Game, Reader, way_roll
from zhprint.zweihander.adventure.classic.telling import cost_text, one_in, skill_label
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.scene import Scene

_OFFERS = {
    "cast by peril": "Mark a step of Peril, to cast without rolling?",
    "chaos for fate": "Take a Chaos Rank to escape this?",
}
# Asking about every die would be tiresome, and these are the uses that the printed rules give.
_NOT_OFFERED = ("raise a Fury Die", "raise a Chaos Die", "gain an Action Point")


class Player(Reader):
    """An entry left half-played replays to where it stopped."""

    def __init__(self, interview: Interview) -> None:
        self.talk = interview

    def agrees(self, question: str) -> bool:
        return self.talk.agrees(question)

    def _option(self, game: Game, entry: JournalEntry, way: Way) -> str:
        onward, hints = game.journal.entry[way.to], []
        if way.skill or way.spell:
            chance, difficulty = way_roll(
                game.content, game.journal, game.hero, way, game.bonus(entry)
            )
            flip = {0: "", 1: ", flip to succeed", -1: ", flip to fail"}[chance.flip]
            number = chance.total(difficulty)
            hints.append(f"{way.spell or skill_label(way.skill, chance)} {number}{flip}")
        if contest := onward.duel or onward.pursuit:
            hints.append(f"a {'fight' if onward.duel else 'chase'}: you win {one_in(contest.odds)}")
        hints += [cost_text(game.content, None, cost).rstrip(".") for cost in way.warns]
        if way.keepsake:
            hints.append(f"you lose {game.journal.hero.iconic_trapping}")
        if way.suspect and entry.kind == "crossroads":
            hints.append("Time passes")
        return way.text + "".join(f" ({hint})" for hint in hints)

    def choose(self, game: Game, entry: JournalEntry, ways: Sequence[Way]) -> Way:
        self.talk.show("")
        if entry.prompt:
            self.talk.show(f"{entry.prompt} (To answer, type: note YOUR WORDS)")
        if len(ways) == 1:
            if ways[0].text:
                self.talk.show(self._option(game, entry, ways[0]))
            self.talk.ask("[Enter]", ONWARD, "")
            return ways[0]
        return ways[self.talk.pick("Which?", [self._option(game, entry, way) for way in ways])]

    def dose(self, game: Game, doses: Sequence[str]) -> str | None:
        return next((name for name in doses if self.agrees(f"{game.state}. Take {name}?")), None)

    def spends_fortune(self, scene: Scene, actor: Actor, use: FortuneUse) -> bool:
        return use not in _NOT_OFFERED and self.agrees(
            f"Spend Fortune ({scene.fortune} left) to {use}?"
        )

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        if against == "death":
            return self.talk.ask("Spend a Fate Point to live? [Y/n]", ("y", "n"), "y") == "y"
        return self.agrees(f"Spend Fate ({actor.fate} left) to avoid this Injury?")

    def accepts(self, scene: Scene, actor: Actor, offer: Offer) -> bool:
        return (
            self.agrees(_OFFERS[offer])
            if offer in _OFFERS
            else super().accepts(scene, actor, offer)
        )

    def quits(self, scene: Scene, actor: Actor) -> Literal["flees", "yields"] | None:
        in_a_fight = bool(scene.foes(actor)) and not actor.had_turn and actor.damage
        return "flees" if in_a_fight and self.agrees(f"You are {actor.condition}. Run?") else None
