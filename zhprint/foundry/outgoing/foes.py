"""A foe or a named person as Foundry's creature or NPC, with the numbers of its stat block."""

from zhprint.core.text import listed
from zhprint.foundry import figures
from zhprint.foundry.outgoing.documents import Items, Json, actor_document
from zhprint.foundry.text import in_english, paragraphs, plain_text
from zhprint.zweihander.character.chances import Chance, skill_chance, total_chance
from zhprint.zweihander.character.grips import dodge_chance, grips, melee_grip, parry_chance
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.engine.figures import fury_dice, initiative_dice
from zhprint.zweihander.simulation.foes import stats_of
from zhprint.zweihander.workbench.npc_save import Lieutenant, NamedPerson, Person

_LARGEST_SIZE = 3
_CLASSES = {
    "person": "Humanoid",
    "beast": "Beast",
    "undead": "Undead",
    "mutant": "Mutant",
    "horror": "Abyssal",
}


def _defence(profile: Profile, name: str, chance: Chance | None) -> Json:
    barred = profile.effects.has("forbid defence", value=name)
    return {"value": chance.total() if chance and not barred else 0}


def foe_actor(
    content: Content, foe: Foe, profile: Profile, name: str, *lines: tuple[str, str], **details: str
) -> Json:
    # Foundry has no bonus to every test, such as a grade gives, so the attributes take it.
    on_all = sum(e.amount for e in profile.effects.find("add test") if not e.skills)
    scores = {key: max(1, profile.attributes[key] + on_all) for key in ATTRIBUTES}
    advances = {key: profile.bonuses[key] - scores[key] // 10 for key in ATTRIBUTES}
    lower = {key: amount for key, amount in advances.items() if amount < 0}
    items = Items(profile, {key: profile.bonuses[key] - lower.get(key, 0) for key in ATTRIBUTES})
    is_npc = foe.kind == "person"
    size_dice = 0 if is_npc else max(0, min(_LARGEST_SIZE, fury_dice(profile, 0)) - 1)
    held = grips(profile)
    for one in held:
        items.weapon(one.weapon, size_dice=size_dice)
    for gear in filter(None, (profile.armor, profile.shield)):
        items.protection(gear)
    for trait in profile.abilities:
        items.rule("trait", trait.name, trait.text, category="creature")
    items.spells(content.spells[spell] for spell in profile.spells)
    others = [f"[{bonus_label(key)}] {profile.bonuses[key]}" for key in lower]
    for skill in content.skills:
        ranks, ours = profile.ranks.get(skill.name, 0), skill_chance(profile, skill.name)
        score = scores[skill.attribute]
        per_rank = max(0, (ours.base - score) // ranks) if ranks else figures.RANK_VALUE
        items.skill(skill, skill.attribute, per_rank)
        if ours.total() != total_chance(score + ranks * per_rank):
            others.append(f"{skill.name} {ours.total()}")
    secondary = {key: {"value": value} for key, value in figures.foe_figures(profile).items()} | {
        "parry": _defence(profile, "Parry", parry_chance(profile, melee_grip(held))),
        "dodge": _defence(profile, "Dodge", dodge_chance(profile)),
    }
    breaks = f"Once {content.rules.damage_track[foe.breaks_at].name}, {foe.breaking}."
    footer = (("Gives up", breaks), ("With traits counted", listed(others)))
    dice = initiative_dice(profile)
    system = {
        "stats": {
            "manualMode": True,
            "primaryAttributes": {
                key: {"value": scores[key], "bonusAdvances": max(0, advances[key])}
                for key in ATTRIBUTES
            },
            "secondaryAttributes": secondary,
        },
        "skillRanks": {skill: max(0, ranks) for skill, ranks in profile.ranks.items()},
        "details": {"classification": _CLASSES[foe.kind], "size": 1 + size_dice} | details,
        "settings": {
            "initiativeOverride": dice if dice > 1 else 0,
            "apModifier": profile.effects.total("add action_points"),
        },
        "description": in_english(foe.look),
        "notes": in_english(*lines, *footer),
    }
    tactics = foe.model_dump(mode="json", include=set(figures.FLAGGED_TACTICS))
    if name != foe.name:
        del tactics["plural"]
    own = {"facts": tactics, "lower": lower, "footer": plain_text(paragraphs(*footer))}
    flags = {figures.OWN_FLAGS: own}
    return actor_document(name, "npc" if is_npc else "creature", system, items, flags=flags)


def _told(person: Person) -> list[tuple[str, str]]:
    if isinstance(person, Lieutenant):
        return [("Does", person.does), ("Turns", person.turns)]
    if not isinstance(person, NamedPerson):
        return []
    lines = [
        ("Voice", person.voice),
        ("Says", person.says),
        ("Wants", person.want),
        ("Secret", person.secret),
        ("Knows", person.knows),
        *(("Tie", tie) for tie in person.ties),
    ]
    if scheme := person.scheme:
        lines += [("Scheme", scheme.title), *(("Then", step) for step in scheme.steps)]
        lines += [("Lair", scheme.lair), ("Offers", scheme.offer), ("Undoing", scheme.undoing)]
        lines += [("Followers", scheme.followers)]
    return lines


def person_actor(content: Content, person: Person) -> Json:
    details = {
        "ancestry": person.ancestry,
        "archetype": person.profession,
        "age": person.age,
        "sex": person.sex,
        "socialClass": person.social_class,
        "alignment": " and ".join(filter(None, (person.order_alignment, person.chaos_alignment))),
        "motivation": person.want if isinstance(person, NamedPerson) else "",
    }
    profile = stats_of(content, person.foe).profile
    details = details if person.foe.kind == "person" else {}
    return foe_actor(content, person.foe, profile, person.name, *_told(person), **details)
