import re
from functools import cache
from itertools import pairwise

import icepool
import pytest
from making import rolled

from zhprint import api
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.simulation.fights import Setting, companies
from zhprint.zweihander.simulation.foes import FoeGroup, foe_stats


def party(size):
    return rolled("tables", size, "party").characters


def test_every_foe_has_a_stat_block_and_can_hurt_someone(content):
    setting = Setting(content, companies(content, party(1)), distance=8)
    for foe in content.foes:
        assert not re.search(
            r"[†]", stat_block(content, FoeGroup(foe=foe.name))["fight"].weapons[0].hit
        ), foe.name
        assert setting.play(
            (FoeGroup(foe=foe.name, count=8, grade="Hardened"),), api.Dice("foes"), 8
        ).downs, foe.name


class Plodder(api.Sensible):
    def move(self, scene, actor):
        return None if actor.attacks else api.Move("Melee Attack", scene.foes(actor)[0])


def test_a_duel_matches_an_exact_calculation(content):
    """Two of the dead, who take no Injuries or Peril: strike, Parry, and give up at three steps."""
    names = ("Dead Miner", "Gibbet Walker")
    blocks = [stat_block(content, FoeGroup(foe=name)) for name in names]
    numbers = []
    for name, block in zip(names, blocks, strict=True):
        weapon = block["fight"].weapons[0]
        slow = 10 * (
            ("Slow" in (qualities := content.foes[name].attacks[0].qualities))
            - ("Fast" in qualities)
        )
        hit, bonus, parry = int(weapon.hit), int(weapon.damage.split("+")[1]), int(block["parry"])
        numbers.append(
            (
                hit,
                bonus,
                parry,
                int(block["damage"].split("/")[0]),
                slow,
                int(block["fight"].initiative[5:]),
            )
        )

    def steps(mine, theirs):
        over = icepool.d6.explode(depth=8) + mine[1] - theirs[3]
        lands = icepool.map(
            lambda a, b: a <= mine[0] and b > theirs[2] + mine[4], icepool.d100, icepool.d100
        )
        dealt = lands.if_else(over.map(lambda n: sum(n > step for step in (0, 6, 12, 18))), 0)
        return {n: float(dealt.probability(n)) for n in dealt}

    blows = (steps(*numbers), steps(*numbers[::-1]))

    @cache
    def first_wins(hurt, turn):
        if max(hurt) >= 3:
            return float(hurt[1] >= 3)

        def landed(who):
            after = lambda n: (hurt[0] + n * who, hurt[1] + n * (1 - who))  # noqa: E731
            return sum(p * first_wins(after(n), 1 - who) for n, p in blows[who].items() if n)

        return (landed(turn) + blows[turn][0] * landed(1 - turn)) / (1 - blows[0][0] * blows[1][0])

    ready = [foe_stats(content, name) for name in names]
    tie_to_first = ready[0].profile.bonuses["perception"] >= ready[1].profile.bonuses["perception"]
    starts = float(
        (icepool.d10 + numbers[0][5] + tie_to_first > icepool.d10 + numbers[1][5]).probability(True)
    )
    exact = starts * first_wins((0, 0), 0) + (1 - starts) * first_wins((0, 0), 1)
    trials, wins = 4000, 0
    for trial in range(trials):
        first, second = (api.Actor(one, Plodder(breaks_at=3)) for one in ready)
        wins += (
            api.fight(api.Scene(api.Dice("duel", trial)), [first], [second], rounds=200).winner
            == "party"
        )
    assert 0.1 < exact < 0.9 and abs(wins / trials - exact) < 4 * (0.25 / trials) ** 0.5


@pytest.mark.parametrize("foe", ["Cutpurse", "Wolf", "Shambling Corpse", "Deserter"])
def test_more_foes_are_never_easier(content, foe):
    setting = Setting(content, companies(content, party(3)), distance=10)
    tallies = [setting.play((FoeGroup(foe=foe, count=n),), api.Dice(foe), 150) for n in range(1, 8)]
    for fewer, more in pairwise(tallies):
        assert more.down > fewer.down - 0.1 and more.wins < fewer.wins + 15
    assert tallies[-1].down > tallies[0].down + 0.1
