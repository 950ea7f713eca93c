"""What a kit's page says agrees with its other pages, its map, and what the engine played."""

import re

import pytest
from kits import FIRST_OF_SHAPE, kit_of
from making import rolled
from paper import html_text

from zhprint.core.dice import Dice
from zhprint.core.text import measured
from zhprint.render.document import Style
from zhprint.render.html import render_part
from zhprint.render.zweihander.scenario.document import scenario_parts
from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.table.chasing import _odds_aboard
from zhprint.zweihander.adventure.table.kit import make_kit
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import Leg
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.tactics import Sensible
from zhprint.zweihander.simulation.fights import companies
from zhprint.zweihander.simulation.foes import muster

pytestmark = pytest.mark.xdist_group("kits")


def page_of(content, kit, key):
    pages = (str(render_part(part, Style())) for part in scenario_parts(content, kit))
    page = next(page for page in pages if f' id="{key}-' in page)
    section = re.split(r'<header class="page-head"', page.split(f' id="{key}-')[1])[0]
    return " ".join(html_text(section.partition(">")[2]).split())


@pytest.mark.parametrize("shape", FIRST_OF_SHAPE)
def test_a_foe_gives_up_at_the_one_wound_that_its_page_names(content, shape):
    kit = kit_of(shape)
    steps = [step.name for step in content.rules.damage_track]
    for key, row in kit.fights.items():
        text = page_of(content, kit, key)
        named = re.findall(r"Gives up when (\w+ Wounded)", text)
        assert "Breaks" not in text and "when hurt" not in text
        for group, step in zip(row.foes, named, strict=True):
            foes = muster(content, (group,))
            foe, scene = foes[0], Scene(Dice("quits"), content=content)
            scene.actors = foes
            foe.damage = steps.index(step) - 1
            assert not foe.chooser.quits(scene, foe)
            foe.damage += 1
            assert foe.chooser.quits(scene, foe)


def test_someone_who_is_fought_in_a_scene_has_its_numbers_on_their_own_page(content):
    kit = kit_of("mystery")
    row = kit.fights["crown"]
    graded = (row.foes[0].model_copy(update={"grade": "Infamous"}), *row.foes[1:])
    fights = kit.fights | {"crown": row.model_copy(update={"foes": graded})}
    kit = kit.model_copy(update={"fights": fights})
    hit, damage = re.search(
        r"Short Sword (\d+), (\dd6\+\d+)", page_of(content, kit, "crown")
    ).groups()
    assert f"Hits on {hit} for {damage}." in page_of(content, kit, "alehouse")


def test_a_lone_foe_has_no_friends_to_lose_and_no_grade_from_the_bestiary(content):
    kit = kit_of("mystery")
    row = kit.fights["crown"]
    alone = (row.foes[0].model_copy(update={"grade": "Infamous"}),)
    fights = kit.fights | {"crown": row.model_copy(update={"foes": alone})}
    text = page_of(content, kit.model_copy(update={"fights": fights}), "crown")
    assert "Gives up when" in text and "most of its kind" not in text and "ballad" not in text


def test_a_way_is_not_described_from_the_wrong_end(content):
    kit = kit_of("journey")
    assert "Downhill, and wetter" in page_of(content, kit, "moss")
    assert "Downhill" not in page_of(content, kit, "strand")
    river = page_of(content, kit, "staithe")
    assert "up to the Moss lane" in river and "down to the river" not in river


def test_a_length_is_written_as_a_map_writes_it():
    lengths = [measured(amount, "miles") for amount in (0.5, 1, 1.5, 2.0)]
    assert lengths == ["½ mile", "1 mile", "1½ miles", "2 miles"]


@pytest.fixture(scope="module")
def hospice(content):
    party = rolled("kit", 3, "party")
    adventure = begin(content, "test", content.adventures["Three Nights' Grace"], [], truth="snow")
    return make_kit(content, "test", party, (), adventure, trials=1)


def test_a_party_on_a_sledge_has_one_driver_who_adds_its_speed(content, hospice):
    party = [Actor(one, Sensible()) for one in companies(content, hospice.characters)[0]]
    text = page_of(content, hospice, "downhill")
    ((name, pace),) = re.findall(r"(\w+), driving 1d10\+(\d+), Drive", text)
    driver = next(one for one in party if one.name.startswith(name))
    assert int(pace) == driver.stats.pace(0) + 4
    assert "Any one character tests it" in text


def test_a_failed_hazard_slows_everyone_aboard(content, hospice):
    row, parties = hospice.chases["downhill"], companies(content, hospice.characters)
    standing = tuple(Leg(-100, True, False) for _ in row.hazards)

    def escapes(setback):
        hazards = tuple(one.model_copy(update={"setback": setback}) for one in row.hazards)
        slow = row.model_copy(update={"hazards": hazards, "legs": (standing,) * row.foes.count})
        return _odds_aboard(content, slow, parties, Dice("aboard"), 40).escape

    assert escapes(0) == 1 and escapes(1000) < 0.8
