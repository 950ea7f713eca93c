import json
from pathlib import Path

import pytest

from zhprint.operations.foundry import import_actors
from zhprint.operations.output import Output
from zhprint.operations.session import Session

SAMPLE = Path(__file__).parents[2] / "samples" / "foundry-character.json"


@pytest.fixture
def greta():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


@pytest.fixture
def pike():
    """A creature whose numbers were typed in, as text."""
    scores = {"combat": 50, "brawn": 45, "agility": 40, "perception": 30, "intelligence": None}
    scores |= {"willpower": 35, "fellowship": 10}
    typed = {"damageThreshold": "9", "perilThreshold": 8, "initiative": 5, "movement": 11}
    typed |= {"parry": 0, "dodge": 50}
    bite = {"associatedSkill": "Simple Melee", "qualities": {"value": "Vicious, Slimy"}}
    bite |= {"damage": {"formula": "[BB] + 2 + (1+[#])d6x6"}, "distance": "Engaged"}
    return {
        "name": "Mill Pike",
        "type": "creature",
        "system": {
            "stats": {
                "manualMode": True,
                "primaryAttributes": {
                    name: {"value": score, "bonusAdvances": 2 if name == "brawn" else 0}
                    for name, score in scores.items()
                },
                "secondaryAttributes": {name: {"value": n} for name, n in typed.items()},
            },
            "skillRanks": {"Simple Melee": 2, "Coordination": "1", "Lurking": 1},
            "details": {"size": "2", "classification": "Beast"},
            "description": {"@en": "<p>As long as a punt.</p>"},
        },
        "items": [
            {"name": "Bite", "type": "weapon", "system": bite},
            {
                "name": "Old",
                "type": "trait",
                "system": {"rules": {"effect": "Knows {every} bait."}},
            },
        ],
    }


@pytest.fixture
def bring(tmp_path):
    """Imports these actors into one folder."""

    def run(*actors, formats=("json",)):
        paths = [tmp_path / f"actor-{number}.json" for number in range(len(actors))]
        for path, actor in zip(paths, actors, strict=True):
            path.write_text(json.dumps(actor), encoding="utf-8")
        return import_actors(Session(), paths, Output(tmp_path / "table", formats))

    return run
