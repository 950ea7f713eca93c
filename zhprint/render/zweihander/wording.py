"""Rule text as pages show it, with a character's own numbers where there is one."""

import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from zhprint.core.text import fill, in_words, listed, signed
from zhprint.render.html import emphasised
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.rule_text import rule_text
from zhprint.zweihander.character.speeches import hearers
from zhprint.zweihander.content.effects import Effect
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.content.play import Action
from zhprint.zweihander.engine import figures

# The circumstance that an action brings about, on which abilities can depend.
_DURING = {"Charge": "charging", "Run": "running", "Take Aim": "aimed"}


def worded(content: Content, text: str, profile: Profile | None = None) -> Markup:
    return emphasised(rule_text(content, text, profile))


def uncounted(text: str) -> str:
    """For where no number on the page has the ability counted in."""
    return re.sub(r" \(already counted[^)]*\)|, already counted", "", text)


def with_rules(content: Content, text: str, **more: object) -> str:
    """Text whose slots name rule constants."""
    return fill(text, **dict(content.rules) | more)


def _distance(action: Action, profile: Profile | None) -> str:
    if not profile:
        return "your Movement" if action.amount == 1 else f"{action.amount} × Movement"
    return f"{figures.yards_moved(profile, action, figures.pace(profile))} yd"


def _own_numbers(action: Action, profile: Profile) -> dict[str, object]:
    """The slots of an action's text that this character's abilities change."""
    if action.inflicts == "stunned":
        return {"amount": figures.stun_ap(profile, action)}
    if action.inflicts == "choked" and action.dice:
        return {"dice": figures.choke_dice(profile, action.dice)}
    return {}


def _is_speech(action: Action) -> bool:
    return bool(action.skills) and action.group != "stunt"


def _with_reach(action: Action, profile: Profile) -> str:
    """A speech's text, for as many as this speaker sways."""
    reach = hearers(profile, action)
    if reach == profile.bonuses["fellowship"]:
        return action.text
    words = "all who hear among" if reach is None else f"up to {reach} of"
    return action.text.replace("up to {FB} of", words)


def _extras(action: Action, profile: Profile) -> Iterator[str]:
    """What their abilities add to it every time."""
    effects, bonuses = profile.effects, profile.bonuses
    if action.name == "Inspiring Words" and (more := effects.total("add inspired_initiative")):
        yield f"Also {signed(more)} Initiative."
    if "Intimidate" in action.skills:
        for menace in effects.find("grant menacing_intimidation"):
            plus = f"+{bonuses[menace.per]}" if menace.per else ""
            yield f"Also {menace.value}{plus} mental Peril."
        if effects.has("grant frightening_intimidation"):
            yield "Also Stress."
    if action.group == "stunt" and action.skills:
        skill = profile.content.skills[action.skills[0]]
        if times := effects.total("grant wide_audience", skill=skill):
            yield f"Up to {times * bonuses[skill.attribute]} foes."


def _changes_it_sometimes(effect: Effect, action: Action) -> bool:
    if _DURING.get(action.name) in "|".join(effect.when).split("|"):
        return True
    if effect.key == "grant stun_topples":
        return action.inflicts == "stunned"
    return effect.key == "add action_cost" and effect.value == action.name and bool(effect.when)


def _test(action: Action, profile: Profile | None) -> str:
    skills, resist = list(action.skills), action.resist
    if profile:
        effects = profile.effects
        for name in action.skills:
            skills += effects.values("use skill", skill=profile.content.skills[name])
        if resist and (harder := effects.total("add foe_resist", value=action.name)):
            resist += f" {signed(harder)}"
    test = listed((f"{{{skill}}}" for skill in dict.fromkeys(skills)), "or")
    return f"{test or 'Weapon skill'} against their {resist}" if resist else test


def _action_text(action: Action, profile: Profile | None) -> str:
    slots = action.model_dump(include={"amount", "most", "guard", "dice"})
    slots |= {label: f"{{{label}}}" for label in map(bonus_label, ATTRIBUTES)}
    text, extras = action.text, []
    if profile:
        slots |= _own_numbers(action, profile)
        if _is_speech(action):
            text = _with_reach(action, profile)
        if action.name == "Take Aim" and (more := figures.extra_ap(profile, action.name)) > 0:
            text = text.replace("each AP", f"each AP beyond {more}")
        extras = list(_extras(action, profile))
    text = " ".join([fill(text, distance=_distance(action, profile), **slots), *extras])
    test = _test(action, profile)
    return f"{test}: {text}" if test else text


def _cost(action: Action, profile: Profile | None) -> str:
    """One number, or a range such as 1–2."""
    cost = action.cost or str(action.ap)
    if not profile:
        return cost
    return re.sub(r"\d+", lambda ap: str(figures.ap_cost(profile, action.name, int(ap[0]))), cost)


def _is_forbidden(action: Action, profile: Profile) -> bool:
    effects = profile.effects
    return (
        effects.has("forbid action", value=action.name)
        or effects.has("forbid action_group", value=action.group)
        or (_is_speech(action) and "" in effects.values("forbid speech"))
    )


def action_rows(
    content: Content, actions: Iterable[Action], profile: Profile | None = None
) -> list[tuple[str, str, Markup]]:
    """Each action's name, cost and effect. What a character cannot do is left out."""
    rows = []
    for action in actions:
        if profile and _is_forbidden(action, profile):
            continue
        text = worded(content, _action_text(action, profile), profile)
        if see := [
            ability.name
            for ability in (profile.abilities if profile else ())
            if any(_changes_it_sometimes(effect, action) for effect in ability.effects)
        ]:
            text += f" See {listed(see)}."
        name = f"{action.name}◊" if action.source == "own" else action.name
        rows.append((name, _cost(action, profile), text))
    return rows


def turn_words(content: Content) -> dict[str, str]:
    """How many attacks a turn has, and what attacking and defending cost."""
    melee, ranged, parry, dodge = (
        content.actions[name].ap for name in ("Melee Attack", "Ranged Attack", "Parry", "Dodge")
    )
    count = content.rules.attacks_a_turn
    many, dodging = in_words(count), "Dodge" if dodge == parry else f"{dodge} to Dodge"
    return {
        "attacks": "one attack" if count == 1 else f"{many} attacks",
        "attacks_or_spells": "one attack or spell" if count == 1 else f"{many} attacks or spells",
        "attack_cost": f"{melee} AP" + ("" if ranged == melee else f", or {ranged} for a shot"),
        "parry_cost": f"{parry} AP",
        "dodging": dodging,
    }
