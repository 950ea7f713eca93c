"""What a caster's abilities and armour allow, demand and cost."""

from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.scene import Scene
from zhprint.zweihander.engine.weapons import action_cost


def mishap_kind(profile: Profile) -> str:
    """The table that their Chaos Dice roll on, "arcane" or "divine". The latest career decides."""
    if chosen := profile.effects.values("set mishaps"):
        return chosen[-1]
    return "divine" if "divine" in profile.effects.values("grant spells") else "arcane"


def resist_modifier(caster: Profile, spell: Spell, victim: Profile) -> int:
    hindrance = caster.effects.total("add foe_resist", WHEN["magick"], value="")
    return spell.resist_modifier + hindrance + victim.effects.total("add resist_magick")


def _barred(scene: Scene, caster: Actor, key: str) -> bool:
    """Such a ban's `amount` is the Corruption at which it begins."""
    bans = caster.effects.find(key, caster.when | scene.when)
    return any(caster.corruption >= ban.amount for ban in bans)


def may_channel(scene: Scene, caster: Actor) -> bool:
    return not _barred(scene, caster, "forbid channelling")


def must_channel(scene: Scene, caster: Actor) -> bool:
    return caster.effects.has("grant must_channel", caster.when | scene.when)


def casting_ap(scene: Scene, caster: Actor, spell: Spell) -> int:
    """With the AP to Channel Power, for one who must and has not yet."""
    cost = scene.rules.principles[spell.principle].ap
    if not caster.channelled and must_channel(scene, caster):
        cost += action_cost(scene, caster, "Channel Power")
    return cost


def why_not(scene: Scene, caster: Actor, spell: Spell) -> str:
    """Steps 1 and 2, as far as the engine can see: what stops this casting, or nothing."""
    profile, rules, effects = caster.profile, scene.rules, caster.effects
    needed = rules.principles[spell.principle].ranks
    if spell.name not in profile.spells:
        return "has not learnt it"
    if profile.ranks.get(CASTING_SKILL, 0) < needed:
        return f"needs {needed} ranks of {CASTING_SKILL} for a {spell.principle} spell"
    if "Heavy" in profile.suit.qualities and not effects.has("grant armored_casting"):
        return "is in Heavy armour"
    if effects.has("forbid sight") and spell.reach != "self":
        return "cannot see the target"
    if "" in effects.values("forbid speech") or "choked" in caster.conditions:
        return "cannot speak"
    if spell.expended and caster.used.get(spell.name, 0) >= rules.reagent_uses:
        return "has no reagent left"
    if _barred(scene, caster, "forbid casting"):
        return "has a drawback or a curse that forbids it just now"
    if must_channel(scene, caster) and not may_channel(scene, caster):
        return "must Channel Power, and cannot"
    return ""
