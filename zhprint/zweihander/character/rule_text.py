"""A character's own numbers in rule text: {3+WB}, {3*FB}, {Guile} and {Stealth+20}."""

import re

from zhprint.core.text import signed, split_slots
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.content.references import BONUS_SLOT, SKILL_SLOT

_BY_LABEL = {bonus_label(attribute): attribute for attribute in ATTRIBUTES}
_PLURAL_UNIT = re.compile(r"^( (?:minute|hour|day|week|yard|turn))s\b")


def rule_text(content: Content, text: str, profile: Profile | None) -> list[tuple[str, bool]]:
    """The text in pieces, each with whether it is a filled slot. Without a profile, a formula."""
    pieces: list[tuple[str, bool]] = []
    for piece, is_slot in split_slots(text):
        if is_slot:
            piece = _filled(content, piece, profile)
        elif pieces[-1:] == [("1", True)]:
            piece = _PLURAL_UNIT.sub(r"\1", piece.replace(" people", " person", 1), count=1)
        pieces.append((piece, is_slot))
    return pieces


def plain_rule_text(content: Content, text: str, profile: Profile | None = None) -> str:
    return "".join(piece for piece, _ in rule_text(content, text, profile))


def _filled(content: Content, slot: str, profile: Profile | None) -> str:
    if slot == "picks":  # a character's own are filled in before this
        return "your choice"
    if match := BONUS_SLOT.fullmatch(slot):
        number, operator, label = match.groups("")
        if profile is None:
            return f"{number}{operator.replace('*', '×')}[{label}]"
        bonus = profile.bonuses[_BY_LABEL[label]]
        return str(int(number) * bonus if operator == "*" else int(number or 0) + bonus)
    name, change = SKILL_SLOT.findall(slot)[0]
    skill = content.skills[name]
    if profile is None:
        return f"{skill.name} {signed(int(change))}" if change else skill.name
    chance = skill_chance(profile, skill.name, modifier=int(change or 0))
    return f"{skill.name} {chance.total()}{chance.mark}"
