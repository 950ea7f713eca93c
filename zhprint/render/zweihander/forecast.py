"""A fight's odds in words: who goes down, and what the odds count on."""

from collections.abc import Sequence

from zhprint.core.text import listed, short_name, told_apart
from zhprint.render.figures import percent
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.danger import danger_at
from zhprint.zweihander.simulation.fights import TYPICAL_SIZE
from zhprint.zweihander.simulation.odds import Odds

WORTH_SAYING = 0.05
_MOST_NAMED = 2


def called(characters: Sequence[Character]) -> list[str]:
    names = told_apart(pc.name for pc in characters)
    return [names[pc.name] for pc in characters]


def against(characters: Sequence[Character]) -> str:
    names = listed(short_name(pc.name) for pc in characters)
    return names or f"typical starting parties of {TYPICAL_SIZE}"


def danger_text(content: Content, odds: Odds) -> str:
    """The last band has a top, which a GM's own fight can pass."""
    danger = danger_at(content.rules, odds.anyone_down)
    beyond = 100 * odds.anyone_down > content.rules.danger_bands[danger]
    return f"worse than {danger}" if beyond else danger


def downs_text(odds: Odds) -> str:
    if odds.downs is None:
        return "–"
    return "<0.1" if 0 < odds.downs < 0.05 else f"{odds.downs:.1f}"


def _by_name(shares: Sequence[float], characters: Sequence[Character]) -> list[tuple[str, float]]:
    if len(shares) != len(characters):
        return []
    pairs = zip(called(characters), shares, strict=True)
    return [(name, share) for name, share in pairs if share >= WORTH_SAYING]


def likeliest_down(odds: Odds, characters: Sequence[Character]) -> str:
    """Such as "Anna (40%) and Bo (25%)". Nobody is named who is half as likely as the first."""
    ranked = sorted(_by_name(odds.each_down, characters), key=lambda one: -one[1])
    near = [(name, share) for name, share in ranked if 2 * share > ranked[0][1]]
    shown = near[:_MOST_NAMED] if len(characters) > 1 else []
    return listed(f"{name} ({percent(share)})" for name, share in shown)


def spells_text(odds: Odds, characters: Sequence[Character]) -> str:
    if sum(odds.each_casts) < WORTH_SAYING:
        return ""
    casters = listed(f"{name}’s" for name, _ in _by_name(odds.each_casts, characters))
    return f"The odds count on {casters + ' ' if casters else ''}spells."
