"""The 38 steps of creation as they went for one character, each with its dice."""

from typing import NamedTuple

from zhprint.core.text import counted, listed, signed
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.character.describe import advance_text, height_text, item_text
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.creation.create import Made


class Explained(NamedTuple):
    number: int
    step: str
    dice: str
    result: str


def explain(content: Content, made: Made) -> list[Explained]:
    pc, rules = made.start or made.character, content.rules
    profile, making = profile_of(content, pc), pc.making
    profession, archetype = content.professions[pc.profession], content.archetypes[pc.archetype]

    def dice(*fields: str) -> str:
        shown = [
            "pinned" if name in made.pinned and name not in made.rolls else roll
            for name in fields
            for roll in made.rolls.get(name, [""])
        ]
        return "\n".join(filter(None, shown))

    def swapped(mercy: bool) -> list[str]:
        return [
            f"{name.title()} {rolled} becomes {pc.attributes[name]}"
            for name, rolled in making.replaced.items()
            if (pc.attributes[name] == rules.mercy_score) == mercy
        ]

    def numbers(threshold: int) -> str:
        return " / ".join(map(str, secondary.track(rules, threshold)))

    rolled = pc.attributes | making.replaced
    modifiers = content.ancestries[pc.ancestry].modifiers
    peril, damage = secondary.peril_threshold(profile), secondary.damage_threshold(profile)
    option = [item for o in archetype.weapon_choice if o[0].name == making.weapon for item in o]
    kit = [item_text(content, item) for item in (*archetype.kit, *option)] + list(making.clothing)
    given = {item.name for item in (*archetype.kit, *option)} | {*making.clothing}
    given |= {*profile.effects.values("grant trapping")}
    given |= {t.instead for t in content.trappings if t.name in given}
    bought = [item_text(content, i) for i in (*pc.weapons, *pc.trappings) if i.name not in given]
    bought += [pc.armor] if pc.armor and pc.armor not in given else []
    bonuses = ", ".join(f"{bonus_label(a)} {profile.bonuses[a]}" for a in ATTRIBUTES)
    opened = listed(ability.name for ability in content.professional_abilities(profession))
    steps = [
        ("Attributes", dice(*ATTRIBUTES), "\n".join(f"{a.title()} {n}" for a, n in rolled.items())),
        ("Mercy", "", listed(swapped(mercy=True)) or "not used"),
        ("Bonuses", "", ", ".join(f"{bonus_label(a)} {n // 10}" for a, n in pc.attributes.items())),
        ("Sex", dice("sex"), pc.sex),
        ("Ancestry", dice("ancestry"), pc.ancestry),
        ("Modifiers", "", ", ".join(f"{bonus_label(a)} {signed(n)}" for a, n in modifiers.items())),
        (
            "Ancestral trait",
            dice("ancestral_trait", "bloodline_trait"),
            listed([*filter(None, (pc.ancestral_trait, pc.bloodline_trait)), *swapped(False)]),
        ),
        ("Archetype", dice("archetype"), pc.archetype),
        ("Trappings", "", ", ".join(kit)),
        ("Profession", dice("profession"), pc.profession),
        ("Peril Threshold", "", str(peril)),
        ("Peril track", "", numbers(peril)),
        ("Damage Threshold", "", str(damage)),
        ("Damage track", "", numbers(damage)),
        ("Encumbrance Limit", "", str(secondary.encumbrance_limit(profile))),
        ("Initiative", "", str(secondary.initiative(profile))),
        ("Movement", "", str(secondary.movement(profile))),
        ("Season", dice("season"), pc.season),
        ("Dooming", dice("dooming"), pc.dooming),
        ("Age", dice("age"), pc.age),
        ("Marks", dice("marks"), listed(pc.marks) or "none"),
        ("Build", dice("build"), pc.build),
        (
            "Height and weight",
            dice("height_inches"),
            f"{height_text(pc.height_inches)}, {pc.weight_pounds} lb",
        ),
        (
            "Eyes, hair, complexion",
            dice("eyes", "hair", "complexion"),
            f"{pc.eyes}\n{pc.hair}\n{pc.complexion}",
        ),
        ("Upbringing", dice("upbringing"), pc.upbringing),
        (
            "Class and cash",
            dice("social_class", "cash"),
            f"{pc.social_class}\n{coin_text(rules, making.cash)}",
        ),
        ("Drawback", dice("drawback"), pc.drawback or "none taken"),
        ("Fate Points", "", str(profile.fate_points)),
        ("Alignment", dice("order_alignment"), f"{pc.order_alignment} and {pc.chaos_alignment}"),
        ("Name", dice("culture"), f"{pc.name} ({pc.culture})"),
        ("Reward Points", "", f"{rules.reward_points:,}"),
        ("Open the profession", "", f"{opened}, for {rules.advance_cost} RP"),
        (
            "Advances",
            "",
            ", ".join(advance_text(advance) for advance in pc.advances[1:])
            + f", for {rules.advance_cost * (len(pc.advances) - 1)} RP",
        ),
        ("Magick", "", listed(pc.spells) or "none"),
        ("Iconic trapping", dice("iconic_trapping"), pc.iconic_trapping),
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
    return [Explained(number, *step) for number, step in enumerate(steps, 1)]
