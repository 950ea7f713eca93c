"""What a failure costs, in words."""

from zhprint.zweihander.content.adventures.parts import Harm
from zhprint.zweihander.content.library import Content


def harm_text(content: Content, harm: Harm) -> str:
    if harm == "time":
        return "Tick the clock."
    if harm == "alarm":
        return "Raise the alarm a step."
    what = content.adventure_rules.harms[harm]
    if what.madness:
        madness = content.rules.madness[what.madness]
        return f"Test Resolve, or suffer {madness.peril} Peril and {madness.corruption} Corruption."
    prices = ((what.damage, "damage"), (what.peril, "Peril"), (what.corruption, "Corruption"))
    return " ".join(f"{amount} {kind}." for amount, kind in prices if amount)
