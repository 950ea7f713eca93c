"""A book played an entry at a time, by a reader who may be a person or a program."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from zhprint.core.dice import Dice
from zhprint.core.text import listed, sentence
from zhprint.gamebook.walking import walk
from zhprint.zweihander.adventure.solo.book import Leaf, SoloBook
from zhprint.zweihander.adventure.solo.bout import Bout
from zhprint.zweihander.adventure.solo.entries import Assault, Entry, Role, Tactic, Way
from zhprint.zweihander.adventure.solo.hero import Dose
from zhprint.zweihander.adventure.solo.state import Gambler, Say, State
from zhprint.zweihander.content.adventures.shapes import Company
from zhprint.zweihander.content.library import Content


class Reader(Gambler, Protocol):
    def read(self, game: "Game", entry: Entry, echoes: Sequence[str]) -> None:
        """Before anything in it is applied."""

    def choose(self, game: "Game", entry: Entry, ways: Sequence[Way]) -> Way: ...

    def tactic(self, bout: Bout) -> Tactic: ...

    def dose(self, state: State, kinds: Sequence[Dose]) -> Dose | None: ...

    def prove(self, game: "Game", clues: Sequence[str]) -> Sequence[str]:
        """Two of them. It is asked only of a reader who has two."""

    def deploy(self, game: "Game", night: int) -> dict[str, str]:
        """A post for each company, by its name."""


class Game:
    def __init__(
        self, content: Content, book: SoloBook, reader: Reader, dice: Dice, say: Say | None = None
    ) -> None:
        self.book, self.reader, self._say = book, reader, say
        self.state = State(content, book, dice, reader, self._jot)
        self.visits: Counter[int] = Counter()
        self.leaves: list[Leaf] = []
        self._taken: set[tuple[int, int]] = set()
        self._jotted: list[str] = []

    def _jot(self, line: str) -> None:
        self._jotted.append(line)
        if self._say:
            self._say(line)

    @property
    def clues(self) -> list[str]:
        return [word for word in self.book.clues if word in self.state.words]

    @property
    def companies(self) -> list[Company]:
        siege = self.book.adventure.facts.siege
        known = siege.companies if siege else ()
        return [one for one in known if not one.needs or one.needs in self.state.words]

    def number_for(self, way: Way) -> int:
        """To roll for it, before Peril."""
        assert way.roll
        helps = sum(word in self.state.words for word in way.helped_by)
        return way.roll.number + helps * self.state.rules.help_bonus

    def open_ways(self, entry: Entry) -> list[Way]:
        state = self.state
        return [
            way
            for place, way in enumerate(entry.ways)
            if way.role == "choice" and way.holds(state.words, state.shaded)
            if not (way.once and (entry.number, place) in self._taken)
            if way.pays <= state.shillings and (state.keepsake or not way.keepsake)
        ]

    def _arrive(self, entry: Entry) -> None:
        state = self.state
        state.words = (state.words | {*entry.ticks}) - {*entry.unticks}
        state.shillings += entry.earns
        for boon in entry.gains:
            state.gain(boon)
        for cost in entry.costs:
            if not state.dead:
                state.pay(cost)

    def _doses(self) -> None:
        state = self.state
        while state.useful_doses and (kind := self.reader.dose(state, state.useful_doses)):
            state.take_dose(kind)

    def _holds(self, assault: Assault) -> bool:
        state, siege = self.state, self.book.adventure.facts.siege
        assert siege
        there = [one for one in self.companies if state.posts.get(one.name) == assault.post]
        strength = siege.posts[assault.post].strength + sum(one.strength for one in there)
        strength += sum(more for word, more in assault.plus.items() if word in state.words)
        if strength < assault.strength:
            state.lost_posts.add(assault.post)
        who = listed(self.book.adventure.plainly(one.name) for one in there) or "the walls alone"
        self._jot(f"{sentence(who)}: {strength} against {assault.strength}.")
        return assault.post not in state.lost_posts

    def _is_proved(self, totals: Sequence[int]) -> bool:
        if len(self.clues) < 2:
            return False
        chosen = self.reader.prove(self, self.clues)
        self._jot(f"The case rests on {listed(chosen)}.")
        return sum(self.book.clues[word].number for word in chosen) in totals

    def _settled(self, entry: Entry) -> Role | None:
        """How it turns out, if it is a fight, an assault or a proof."""
        if entry.fight:
            self._doses()
            return Bout(self.state, entry.fight).play(self.reader.tactic)
        if entry.assault:
            return "held" if self._holds(entry.assault) else "fallen"
        if proved := entry.way("proved"):
            return "proved" if self._is_proved(proved.totals) else "unproved"
        return None

    def _way_on(self, entry: Entry) -> Way:
        state = self.state
        for way in entry.ways:
            if way.role == "divert" and way.holds(state.words, state.shaded):
                return way
        if entry.deploy:
            state.posts = self.reader.deploy(self, entry.deploy)
        if role := self._settled(entry):
            return next(way for way in entry.ways if way.role == role)
        if len(ways := self.open_ways(entry)) > 1 or ways[0].roll:
            self._doses()
        return self.reader.choose(self, entry, ways)

    def _follow(self, way: Way) -> int:
        state = self.state
        state.shillings -= way.pays
        state.keepsake = state.keepsake and not way.keepsake
        for cost in way.costs:
            state.pay(cost)
        if not way.roll or not way.fails_to or state.dead or state.sent_to:
            return way.to
        return way.to if state.test(way.roll.skill, self.number_for(way)) else way.fails_to

    def _step(self, entry: Entry) -> int | None:
        state, self._jotted = self.state, []
        self.visits[entry.number] += 1
        echoes = tuple(echo.word for echo in entry.echoes if echo.word in state.words)
        self.reader.read(self, entry, echoes)
        self._arrive(entry)
        place = onward = None
        if not (entry.ending or state.dead or state.sent_to):
            way = self._way_on(entry)
            place = next(n for n, one in enumerate(entry.ways) if one is way)
            self._taken.add((entry.number, place))
            onward = self._follow(way)
        dice = tuple(self._jotted)
        self.leaves.append(
            Leaf(number=entry.number, echoes=echoes, way=place, dice=dice, state=state.summary)
        )
        onward, state.sent_to = state.sent_to or onward, None
        return None if entry.ending else self.book.death if state.dead else onward

    def play(self) -> Entry:
        """To its ending."""
        return walk(self.book.entry, self.book.start, self._step)
