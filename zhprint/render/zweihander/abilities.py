"""A character's traits, talents and flaws, in the order that a sheet lists them."""

from itertools import groupby
from typing import Any

from markupsafe import Markup

from zhprint.core.text import listed
from zhprint.render.zweihander.wording import worded
from zhprint.zweihander.character.ledger import professions_of
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.people import Ability

# Effects that are over once they are gained, or that the rest of the sheet already shows.
ON_RECORD = {
    *("grant spells", "grant tradition", "grant mastery", "grant bloodline", "grant drawback"),
    *("grant armored_casting", "grant common_skills", "add attribute", "set attribute"),
    *("set social_class", "set order_alignment", "set chaos_alignment", "set mishaps"),
}


def flaws_of(profile: Profile, character: Character) -> dict[str, str]:
    """The name of each, from every career and from play, with what kind it is."""
    careers = professions_of(profile.content, character)
    thrust = profile.effects.values("grant drawback")
    drawbacks = filter(None, (*(p.drawback for p in careers), character.drawback, *thrust))
    return (
        dict.fromkeys(drawbacks, "Drawback")
        | dict.fromkeys(character.disorders, "Disorder")
        | dict.fromkeys(character.malignancies, "Malignancy")
        | dict.fromkeys(character.injuries, "Injury")
    )


def _urgency(ability: Ability, is_trait: bool, is_flaw: bool) -> int:
    """A veteran's list runs overleaf, so what changes the dice comes first."""
    keys = {effect.key for effect in ability.effects}
    if keys and keys <= ON_RECORD:
        return 3
    if is_trait:
        return 0
    return 1 if keys or is_flaw else 2


def _focuses(character: Character) -> Markup:
    pairs = sorted(focus.partition(":")[::2] for focus in character.focuses)
    named = [
        Markup("<b>{}</b> for {}").format(skill, listed([n.strip() for _, n in alike], "or"))
        for skill, alike in groupby(pairs, key=lambda pair: pair[0])
    ]
    return Markup("Peril takes no ranks from {}.").format(Markup("; ").join(named))


def ability_rows(profile: Profile, character: Character) -> list[dict[str, Any]]:
    content, flaws = profile.content, flaws_of(profile, character)
    traits = {profession.trait for profession in professions_of(content, character)}

    def place(ability: Ability) -> int:
        if character.tier == 1:
            return 1 if ability.name in flaws else 0
        return _urgency(ability, ability.name in traits, ability.name in flaws)

    rows: list[dict[str, Any]] = [
        {
            "name": ability.name,
            "text": worded(content, ability.text, profile),
            "flaw": flaws.get(ability.name, ""),
            "own": ability.source == "own",
        }
        for ability in sorted(profile.abilities, key=place)
    ]
    if character.focuses:
        rows.append({"name": "Focuses", "text": _focuses(character), "flaw": "", "own": False})
    return rows
