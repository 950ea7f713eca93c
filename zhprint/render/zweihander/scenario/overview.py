"""The pages that open and close a scenario."""

from typing import Any, NamedTuple

from zhprint.core.text import counted, sentence
from zhprint.files.writing import file_stem
from zhprint.render.zweihander.scenario.contents import scenes_in_order
from zhprint.render.zweihander.scenario.guide import Guide
from zhprint.render.zweihander.scenario.places import moments_of, way_text
from zhprint.zweihander.adventure.checks import minutes
from zhprint.zweihander.adventure.shapes.delve import prowler_by_step
from zhprint.zweihander.adventure.shapes.journey import least_by
from zhprint.zweihander.adventure.sources import clue_places, handout_places, word_places


class Line(NamedTuple):
    """Of the contents."""

    key: str
    mark: str
    name: str
    what: str
    minutes: int
    optional: bool


def hours(length: int) -> str:
    whole, quarters = divmod(round(length / 15), 4)
    fraction = ("", "¼", "½", "¾")[quarters]
    return f"{whole}{fraction} hours" if fraction else counted(whole, "hour")


def overview_section(guide: Guide) -> dict[str, Any]:
    return {"length": hours(minutes(guide.facts))}


def map_section(guide: Guide) -> dict[str, Any]:
    facts = guide.facts
    places = [
        Line(key, str(mark), sentence(place.name), "", place.minutes, place.optional)
        for mark, (key, place) in enumerate(facts.places.items(), 1)
    ]
    scenes = []
    for kind, key in scenes_in_order(facts):
        scene, name = facts.scenes[key], sentence(guide.name(key))
        what = "finale" if getattr(scene, "finale", False) else kind.replace("_", " ")
        scenes.append(Line(key, "", name, what, scene.minutes, scene.optional))
    return {
        "drawing": guide.kit.map,
        "places": places,
        "scenes": scenes,
    }


def record_section(guide: Guide) -> dict[str, Any]:
    facts = guide.facts
    return {
        "clue_places": clue_places(facts),
        "word_places": word_places(facts),
        "moments": moments_of(guide) if guide.party else (),
        "handout_places": handout_places(facts),
        "evidence": {
            key: [guide.clue_number(k) for k, clue in facts.clues.items() if key in clue.proves]
            for key in facts.conclusions
        },
    }


def shape_section(guide: Guide) -> dict[str, Any]:
    facts = guide.facts
    roads = facts.journey.roads if facts.journey else ()
    return {
        "word_places": word_places(facts),
        "roads": [(road, least_by(facts, road)) for road in roads],
        "marks": {key: mark for mark, key in enumerate(facts.places, 1)},
        "ways": [(way, way_text(guide, way)) for way in facts.ways],
        "unit": guide.unit,
        "prowl": prowler_by_step(facts) if facts.delve else (),
        "watched": [
            key
            for key in facts.places
            if facts.heist and any(key in watch.posts for watch in facts.heist.watches)
        ],
        "party_strength": guide.content.adventure_rules.party_strength,
    }


def asides_section(guide: Guide) -> dict[str, Any]:
    names, walk_ons = guide.adventure.spare_names, []
    for one, hers, his in zip(guide.facts.walk_ons, names[::2], names[1::2], strict=True):
        walk_ons.append((one.text, {"Female": [hers], "Male": [his], None: [hers, his]}[one.sex]))
    return {"walk_ons": walk_ons}


def endings_section(guide: Guide) -> dict[str, Any]:
    return {
        "goes_on": not guide.at_event,
        "save": f"{file_stem(guide.kit.file_name, guide.kit.seed)}.json",
    }


GENERAL_SECTIONS = {
    "overview": overview_section,
    "map": map_section,
    "record": record_section,
    "shape": shape_section,
    "asides": asides_section,
    "endings": endings_section,
}
