"""Each check passes every built-in plot, and fails one that is broken for it."""

import pytest
from kits import FIRST_OF_SHAPE, PLOTS

from zhprint.zweihander.adventure.checks import by_truth, facts_faults, plot_faults
from zhprint.zweihander.content.adventures.plot import Facts


@pytest.mark.parametrize("plot", PLOTS, ids=lambda plot: plot.name)
def test_a_built_in_plot_has_no_faults(content, plot):
    assert plot_faults(content, plot) == []


def test_there_are_two_plots_of_each_shape():
    shapes = [plot.shape for plot in PLOTS]
    assert all(shapes.count(one) >= 2 for one in ("mystery", "journey", "delve", "heist", "siege"))


def reached(data, step):
    """What a step of a path names: `*` is everything there, and a number counts from 0."""
    keys = list(data) if isinstance(data, dict) else list(range(len(data)))
    return keys if step == "*" else [keys[int(step)]] if step.lstrip("-").isdigit() else [step]


def put(data, path, value):
    step, _, rest = path.partition("/")
    for key in reached(data, step):
        if rest:
            put(data[key], rest, value)
        else:
            data[key] = value(data[key]) if callable(value) else value


def first(things):
    return next(iter(things.values()))


def find(**facts):
    return [{"text": "A thing.", **facts}]


FINDS = "places/0/features/0/finds"
SECOND_STOP = list(first(FIRST_OF_SHAPE["journey"].truths).places)[1]
PLAIN = {"name": "Thing", "text": "A thing."}
BROKEN = {
    "mystery": [
        ({"mystery": None}, "needs the key `mystery`"),
        ({"what": "{nobody}"}, 'slot "nobody"'),
        ({"people/0/at": "limbo"}, 'place "limbo"'),
        ({"endings/0/returns/who": "ghostly"}, 'person "ghostly"'),
        ({FINDS: find(clue="herring")}, 'clue "herring"'),
        ({FINDS: find(gains="XYZZY")}, 'word "XYZZY"'),
        ({FINDS: find(handout="leaflet")}, 'handout "leaflet"'),
        ({"clues/0/proves": ["nothing"]}, 'conclusion "nothing"'),
        ({"places/0/leads": {"limbo": "Away."}}, 'lead "limbo"'),
        ({"fights": lambda old: {"twin": first(old)},
          "set_pieces": lambda old: old | {"twin": first(old)}}, "the key of two things"),
        ({"words/XYZZY": "Magic.", "opening": "{XYZZY}"}, "something that players hear"),
        ({"places/0/read": "word " * 76}, "is over 75 words"),
        ({"words/XYZZY": "Magic.", "endings/0/returns/news": "{XYZZY}"}, "cannot point to"),
        ({"places/0/later": {11: "Late."}}, "a step that the clock does not have"),
        ({"places/0/features/0/room": "attic"}, "needs a feature with that `room`"),
        ({"map/kind": "globe"}, "The map"),
        ({"clues/lost": {"text": "Lost."}}, 'The clue "lost" is found nowhere'),
        ({"conclusions/thin": "Thin.", "clues/0/proves": ["thin"]}, '"thin" needs three clues'),
        ({"places/*/optional": True}, "A two-hour game has no clue"),
        ({"places/*/features": [PLAIN, PLAIN], "people/*/asked": []}, "No find gives the handout"),
        ({"words/XYZZY": "Magic.", "places/1/needs": "XYZZY"}, "cannot be reached"),
        ({"words/XYZZY": "Magic."}, "XYZZY cannot be gained"),
        ({"words/XYZZY": "Magic.", FINDS: find(gains="XYZZY")}, "XYZZY makes no difference"),
        ({"hooks": {}}, "needs hooks and moments"),
        ({"moments/0/1/text": "Nobody's."}, "moment must name {hero}"),
        ({"newcomer/text": "Nobody comes."}, "must name {visitor}"),
        ({FINDS: find(test="Charm")}, "needs `failing`"),
        ({FINDS: find(failing="Oh.")}, "has a failure, but no test"),
        ({FINDS: find(test="Charm", failing="Oh.", harm="hurt")}, "would not hurt the body"),
        ({FINDS: find(test="Charm", failing="Oh.", harm="alarm")}, "only a heist has"),
        ({"people/0/won_over": "Easily."}, "Say which skill wins"),
        ({"people/0/disposition": "Peckish"}, 'disposition "Peckish"'),
        ({"fights/*/likely": False}, "must be `likely`"),
        ({"set_pieces/*/finale": True}, "must be the `finale`"),
        ({"places/*/magick": []}, "need `magick`"),
        ({"places/*/leads": {}, "clock/steps/*/text": "Time passes."}, "of the clock leads to"),
        ({"fights/0/features": {}}, "what each feature of its ground does"),
        ({"fights/0/foes/plural": "", "fights/0/foes/person": None}, "a `name` and a `plural`"),
        ({"set_pieces/0/jobs/*/skills": ["Athletics"]}, "must use five attributes"),
        ({"set_pieces/0/turn/round": 5, "set_pieces/0/rounds": 3}, "within its rounds"),
        ({"set_pieces/0/jobs/0/skills": ["Charm"], "set_pieces/0/jobs/0/harm": "knock"}, "body"),
        ({"set_pieces/0/jobs/*/required": True}, "more `required` jobs than it needs"),
        ({"words/XYZZY": "Magic.", "set_pieces/0/jobs/1/unless": "XYZZY"}, "is not `required`"),
        ({"set_pieces/0/jobs/0/unless": "PLUGH"}, 'word "PLUGH"'),
        ({"either_or": [["PLOVER", "PLUGH"]]}, 'word "PLOVER"'),
        ({"set_pieces/0/jobs/0/ends_the_fight": True}, "has no foes"),
        ({"intrigues/0/stung": ""}, "both `swayed` and `stung`"),
        ({"places/*/minutes": 60}, "should take three to four hours"),
        ({"places/*/minutes": 60}, "and not about 120"),
        ({"mystery/suspects/0": "nobody"}, 'The suspect "nobody" is not among'),
        ({"opening": "Hello.", "places/0/read": "Hello.", "places/0/features": [PLAIN, PLAIN],
          "people/*/says": "Hello."}, "must introduce"),
        ({"mystery/wrong": {}}, "`wrong` must name each"),
        ({"clues/*/fits": lambda fits: fits[:1]}, "at least two of the suspects"),
        ({"clues/*/misleads": False}, "or be marked `misleads`"),
        ({"clues/*/fits": []}, "and one that misleads"),
        ({"clues/*/fits": []}, "Fewer than two true clues rule out"),
        ({FINDS: find(clue="doll") + find(clue="shape")}, "enough to name the culprit, in one"),
        ({"people/*/with_proof": "I did it."}, "must say what word it `needs`"),
        ({"mystery/early": ["Wait.", "Wait.", "Wait."]}, "`early` needs 3 things still to do"),
        ({"fights/0/foes/gives_up": "when hurt."}, "keep them out of `gives_up`"),
        ({"fights/0/foes/weapon": ""}, "needs a `weapon`"),
        ({"set_pieces/1/jobs/*/ends_the_fight": False}, "needs `ends_the_fight`"),
    ],
    "journey": [
        ({"map/kind": "town"}, "map is a region"),
        ({"journey/goal": SECOND_STOP}, "skips too much"),
        ({"tracks": []}, "needs two `tracks`"),
        ({"ways/0/heard": ""}, "needs `length`, `heard` and `text`"),
        ({"ways/*/back": ""}, "so it needs `back`"),
        ({"chases/0/mount": "Cart"}, "with `vehicle`"),
        ({"journey/roads": []}, "needs 3 `roads`"),
        ({"journey/roads/0/by": lambda by: [by[0], by[-1]]}, "follows the road"),
        ({"journey/allowed": 0.5}, "3 routes that reach the goal"),
    ],
    "delve": [
        ({"map/kind": "town"}, "map is a site"),
        ({"tracks": []}, "for light"),
        ({"ways": lambda ways: ways[:3]}, "at least two loops"),
        ({"ways/*/secret": False}, "and a secret one"),
        ({"ways": lambda ways: ways[:1]}, "No way lets the prowler"),
    ],
    "heist": [
        ({"ways": lambda ways: [w for w in ways if len(w["between"]) == 2]}, "three ways in"),
        ({"map/kind": "town"}, "map is a site"),
        ({"places/*/features": [PLAIN, PLAIN], "ways/*/finds": [], "people/*/asked": [],
          "people/*/won_over/harm": None, "people/*/threatened": "No.", "people/*/hides": "No.",
          "fights/*/way_out": "Run.", "chases/*/hazards/*/harm": None}, "No failure raises"),
        ({"heist/offers": {}}, "must word each preparation"),
        ({"heist/offers/0": "See {@last}."}, "that players hear or see"),
        ({"heist/preparations/0": "XYZZY"}, "XYZZY is not among the words"),
        ({"heist/watches/0/posts": {"limbo": "A cat."}}, '"limbo", which is not a place'),
    ],
    "siege": [
        ({"siege/posts/limbo": {"strength": 1, "lost": "Oh."}}, 'post "limbo" is not a place'),
        ({"tracks": []}, "for stores"),
        ({"siege/nights/0/assaults/0/post": "limbo"}, "which is not a post"),
        ({"siege/nights/0/assaults/0/scene": "limbo"}, "which is not a scene"),
        ({"siege/nights/0/assaults/*/strength": 9, "siege/companies/*/strength": 1}, "first night"),
        ({"siege/nights/2/assaults/*/strength": 1}, "The last night must need"),
    ],
}  # fmt: skip


