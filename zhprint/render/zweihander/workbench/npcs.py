"""Named people: a line, a block or half a page each."""

from itertools import groupby
from typing import Any

from zhprint.core.text import listed, short_name
from zhprint.render.document import Document, Part
from zhprint.render.zweihander.heraldry import coat_of_arms
from zhprint.render.zweihander.stat_block import lone_block
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.workbench.npc_save import NamedPeople, NamedPerson, Person

STYLES = ("aids", "tables", "workbench")
_TOO_FEW_TO_LIST = 8


def _person(content: Content, who: Person) -> dict[str, Any]:
    facts = (who.social_class, f"{who.sex} {who.ancestry}".strip(), who.age)
    standing = ", ".join(filter(None, facts))
    return {
        "who": who,
        "block": lone_block(content, who.foe),
        "standing": standing,
        "before": listed(who.careers[:-1]),
    }


def _named(content: Content, who: NamedPerson, number: int) -> dict[str, Any]:
    view = _person(content, who)
    view |= {"number": number, "arms": None, "lieutenants": [], "followers": None}
    if who.scheme:
        view["arms"] = coat_of_arms(who.blazon) if who.blazon else None
        view["lieutenants"] = [_person(content, one) for one in who.scheme.lieutenants]
        view["followers"] = lone_block(content, content.foes[who.scheme.followers])
    return view


def npcs_document(content: Content, save: NamedPeople) -> Document:
    runs = [
        (size, [_named(content, who, number) for number, who in run])
        for size, run in groupby(enumerate(save.npcs, 1), key=lambda pair: pair[1].size)
    ]
    title = short_name(save.npcs[0].name) if len(save.npcs) == 1 else "People"
    listed_first = len(save.npcs) > _TOO_FEW_TO_LIST and any(size != "line" for size, _ in runs)
    values = {"runs": runs, "count": len(save.npcs), "contents": save.npcs if listed_first else ()}
    part = Part("workbench/npcs.html", values, f"{title} · for the GM", front=False, page="bench")
    return Document(f"Zweihänder: {title}", save.seed, [part], STYLES)
