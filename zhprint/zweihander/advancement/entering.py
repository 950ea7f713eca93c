"""Entering a profession, and all that comes with it. Leaving one again, to plan afresh."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.schema import Line
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement.fortunes import with_fate, with_malignancy
from zhprint.zweihander.advancement.requirements import calling, why_not_now
from zhprint.zweihander.advancement.studies import why_not_spell, without_study
from zhprint.zweihander.character.ledger import advance_price, paid
from zhprint.zweihander.character.model import SCORES, Advance, Character
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.effects import Attribute, Effect
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Profession, effect_of
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.creation.advances import suits_their_magick
from zhprint.zweihander.creation.draft import narrowed

SET_ON_ENTRY = ("social_class", "order_alignment", "chaos_alignment")
_SEASONS_PICKED = 2


class Choice(NamedTuple):
    """Something to choose on entering: one of `options`."""

    what: str
    options: Sequence[str]


def _effects(content: Content, profession: Profession) -> list[Effect]:
    return [e for ability in content.professional_abilities(profession) for e in ability.effects]


def changes_facts(content: Content, profession: Profession) -> set[str]:
    """The fields that entering it rewrites."""
    effects = _effects(content, profession)
    scores = {effect.value for effect in effects if effect.key == "add attribute"}
    return scores | {e.target for e in effects if e.kind == "set" and e.target in SET_ON_ENTRY}


def free_spells(content: Content, careers: tuple[str, ...]) -> list[Choice]:
    """A choice for each spell that the last of these careers brings."""
    *before, latest = careers
    had = calling(content, tuple(before))
    gained = content.professional_abilities(content.all_professions[latest])
    petty, lesser, *_, greater = content.rules.principles

    def of_the_tradition(principle: str) -> Choice:
        tradition = calling(content, careers).tradition
        spells = (s for s in content.spells if (s.tradition, s.principle) == (tradition, principle))
        return Choice(f"{principle} spell of {tradition}", [spell.name for spell in spells])

    choices = []
    if grant := effect_of(gained, "grant spells"):
        count = content.rules.later_caster_spells if had.kind else grant.amount
        choices += [Choice("Generalist spell", content.generalist_spells.names)] * count
    if effect_of(gained, "grant tradition"):
        choices += [of_the_tradition(petty), of_the_tradition(lesser)]
    if effect_of(gained, "grant mastery"):
        choices.append(of_the_tradition(greater))
    held = [a for n in careers for a in content.professional_abilities(content.all_professions[n])]
    if grant := effect_of(held, "grant harmless_spells"):
        gentle = [spell.name for spell in content.generalist_spells if not spell.harmful]
        choices += [Choice("harmless spell", gentle)] * grant.amount
    return choices


def with_free_spells(
    content: Content,
    character: Character,
    choices: Sequence[Choice],
    chosen: Sequence[str],
    excluded: frozenset[Tag],
    dice: Dice,
) -> Character:
    """Those in `chosen` where they fit. Otherwise, a caster who cannot yet hurt a foe takes a
    spell that can, and anyone else takes any."""
    spells, kind = list(character.spells), calling(content, character.path).kind
    for choice in choices:
        options = [content.spells[name] for name in choice.options if name not in spells]
        named = [spell for spell in options if name_key(spell.name) in map(name_key, chosen)]
        options = named[:1] or [spell for spell in options if spell.suits(excluded)]
        armed = any(_hurts(content.spells[n]) and content.spells[n].tradition for n in spells)
        wishes = [lambda spell: suits_their_magick(spell, kind)]
        if not armed:
            wishes.append(_hurts)
        if options:
            spells.append(dice.pick(narrowed(options, wishes)).name)
    return character.model_copy(update={"spells": tuple(spells)})


def _hurts(spell: Spell) -> bool:
    return any(what.damage for what in spell.on_success)


def picks_for(
    content: Content, character: Character, kind: str, chosen: Sequence[str], dice: Dice
) -> tuple[str, ...]:
    """Two seasons, or a spell of each principle."""
    wanted = [name_key(name) for name in chosen]

    def by_wish(options: Sequence[str]) -> list[str]:
        by_key = {name_key(option): option for option in dice.shuffled(options)}
        return list(dict.fromkeys(by_key[key] for key in (*wanted, *by_key) if key in by_key))

    if kind == "seasons":
        return tuple(by_wish(list(content.tables.season.each()))[:_SEASONS_PICKED])
    picked = []
    for principle in content.rules.principles:
        known = [name for name in character.spells if content.spells[name].principle == principle]
        picked += by_wish(known)[:1]
    return tuple(picked)


def a_line(lines: Sequence[Line], excluded: frozenset[Tag], dice: Dice) -> str:
    allowed = [line.text for line in lines if line.suits(excluded)]
    return dice.pick(allowed) if allowed else ""


def _turn(content: Content, before: str, after: str, excluded: frozenset[Tag], dice: Dice) -> str:
    """Why one career ended, and how the next began."""
    old, new = content.careers.get(before), content.careers.get(after)
    left = a_line(old.left, excluded, dice) if old else ""
    became = a_line(new.became, excluded, dice) if new else ""
    return f"{left} {became or f'Your next trade was that of the {after}.'}".strip()


def _scores(character: Character, effects: Sequence[Effect], sign: int) -> dict[Attribute, int]:
    scores = dict(character.attributes)
    for effect in effects:
        if effect.key == "add attribute":
            name = cast(Attribute, effect.value)
            scores[name] = max(SCORES[0], min(SCORES[1], scores[name] + sign * effect.amount))
    return scores


def enter(
    content: Content,
    character: Character,
    profession: Profession,
    excluded: frozenset[Tag],
    dice: Dice,
    chosen: Sequence[str] = (),
) -> Character:
    """`chosen` names any of the free spells, or seasons, that entering lets them choose."""
    if why := why_not_now(content, character, profession):
        raise UserError(f"{character.name} cannot enter the {profession.name} profession: {why}.")
    tier, effects = character.tier + 1, _effects(content, profession)
    facts: dict[str, Any] = {
        effect.target: effect.value
        for effect in effects
        if effect.kind == "set" and effect.target in SET_ON_ENTRY
    }
    facts["opening"] = a_line(profession.openings, excluded, dice.at("opening"))
    replaced = {field: getattr(character, field) for field in facts}
    turn = _turn(content, character.profession, profession.name, excluded, dice.at("story"))
    trait = paid(content.rules, Advance(kind="trait", name=profession.trait), tier)
    record = {"before_entry": (*character.making.before_entry, replaced)}
    entered = character.model_copy(
        update=facts
        | {
            "profession": profession.name,
            "careers": (*character.path, profession.name),
            "story": (*character.story, turn),
            "advances": (*character.advances, trait),
            "reward_points": character.reward_points - advance_price(content.rules, tier),
            "attributes": _scores(character, effects, 1),
            "making": character.making.model_copy(update=record),
        }
    )
    price = profession.requires.fate_points if isinstance(profession, Expert) else 0
    entered = with_fate(content, entered, -price)
    if any(effect.key == "grant malignancy" for effect in effects):
        entered = with_malignancy(content, entered, excluded, dice.at("malignancy"))
    choices = free_spells(content, entered.path)
    entered = with_free_spells(content, entered, choices, chosen, excluded, dice.at("spells"))
    picks = {
        ability.name: picks_for(content, entered, ability.picks, chosen, dice.at("picks"))
        for ability in content.professional_abilities(profession)
        if ability.picks
    }
    return entered.model_copy(update={"picks": entered.picks | picks})


def leave(content: Content, character: Character) -> Character:
    """As they were before their latest career, with every point that it took given back."""
    profession, careers = content.all_professions[character.profession], character.path[:-1]
    effects, making = _effects(content, profession), character.making
    for study in character.studies:
        if study.kind == "spell" and why_not_spell(content, careers, content.spells[study.name]):
            character = without_study(character, study)
    studied = {study.name for study in character.studies}
    free = [name for name in character.spells if name not in studied]
    lost = free[max(0, len(free) - len(free_spells(content, character.path))) :]
    dropped = [advance for advance in character.advances if advance.tier == character.tier]
    names = {ability.name for ability in content.professional_abilities(profession)}
    damned = any(effect.key == "grant malignancy" for effect in effects)
    price = profession.requires.fate_points if isinstance(profession, Expert) else 0
    recorded = len(making.before_entry) == len(careers)
    restored: dict[str, Any] = {}
    if recorded:
        restored |= making.before_entry[-1].items()
    return character.model_copy(
        update=restored
        | {
            "profession": careers[-1],
            "careers": careers,
            "story": character.story[: len(careers) - 1],
            "advances": tuple(a for a in character.advances if a.tier != character.tier),
            "reward_points": character.reward_points + sum(a.cost or 0 for a in dropped),
            "spells": tuple(name for name in character.spells if name not in lost),
            "picks": {name: picks for name, picks in character.picks.items() if name not in names},
            "malignancies": character.malignancies[:-1] if damned else character.malignancies,
            "fate_change": character.fate_change + price,
            "attributes": _scores(character, effects, -1),
            "making": making.model_copy(
                update={"before_entry": making.before_entry[: len(careers) - 1]}
            ),
        }
    )
