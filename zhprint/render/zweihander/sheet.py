"""The character sheet."""

from collections import Counter
from typing import Any

from zhprint.core.text import listed, short_name
from zhprint.render.document import Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.heraldry import Arms, coat_of_arms
from zhprint.render.zweihander.wording import action_rows, worded
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import CASTING_SKILL, skill_chance, total_chance
from zhprint.zweihander.character.coin import split_coins
from zhprint.zweihander.character.describe import advance_text, height_text, item_text
from zhprint.zweihander.character.model import Character, chart
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import Profile, blazon_of, profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.engine.magick import casting_difficulty

# Names longer than these are set a size smaller, in turn.
_NAME_LENGTHS = (24, 36, 70)


def arms_of(content: Content, character: Character) -> Arms:
    return coat_of_arms(blazon_of(content, character))


def _abilities(profile: Profile, character: Character) -> list[dict[str, Any]]:
    content = profile.content
    flaws = (character.drawback, content.all_professions[character.profession].drawback)
    labels = dict.fromkeys(flaws, "Drawback") | dict.fromkeys(character.injuries, "Injury")
    rows = [
        {"name": a.name, "text": worded(content, a.text, profile), "flaw": labels.get(a.name, "")}
        for a in profile.abilities
    ]
    return sorted(rows, key=lambda row: bool(row["flaw"]))


def _magick(profile: Profile) -> dict[str, Any] | None:
    content = profile.content
    rituals = [content.rituals[name] for name in profile.effects.values("grant ritual")]
    if not profile.spells and not rituals:
        return None
    spells = [content.spells[name] for name in profile.spells]
    principle = content.rules.principles[spells[0].principle if spells else "Petty"]
    chance = skill_chance(profile, CASTING_SKILL)
    difficulty = casting_difficulty(profile, spells[0]) if spells else principle.difficulty
    texts = ("duration", "text", "critical_success", "critical_failure")
    return {
        "principle": principle,
        "difficulty": difficulty,
        "sure": profile.effects.has("grant sure_casting"),
        "chance": f"{total_chance(chance.base, difficulty)}" + chance.mark,
        "divine": "divine" in profile.effects.values("grant spells"),
        "channel_ap": content.actions["Channel Power"].ap,
        "spells": [
            {"spell": spell} | {key: worded(content, getattr(spell, key), profile) for key in texts}
            for spell in spells
        ],
        "rituals": [(ritual.name, worded(content, ritual.text, profile)) for ritual in rituals],
    }


def _trappings(content: Content, character: Character) -> dict[str, Any]:
    def use(item: Item) -> bool:
        trapping = content.trappings.get(item.name)
        return bool(trapping and trapping.use)

    suit = content.armor[character.armor] if character.armor else None
    worn = [f"{suit.name} armour (worn: +{suit.threshold} threshold, counted)"] if suit else []
    worn += [character.shield] if character.shield else []
    return {
        "iconic": character.iconic_trapping,
        "useful": [
            (item.name, item.quantity, content.trappings[item.name])
            for item in character.trappings
            if use(item)
        ],
        "plain": worn + [item_text(content, i) for i in character.trappings if not use(i)],
        "stowed": [item_text(content, item) for item in character.stowed],
        "coins": split_coins(content.rules, character.pennies),
    }


def _chart(profile: Profile, character: Character, party: Party) -> dict[str, Any]:
    content, excluded = profile.content, frozenset(party.options.exclude)
    profession, unplaced = (
        content.all_professions[character.profession],
        Counter(character.advances),
    )
    boxes: dict[str, list[tuple[str, bool]]] = {"skill": [], "bonus": [], "talent": []}
    for offer in chart(profession):
        bought = unplaced[offer] > 0
        unplaced[offer] -= bought
        hidden = offer.kind == "talent" and not content.talents[offer.name].suits(excluded)
        name = "GM's choice" if hidden and not bought else offer.name
        boxes[offer.kind].append((name, bought))
    effects = profile.effects
    return {
        **boxes,
        "trait": profession.trait,
        "others": [advance_text(a) for a in unplaced.elements() if a.name != profession.trait],
        "spent": len(character.advances) * content.rules.advance_cost,
        "focus_limit": secondary.focus_limit(profile),
        "favored": content.upbringings[character.upbringing].favored,
        "focuses": [(listed(e.skills), e.value) for e in effects.find("grant focus")],
        "all_languages": effects.has("grant all_languages"),
        "languages": max(1, profile.bonuses["fellowship"]),
        "learns_spells": effects.has("grant spells"),
        "free_spells": effects.has("grant free_spells"),
    }


def _alignment(content: Content, character: Character) -> dict[str, str]:
    pairs = list(content.alignments.each())
    return {
        "at_best": next((p.at_best for p in pairs if p.order == character.order_alignment), ""),
        "at_worst": next((p.at_worst for p in pairs if p.chaos == character.chaos_alignment), ""),
    }


def _shared(content: Content, profile: Profile | None) -> dict[str, Any]:
    basic = [action for action in content.actions if action.basic]
    groups = numbers.skill_groups(content, profile)
    return {
        "rules": content.rules,
        "attributes": [(name, bonus_label(name)) for name in ATTRIBUTES],
        "skill_columns": (groups[:4], groups[4:]),
        "actions": [
            action_rows(content, (a for a in basic if (a.group == "stunt") == stunts), profile)
            for stunts in (False, True)
        ],
    }


def sheet(content: Content, party: Party, character: Character) -> Part:
    profile, rules = profile_of(content, character), content.rules
    damage, peril = secondary.damage_threshold(profile), secondary.peril_threshold(profile)
    effects = profile.effects
    values = _shared(content, profile) | {
        "pc": character,
        "profile": profile,
        "name_size": sum(len(character.name) > length for length in _NAME_LENGTHS),
        "arms": arms_of(content, character),
        "profession": content.all_professions[character.profession],
        "bloodline": content.ancestry_of.get(character.bloodline_trait or "", ""),
        "damage_track": numbers.track_text(rules, damage),
        "damage_bands": numbers.band_cells(rules, damage, rules.damage_track[-1].name),
        "peril_track": numbers.track_text(rules, peril),
        "peril_bands": numbers.band_cells(rules, peril, rules.peril_track[-1].name),
        "least_damage": effects.total("set least_damage"),
        "ranks_lost_at": max(1, effects.total("grant peril_tolerance")),
        "addicted": effects.has("grant addiction"),
        "fight": numbers.fight_numbers(profile),
        "explodes_on": [rules.fury_die, *(e.amount for e in effects.find("grant explode_on"))],
        "reaction_ap": effects.total("add reaction_ap"),
        "abilities": _abilities(profile, character),
        "height": height_text(character.height_inches),
        "alignment": _alignment(content, character),
        "ties": party.ties_of(character),
        "trappings": _trappings(content, character),
        "magick": _magick(profile),
        "chart": _chart(profile, character, party),
    }
    return Part("zweihander/sheet.html", values, f"{short_name(character.name)} · character sheet")


def blank_sheet(content: Content) -> Part:
    values = _shared(content, None) | {"pc": None}
    return Part("zweihander/sheet.html", values, "Zweihänder character sheet")
