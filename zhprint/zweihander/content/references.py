"""Fields that name something else in the content, and rule text with a character's numbers."""

import re
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from zhprint.core.catalog import id_from
from zhprint.core.references import refers_to, resolve
from zhprint.core.text import split_slots

BONUS_SLOT = re.compile(r"(?:([0-9]{1,4})([+*]))?([CBAPIWF]B)")
SKILL_SLOT = re.compile(r"(.*?)([+-][0-9]{1,4})?$", re.S)


def _known_slots(text: str, info: ValidationInfo) -> str:
    for slot in (piece for piece, is_slot in split_slots(text) if is_slot and info.context):
        if slot != "picks" and not BONUS_SLOT.fullmatch(slot):
            resolve(info, "skill in a slot", SKILL_SLOT.findall(slot)[0][0] or slot, "skills")
    return text


def _condition_id(name: str, info: ValidationInfo) -> str:
    """The rules know a condition by its id, however a pack spells or renames it."""
    shown = resolve(info, "condition", name, "conditions")
    names = (info.context and info.context.names("conditions")) or {}
    return next((id_from(key) for key in names if names[key] == shown), name)


RuleText = Annotated[str, AfterValidator(_known_slots)]

SkillName = Annotated[str, refers_to("skill", "skills")]
TalentName = Annotated[str, refers_to("talent", "abilities/talents")]
SpellName = Annotated[str, refers_to("spell", "spells")]
WeaponName = Annotated[str, refers_to("weapon", "weapons")]
ArmorName = Annotated[str, refers_to("armor", "armor")]
QualityName = Annotated[str, refers_to("quality", "qualities")]
GoodsName = Annotated[str, refers_to("item", "trappings", "weapons", "armor", "shields")]
AncestryName = Annotated[str, refers_to("ancestry", "ancestries")]
ArchetypeName = Annotated[str, refers_to("archetype", "archetypes")]
ClassName = Annotated[str, refers_to("social class", "tables.social_class")]
FoeName = Annotated[str, refers_to("foe", "foes")]
ConditionName = Annotated[str, AfterValidator(_condition_id)]
Difficulty = Annotated[str, refers_to("difficulty", "rules.difficulties")]
MountName = Annotated[str, refers_to("mount", "rules.mounts")]
TacticName = Annotated[str, refers_to("Social Tactic", "temperaments")]
