"""Numbers that the engine plays by and that pages print. Both ask here, so they cannot differ."""

from collections.abc import Collection

from zhprint.core.dice import Formula
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Action, Disposition
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.content.spells import Spell

_WORST_INJURY = {"Pummeling": "Moderate", "Weak": "Serious"}
_DASHES = ("Charge", "Run")


def rolled_at(chance: Chance, difficulty: int) -> Chance:
    """The same test, with its Total Chance in place of its Base Chance."""
    return chance._replace(base=chance.total(difficulty))


def initiative_dice(profile: Profile) -> int:
    return 1 + profile.effects.total("dice initiative")


def initiative_bonus(profile: Profile, when: int = 0) -> int:
    """What is added to the dice, after overage."""
    return max(0, secondary.initiative(profile, when) - secondary.overage(profile))


def pace(profile: Profile, when: int = 0) -> int:
    """Movement, after overage."""
    return max(0, secondary.movement(profile, when) - secondary.overage(profile))


def yards_moved(profile: Profile, action: Action, movement: int) -> int:
    """By an action that covers some number of times their Movement."""
    dash = profile.effects.total("add dash") if action.name in _DASHES else 0
    return movement * action.amount + dash


def extra_ap(profile: Profile, action: str, when: int = 0) -> int:
    """What their abilities add to an action's cost. It may be less than 0."""
    return profile.effects.total("add action_cost", when, value=action)


def ap_cost(profile: Profile, action: str, usual: int, when: int = 0) -> int:
    """What they pay for an action that costs others `usual`."""
    return max(0, usual + extra_ap(profile, action, when))


def distance_bands(profile: Profile, held: Grip) -> list[tuple[int, int]]:
    """Each Distance that a ranged weapon covers, nearest first: its yards and its difficulty."""
    distances = profile.content.rules.distances.values()
    bands = [(held.reach * times, difficulty) for times, difficulty in distances]
    if "Throwing" in held.qualities:
        return bands[:1]
    if len(bands) > 1 and profile.effects.has("grant medium_is_short"):
        medium_yards, _ = bands[1]
        return [(medium_yards, bands[0][1]), *bands[2:]]
    return bands


def easy_reach(profile: Profile, held: Grip) -> int:
    """The yards within which Distance makes an attack no harder."""
    if not held.weapon.ranged:
        return held.reach
    yards, _ = distance_bands(profile, held)[0]
    return yards


def defence_difficulty(content: Content, held: Grip) -> int:
    """What a weapon adds to the other side's Parry or Dodge."""
    difficulty = 0
    if "Slow" in held.qualities:
        difficulty += content.qualities["Slow"].amount
    if "Fast" in held.qualities:
        difficulty -= content.qualities["Fast"].amount
    return difficulty


def fury_dice(profile: Profile, when: int, usual: int = 1) -> int:
    """The attacker's own, before any for a Charge or for the state of the target."""
    return usual + profile.effects.total("dice fury", when)


def extra_injury_dice(content: Content, qualities: Collection[str]) -> int:
    """The Chaos Dice that a weapon adds to the roll for an Injury."""
    return content.qualities["Vicious"].amount if "Vicious" in qualities else 0


def worst_injury(qualities: Collection[str]) -> str:
    """The severity that a weapon cannot exceed, or nothing if it can cause any."""
    return next((worst for quality, worst in _WORST_INJURY.items() if quality in qualities), "")


def stun_ap(profile: Profile, stunt: Action) -> int:
    """The AP that they cost whoever they stun."""
    return stunt.amount + profile.effects.total("add stun_cost")


def choke_dice(profile: Profile, usual: Formula) -> Formula:
    return Formula(usual.count + profile.effects.total("dice choke"), usual.faces, usual.plus)


def channel_bonus(rules: Rules, steps: int) -> int:
    return steps * rules.channel_step


def is_sure_spell(profile: Profile, spell: Spell) -> bool:
    """Whether they cast it with a Critical Success and no roll."""
    harmless_generalist = not spell.tradition and not spell.harmful
    return harmless_generalist and profile.effects.has("grant sure_casting")


def mishap_faces(profile: Profile) -> set[int]:
    """The faces of a caster's Chaos Die that count towards a mishap."""
    others = (effect.amount for effect in profile.effects.find("grant manifest_on"))
    return {profile.content.rules.chaos_die, *others}


def mishap_dice_needed(profile: Profile) -> int:
    """How many of their Chaos Dice must show such a face."""
    return 1 + profile.effects.total("add chaos_faces_needed")


def critical_moods(content: Content) -> tuple[Disposition, Disposition]:
    """How any NPC takes a Critical Success, and a Critical Failure."""
    moods = list(content.npcs.disposition.each())
    return moods[0], moods[-1]
