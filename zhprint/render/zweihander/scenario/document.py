"""A kit's parts, in order: the GM's, and then a leaf for each thing that players get."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zhprint.core.text import sentence
from zhprint.maps.drawing import Drawing
from zhprint.render.document import Document, Part
from zhprint.render.zweihander.aids import cheat_sheet_parts, player_aid, tracker_parts
from zhprint.render.zweihander.roster import member_summary, roster
from zhprint.render.zweihander.scenario.contents import Page, pages_of
from zhprint.render.zweihander.scenario.guide import Guide
from zhprint.render.zweihander.scenario.overview import GENERAL_PAGES
from zhprint.render.zweihander.scenario.places import place_view
from zhprint.render.zweihander.scenario.prose import Prose
from zhprint.render.zweihander.scenario.scenes import SCENE_PAGES
from zhprint.render.zweihander.sheet import sheet
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table.kit import Kit, hooked
from zhprint.zweihander.aids.saves import CheatSheets
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.stats import Stats

STYLES = ("sheet", "aids", "tables", "maps", "scenario")


def _page(guide: Guide, page: Page) -> Part:
    guide, template = replace(guide, number=page.number), page.kind
    values: dict[str, Any]
    if page.kind == "places":
        values = {"places": [place_view(guide, key) for key in page.keys]}
    elif page.kind in SCENE_PAGES:
        values = SCENE_PAGES[page.kind](guide, page.keys[0]) | {"key": page.keys[0]}
    else:
        values = GENERAL_PAGES[page.kind](guide)
    if page.kind == "shape":
        template = guide.adventure.shape
    values |= {"g": guide, "facts": guide.facts, "rules": guide.content.rules}
    label = f"{guide.adventure.title} · for the GM · page {page.number}"
    return Part(f"scenario/{template}.html", values, label, page.number == 1, "scenario")


def scenario_parts(
    content: Content, kit: Kit, named: bool = True, at_event: bool = False
) -> list[Part]:
    """Unless the party is `named`, no character is, and any table can use the pages."""
    party = [Actor(Stats(profile_of(content, pc)), Chooser()) for pc in kit.characters if named]
    pages = pages_of(kit.adventure.facts)
    guide = Guide(kit.seed, kit.adventure, pages, 0, content, kit, party, at_event)
    return [_page(guide, page) for page in pages]


def handout_parts(content: Content, seed: str, adventure: Adventure, whole: Drawing) -> list[Part]:
    """The players' map with their record on its back, and then what they may find."""
    guide, facts, title = Prose(seed, adventure, (), 0), adventure.facts, adventure.title
    values = {
        "g": guide,
        "facts": facts,
        "drawing": whole,
        "unit": facts.map.get("unit", "days"),
        "party_strength": content.adventure_rules.party_strength,
        "suspects": [guide.name(key) for key in (facts.mystery.suspects if facts.mystery else ())],
        "posts": [
            f"{sentence(guide.name(key))}: walls {post.strength}"
            for key, post in (facts.siege.posts if facts.siege else {}).items()
        ],
    }
    return [
        Part("scenario/players_map.html", values, f"{title} · for the players", page="scenario"),
        Part(
            "scenario/players_record.html", values, f"{title} · for the players", False, "scenario"
        ),
        Part("scenario/handouts.html", values, f"{title} · cut these apart", page="scenario"),
    ]


def _choosing(content: Content, kit: Kit, characters: Sequence[Character]) -> Part:
    values = {
        "adventure": kit.adventure,
        "members": [member_summary(content, pc) for pc in characters],
        "regulars": len(kit.characters),
    }
    label = f"{kit.adventure.title} · for the players"
    return Part("scenario/choosing.html", values, label, page="scenario")


def kit_document(content: Content, kit: Kit) -> Document:
    # Each sheet opens with why that character is here.
    everyone = hooked(kit.adventure, kit.seed, (*kit.characters, *kit.spares))
    members, spares = everyone[: len(kit.characters)], everyone[len(kit.characters) :]
    party = kit.party.model_copy(update={"characters": members})
    strangers = party.model_copy(update={"ties": ()})
    aids = CheatSheets(
        kind="cheatsheet",
        seed=kit.seed,
        procedures=tuple(kit.examples),
        examples=kit.examples,
        tables=("combat",),
    )
    parts = [
        *scenario_parts(content, kit),
        replace(roster(content, party), front=False),
        *tracker_parts(content, ("combat",), members),
        *(replace(part, front=False) for part in cheat_sheet_parts(content, aids)),
        # Every part from here starts a leaf, so nothing of the GM's is on the back of it.
        *handout_parts(content, kit.seed, kit.adventure, kit.map),
        _choosing(content, kit, everyone),
        replace(player_aid(content), front=False),
        *(sheet(content, party, pc) for pc in members),
        *(sheet(content, strangers, pc) for pc in spares),
    ]
    return Document(kit.adventure.title, kit.seed, parts, STYLES)
