"""Characters to and from a save: names made exact on the way in, numbers added on the way out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

from zhprint.core.catalog import match_name, name_key
from zhprint.core.errors import UserError, quoted, unknown
from zhprint.core.schema import Named
from zhprint.zweihander.advancement.studies import read_focus
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.ledger import advance_price, points_spent
from zhprint.zweihander.character.model import Advance, Character, chart
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Party, PartySave
from zhprint.zweihander.character.profile import blazon_of, injury_named, profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.creation.pins import choices

W = TypeVar("W", bound=PartySave | Party)

_FROM_A_LIST = (
    "ancestry",
    "ancestral_trait",
    "bloodline_trait",
    "archetype",
    "upbringing",
    "social_class",
    "drawback",
)
# No rule reads these, so a word of the user's own is as good as the table's.
_ANY_WORD = ("sex", "age", "season", "build", "order_alignment", "chaos_alignment", "culture")
_NOTHING = ("", "none", "null")


def derived(content: Content, character: Character) -> dict[str, Any]:
    profile, rules = profile_of(content, character), content.rules
    return {
        "bonuses": dict(profile.bonuses),
        "skills": {name: skill_chance(profile, name).total() for name in content.skills.names},
        "armor": profile.suit.threshold,
        "damage_threshold": secondary.track(rules, secondary.damage_threshold(profile)),
        "peril_threshold": secondary.track(rules, secondary.peril_threshold(profile)),
        "encumbrance_limit": secondary.encumbrance_limit(profile),
        "load": secondary.load(profile),
        "initiative": secondary.initiative(profile),
        "movement": secondary.movement(profile),
        "overage": secondary.overage(profile),
        "fate_points": profile.fate_points,
        "chaos_ranks": profile.chaos_ranks,
        "focus_limit": secondary.focus_limit(profile),
        "tier": character.tier,
        "reward_points_spent": points_spent(rules, character),
    }


def character_data(content: Content, character: Character) -> dict[str, Any]:
    data = character.model_dump(mode="json")
    for key in ("weapons", "trappings", "stowed"):
        data[key] = [item if item["quantity"] > 1 else item["name"] for item in data[key]]
    for advance in data["advances"]:
        if not advance["instead_of"]:
            del advance["instead_of"]
    return data | {"derived": derived(content, character)}


def save_data(content: Content, save: Party | PartySave) -> dict[str, Any]:
    """A save as JSON data, with each character's derived numbers."""
    data = save.model_dump(mode="json", exclude={"characters"})
    if save.characters:
        data["characters"] = [character_data(content, member) for member in save.characters]
    return data


def _exact_advance(content: Content, advance: Advance) -> Advance:
    labels = {name_key(bonus_label(attribute)): attribute for attribute in ATTRIBUTES}
    if advance.kind == "bonus":
        typed = labels.get(name_key(advance.name), advance.name)
        name = match_name("attribute", typed, ATTRIBUTES).title()
        return advance.model_copy(update={"name": name})
    entry: Named
    if advance.kind == "skill":
        entry = content.skills[advance.name]
    elif advance.kind == "talent":
        entry = content.talents[advance.name]
    else:
        entry = content.professional_traits[advance.name]
    swapped = advance.instead_of and content.talents[advance.instead_of].name
    return advance.model_copy(update={"name": entry.name, "instead_of": swapped})


def _exact_careers(
    content: Content, character: Character, advances: Sequence[Advance]
) -> tuple[str, ...]:
    """Where `profession` and `careers` disagree, the ledger shows which was edited."""
    professions = content.all_professions
    latest = professions[character.profession].name
    careers = tuple(professions[name].name for name in character.careers)
    traits = [advance.name for advance in advances if advance.kind == "trait"]
    if careers and careers[-1] != latest and traits[-1:] == [professions[latest].trait]:
        return careers
    return (*careers[:-1], latest)


