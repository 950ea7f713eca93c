"""A foe's stat block. Its tactics are worded from what the engine really does."""

from typing import Any

from zhprint.core.text import listed, sentence
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.abilities import ON_RECORD
from zhprint.render.zweihander.wording import action_rows, worded
from zhprint.zweihander.character.chances import CASTING_SKILL, skill_chance, total_chance
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.engine.magick import casting_difficulty
from zhprint.zweihander.engine.narration import not_simulated
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.simulation.foes import FoeGroup, stats_of

# What a GM has to roll for a foe, whether or not it has a rank.
_ALWAYS_SHOWN = ("Athletics", "Awareness", "Coordination", "Resolve", "Toughness")
_TARGETS = {
    "weakest": "the most hurt",
    "strongest": "the best armoured",
    "anyone": "anyone in reach",
}


def _tactics(content: Content, foe: Foe, ready: Stats) -> str:
    habits = ["casts when a spell would do more than a blow"] if foe.spells else []
    points = content.rules.action_points + ready.profile.effects.total("add action_points")
    if any(held.load < points for held in ready.ranged):
        habits.append("shoots until it is engaged")
    else:
        habits += ["fires once", "closes"] if ready.ranged else ["closes at once"]
    habits.append(f"goes for {_TARGETS[foe.targets]}")
    if foe.cunning:
        habits.append("spends spare AP on a Called Shot or aim")
    text = f"{sentence(listed(habits))}."
    if foe.stunt:
        ((name, _, rule),) = action_rows(content, [content.actions[foe.stunt]], ready.profile)
        text += f" Opens with {name}, once ({rule.striptags().removesuffix('.')})."
    return text


def _traits(content: Content, band: FoeGroup, ready: Stats) -> list[tuple[str, str]]:
    """Of a character's many abilities, those that change how they fight."""
    profile = ready.profile
    if not band.character:
        return [(trait.name, trait.text) for trait in profile.abilities]
    idle = not_simulated([profile])
    return [
        (one.name, worded(content, one.text, profile))
        for one in profile.abilities
        if one.name not in idle and not {effect.key for effect in one.effects} <= ON_RECORD
    ]


def stat_block(content: Content, band: FoeGroup) -> dict[str, Any]:
    return _block(content, band.entry(content), band.stats(content), band)


def lone_block(content: Content, foe: Foe) -> dict[str, Any]:
    """Of one foe, whether or not the content lists it."""
    return _block(content, foe, stats_of(content, foe), FoeGroup(foe=foe.name))


def _block(content: Content, foe: Foe, ready: Stats, band: FoeGroup) -> dict[str, Any]:
    rules, guise = content.rules, band.guise
    profile, effects = ready.profile, ready.profile.effects
    fight = numbers.fight_numbers(profile)
    shown = [
        name for name in content.skills.names if name in profile.ranks or name in _ALWAYS_SHOWN
    ]
    spells = [content.spells[name] for name in profile.spells]
    if band.character:
        spells = [spell for spell in spells if spell.on_success]
    casting = skill_chance(profile, CASTING_SKILL).base
    return {
        "foe": foe,
        "band": band,
        "first": 1,
        "name": sentence(guise.name) if guise else f"{band.grade} {foe.name}".strip(),
        "attributes": [
            (name[:3].title(), profile.attributes[name], profile.bonuses[name])
            for name in ATTRIBUTES
        ],
        "fight": fight,
        "parry": "none" if effects.has("forbid defence", value="Parry") else fight.parry,
        "damage": numbers.track_text(rules, ready.damage_threshold(profile.standing), "/"),
        "peril": "none"
        if effects.has("immune peril")
        else numbers.track_text(rules, ready.peril_threshold, "/"),
        "skills": [
            f"{name} {numbers.chance_text(skill_chance(profile, name))}"
            for name in shown
            if content.skills[name].attribute != "combat"
        ],
        "gear": [gear.name for gear in (profile.armor, profile.shield) if gear and not guise],
        "traits": _traits(content, band, ready),
        "spells": [
            (
                f"{s.name} ({total_chance(casting, casting_difficulty(profile, s))})",
                worded(content, s.text, profile),
            )
            for s in spells
        ],
        "tactics": _tactics(content, foe, ready),
        "breaks_at": rules.damage_track[foe.breaks_at].name,
        "rout": ", or once most of its kind are out" if foe.routs else "",
        "steps": [step.name[0] for step in rules.damage_track[1 : foe.breaks_at + 1]],
    }
