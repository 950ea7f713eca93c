import pytest

from zhprint.core.dice import Dice
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.adventure.table.lineups import Search
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.foes import Guise
from zhprint.zweihander.simulation import danger as dangers
from zhprint.zweihander.simulation.fights import Setting, companies
from zhprint.zweihander.simulation.foes import FoeGroup, group_text
from zhprint.zweihander.simulation.matches import Match, play_out
from zhprint.zweihander.tables.encounter_table import encounter_table


@pytest.fixture(scope="module")
def veterans(content):
    pins = [("tier", "advanced")]
    made = make_characters(content, "danger", Options(), 5, pins, {}, together=True)[1]
    return tuple(one.character for one in made)


@pytest.mark.parametrize(
    ("grade", "hit", "damage", "threshold"), [("Formidable", 60, 5, 4), ("Infamous", 60, 8, 6)]
)
def test_a_graded_block_prints_its_final_numbers(content, grade, hit, damage, threshold):
    """A Cutpurse has Combat 30, one rank, Agility 35 and Brawn 28. Modifiers stop at +30."""
    group = FoeGroup(foe="Cutpurse", count=3, grade=grade)
    block = stat_block(content, group)
    shiv = block["fight"].weapons[0]
    assert (shiv.hit, shiv.damage) == (str(hit), f"1d6+{damage}")
    assert block["damage"].startswith(f"{threshold}/")
    assert group_text(content, group) == f"three {grade} Cutpurses"


@pytest.mark.parametrize(
    ("danger", "low", "high"), [("fair", 0.1, 0.3), ("hard", 0.3, 0.6), ("deadly", 0.6, 0.9)]
)
def test_a_kits_rabble_meets_its_band_against_veterans(content, veterans, danger, low, high):
    setting = Setting(content, companies(content, veterans), 6)
    mob = FoeGroup(foe="Angry Villager", guise=Guise(name="reaper", plural="reapers"))
    lineup, _ = Search(setting, danger, Dice("kit"), 100).fitted(None, mob)
    assert sum(group.count for group in lineup) <= 8
    assert low - 0.15 <= setting.play(lineup, Dice("replay"), 60).down <= high + 0.15


def test_veterans_meet_better_foes_and_no_mob(content, veterans, few_trials):
    situation = content.encounters["Physician's Stock"]
    search = dangers.Search(Match(content, veterans, 6), situation, Dice("1"))
    (((group,), _),) = play_out([search.meeting("hard")])
    assert group.count <= 8 and group.grade in ("Formidable", "Infamous")


def test_only_veterans_are_offered_the_great_foes(content, veterans, monkeypatch):
    def tiers(members):
        offered = []

        def look(order):
            offered.append(order.situation.tier)
            yield []
            raise InterruptedError

        monkeypatch.setattr("zhprint.zweihander.tables.encounter_table.measure_encounter", look)
        with pytest.raises(InterruptedError):
            encounter_table(content, "great", members, count=12)
        return offered

    assert set(tiers(())) == {1}
    assert sum(tier > 1 for tier in tiers(veterans)) >= 4
