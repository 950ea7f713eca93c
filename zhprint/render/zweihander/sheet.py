"""The character sheet."""

import math
from typing import Any

from zhprint.core.text import short_name
from zhprint.render.document import Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.abilities import ability_rows
from zhprint.render.zweihander.careers import careers, chart
from zhprint.render.zweihander.grimoire import magick, rituals_of
from zhprint.render.zweihander.heraldry import Arms, coat_of_arms
from zhprint.render.zweihander.wording import action_rows, turn_words
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.coin import split_coins
from zhprint.zweihander.character.describe import height_text, item_text
from zhprint.zweihander.character.ledger import points_spent
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import Profile, blazon_of, profile_of
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label

# Names longer than these are set a size smaller, in turn.
_NAME_LENGTHS = (24, 36, 70)
_LETTERS_TO_A_LINE = 105
# Lines of abilities, weapons, spells and story that one leaf of the smaller paper holds.
_ROOM_ON_A_LEAF = 19
_ROOM_ON_A_CASTERS_LEAF = 27  # it has no table of actions


def arms_of(content: Content, character: Character) -> Arms:
    return coat_of_arms(blazon_of(content, character))


def needs_second_leaf(content: Content, character: Character) -> bool:
    """Judged before layout, so that a sheet has the same pages on both papers."""
    profile = profile_of(content, character)
    spells = [content.spells[name] for name in character.spells]
    if spells and character.tier > 1:
        return True
    afflicted = character.disorders or character.malignancies or character.injuries
    if points_spent(content.rules, character) <= content.rules.reward_points and not afflicted:
        return False
    texts = [ability.text for ability in profile.abilities]
    texts += [spell.text + spell.critical_success + spell.critical_failure for spell in spells]
    texts += [content.rituals[name].text for name in rituals_of(profile, character)]
    texts += [*character.story, character.notes, *(item.name for item in character.weapons)]
    rolls_to_cast = spells and not profile.effects.has("grant sure_casting")
    room = _ROOM_ON_A_CASTERS_LEAF if rolls_to_cast else _ROOM_ON_A_LEAF
    return sum(math.ceil(len(text) / _LETTERS_TO_A_LINE) for text in texts) > room


def _lower_chances(profile: Profile) -> dict[str, list[int]]:
    """A trained skill's chance at each step of Peril that takes ranks, until it stops falling."""
    first = max(1, profile.effects.total("grant peril_tolerance"))
    lower = {}
    for name in profile.ranks:
        chances = [
            skill_chance(profile, name, ignored_ranks=ignored).total()
            for ignored in (0, *range(first, profile.content.rules.most_ranks + 1))
        ]
        lower[name] = chances[1 : chances.index(chances[-1]) + 1]
    return lower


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


def _alignment(content: Content, character: Character) -> dict[str, str]:
    pairs = list(content.alignments.each())
    return {
        "at_best": next((p.at_best for p in pairs if p.order == character.order_alignment), ""),
        "at_worst": next((p.at_worst for p in pairs if p.chaos == character.chaos_alignment), ""),
    }


def _shared(content: Content, profile: Profile | None, all_stunts: bool = False) -> dict[str, Any]:
    basic = [a for a in content.actions if a.basic or (all_stunts and a.group == "stunt")]
    groups = numbers.skill_groups(content, profile)
    return {
        "rules": content.rules,
        "turn_words": turn_words(content),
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
    effects, excluded = profile.effects, frozenset(party.options.exclude)
    second_leaf = needs_second_leaf(content, character)
    values = _shared(content, profile, all_stunts=second_leaf) | {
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
        "least_damage": secondary.least_damage(profile),
        "ranks_lost_at": max(1, effects.total("grant peril_tolerance")),
        "addicted": effects.has("grant addiction"),
        "fight": numbers.fight_numbers(profile),
        "explodes_on": [rules.fury_die, *(e.amount for e in effects.find("grant explode_on"))],
        "reaction_ap": effects.total("add reaction_ap"),
        "abilities": ability_rows(profile, character),
        "height": height_text(character.height_inches),
        "alignment": _alignment(content, character),
        "ties": party.ties_of(character),
        "trappings": _trappings(content, character),
        "magick": magick(profile, character, excluded),
        "careers": careers(content, character),
        "lower_chances": _lower_chances(profile),
        "second_leaf": second_leaf,
        "chart": chart(profile, character, excluded),
    }
    return Part("zweihander/sheet.html", values, f"{short_name(character.name)} · character sheet")


def blank_sheet(content: Content) -> Part:
    values = _shared(content, None) | {"pc": None}
    return Part("zweihander/sheet.html", values, "Zweihänder character sheet")
