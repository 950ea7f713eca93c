"""The 38 steps of creation as they went for one character, each with its dice."""

from typing import NamedTuple

from zhprint.core.text import counted, listed, signed
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.describe import advance_text, height_text, item_text
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.creation.create import Made


class Explained(NamedTuple):
    number: int
    step: str
    dice: str
    result: str


_Step = tuple[str, str, str]
"""Its name, its dice and its result."""


def _dice(made: Made, *fields: str) -> str:
    shown = [
        "pinned" if name in made.pinned and name not in made.rolls else roll
        for name in fields
        for roll in made.rolls.get(name, [""])
    ]
    return "\n".join(filter(None, shown))


def _swapped(content: Content, pc: Character, by_mercy: bool) -> list[str]:
    return [
        f"{name.title()} {rolled} becomes {pc.attributes[name]}"
        for name, rolled in pc.making.replaced.items()
        if (pc.attributes[name] == content.rules.mercy_score) == by_mercy
    ]


def _track(content: Content, threshold: int) -> str:
    return " / ".join(map(str, secondary.track(content.rules, threshold)))


def _kit(content: Content, pc: Character) -> list[Item]:
    """The archetype's, with the weapon that was chosen."""
    archetype = content.archetypes[pc.archetype]
    chosen = (option for option in archetype.weapon_choice if option[0].name == pc.making.weapon)
    return [*archetype.kit, *(item for option in chosen for item in option)]


def _purchases(content: Content, pc: Character) -> list[str]:
    given = {item.name for item in _kit(content, pc)} | {*pc.making.clothing}
    given |= {*profile_of(content, pc).effects.values("grant trapping")}
    given |= {t.instead for t in content.trappings if t.name in given}
    bought = [item_text(content, i) for i in (*pc.weapons, *pc.trappings) if i.name not in given]
    return [*bought, pc.armor] if pc.armor and pc.armor not in given else bought


def _beginnings(content: Content, made: Made, pc: Character) -> list[_Step]:
    rolled = pc.attributes | pc.making.replaced
    modifiers = content.ancestries[pc.ancestry].modifiers
    kit = [*(item_text(content, item) for item in _kit(content, pc)), *pc.making.clothing]
    return [
        (
            "Attributes",
            _dice(made, *ATTRIBUTES),
            "\n".join(f"{a.title()} {n}" for a, n in rolled.items()),
        ),
        ("Mercy", "", listed(_swapped(content, pc, by_mercy=True)) or "not used"),
        ("Bonuses", "", ", ".join(f"{bonus_label(a)} {n // 10}" for a, n in pc.attributes.items())),
        ("Sex", _dice(made, "sex"), pc.sex),
        ("Ancestry", _dice(made, "ancestry"), pc.ancestry),
        ("Modifiers", "", ", ".join(f"{bonus_label(a)} {signed(n)}" for a, n in modifiers.items())),
        (
            "Ancestral trait",
            _dice(made, "ancestral_trait", "bloodline_trait"),
            listed(
                [
                    *filter(None, (pc.ancestral_trait, pc.bloodline_trait)),
                    *_swapped(content, pc, by_mercy=False),
                ]
            ),
        ),
        ("Archetype", _dice(made, "archetype"), pc.archetype),
        ("Trappings", "", ", ".join(kit)),
        ("Profession", _dice(made, "profession"), pc.profession),
    ]


def _secondary_attributes(content: Content, pc: Character) -> list[_Step]:
    profile = profile_of(content, pc)
    peril, damage = secondary.peril_threshold(profile), secondary.damage_threshold(profile)
    return [
        ("Peril Threshold", "", str(peril)),
        ("Peril track", "", _track(content, peril)),
        ("Damage Threshold", "", str(damage)),
        ("Damage track", "", _track(content, damage)),
        ("Encumbrance Limit", "", str(secondary.encumbrance_limit(profile))),
        ("Initiative", "", str(secondary.initiative(profile))),
        ("Movement", "", str(secondary.movement(profile))),
    ]


def _background(content: Content, made: Made, pc: Character) -> list[_Step]:
    rules, profile = content.rules, profile_of(content, pc)
    return [
        ("Season", _dice(made, "season"), pc.season),
        ("Dooming", _dice(made, "dooming"), pc.dooming),
        ("Age", _dice(made, "age"), pc.age),
        ("Marks", _dice(made, "marks"), listed(pc.marks) or "none"),
        ("Build", _dice(made, "build"), pc.build),
        (
            "Height and weight",
            _dice(made, "height_inches"),
            f"{height_text(pc.height_inches)}, {pc.weight_pounds} lb",
        ),
        (
            "Eyes, hair, complexion",
            _dice(made, "eyes", "hair", "complexion"),
            f"{pc.eyes}\n{pc.hair}\n{pc.complexion}",
        ),
        ("Upbringing", _dice(made, "upbringing"), pc.upbringing),
        (
            "Class and cash",
            _dice(made, "social_class", "cash"),
            f"{pc.social_class}\n{coin_text(rules, pc.making.cash)}",
        ),
        ("Drawback", _dice(made, "drawback"), pc.drawback or "none taken"),
        ("Fate Points", "", str(profile.fate_points)),
        (
            "Alignment",
            _dice(made, "order_alignment"),
            f"{pc.order_alignment} and {pc.chaos_alignment}",
        ),
        ("Name", _dice(made, "culture"), f"{pc.name} ({pc.culture})"),
    ]


def _spending(content: Content, made: Made, pc: Character) -> list[_Step]:
    rules, profile, bought = content.rules, profile_of(content, pc), _purchases(content, pc)
    abilities = content.professional_abilities(content.professions[pc.profession])
    opened = listed(ability.name for ability in abilities)
    bonuses = ", ".join(f"{bonus_label(a)} {profile.bonuses[a]}" for a in ATTRIBUTES)
    return [
        ("Reward Points", "", f"{rules.reward_points:,}"),
        ("Open the profession", "", f"{opened}, for {rules.advance_cost} RP"),
        (
            "Advances",
            "",
            ", ".join(advance_text(advance) for advance in pc.advances[1:])
            + f", for {rules.advance_cost * (len(pc.advances) - 1)} RP",
        ),
        ("Magick", "", listed(pc.spells) or "none"),
        ("Iconic trapping", _dice(made, "iconic_trapping"), pc.iconic_trapping),
        ("Final bonuses", "", bonuses),
        ("Purchases", "", f"{listed(bought) or 'none'}; {coin_text(rules, pc.pennies)} left"),
        (
            "Armour",
            "",
            f"{pc.armor}: {counted(profile.suit.threshold, 'point')} of step 13's threshold"
            if pc.armor
            else "none worn",
        ),
    ]


def explain(content: Content, made: Made) -> list[Explained]:
    pc = made.start or made.character
    steps = [
        *_beginnings(content, made, pc),
        *_secondary_attributes(content, pc),
        *_background(content, made, pc),
        *_spending(content, made, pc),
    ]
    return [Explained(number, *step) for number, step in enumerate(steps, 1)]
