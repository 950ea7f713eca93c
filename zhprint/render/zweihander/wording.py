"""Rule text as pages show it, with a character's own numbers where there is one."""

from collections.abc import Iterable

from markupsafe import Markup

from zhprint.core.text import fill, listed
from zhprint.render.html import emphasised
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.character.rule_text import rule_text
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.content.play import Action


def worded(content: Content, text: str, profile: Profile | None = None) -> Markup:
    return emphasised(rule_text(content, text, profile))


def with_rules(content: Content, text: str, **more: object) -> str:
    """Text whose slots name rule constants."""
    return fill(text, **dict(content.rules) | more)


def _action_text(action: Action, profile: Profile | None) -> str:
    distance = "your Movement" if action.amount == 1 else f"{action.amount} × Movement"
    if profile:
        pace = max(0, secondary.movement(profile) - secondary.overage(profile))
        dash = profile.effects.total("add dash") if action.amount > 1 else 0
        distance = f"{pace * action.amount + dash} yd"
    bonuses = {label: f"{{{label}}}" for label in map(bonus_label, ATTRIBUTES)}
    numbers = action.model_dump(include={"amount", "most", "guard", "dice"})
    text = fill(action.text, distance=distance, **numbers, **bonuses)
    test = listed((f"{{{skill}}}" for skill in action.skills), "or")
    if action.resist:
        test = f"{test or 'Weapon skill'} against their {action.resist}"
    return f"{test}: {text}" if test else text


def action_rows(
    content: Content, actions: Iterable[Action], profile: Profile | None = None
) -> list[tuple[str, str, Markup]]:
    """Each action's name, cost and effect."""
    rows = []
    for action in actions:
        cost = action.ap
        if profile:
            if profile.effects.has("forbid action", value=action.name):
                continue
            cost += profile.effects.total("add action_cost", value=action.name)
        text = worded(content, _action_text(action, profile), profile)
        shown = action.cost if action.cost and cost == action.ap else str(max(0, cost))
        rows.append((action.name + "◊" * (action.source == "own"), shown, text))
    return rows
