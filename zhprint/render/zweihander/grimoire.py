"""A caster's spells and rituals, as the character sheet shows them."""

from typing import Any

from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.render.zweihander.wording import worded
from zhprint.zweihander.advancement.requirements import calling
from zhprint.zweihander.advancement.studies import spell_study, why_not_spell
from zhprint.zweihander.character.chances import CASTING_SKILL, skill_chance
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine import figures
from zhprint.zweihander.engine.casters import mishap_kind
from zhprint.zweihander.engine.magick import casting_difficulty

_TEXTS = ("duration", "text", "critical_success", "critical_failure")


def rituals_of(profile: Profile, character: Character) -> list[str]:
    """Granted, and then bought."""
    return [*dict.fromkeys((*profile.effects.values("grant ritual"), *character.rituals))]


def _spell_row(profile: Profile, spell: Spell) -> dict[str, Any]:
    effects = profile.effects
    return {
        "spell": spell,
        "sure": figures.is_sure_spell(profile, spell),
        "mastered": effects.has("grant critical_spell", value=spell.name),
    } | {key: worded(profile.content, getattr(spell, key), profile) for key in _TEXTS}


def _chance(profile: Profile, difficulty: int) -> str:
    chance = skill_chance(profile, CASTING_SKILL)
    return f"{chance.total(difficulty)}{chance.mark}"


def _principle(profile: Profile, name: str, rows: list[dict[str, Any]]) -> dict[str, Any]:
    rules, spell = profile.content.rules, rows[0]["spell"]
    steps = range(1, rules.most_channel_steps + 1)
    return {
        "name": name,
        "rule": rules.principles[name],
        "castable": profile.ranks.get(CASTING_SKILL, 0) >= rules.principles[name].ranks,
        "chance": _chance(profile, casting_difficulty(profile, spell)),
        "channelled": [_chance(profile, casting_difficulty(profile, spell, 0, n)) for n in steps],
        "spells": rows,
    }


def _mishap_on(profile: Profile) -> str:
    """What their Chaos Dice must show."""
    face = listed(map(str, sorted(figures.mishap_faces(profile))), "or")
    needed = figures.mishap_dice_needed(profile)
    return f"a {face} on {needed} or more dice" if needed > 1 else f"a {face}"


def _to_study(
    profile: Profile, character: Character, tradition: str, excluded: frozenset[Tag]
) -> list[dict[str, Any]]:
    """The spells of their tradition that are open to them, and not yet learnt."""
    content = profile.content
    return [
        _spell_row(profile, spell) | {"cost": spell_study(profile, spell).cost}
        for spell in (content.spells if tradition else ())
        if spell.tradition == tradition
        and spell.name not in profile.spells
        and spell.suits(excluded)
        and not why_not_spell(content, character.path, spell)
    ]


def magick(
    profile: Profile, character: Character, excluded: frozenset[Tag]
) -> dict[str, Any] | None:
    content, effects = profile.content, profile.effects
    rituals = [content.rituals[name] for name in rituals_of(profile, character)]
    tradition = calling(content, character.path).tradition
    if not (profile.spells or rituals or tradition):
        return None
    spells = [content.spells[name] for name in profile.spells]
    rows = [_spell_row(profile, spell) for spell in spells]
    principle = content.rules.principles[spells[0].principle if spells else "Petty"]
    difficulty = casting_difficulty(profile, spells[0]) if spells else principle.difficulty
    channel_ap = content.actions["Channel Power"].ap
    return {
        "principle": principle,
        "difficulty": difficulty,
        "sure": bool(rows) and all(row["sure"] for row in rows),
        "chance": _chance(profile, difficulty),
        "divine": mishap_kind(profile) == "divine",
        "channel_ap": figures.ap_cost(profile, "Channel Power", channel_ap),
        "must_channel": effects.has("grant must_channel"),
        "clean_channel": effects.has("grant clean_channel"),
        "extra_dice": effects.total("dice casting"),
        "mishap_on": _mishap_on(profile),
        "any_armor": effects.has("grant armored_casting"),
        "heavy_armor": "Heavy" in profile.suit.qualities,
        "spells": rows,
        "principles": [
            _principle(profile, name, alike)
            for name in content.rules.principles
            if (alike := [row for row in rows if row["spell"].principle == name])
        ],
        "rituals": [(ritual.name, worded(content, ritual.text, profile)) for ritual in rituals],
        "tradition": content.traditions[tradition] if tradition else None,
        "to_study": _to_study(profile, character, tradition, excluded),
    }
