"""Cheat sheets, the GM's screen, the player aid and trackers."""

from collections.abc import Sequence
from typing import Any

from zhprint.core.tags import Tag
from zhprint.render.document import Document, Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.advancement import advancement_tables
from zhprint.render.zweihander.long_tables import long_tables
from zhprint.render.zweihander.reference import reference
from zhprint.render.zweihander.roster import WATCHED, member_summary
from zhprint.render.zweihander.wording import worded
from zhprint.zweihander.aids.saves import CheatSheets, Trackers
from zhprint.zweihander.character.chances import chance_or_stand_in
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import Runner, chase_movement, first_fatigue_round
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.magick import casting_difficulty
from zhprint.zweihander.engine.stats import Stats

STYLES = ("sheet", "aids")
_TITLES = {
    "tests": "Skill tests",
    "combat": "Combat",
    "magick": "Magick",
    "chase": "Chases",
    "intrigue": "Intrigue",
    "creation": "Character creation",
    "advancement": "Advancement",
}
_PANELS = ("Tests and Peril", "Attacks and wounds", "Actions", "Magick, chases and intrigue")


def _hidden(content: Content, excluded: frozenset[Tag]) -> frozenset[str]:
    names = {entry.name for entry in content.drawbacks if not entry.suits(excluded)}
    return frozenset(names | {a.chaos for a in content.alignments.each() if not a.suits(excluded)})


def _party_page(content: Content, characters: Sequence[Character]) -> Part:
    members = [member_summary(content, member) for member in characters]
    for member in members:
        profile = member["profile"]
        member["rules"] = [
            (entry.name, worded(content, entry.text, profile)) for entry in profile.abilities
        ]
        for spell in (content.spells[name] for name in profile.spells):
            text = (
                f"{spell.text} Test {{Incantation{casting_difficulty(profile, spell):+}}}. "
                f"Critical Success: {spell.critical_success} "
                f"Critical Failure: {spell.critical_failure}"
            )
            member["rules"].append((spell.name, worded(content, text, profile)))
    values = {"members": members, "watched": WATCHED}
    return Part("zweihander/cheat/party.html", values, "The party · GM's cheat sheet", front=False)


def player_aid(content: Content) -> Part:
    return Part(
        "zweihander/cheat/players.html", {"g": reference(content)}, "How to play · player aid"
    )


def cheat_sheet_parts(content: Content, save: CheatSheets) -> list[Part]:
    excluded = frozenset(save.exclude)
    values = {"g": reference(content, _hidden(content, excluded))}
    if "advancement" in save.procedures:
        values["careers"] = advancement_tables(content, excluded)
    parts = [
        Part(
            f"zweihander/cheat/{name}.html",
            values | {"example": save.examples.get(name, ())},
            f"{_TITLES[name]} · GM's cheat sheet",
            front=name == "combat",
            page="airy" if name in ("tests", "combat") else "full",
        )
        # Combat goes first, so that its two pages share a leaf with no blank one before them.
        for name in sorted(save.procedures, key=lambda name: name != "combat")
    ]
    for number, title in enumerate(_PANELS, 1) if save.screen else ():
        panel = values | {"panel": number, "subject": title}
        parts.append(
            Part(
                "zweihander/cheat/screen.html",
                panel,
                f"GM's screen · panel {number}",
                False,
                "wide screen",
            )
        )
    if save.characters:
        parts.append(_party_page(content, save.characters))
    for name in save.tables:
        if sections := long_tables(content, name, excluded):
            label = f"{_TITLES[name]} · tables"
            parts.append(
                Part(
                    "zweihander/cheat/tables.html",
                    {"subject": _TITLES[name], "sections": sections},
                    label,
                    False,
                )
            )
    return parts + ([player_aid(content)] if save.players else [])


def cheat_sheet_document(content: Content, save: CheatSheets) -> Document:
    parts = cheat_sheet_parts(content, save)
    return Document("Zweihänder cheat sheets", save.seed, parts, STYLES, single_sided=save.screen)


def _tracked(content: Content, character: Character) -> dict[str, Any]:
    summary = member_summary(content, character)
    profile = summary["profile"]
    actor = Actor(Stats(profile), Chooser())

    def chance(skill: str) -> str:
        return numbers.chance_text(chance_or_stand_in(profile, skill))

    return summary | {
        "movement": chase_movement(Runner(actor)),
        "tires": first_fatigue_round(actor),
        "chance": {
            skill: chance(skill) for skill in (*content.temperaments, "Coordination", "Toughness")
        },
    }


def tracker_parts(
    content: Content, names: Sequence[str], characters: Sequence[Character]
) -> list[Part]:
    values = {"g": reference(content), "members": [_tracked(content, one) for one in characters]}
    return [
        Part(
            f"zweihander/tracker_{name}.html",
            values,
            f"{name.title()} tracker · for the GM",
            False,
            "wide",
        )
        for name in names
    ]


def tracker_document(content: Content, save: Trackers) -> Document:
    return Document(
        "Zweihänder trackers",
        save.seed,
        tracker_parts(content, save.trackers, save.characters),
        STYLES,
    )
