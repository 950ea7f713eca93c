import pytest
from frozen import frozen
from released import offered

from zhprint import api

COMMANDS, API = frozen("commands"), frozen("api")
BY_POSITION = ("POSITIONAL_OR_KEYWORD", "VAR_POSITIONAL")


@pytest.fixture(scope="module")
def commands():
    return offered.commands()


def takes_as_much(old, new):
    return new == old or (old, new) == ("one", "many")


@pytest.mark.parametrize("words", COMMANDS)
def test_a_command_takes_all_that_it_took_and_asks_for_no_more(commands, words):
    old, new = COMMANDS[words], offered.usage(commands[words])
    options = old["options"].items()
    assert [f for f, takes in options if not takes_as_much(takes, new["options"].get(f))] == []
    assert set(new["required"]) <= set(old["required"])
    kept, added = (
        new["arguments"][: len(old["arguments"])],
        new["arguments"][len(old["arguments"]) :],
    )
    for was, now in zip(old["arguments"], kept, strict=True):
        assert takes_as_much(was["takes"], now["takes"]) and now["required"] <= was["required"]
    assert not any(argument["required"] for argument in added)


@pytest.mark.parametrize("name", API["signatures"])
def test_a_name_in_the_api_can_be_called_as_it_was(name):
    owner, _, method = name.partition(".")
    assert owner in api.__all__
    if (old := API["signatures"][name]) is None:
        assert isinstance(getattr(api, name), type)
        return
    new = offered.parameters(getattr(getattr(api, owner), method) if method else getattr(api, name))
    in_order = [name for name, kind, _ in old if kind in BY_POSITION]
    assert [name for name, kind, _ in new if kind in BY_POSITION][: len(in_order)] == in_order
    defaults = {name: default for name, _, default in new}
    for parameter, _, default in old:
        assert parameter in defaults and default in ("required", defaults[parameter]), parameter
    assert {name for name in defaults if defaults[name] == "required"} <= {p[0] for p in old}


def test_what_the_api_gives_has_its_attributes():
    party, events = api.roll_party("released", size=2), []
    ann, bob = map(api.actor, party)
    scene = api.Scene(api.Dice("released"), events.append)
    given = {
        "Character": party[0],
        "Actor": ann,
        "Scene": scene,
        "Outcome": api.Outcome,
        "Result": api.skill_test(scene, ann, "Stealth"),
        "fight": api.fight(scene, [ann], [bob]),
        "Event": events[0],
    }
    wanted = [(kind, name) for kind, names in API["attributes"].items() for name in names]
    assert [(kind, name) for kind, name in wanted if not hasattr(given[kind], name)] == []
