"""A person at the keyboard, as a journal's reader and perhaps as its dice."""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from typing import Literal

from zhprint.cli import console
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.text import printable
from zhprint.zweihander.adventure.entries import Entry, Way
from zhprint.zweihander.adventure.playing import Game, Reader, way_roll
from zhprint.zweihander.adventure.telling import cost_text, one_in, skill_label
from zhprint.zweihander.chances import total_chance
from zhprint.zweihander.character import LONGEST_TEXT
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import FortuneUse, Offer
from zhprint.zweihander.engine.scene import Scene

HELP = "At any question you can also type: note YOUR WORDS, state, or quit. It saves as you go."
_NOTE = "note "
_ONWARD = ("", "1")
_OFFERS = {
    "cast by peril": "Mark a step of Peril, to cast without rolling?",
    "chaos for fate": "Take a Chaos Rank to escape this?",
}
# Asking about every die would be tiresome, and these are the uses that the printed rules give.
_NOT_OFFERED = ("raise a Fury Die", "raise a Chaos Die", "gain an Action Point")


class Stopped(Exception):
    """The player has had enough for now."""


def show(text: str, indent: str = "") -> None:
    width = min(88, shutil.get_terminal_size().columns - 1)
    for paragraph in text.split("\n"):
        console.say(
            textwrap.fill(
                paragraph, max(30, width), initial_indent=indent, subsequent_indent=indent
            )
        )


class Player(Reader):
    """Every answer is recorded, so that an entry left half-played replays to where it stopped."""

    def __init__(self, record: Callable[[Sequence[str]], None]) -> None:
        self.record = record
        self.state: Callable[[], str] = str
        self.begin(())

    def begin(self, answers: Sequence[str]) -> None:
        self.answers = list(answers)
        self._replay = [answer for answer in answers if not answer.startswith(_NOTE)]

    @property
    def note(self) -> str:
        return " ".join(a.removeprefix(_NOTE) for a in self.answers if a.startswith(_NOTE))[
            :LONGEST_TEXT
        ].strip()

    def _keep(self, answer: str) -> None:
        self.answers.append(answer)
        self.record(self.answers)

    def ask(self, question: str, accepted: Sequence[str], default: str | None = None) -> str:
        if self._replay and self._replay[0] in accepted:
            console.say(f"{question} {self._replay[0]}")
            return self._replay.pop(0)
        self._replay.clear()
        while True:
            try:
                typed = input(f"{question} ").strip()
            except EOFError:
                raise Stopped from None
            except UnicodeError:
                typed = "?"
            answer = {"yes": "y", "no": "n"}.get(typed.lower(), typed.lower() or default)
            if answer and answer.isdecimal() and len(answer) < 4:
                answer = "100" if answer == "00" else str(int(answer) or 10)
            if answer is not None and answer in accepted:
                self._keep(answer)
                return answer
            self._aside(typed, accepted)

    def _aside(self, typed: str, accepted: Sequence[str]) -> None:
        if typed.lower() in ("q", "quit", "exit"):
            raise Stopped
        if typed.lower().startswith(_NOTE):
            try:
                self._keep(_NOTE + printable("A note", typed[len(_NOTE) :], LONGEST_TEXT))
                show("Noted.")
            except UserError as error:
                show(str(error))
        elif typed.lower() == "state":
            show(self.state())
        else:
            named = [answer for answer in accepted if answer]
            span = " or ".join(named) if len(named) < 3 else f"{named[0]} to {named[-1]}"
            show(f"{'Press Enter' if accepted == _ONWARD else f'Type {span}'}. {HELP}")

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} [y/N]", ("y", "n"), "n") == "y"

    def _option(self, game: Game, entry: Entry, way: Way) -> str:
        onward, hints = game.journal.entry[way.to], []
        if way.skill or way.spell:
            chance, difficulty = way_roll(
                game.content, game.journal, game.hero, way, game.bonus(entry)
            )
            flip = ("", ", flip to succeed", ", flip to fail")[chance.flip]
            number = total_chance(chance.base, difficulty)
            hints.append(f"{way.spell or skill_label(way.skill, chance)} {number}{flip}")
        if contest := onward.duel or onward.pursuit:
            hints.append(f"a {'fight' if onward.duel else 'chase'}: you win {one_in(contest.odds)}")
        hints += [cost_text(game.content, None, cost).rstrip(".") for cost in way.warns]
        hints += [f"you lose {game.journal.hero.iconic_trapping}"] * way.keepsake
        hints += ["Time passes"] * bool(way.suspect and entry.kind == "crossroads")
        return way.text + "".join(f" ({hint})" for hint in hints)

    def choose(self, game: Game, entry: Entry, ways: Sequence[Way]) -> Way:
        console.say("")
        if entry.prompt:
            show(f"{entry.prompt} (To answer, type: note YOUR WORDS)")
        if len(ways) == 1:
            if ways[0].text:
                show(self._option(game, entry, ways[0]))
            self.ask("[Enter]", _ONWARD, "")
            return ways[0]
        for number, way in enumerate(ways, 1):
            show(f"{number}. {self._option(game, entry, way)}")
        return ways[int(self.ask("Which?", [str(n + 1) for n in range(len(ways))])) - 1]

    def dose(self, game: Game, doses: Sequence[str]) -> str | None:
        return next((name for name in doses if self.agrees(f"{game.state}. Take {name}?")), None)

    def spends_fortune(self, scene: Scene, actor: Actor, use: FortuneUse) -> bool:
        return use not in _NOT_OFFERED and self.agrees(
            f"Spend Fortune ({scene.fortune} left) to {use}?"
        )

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        if against == "death":
            return self.ask("Spend a Fate Point to live? [Y/n]", ("y", "n"), "y") == "y"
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


class TypedDice(Dice):
    """Real dice. Enter alone leaves one roll to the program."""

    def __init__(self, seeded: Dice, player: Player) -> None:
        super().__init__(seeded.seed, *seeded.path)
        self.player = player

    def die(self, faces: int) -> int:
        rolled = super().die(faces)
        typed = self.player.ask(f"Roll d{faces}:", ["", *(str(n + 1) for n in range(faces))], "")
        return int(typed or rolled)
