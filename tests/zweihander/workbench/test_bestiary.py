import re
from itertools import combinations

from zhprint.zweihander.workbench.bestiary import menace_of

QUICK = ("--format", "html,json")


def ways_of_fighting(content, foe):
    arms = (*(content.weapons[name] for name in foe.weapons), *foe.attacks)
    return (
        {frozenset(arm.qualities) for arm in arms},
        (foe.armor, foe.shield),
        set(foe.traits),
        (foe.targets, foe.cunning),
        foe.stunt,
        (foe.breaks_at, foe.routs, foe.breaks),
    )


def test_no_two_foes_fight_alike(content):
    for one, other in combinations(content.foes, 2):
        assert set(one.traits) != set(other.traits), (one.name, other.name)
        pairs = zip(ways_of_fighting(content, one), ways_of_fighting(content, other), strict=True)
        differences = sum(mine != theirs for mine, theirs in pairs)
        assert differences >= (3 if one.kind == other.kind else 2), (one.name, other.name)


def test_greater_foes_rank_higher(content):
    names = ("Cutpurse", "Wolf", "Mercenary", "Robber Knight", "Tithe Angel")
    assert [menace_of(content, content.foes[name]).name for name in names] == content.menaces.names


def test_every_foe_is_printed_and_indexed(zhprint, content, pack):
    foe = """Sump Eel:
  {plural: Sump Eels, kind: beast, look: Long., attributes: [30, 42, 30, 30, 30, 30, 30],
   traits: [Thick Hide], breaks_at: 1, breaks: flees, breaking: leaves}
"""
    run = zhprint("bestiary", "--pack", pack({"zweihander/foes.yaml": foe}), *QUICK)
    foes = {foe["name"]: foe for foe in run.save["foes"]}
    assert foes.keys() == {*content.foes.names, "Sump Eel"}
    assert foes["Sump Eel"]["derived"]["damage_threshold"] == [6, 12, 18, 24]
    anchors = re.findall(r'id="(foe-\d+)"', run.html)
    assert len(anchors) == len(foes)
    # By name, danger, kind and terrain.
    assert all(run.html.count(f'href="#{anchor}"') >= 4 for anchor in anchors)


def test_foes_are_named_as_people_say_them(zhprint):
    run = zhprint("bestiary", "wolves", "deserter", "Wolf", *QUICK)
    assert [foe["name"] for foe in run.save["foes"]] == ["Wolf", "Deserter"]
    again = zhprint("render", run.file(".json"), "--out", "again", *QUICK)
    assert (again.html, again.save) == (run.html, run.save)


def test_an_unknown_foe_gets_the_nearest(zhprint):
    run = zhprint("bestiary", "Dessertor", *QUICK)
    assert run.code == 2
    assert '"Deserter"' in run.err
