"""How dangerous a fight is, found by playing it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import lru_cache

from zhprint.core.dice import Dice
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.create import create
from zhprint.zweihander.engine.actor import Actor, Out
from zhprint.zweihander.engine.fight import Side, fight
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.foes import Lineup, character_stats, roll_call

TYPICAL_SIZE = 4
TYPICAL_PARTIES = 25
_SENSIBLE = Sensible()

Company = Sequence[Stats]


@dataclass(frozen=True)
class Tally:
    trials: int = 0
    wins: int = 0
    downs: int = 0
    """The fights in which anyone went down."""
    injuries: int = 0
    runs: int = 0
    fallen: Counter[int] = field(default_factory=Counter)
    """How often each place in the party went down."""
    casters: Counter[int] = field(default_factory=Counter)
    """The fights in which each place cast a spell."""

    @property
    def down(self) -> float:
        return self.downs / self.trials

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(getattr(self, one.name) + getattr(other, one.name) for one in fields(self)))


@lru_cache(maxsize=2 * TYPICAL_PARTIES)
def typical_party(content: Content, number: int) -> list[Stats]:
    made = create(content, f"typical {number}", Options(), [{}] * TYPICAL_SIZE, together=True)
    return [Stats(profile_of(content, one.character)) for one in made]


def typical_parties(content: Content) -> list[list[Stats]]:
    """Starting parties that trials take turns with, so that no one party's quirks decide."""
    return [typical_party(content, number) for number in range(TYPICAL_PARTIES)]


def tier_of(party: Company) -> int:
    return round(sum(one.profile.tier for one in party) / len(party))


def companies(content: Content, characters: Sequence[Character], change: int = 0) -> list[Company]:
    """The party, with one fewer (each in turn) or one more: a typical stranger, or among
    veterans a double of each in turn."""
    parties = (
        [[character_stats(content, pc) for pc in characters]]
        if characters
        else typical_parties(content)
    )
    if change < 0:
        return [party[:n] + party[n + 1 :] for party in parties for n in range(len(party))]
    if change > 0 and tier_of(parties[0]) > 1:
        return [[*party, one] for party in parties for one in party]
    if change > 0:
        strangers = [party[0] for party in reversed(typical_parties(content))]
        return [[*parties[n % len(parties)], one] for n, one in enumerate(strangers)]
    return list(parties)


@dataclass(frozen=True)
class Setting:
    """All of a fight but its foes."""

    content: Content
    companies: Sequence[Company]
    distance: int = 1
    surprise: Side | None = None

    @property
    def tier(self) -> int:
        return tier_of(self.companies[0])

    def play(self, groups: Lineup, dice: Dice, trials: int, so_far: Tally | None = None) -> Tally:
        """Trial n has the dice at n, so carrying on from `so_far` never repeats one."""
        tally = so_far or Tally()
        return tally + self.play_these(groups, dice, range(tally.trials, tally.trials + trials))

    def play_these(self, groups: Lineup, dice: Dice, trials: range) -> Tally:
        """Unhurt characters with a full Fortune pool, who fight until they win or are beaten."""
        wins = downs = injuries = runs = 0
        fallen, casters, roll = Counter[int](), Counter[int](), roll_call(self.content, groups)
        for trial in trials:
            party = [Actor(one, _SENSIBLE) for one in self.companies[trial % len(self.companies)]]
            fortune = len(party) + self.content.rules.spare_fortune
            scene = Scene(dice.at(trial), fortune=fortune, content=self.content)
            foes = [Actor(stats, tactics, npc=True, name=name) for name, stats, tactics in roll]
            result = fight(scene, party, foes, distance=self.distance, surprise=self.surprise)
            if result.winner == "party":
                wins += 1
            elif any(one.out is Out.FLED for one in party):
                runs += 1
            if down := [place for place, one in enumerate(party) if one.went_down]:
                downs += 1
                fallen.update(down)
            casters.update(place for place, one in enumerate(party) if one.has_cast)
            injuries += sum(len(one.injuries) for one in party)
        return Tally(len(trials), wins, downs, injuries, runs, fallen, casters)
