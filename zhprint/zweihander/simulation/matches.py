"""Many measures at once, cut into short bouts so that every worker has some until the end.

A measure is a generator: it yields the bouts that it wants played, and is sent their tally. What
it asks for depends on those tallies alone, and so never on the workers."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeVar

from zhprint.core.dice import Dice
from zhprint.core.workers import Mapper, in_turn
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.fight import Side
from zhprint.zweihander.simulation.fights import (
    TYPICAL_PARTIES,
    TYPICAL_SIZE,
    Setting,
    Tally,
    companies,
    typical_party,
)
from zhprint.zweihander.simulation.foes import Lineup
from zhprint.zweihander.simulation.odds import Odds, fight_digest, odds_of, party_digest
from zhprint.zweihander.simulation.sampling import trials_needed

T = TypeVar("T")

_BOUT = TYPICAL_PARTIES
"""One turn each."""
_PARTIES_TO_GUESS_BY = 3


@dataclass(frozen=True)
class Match:
    """All of a fight but its foes, as it can be sent to another process."""

    content: Content
    characters: tuple[Character, ...] = ()
    distance: int = 1
    surprise: Side | None = None

    @property
    def setting(self) -> Setting:
        parties = companies(self.content, self.characters)
        return Setting(self.content, parties, self.distance, self.surprise)

    @property
    def sample(self) -> Setting:
        """Enough of the setting to guess by. Typical parties are slow to roll."""
        if self.characters:
            return self.setting
        parties = [typical_party(self.content, number) for number in range(_PARTIES_TO_GUESS_BY)]
        return Setting(self.content, parties, self.distance, self.surprise)

    def odds(self, lineup: Lineup, tally: Tally) -> Odds:
        fight = fight_digest(self.content, lineup, self.distance, self.surprise)
        size = len(self.characters) or TYPICAL_SIZE
        return odds_of(tally, size, fight, party_digest(self.content, self.characters))


class Bout(NamedTuple):
    match: Match
    lineup: Lineup
    dice: Dice
    trials: range


Measure = Generator[list[Bout], Tally, T]


def get_ready(match: Match) -> None:
    """Have a worker roll its parties before it is given a bout."""
    companies(match.content, match.characters)


def _play(bout: Bout) -> Tally:
    return bout.match.setting.play_these(bout.lineup, bout.dice, bout.trials)


def measure(
    match: Match,
    lineup: Lineup,
    dice: Dice,
    enough: Callable[[Tally], bool] = lambda tally: False,
) -> Measure[Tally]:
    """Until its chances are known to within 5 points, or else it has seen `enough`."""
    tally, goal = Tally(), _BOUT
    while tally.trials < goal:
        starts = range(tally.trials, goal, _BOUT)
        tally += yield [Bout(match, lineup, dice, range(at, at + _BOUT)) for at in starts]
        if enough(tally):
            break
        # An early share may be far out, so no more than double the trials on the strength of it.
        goal = min(2 * tally.trials, trials_needed(tally.trials, tally.wins, tally.downs))
    return tally


def play_out(measures: Sequence[Measure[T]], mapper: Mapper = in_turn) -> list[T]:
    """The result of each."""
    results: dict[int, T] = {}
    answers: dict[int, Tally | None] = dict.fromkeys(range(len(measures)))
    while answers:
        wanted: dict[int, list[Bout]] = {}
        for place, tally in answers.items():
            try:
                one = measures[place]
                wanted[place] = next(one) if tally is None else one.send(tally)
            except StopIteration as finished:
                results[place] = finished.value
        tallies = mapper(_play, [bout for bouts in wanted.values() for bout in bouts])
        answers = {
            place: sum(islice(tallies, len(bouts)), Tally()) for place, bouts in wanted.items()
        }
    return [results[place] for place in range(len(measures))]
