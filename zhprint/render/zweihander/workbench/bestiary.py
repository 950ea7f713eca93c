"""The bestiary: a booklet of stat blocks, and its indexes."""

from typing import Any, get_args

from zhprint.core.catalog import name_key
from zhprint.render.document import Document, Part
from zhprint.render.zweihander.heraldry import charge
from zhprint.render.zweihander.stat_block import lone_block
from zhprint.render.zweihander.workbench.npcs import STYLES
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import TERRAINS
from zhprint.zweihander.simulation.foes import GRADES
from zhprint.zweihander.workbench.bestiary import Bestiary, menace_of, terrains_of

_CHAPTERS = {
    "person": ("People", "sword"),
    "beast": ("Beasts", "fir"),
    "undead": ("The dead", "skull"),
    "mutant": ("Mutants", "mask"),
    "horror": ("Horrors", "eye"),
}
_TOO_FEW_TO_INDEX = 5


def _entry(content: Content, foe: Foe, number: int, ranks: list[str]) -> dict[str, Any]:
    menace = menace_of(content, foe).name
    return {
        "name": foe.name,
        "kind": foe.kind,
        "anchor": f"foe-{number}",
        "block": lone_block(content, foe),
        "menace": menace,
        "pips": ranks.index(menace) + 1,
        "terrains": terrains_of(content, foe),
    }


def bestiary_document(content: Content, save: Bestiary) -> Document:
    menaces = sorted(content.menaces, key=lambda rank: rank.least)
    ranks = [rank.name for rank in menaces]
    foes = sorted(save.foes, key=lambda foe: name_key(foe.name))
    entries = [_entry(content, foe, number, ranks) for number, foe in enumerate(foes, 1)]
    chapters = [
        {
            "kind": kind,
            "title": _CHAPTERS[kind][0],
            "emblem": charge(_CHAPTERS[kind][1]),
            "entries": own,
        }
        for kind in get_args(Foe.model_fields["kind"].annotation)
        if (own := [entry for entry in entries if entry["kind"] == kind])
    ]
    places = {str(t): [entry for entry in entries if t in entry["terrains"]] for t in TERRAINS}
    places["elsewhere"] = [entry for entry in entries if not entry["terrains"]]
    values = {
        "entries": entries,
        "chapters": chapters,
        "indexed": len(entries) > _TOO_FEW_TO_INDEX,
        "menaces": [
            (m, [entry for entry in entries if entry["menace"] == m.name]) for m in menaces
        ],
        "places": [(place, own) for place, own in places.items() if own],
        "grades": [content.foe_traits[grade] for grade in GRADES if grade],
    }
    part = Part("workbench/bestiary.html", values, "Bestiary", front=False, page="bestiary")
    return Document("Zweihänder bestiary", save.seed, [part], STYLES, half_size=True)
