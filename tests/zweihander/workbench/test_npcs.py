import json
import re

import pytest

from zhprint.core.tags import TAGS
from zhprint.core.text import told_of
from zhprint.render.zweihander.stat_block import lone_block
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.simulation.foes import FoeGroup, muster
from zhprint.zweihander.workbench.npcs import named_people, walk_of

QUICK = ("--format", "html,json")


@pytest.fixture(scope="module")
def twenty(content):
    return named_people(content, "twenty", Options(), count=20, tied=True).npcs


def test_twenty_people_share_no_line(twenty):
    for field in ("name", "look", "voice", "says", "want", "secret", "knows"):
        assert len({getattr(one, field) for one in twenty}) == 20, field


def test_a_story_and_a_class_fit_the_trade(content, twenty):
    for one in twenty:
        walk = walk_of(content, one.profession)
        stories = (*walk.stories, *content.walks["Anyone"].stories)
        (story,) = [s for s in stories if told_of(s.want, one.name, one.sex) == one.want]
        assert one.secret == told_of(story.secret, one.name, one.sex)
        assert one.social_class in (story.classes or (one.social_class,))
        assert one.social_class in (walk.classes or (one.social_class,))


def test_tied_people_each_have_a_tie_that_names_another(twenty):
    for one in twenty:
        assert any(other.name in " ".join(one.ties) for other in twenty if other is not one)


def test_every_profession_has_one_walk_of_life(content):
    named = sorted(name for walk in content.walks for name in walk.professions)
    assert named == sorted(content.all_professions.names)


def test_a_person_fights_with_the_numbers_of_their_block(content, twenty):
    for one in twenty:
        (actor,) = muster(content, (FoeGroup(foe=one.name, npc=one.foe),))
        armor = content.armor[one.foe.armor].threshold if one.foe.armor else 0
        threshold = one.foe.attributes[1] // 10 + one.foe.bonuses.get("brawn", 0) + armor
        assert actor.stats.damage_threshold(actor.profile.standing) == threshold
        assert lone_block(content, one.foe)["damage"].startswith(f"{threshold}/{threshold + 6}/")


def test_what_is_asked_for_is_made(zhprint):
    asked = "--profession assassin --ancestry dwarf --tier advanced --class aristocrat --sex f"
    run = zhprint("npc", *asked.split(), "--name", "<b>Ada {he}", *QUICK)
    (one,) = run.save["npcs"]
    facts = [one[key] for key in ("profession", "ancestry", "tier", "social_class", "sex")]
    assert facts == ["Assassin", "Dwarf", 3, "Aristocrat", "Female"]
    assert one["foe"]["name"] == "<b>Ada {he}"
    assert "&lt;b&gt;Ada {he}" in run.html


@pytest.mark.parametrize("size", ["line", "block", "villain"])
def test_a_save_prints_the_same_again(zhprint, size):
    run = zhprint("npc", "--size", size, "--count", 2, "--seed", "again", *QUICK)
    again = zhprint("render", run.file(".json"), "--out", "again", *QUICK)
    assert (again.html, again.save) == (run.html, run.save)
    assert not re.search(r"\{\w+\}", json.dumps(run.save["npcs"]))


def test_a_villain_has_a_scheme_and_lieutenants(content):
    (one,) = named_people(content, "v", Options(exclude=TAGS), size="villain").npcs
    assert len(one.scheme.steps) == 4
    assert not content.schemes[one.scheme.title].tags
    assert len({one.name, *(hand.foe.name for hand in one.scheme.lieutenants)}) == 3


def test_a_pack_can_take_a_profession_over(zhprint, pack):
    walk = "Rats:\n  professions: [Rat Catcher]\n  stories: [{want: Cheese., secret: Is rats.}]\n"
    folder = pack({"zweihander/walks.yaml": walk})
    run = zhprint(
        "npc", "--profession", "rat catcher", "--count", 12, "--pack", folder, "--seed", "r", *QUICK
    )
    assert "Cheese." in [one["want"] for one in run.save["npcs"]]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("--count 0", "from 1 to 200"),
        ("--size vilain", '"villain"'),
        ("--profession burgler", '"Burglar"'),
        ("--count 2 --name Ada", "one person"),
        ("--tied", "2 or more"),
    ],
)
def test_bad_input_is_named(zhprint, arguments, says):
    run = zhprint("npc", *arguments.split(), *QUICK)
    assert run.code == 2
    assert says in run.err
