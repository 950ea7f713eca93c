"""The GM's one-page view of a party."""

from typing import Any

from zhprint.render.document import Document, Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.abilities import flaws_of
from zhprint.render.zweihander.sheet import arms_of, blank_sheet, sheet
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import chance_or_stand_in, skill_chance
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import BlankSheets, Party
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content

# The tests that a GM calls for from everyone, or rolls behind the screen.
WATCHED = ("Awareness", "Resolve", "Toughness", "Scrutinize", "Stealth")
# A party larger than this gets the brief layout, to stay on one page.
_ROOM_FOR_DETAIL = 6


def member_summary(content: Content, character: Character) -> dict[str, Any]:
    profile, rules = profile_of(content, character), content.rules
    profession = content.all_professions[character.profession]
    flaws = [*flaws_of(profile, character)]
    trained = [skill_chance(profile, name) for name in profile.ranks]
    return {
        "pc": character,
        "profile": profile,
        "arms": arms_of(content, character),
        "role": profession.role,
        "damage": numbers.track_text(rules, secondary.damage_threshold(profile), "/"),
        "peril": numbers.track_text(rules, secondary.peril_threshold(profile), "/"),
        "fight": numbers.fight_numbers(profile),
        "watched": [numbers.chance_text(chance_or_stand_in(profile, name)) for name in WATCHED],
        "best": [
            f"{chance.skill.name} {numbers.chance_text(chance)}"
            for chance in sorted(trained, key=lambda chance: -chance.worth)
            if chance.skill.attribute != "combat"
        ][:3],
        "abilities": [a.name for a in profile.abilities if a.name not in flaws],
        "traits": [content.all_professions[name].trait for name in character.path],
        "flaws": flaws,
    }


def roster(content: Content, party: Party) -> Part:
    values = {
        "members": [member_summary(content, member) for member in party.characters],
        "detailed": len(party.characters) <= _ROOM_FOR_DETAIL,
        "veterans": any(member.tier > 1 for member in party.characters),
        "watched": WATCHED,
        "ties": party.tie_summaries(),
        "fortune": len(party.characters) + content.rules.spare_fortune,
    }
    return Part("zweihander/roster.html", values, "The party · GM's roster")


def party_document(content: Content, party: Party) -> Document:
    parts = [sheet(content, party, member) for member in party.characters]
    title = party.characters[0].name if len(parts) == 1 else "Zweihänder characters"
    if party.kind == "party":
        # Last, so that no leaf is left blank to keep it off the back of a player's sheet.
        parts.append(roster(content, party))
        title = "A Zweihänder party"
    return Document(title, party.seed, parts, ("sheet",))


def blank_document(content: Content, save: BlankSheets) -> Document:
    parts = [blank_sheet(content)] * save.count
    return Document("Zweihänder character sheet", save.seed, parts, ("sheet",))
