"""Characters for tests: rolled with pins, or built to exact numbers."""

import shutil
from pathlib import Path

from zhprint import zweihander
from zhprint.zweihander.character.model import Advance, Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content, built_in_content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.creation.create import as_party, create, plan


def rolled(seed="test", count=1, kind="character", options=None, content=None, **pins):
    content = content or built_in_content()
    pairs = [(field, str(value)) for field, value in pins.items()]
    options, seats = plan(content, options or Options(), count, pairs, {})
    made = create(content, str(seed), options, seats, together=kind == "party")
    return as_party(content, kind, str(seed), options, made)


def one(seed="test", **pins):
    return rolled(seed, **pins).characters[0]


def built(skills=(), talents=(), trait="Seventh Sense", **facts):
    """A Human Scribe with 40 in everything and no gear, whose traits change no number.

    Human modifiers make the bonuses CB 5, BB 4, AB 3, PB 5, IB 5, WB 3, FB 3.
    """
    scores = {name: facts.pop(name, 40) for name in ATTRIBUTES}
    advances = [Advance(kind="skill", name=name) for name in skills]
    advances += [Advance(kind="talent", name=name) for name in talents]
    plain = {
        "name": "Test",
        "sex": "Female",
        "ancestry": "Human",
        "ancestral_trait": trait,
        "archetype": "Academic",
        "profession": "Scribe",
        "attributes": scores,
        "advances": advances,
        "age": "Adult",
        "season": "Spring",
        "dooming": "Soon.",
        "build": "Normal",
        "height_inches": 66,
        "weight_pounds": 140,
        "upbringing": "Militant",
        "social_class": "Lowborn",
        "order_alignment": "Duty",
        "chaos_alignment": "Fatalism",
    }
    return Character(**plain | facts)


def profile(content=None, **facts):
    return profile_of(content or built_in_content(), built(**facts))


def house_ruled(folder, old, new):
    """The game's content with one line of its rules changed."""
    shutil.copytree(Path(zweihander.__file__).parent / "data", folder / "data")
    path = folder / "data" / "rules.yaml"
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    return Content(folder / "data")