def _in_the_ledger(
    content: Content, careers: Sequence[str], advances: Sequence[Advance]
) -> tuple[Advance, ...]:
    """An advance that was typed in with no tier goes on the first chart that has room for it."""
    room = []
    for name in careers:
        profession = content.all_professions[name]
        room.append(Counter([("trait", profession.trait), *(a.offer for a in chart(profession))]))
    for advance in advances:
        if advance.tier and advance.tier <= len(careers):
            room[advance.tier - 1][advance.offer] -= 1
    entered = []
    for advance in advances:
        tier = advance.tier
        if tier is None or tier > len(careers):
            tier = next(
                (n for n, left in enumerate(room, 1) if left[advance.offer] > 0), len(careers)
            )
            room[tier - 1][advance.offer] -= 1
        cost = advance_price(content.rules, tier) if advance.cost is None else advance.cost
        entered.append(advance.model_copy(update={"tier": tier, "cost": cost}))
    return tuple(entered)


def _exact_focus(content: Content, typed: str) -> str:
    if focus := read_focus(content, typed):
        return focus
    raise UserError(f'The Focus {quoted(typed)} needs its skill, such as "Folklore: Ghosts".')


def _exact(content: Content, character: Character, lists: dict[str, list[str]]) -> Character:
    """The character with every name as the content spells it."""
    update: dict[str, Any] = {}
    for field, options in lists.items():
        typed = getattr(character, field)
        optional = not Character.model_fields[field].is_required()
        if typed is None or typed in options:
            continue
        if field in _ANY_WORD:
            update[field] = next((o for o in options if name_key(o) == name_key(typed)), typed)
        elif optional and typed.strip().lower() in _NOTHING:
            update[field] = None
        else:
            update[field] = match_name(field.replace("_", " "), typed, options)
    advances = [_exact_advance(content, advance) for advance in character.advances]
    careers = _exact_careers(content, character, advances)
    update |= {"careers": careers, "profession": careers[-1]}
    update["advances"] = _in_the_ledger(content, careers, advances)
    update["focuses"] = tuple(_exact_focus(content, focus) for focus in character.focuses)
    ancestry = update.get("ancestry", character.ancestry)
    update["languages"] = character.languages or content.native_languages(ancestry)
    for key in ("rituals", "disorders", "malignancies"):
        update[key] = tuple(getattr(content, key)[name].name for name in getattr(character, key))
    update["injuries"] = tuple(injury_named(content, name).name for name in character.injuries)
    update["spells"] = tuple(content.spells[name].name for name in character.spells)
    update["weapons"] = tuple(
        Item(name=content.weapons[item.name].name, quantity=item.quantity)
        for item in character.weapons
    )
    exact = character.model_copy(update=update)
    ranks = exact.bought("skill")
    for skill in ranks:
        if ranks.count(skill) > content.rules.most_ranks:
            raise UserError(f"{skill} has more than {content.rules.most_ranks} ranks.")
    if exact.making.weapon and exact.making.weapon not in content.weapons:
        raise unknown("weapon", exact.making.weapon, content.weapons.names)
    return exact.model_copy(update={"blazon": blazon_of(content, exact)})


def exact_characters(
    content: Content, characters: tuple[Character, ...], path: Path
) -> tuple[Character, ...]:
    lists = {field: choices(content, field) for field in (*_FROM_A_LIST, *_ANY_WORD)}
    lists |= {"armor": content.armor.names, "shield": content.shields.names}
    exact, ids = [], set()
    spare_id = max((member.id for member in characters), default=0)
    for member in characters:
        if not member.id or member.id in ids:  # typed in, or pasted from another save
            spare_id += 1
            member = member.model_copy(update={"id": spare_id})
        ids.add(member.id)
        try:
            exact.append(_exact(content, member, lists))
        except UserError as error:
            raise UserError(f"{path}: character {quoted(member.name)}: {error}") from None
    return tuple(exact)


def exact_members(content: Content, save: W, path: Path) -> W:
    members = exact_characters(content, save.characters, path)
    return cast(W, save.model_copy(update={"characters": members}))


def exact_party(content: Content, party: Party, path: Path) -> Party:
    if party.kind == "party" and len(party.characters) > MOST_IN_A_PARTY:
        raise UserError(f"{path}: a party has at most {MOST_IN_A_PARTY} members.")
    party = exact_members(content, party, path)
    try:
        party.tie_summaries()
        for member in party.characters if party.ties else ():
            party.ties_of(member)
    except UserError as error:
        raise UserError(f"{path}: ties: {error}") from None
    return party