def faults_after(content, shape, changes):
    data = next(iter(FIRST_OF_SHAPE[shape].truths.values())).model_dump(mode="json")
    for path, value in changes.items():
        put(data, path, value)
    return "\n".join(facts_faults(content, shape, Facts.model_validate(data)))


@pytest.mark.parametrize(
    ("shape", "changes", "fault"),
    [pytest.param(shape, *case, id=case[1]) for shape, cases in BROKEN.items() for case in cases],
)
def test_a_broken_plot_is_caught(content, shape, changes, fault):
    assert fault in faults_after(content, shape, changes)


def test_a_chase_or_an_intrigue_is_needed_and_every_hazard_has_a_test(content):
    plot, facts = next((p, f) for p in PLOTS for f in p.truths.values() if f.chases)
    data = facts.model_dump(mode="json")
    put(data, "chases/0/hazards/0", "A puddle.")
    assert "needs a test" in "".join(facts_faults(content, plot.shape, Facts.model_validate(data)))
    put(data, "places/*/leads", {})
    bare = Facts.model_validate(data | {"chases": {}, "intrigues": {}})
    assert "a chase or an intrigue" in "".join(facts_faults(content, plot.shape, bare))


def test_a_fault_says_which_truths_have_it():
    found = {"matron": ["A.", "B.", "B."], "clerk": ["A."]}
    assert by_truth(found) == ["A.", "If matron: B."]
