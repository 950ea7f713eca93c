"""How dangerous a fight is, found by playing it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from zhprint.core.dice import Dice
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.create import create
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.fight import Side, fight
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.foes import FoeGroup, muster

TYPICAL_SIZE = 4
_TYPICAL_PARTIES = 25
_SENSIBLE = Sensible()

Company = Sequence[Stats]


@dataclass(frozen=True)
class Tally:
    trials: int = 0
    wins: int = 0
    downs: int = 0
    injuries: int = 0

    @property
    def down(self) -> float:
        return self.downs / self.trials


@lru_cache(maxsize=2)
def typical_parties(content: Content) -> list[list[Stats]]:
    """Starting parties that trials take turns with, so that no one party's quirks decide."""
    return [
        [
            Stats(profile_of(content, made.character))
            for made in create(
                content, f"typical {n}", Options(), [{}] * TYPICAL_SIZE, together=True
            )
        ]
        for n in range(_TYPICAL_PARTIES)
    ]


def tier_of(party: Company) -> int:
    return round(sum(one.profile.tier for one in party) / len(party))


def companies(content: Content, characters: Sequence[Character], change: int = 0) -> list[Company]:
    """The party, with one fewer (each in turn) or one more: a typical stranger, or among
    veterans a double of each in turn."""
    parties = (
        [[Stats(profile_of(content, pc)) for pc in characters]]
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

    def play(
        self, groups: tuple[FoeGroup, ...], dice: Dice, trials: int, so_far: Tally | None = None
    ) -> Tally:
        """Unhurt characters with a full Fortune pool, who fight to the end. Trial n has the
        dice at n, so carrying on from `so_far` never repeats one."""
        tally = so_far or Tally()
        wins, downs, injuries = tally.wins, tally.downs, tally.injuries
        for trial in range(tally.trials, tally.trials + trials):
            party = [Actor(one, _SENSIBLE) for one in self.companies[trial % len(self.companies)]]
            fortune = len(party) + self.content.rules.spare_fortune
            scene = Scene(dice.at(trial), fortune=fortune, content=self.content)
            foes = muster(self.content, groups)
            result = fight(scene, party, foes, distance=self.distance, surprise=self.surprise)
            if result.winner == "party":
                wins += 1
            if any(one.went_down for one in party):
                downs += 1
            injuries += sum(len(one.injuries) for one in party)
        return replace(
            tally, trials=tally.trials + trials, wins=wins, downs=downs, injuries=injuries
        )
