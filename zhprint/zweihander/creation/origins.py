"""Steps 1 to 10: attributes, sex, ancestry and profession."""

from collections import Counter
from collections.abc import Iterable

from zhprint.core.errors import Contradiction
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, Profession, effect_of
from zhprint.zweihander.creation.draft import FIRST_CAREERS, Draft


def score(attribute: Attribute, draft: Draft) -> int:
    formula = draft.content.rules.attribute_dice
    faces = draft.stream(attribute).faces(formula)
    draft.note(attribute, "+".join(map(str, [*faces, formula.plus])))
    return sum(faces) + formula.plus


def sex(draft: Draft) -> str:
    return draft.roll("sex", draft.content.tables.sex)


def ancestry(draft: Draft) -> str:
    rules, dice = draft.content.rules, draft.stream("ancestry")
    gate = dice.die(100)
    if not draft.options.nonhuman:
        draft.note("ancestry", f"d100: {gate}")
        if gate <= rules.human_percent:
            return rules.default_ancestry
    return draft.roll("ancestry", draft.content.tables.ancestry, dice=dice)


def clash(draft: Draft, abilities: Iterable[Ability]) -> str:
    """Why these abilities cannot go with the pins, or nothing if they can."""
    pins = draft.pins
    for ability in abilities:
        for effect in ability.effects:
            if effect.kind == "set" and pins.get(effect.target, effect.value) != effect.value:
                what = effect.target.replace("_", " ")
                return f"{ability.name} makes the {what} {effect.value}, not {pins[effect.target]}"
            if effect.key == "set height_roll" and "height_inches" in pins:
                return f"{ability.name} fixes the height, so it cannot be set as well"
            if effect.key == "forbid two_handed_weapons" and "weapon" in pins:
                weapon = draft.content.weapons[pins["weapon"]]
                if weapon.hands == "two":
                    return f"{ability.name} forbids a two-handed weapon, such as the {weapon.name}"
    return ""


def fits(draft: Draft, ability: Ability) -> bool:
    return draft.suits(ability) and not clash(draft, [ability])


def ancestral_trait(draft: Draft) -> str:
    content = draft.content
    table = content.ancestries[draft["ancestry"]].traits
    return draft.roll("ancestral_trait", table, lambda t: fits(draft, content.ancestral_traits[t]))


def bloodline_trait(draft: Draft) -> str | None:
    content = draft.content
    if not effect_of([content.ancestral_traits[draft["ancestral_trait"]]], "grant bloodline"):
        return None
    dice = draft.stream("bloodline_trait")
    blood = content.ancestries[draft.roll("bloodline_trait", content.tables.ancestry, dice=dice)]
    traits = content.ancestral_traits
    return draft.roll("bloodline_trait", blood.traits, lambda t: fits(draft, traits[t]), dice=dice)


def profession_clash(draft: Draft, profession: Profession) -> str:
    """Why this profession cannot go with the pins, or nothing if it can."""
    content, pins = draft.content, draft.pins
    abilities = content.professional_abilities(profession)
    if not all(draft.suits(entry) for entry in (profession, *abilities)):
        return f"{profession.name} is among the content that you excluded"
    if profession.name not in pins.get(FIRST_CAREERS, [profession.name]):
        return f"{profession.name} does not lead to the career that you asked for"
    if wanted := pins.get("spells"):
        known = effect_of(abilities, "grant spells")
        harmless = effect_of(abilities, "grant harmless_spells")
        room = known.amount if known else harmless.amount if harmless else 0
        if len(wanted) > room:
            return f"{profession.name} starts with {room or 'no'} spells, not {len(wanted)}"
        if harmless and any(content.spells[spell].harmful for spell in wanted):
            return f"{profession.name} may learn only harmless spells"
    chart = Counter([*profession.skills, *profession.talents, *map(str.title, profession.bonuses)])
    for name in Counter(advance.name for advance in pins.get("advances", ())) - chart:
        return f"the {profession.name} chart does not offer {name}, or not that often"
    if "weapon" in pins:
        kit = content.archetypes[content.archetype_of[profession.name]]
        if pins["weapon"] not in [option[0].name for option in kit.weapon_choice]:
            return f"the {kit.name} kit does not offer the {pins['weapon']}"
    return clash(draft, abilities)


def _open_professions(draft: Draft, archetype: str) -> list[str]:
    content = draft.content
    names = content.archetypes[archetype].professions.each()
    return [name for name in names if not profession_clash(draft, content.professions[name])]


def archetype(draft: Draft) -> str:
    taken = Counter(draft.taken("archetype"))
    names = draft.content.archetypes.names
    if draft.pins.keys() & {"spells", "advances", "weapon", FIRST_CAREERS}:
        names = [name for name in names if _open_professions(draft, name)]
    if not names:
        raise Contradiction("no profession allows them all")
    fewest = min(taken[name] for name in names)
    table = draft.content.tables.archetype
    return draft.roll("archetype", table, lambda name: name in names and taken[name] == fewest)


def profession(draft: Draft) -> str:
    content, taken = draft.content, draft.taken("profession")
    name = draft.roll(
        "profession",
        content.archetypes[draft["archetype"]].professions,
        lambda name: not profession_clash(draft, content.professions[name]),
        lambda name: name not in taken,
    )
    if profession_clash(draft, content.professions[name]):
        raise Contradiction(f"no {draft['archetype']} profession allows them all")
    return name


def attribute_worth(content: Content, profession: Profession) -> dict[Attribute, float]:
    """How much each attribute matters to someone of this profession."""
    worth = dict(content.judgement.attribute_worth)
    for place, skill in enumerate(profession.key_skills):
        worth[content.skills[skill].attribute] += 1.5 if place == 0 else 0.6
    for attribute in profession.bonuses:
        worth[attribute] += 0.15
    if (
        content.archetype_of.get(profession.name, profession.archetype)
        in content.judgement.fighters
    ):
        worth["combat"] += 1.2
        worth["brawn"] += 0.5
    return worth


def swaps(draft: Draft) -> dict[Attribute, int]:
    """Step 2, and a trait that sets a score: each goes where it helps most."""
    worth = attribute_worth(draft.content, draft.profession)
    offers = [draft.content.rules.mercy_score] if draft.options.mercy else []
    if effect := effect_of(draft.traits, "set attribute"):
        offers.insert(0, effect.amount)
    made: dict[Attribute, int] = {}
    for offer in offers:
        # A higher tens digit raises the bonus too, which is worth a few points more.
        gains = {
            name: worth[name] * (offer - draft[name] + 3 * (offer // 10 - draft[name] // 10))
            for name in ATTRIBUTES
            if draft[name] < offer and name not in made and name not in draft.pins
        }
        if gains:
            made[max(gains, key=gains.__getitem__)] = offer
    return made
