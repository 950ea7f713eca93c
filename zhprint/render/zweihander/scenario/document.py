"""A kit's parts, in order: the GM's, and then a leaf for each thing that players get."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from zhprint.core.text import given_name, sentence
from zhprint.maps.drawing import Drawing
from zhprint.render.document import Document, Part, Style
from zhprint.render.html import render_part
from zhprint.render.maps import true_size_parts
from zhprint.render.zweihander.aids import cheat_sheet_parts, player_aid, tracker_parts
from zhprint.render.zweihander.long_tables import long_tables
from zhprint.render.zweihander.roster import member_summary, roster
from zhprint.render.zweihander.scenario.contents import Page, Section, pages_of, scenes_in_order
from zhprint.render.zweihander.scenario.fitting import share_of_a_page
from zhprint.render.zweihander.scenario.guide import Guide
from zhprint.render.zweihander.scenario.overview import GENERAL_SECTIONS
from zhprint.render.zweihander.scenario.places import place_section
from zhprint.render.zweihander.scenario.prose import Prose
from zhprint.render.zweihander.scenario.scenes import SCENE_SECTIONS
from zhprint.render.zweihander.sheet import arms_of, sheet
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.render.zweihander.tables import actors_of
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.table.kit import Kit, hooked
from zhprint.zweihander.aids.saves import CheatSheets
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content

STYLES = ("sheet", "aids", "tables", "maps", "scenario")


def _section(guide: Guide, section: Section) -> tuple[str, dict[str, Any]]:
    """Its template, and the values that this has as `v`."""
    kind, key = section
    if kind == "place":
        values = place_section(guide, key)
    elif kind in SCENE_SECTIONS:
        values = SCENE_SECTIONS[kind](guide, key)
    else:
        values = GENERAL_SECTIONS[kind](guide)
    template = guide.adventure.shape if kind == "shape" else kind
    return f"scenario/{template}.html", values | {"key": key}


def _shared_values(guide: Guide) -> dict[str, Any]:
    return {"g": guide, "facts": guide.facts, "rules": guide.content.rules}


def _page(guide: Guide, page: Page) -> Part:
    values = _shared_values(guide) | {"sections": [_section(guide, one) for one in page]}
    label = f"{guide.adventure.title} · for the GM · page {guide.number}"
    return Part("scenario/page.html", values, label, guide.number == 1, "scenario")


def scenario_parts(
    content: Content, kit: Kit, named: bool = True, at_event: bool = False
) -> list[Part]:
    """Unless the party is `named`, no character is, and any table can use the pages."""
    party = actors_of(content, kit.characters if named else ())
    facts = kit.adventure.facts
    # Sections are measured as if each had a page to itself.
    draft = Guide(
        kit.seed, kit.adventure, pages_of(facts, lambda _: 1), 0, content, kit, party, at_event
    )

    def share(section: Section) -> float:
        template, values = _section(draft, section)
        part = Part(template, _shared_values(draft) | {"v": values}, "")
        return share_of_a_page(render_part(part, Style()))

    pages = pages_of(facts, share)
    return [
        _page(replace(draft, pages=pages, number=number), page)
        for number, page in enumerate(pages, 1)
    ]


def handout_parts(content: Content, seed: str, adventure: Adventure, whole: Drawing) -> list[Part]:
    """The players' map with their record on its back, and then what they may find."""
    guide, facts, title = Prose(seed, adventure, (), 0), adventure.facts, adventure.title
    values = {
        "g": guide,
        "facts": facts,
        "drawing": whole,
        # Those who plan a heist or hold a house know its rooms. In a delve they find them out.
        "rooms": [
            spot
            for spot in whole.places.values()
            if whole.kind == "site" and not spot.secret and not facts.delve
        ],
        "unit": guide.unit,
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
        "g": Prose(kit.seed, kit.adventure, (), 0),
        "members": [member_summary(content, pc) for pc in characters],
        "regulars": len(kit.characters),
    }
    label = f"{kit.adventure.title} · for the players"
    return Part("scenario/choosing.html", values, label, page="scenario")


def _tokens(content: Content, kit: Kit) -> Part:
    groups = [(key, group) for key, row in kit.fights.items() for group in row.foes]
    groups += [(key, piece.foes) for key, piece in kit.set_pieces.items() if piece.foes]
    prose = Prose(kit.seed, kit.adventure, (), 0)
    values = {
        "members": [
            (given_name(pc.name), arms_of(content, pc)) for pc in (*kit.characters, *kit.spares)
        ],
        "foes": [
            (prose.name(key), stat_block(content, group)["name"], group.count)
            for key, group in groups
        ],
    }
    return Part("scenario/tokens.html", values, f"{kit.adventure.title} · tokens", page="scenario")


def true_size_document(content: Content, kit: Kit) -> Document:
    """The ground of each fight and set piece, and a token for everyone who stands on them."""
    prose, parts = Prose(kit.seed, kit.adventure, (), 0), [_tokens(content, kit)]
    for _, key in scenes_in_order(kit.adventure.facts):
        if key in kit.maps:
            ground, _ = true_size_parts(kit.maps[key], sentence(prose.name(key)))
            parts.append(ground)
    title = f"{kit.adventure.title}, at true size"
    return Document(title, kit.seed, parts, ("maps", "scenario"), single_sided=True)


def _rules(content: Content, kit: Kit) -> Iterator[Part]:
    aids = CheatSheets(
        kind="cheatsheet",
        seed=kit.seed,
        procedures=tuple(kit.examples),
        examples=kit.examples,
        tables=("combat",),
        exclude=kit.options.exclude,
    )
    for part in cheat_sheet_parts(content, aids):
        yield replace(part, values={**part.values, "in_kit": True}, front=False)
    # The cheat sheet has the mishaps of the first principle only.
    known = {
        content.spells[n].principle for pc in (*kit.characters, *kit.spares) for n in pc.spells
    }
    if higher := known & {*list(content.rules.principles)[1:]}:
        sections = long_tables(content, "magick", frozenset(kit.options.exclude))
        mishaps = [
            section._replace(
                grids=[
                    grid for name, grid in zip(tables, section.grids, strict=True) if name in higher
                ]
            )
            for section, tables in zip(sections, content.manifestations.values(), strict=False)
        ]
        values = {"subject": "Magick", "sections": mishaps}
        yield Part("zweihander/cheat/tables.html", values, "Magick · tables", front=False)


def kit_document(content: Content, kit: Kit) -> Document:
    # Each sheet opens with why that character is here.
    everyone = hooked(kit.adventure, kit.seed, (*kit.characters, *kit.spares))
    members, spares = everyone[: len(kit.characters)], everyone[len(kit.characters) :]
    party = kit.party.model_copy(update={"characters": members})
    strangers = party.model_copy(update={"ties": ()})
    for_gm = [
        *scenario_parts(content, kit),
        replace(roster(content, party), front=False),
        *_rules(content, kit),
    ]
    # A fight's page has its own boxes, so the tracker only fills a back that would be blank.
    # Every part is one page, but for the rules of combat.
    if len(for_gm) % 2 == 0:
        for_gm += tracker_parts(content, ("combat",), members)
    parts = [
        *for_gm,
        # Every part from here starts a leaf, so nothing of the GM's is on the back of it.
        *handout_parts(content, kit.seed, kit.adventure, kit.map),
        _choosing(content, kit, everyone),
        replace(player_aid(content), front=False),
        *(sheet(content, party, pc) for pc in members),
        *(sheet(content, strangers, pc) for pc in spares),
    ]
    return Document(kit.adventure.title, kit.seed, parts, STYLES)
