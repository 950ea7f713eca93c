"""What is learnt off the chart: spells, rituals, Focuses and languages."""

from collections.abc import Iterator

from zhprint.core.catalog import name_key
from zhprint.core.tags import Tag
from zhprint.core.text import printable
from zhprint.zweihander.advancement.requirements import calling
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import CASTING_SKILL
from zhprint.zweihander.character.ledger import spell_price
from zhprint.zweihander.character.model import KEPT_UNDER, Character, Study
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.spells import Spell

LONGEST_FOCUS = 60


def known(character: Character, study: Study) -> tuple[str, ...]:
    names: tuple[str, ...] = getattr(character, KEPT_UNDER[study.kind])
    return names


def with_study(character: Character, study: Study) -> Character:
    return character.model_copy(
        update={
            KEPT_UNDER[study.kind]: (*known(character, study), study.name),
            "studies": (*character.studies, study),
            "reward_points": character.reward_points - study.cost,
        }
    )


def without_study(character: Character, study: Study) -> Character:
    """Forgotten, with its price given back."""
    return character.model_copy(
        update={
            KEPT_UNDER[study.kind]: tuple(n for n in known(character, study) if n != study.name),
            "studies": tuple(other for other in character.studies if other != study),
            "reward_points": character.reward_points + study.cost,
        }
    )


def why_not_spell(content: Content, careers: tuple[str, ...], spell: Spell) -> str:
    """Why it is closed to someone of these careers, or nothing."""
    held = calling(content, careers)
    if not held.kind:
        return "only those with Arcane or Divine Magick can study spells"
    if spell.tradition and spell.tradition != held.tradition:
        theirs = f"theirs is {held.tradition}" if held.tradition else "they have none yet"
        return f"it belongs to the tradition of {spell.tradition}, and {theirs}"
    if spell.principle == list(content.rules.principles)[-1] and not held.mastery:
        return f"a {spell.principle} spell needs a master's profession"
    return ""


def language_limit(profile: Profile) -> int:
    return max(1, profile.bonuses["fellowship"])


def focus_skill(focus: str) -> str:
    return focus.partition(":")[0].strip()


def read_focus(content: Content, typed: str) -> str | None:
    """From "Folklore: Ghosts", or a listed speciality alone. None if it is neither."""
    skill, colon, speciality = typed.partition(":")
    if colon:
        skill = content.skills[skill].name
        speciality = printable("A Focus", speciality, LONGEST_FOCUS)
        listed = {name_key(name): name for name in content.focuses.get(skill, ())}
        return f"{skill}: {listed.get(name_key(speciality), speciality)}"
    for skill, names in content.focuses.items():
        for name in names:
            if name_key(name) == name_key(typed):
                return f"{skill}: {name}"
    return None


def focus_study(content: Content, character: Character, focus: str) -> Study:
    favored = content.upbringings[character.upbringing].favored
    cheap = content.skills[focus_skill(focus)].attribute == favored
    cost = content.rules.favored_focus_cost if cheap else content.rules.focus_cost
    return Study(kind="focus", name=focus, cost=cost)


def spell_study(profile: Profile, spell: Spell) -> Study:
    free = profile.effects.has("grant free_spells")
    cost = 0 if free else spell_price(profile.content.rules, spell)
    return Study(kind="spell", name=spell.name, cost=cost)


def why_not_study(profile: Profile, character: Character, study: Study) -> str:
    """Whatever but the price keeps them from it, or nothing."""
    content, effects = profile.content, profile.effects
    granted = effects.values("grant ritual") if study.kind == "ritual" else ()
    if name_key(study.name) in map(name_key, (*known(character, study), *granted)):
        return "they know it already"
    if study.kind == "spell":
        spell = content.spells[study.name]
        needed = content.rules.principles[spell.principle].ranks
        if why := why_not_spell(content, character.path, spell):
            return why
        if profile.ranks.get(CASTING_SKILL, 0) < needed:
            return f"a {spell.principle} spell needs {needed} ranks of {CASTING_SKILL}"
    elif study.kind == "ritual":
        if not profile.ranks.get(CASTING_SKILL):
            return f"a ritual needs a rank of {CASTING_SKILL}"
    elif study.kind == "language":
        if effects.has("grant all_languages"):
            return "they speak every language already"
        if len(character.languages) >= language_limit(profile):
            return f"their Fellowship Bonus allows {language_limit(profile)} languages"
    elif len(character.focuses) >= secondary.focus_limit(profile):
        return f"their limit is {secondary.focus_limit(profile)} Focuses"
    return ""


def open_studies(
    profile: Profile, character: Character, excluded: frozenset[Tag]
) -> Iterator[Study]:
    """Everything that they could learn, at any price. Focuses are those of their trained skills."""
    content, rules = profile.content, profile.content.rules
    spells = [spell for spell in content.spells if spell.suits(excluded)]
    rituals = [ritual for ritual in content.rituals if ritual.suits(excluded)]
    studies = [
        *(spell_study(profile, s) for s in spells if not why_not_spell(content, character.path, s)),
        *(Study(kind="ritual", name=r.name, cost=rules.ritual_cost) for r in rituals),
        *(
            focus_study(content, character, f"{skill}: {name}")
            for skill in profile.ranks
            for name in content.focuses.get(skill, ())
        ),
        *(
            Study(kind="language", name=n, cost=rules.language_cost)
            for n in content.languages.names
        ),
    ]
    return (study for study in studies if not why_not_study(profile, character, study))
