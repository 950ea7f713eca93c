"""A person, as a journal's reader and perhaps as its dice."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.text import printable
from zhprint.zweihander.adventure.entries import JournalEntry, Way
from zhprint.zweihander.adventure.playing import Game, Reader, way_roll
from zhprint.zweihander.adventure.telling import cost_text, one_in, skill_label
from zhprint.zweihander.character.chances import total_chance
from zhprint.zweihander.character.model import LONGEST_TEXT
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.scene import Scene

_NOTE = "note "
ONWARD = ("", "1")
_OFFERS = {
    "cast by peril": "Mark a step of Peril, to cast without rolling?",
    "chaos for fate": "Take a Chaos Rank to escape this?",
}
# Asking about every die would be tiresome, and these are the uses that the printed rules give.
_NOT_OFFERED = ("raise a Fury Die", "raise a Chaos Die", "gain an Action Point")


class Question(NamedTuple):
    text: str
    accepted: Sequence[str]
    default: str | None = None


class Note(NamedTuple):
    """The player's own words, for the diary."""

    text: str


class Conversation(Protocol):
    """A front end's side of a game."""

    def show(self, text: str, aside: bool = False) -> None:
        """An `aside` is the dice or the state, and not the story."""

    def show_replayed(self, question: Question, answer: str) -> None: ...

    def ask(self, question: Question, state: str) -> str | Note:
        """One of the accepted answers. After a note, the question is asked again."""


class Player(Reader):
    """Every answer is recorded, so that an entry left half-played replays to where it stopped."""

    def __init__(self, talk: Conversation, record: Callable[[Sequence[str]], None]) -> None:
        self.talk, self.record = talk, record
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
        asked = Question(question, accepted, default)
        if self._replay and self._replay[0] in accepted:
            self.talk.show_replayed(asked, self._replay[0])
            return self._replay.pop(0)
        self._replay.clear()
        while isinstance(answer := self.talk.ask(asked, self.state()), Note):
            try:
                self._keep(_NOTE + printable("A note", answer.text, LONGEST_TEXT))
                self.talk.show("Noted.")
            except UserError as error:
                self.talk.show(str(error))
        self._keep(answer)
        return answer

    def agrees(self, question: str) -> bool:
        return self.ask(f"{question} [y/N]", ("y", "n"), "n") == "y"

    def _option(self, game: Game, entry: JournalEntry, way: Way) -> str:
        onward, hints = game.journal.entry[way.to], []
        if way.skill or way.spell:
            chance, difficulty = way_roll(
                game.content, game.journal, game.hero, way, game.bonus(entry)
            )
            flip = {0: "", 1: ", flip to succeed", -1: ", flip to fail"}[chance.flip]
            number = total_chance(chance.base, difficulty)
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
            self.ask("[Enter]", ONWARD, "")
            return ways[0]
        for number, way in enumerate(ways, 1):
            self.talk.show(f"{number}. {self._option(game, entry, way)}")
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
