"""How a book plays, measured over many games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.adventure.solo.entries import Entry
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.readers import CarefulReader, NumberReader
from zhprint.zweihander.content.library import Content

_KINDS = {
    "archetype": "profession",
    "profession": "profession",
    "ability": "talent",
    "knack": "talent",
    "skill": "skill",
    "ancestry": "ancestry",
    "carries": "thing carried",
}


def _words_asked(book: SoloBook) -> set[str]:
    """By an entry, or by a siege's page."""
    siege = book.adventure.facts.siege
    asked = {*book.clues, *(one.needs or "" for one in (siege.companies if siege else ()))}
    for entry in book.entries:
        asked |= {word for way in entry.ways for word in (way.needs, way.unless, *way.helped_by)}
        asked |= {echo.word for echo in entry.echoes}
        asked |= {*(entry.fight.helped_by if entry.fight else ())}
        asked |= {*(entry.assault.plus if entry.assault else ())}
    return asked


def _comes_to(book: SoloBook, number: int, asked: set[str]) -> tuple[int, set[str]]:
    """The next entry at which anything is decided, and what has changed on the way there."""
    changed, entry, seen = set[str](), book.entry[number], set[int]()
    while entry.number not in seen:
        seen.add(entry.number)
        changed |= {*entry.ticks, *entry.unticks} & asked
        if len(entry.ways) != 1 or entry.ways[0].roll:
            break
        entry = book.entry[entry.ways[0].to]
    return entry.number, changed


def idle_tests(book: SoloBook) -> tuple[int, int]:
    """How many tests lead to the same place with the same words whether passed or failed, and how
    many tests there are."""
    asked = _words_asked(book)
    tests = [(way.to, way.fails_to) for e in book.entries for way in e.ways if way.fails_to]
    return sum(_comes_to(book, a, asked) == _comes_to(book, b, asked) for a, b in tests), len(tests)


def own_ways(book: SoloBook) -> int:
    ways = (way for entry in book.entries for way in entry.ways)
    return sum(bool(way.own or way.pays or way.keepsake) for way in ways)


def own_kinds(entries: Iterable[Entry]) -> set[str]:
    """Of profession, talent, skill, ancestry, thing carried and coin."""
    ways = [way for entry in entries for way in entry.ways]
    kinds = {_KINDS[way.own_kind] for way in ways if way.own_kind in _KINDS}
    return kinds | {"coin" for way in ways if way.pays}


@dataclass
class Figures:
    books: int = 0
    games: int = 0
    idle: int = 0
    tests: int = 0
    own: list[int] = field(default_factory=list)
    careful: Counter[str] = field(default_factory=Counter)
    """Games, by the rank of their ending."""
    highest: Counter[str] = field(default_factory=Counter)
    ran_out: int = 0
    read: list[int] = field(default_factory=list)
    """How many different entries each game came to."""
    fights: int = 0
    enemies: int = 0
    """Games that left one."""
    kinds: list[int] = field(default_factory=list)
    """How many kinds of own way each book had."""
    kinds_met: int = 0

    def _played(self, game: Game, ending: Entry) -> None:
        self.games += 1
        self.careful[ending.kind] += 1
        self.ran_out += game.book.scarce in game.state.ran_out
        self.enemies += bool(game.state.words & game.book.legacy.enemies.keys())
        self.kinds_met += len(own_kinds(game.book.entry[number] for number in game.visits))
        self.read.append(len(game.visits))
        self.fights += sum(bool(game.book.entry[number].fight) for number in game.visits)

    def add(self, content: Content, book: SoloBook, games: int) -> list[Game]:
        """Returns the careful reader's games."""
        idle, tests = idle_tests(book)
        self.books, self.idle, self.tests = self.books + 1, self.idle + idle, self.tests + tests
        self.own.append(own_ways(book))
        self.kinds.append(len(own_kinds(book.entries)))
        played = []
        for number in range(games):
            dice = Dice(book.seed, "measuring", number)
            played.append(Game(content, book, CarefulReader(dice.at("careful")), dice.at("dice")))
            self._played(played[-1], played[-1].play())
            other = Game(content, book, NumberReader(dice.at("highest")), dice.at("other dice"))
            self.highest[other.play().kind] += 1
        return played

    def shares(self) -> dict[str, float]:
        def share(count: int) -> float:
            return round(100 * count / self.games)

        return {
            "idle tests, %": round(100 * self.idle / max(1, self.tests)),
            "best ending, %": share(self.careful["triumph"]),
            "best ending by the highest number, %": share(self.highest["triumph"]),
            "runs out, %": share(self.ran_out),
            "survives, %": share(self.games - self.careful["death"]),
            "entries read": round(sum(self.read) / self.games),
            "fights": round(self.fights / self.games, 1),
            "fewest own ways": min(self.own),
            "fewest kinds of them": min(self.kinds),
            "kinds met in a game": round(self.kinds_met / self.games, 1),
            "leaves an enemy, %": share(self.enemies),
        }
