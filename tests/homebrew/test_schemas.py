import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

import zhprint
from zhprint.homebrew.schemas import schemas

PACKAGE = Path(zhprint.__file__).parent
ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def shipped():
    paths = (ROOT / "schemas").rglob("*.json")
    return {p.relative_to(ROOT / "schemas").as_posix(): json.loads(p.read_bytes()) for p in paths}


def errors(schema, text):
    """As an editor sees them: YAML's own types, and every key as text."""
    data = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in Draft202012Validator(schema).iter_errors(data)]


def test_the_shipped_schemas_are_up_to_date(shipped):
    assert shipped == dict(schemas())


def test_our_own_content_and_packs_fit_them(shipped):
    checked = set()
    for name, schema in shipped.items():
        game, _, file = name.removesuffix(".json").partition("/")
        folder = PACKAGE / game / "data" / file
        packs = (PACKAGE / "homebrew" / "starter_pack", ROOT / "samples" / "salt-road")
        paths = [folder.with_suffix(".yaml"), *sorted(folder.glob("*.yaml"))[:1]]
        for path in filter(Path.is_file, paths + [(p / name).with_suffix(".yaml") for p in packs]):
            assert errors(schema, path.read_text(encoding="utf-8")) == [], path
            checked.add(name)
    assert checked == set(shipped)


def test_an_editor_is_told_of_a_misspelt_key_or_effect(shipped):
    assert errors(shipped["zweihander/adventures.json"], "Eels: {blurp: Wet.}")
    assert errors(shipped["zweihander/foes.json"], "Wolf: {plurl: Wolfs}")
    assert errors(shipped["zweihander/abilities/talents.json"], "Luck: {effects: [{add: luck}]}")
