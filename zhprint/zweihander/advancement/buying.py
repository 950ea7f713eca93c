"""Buying one thing by its name, and giving one back."""

from typing import NamedTuple

from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, unknown
from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.zweihander.advancement import studies
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.ledger import advance_price, paid, unbought
from zhprint.zweihander.character.model import Advance, Character, Study
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.creation.pins import advance_named


class NotOnTheChart(UserError):
    """The latest chart lacks it, though another might have it."""


class Wanted(NamedTuple):
    """Everything that a typed name can mean. A spell and a talent can share one."""

    advance: Advance | None
    study: Study | None


def swappable(content: Content, character: Character, excluded: frozenset[Tag]) -> list[str]:
    """The latest chart's unbought talents for which any other may be bought: those that they
    already have, and those that the table has excluded."""
    owned = character.bought("talent")
    return [
        offer.name
        for offer in unbought(content, character)
        if offer.kind == "talent"
        and (offer.name in owned or not content.talents[offer.name].suits(excluded))
    ]


def _study_named(content: Content, character: Character, typed: str) -> Study | None:
    rules = content.rules
    if spell := content.spells.get(typed):
        return studies.spell_study(profile_of(content, character), spell)
    if ritual := content.rituals.get(typed):
        return Study(kind="ritual", name=ritual.name, cost=rules.ritual_cost)
    if language := content.languages.get(typed):
        return Study(kind="language", name=language.name, cost=rules.language_cost)
    kind, colon, name = typed.partition(":")
    if colon and name_key(kind) == "language" and name.strip():
        tongue = content.languages.get(name)
        name = tongue.name if tongue else name.strip()
        return Study(kind="language", name=name, cost=rules.language_cost)
    focus = studies.read_focus(content, name if name_key(kind) == "focus" else typed)
    return studies.focus_study(content, character, focus) if focus else None


def _meanings(content: Content, character: Character, typed: str) -> Wanted:
    try:
        advance = advance_named(content, typed)
    except UserError:
        advance = None
    study = _study_named(content, character, typed)
    if advance or study:
        return Wanted(advance, study)
    if typed in content.all_professions:
        raise UserError(f"{content.all_professions[typed].name} is a profession. Use --enter.")
    catalogs = (content.skills, content.talents, content.spells, content.rituals, content.languages)
    names = [name for catalog in catalogs for name in catalog.names]
    names += [f"{skill}: {name}" for skill, ours in content.focuses.items() for name in ours]
    raise unknown("advance", typed, [*names, *map(str.title, ATTRIBUTES)])


def _afford(character: Character, what: str, price: int) -> None:
    if character.reward_points < price:
        raise UserError(
            f"{what} costs {price:,} Reward Points, and {character.name} has "
            f"{character.reward_points:,}."
        )


def with_advance(
    content: Content, character: Character, offer: Advance, instead_of: str = ""
) -> Character:
    """At the price of their tier, whether or not the chart has it."""
    price = advance_price(content.rules, character.tier)
    _afford(character, advance_text(offer), price)
    bought = paid(content.rules, offer, character.tier, instead_of)
    return character.model_copy(
        update={
            "advances": (*character.advances, bought),
            "reward_points": character.reward_points - price,
        }
    )


def buy_advance(
    content: Content, character: Character, offer: Advance, excluded: frozenset[Tag]
) -> Character:
    left = unbought(content, character)
    if offer.kind == "talent":
        if offer.name in character.bought("talent"):
            raise NotOnTheChart(f"{character.name} already has {offer.name}.")
        if not content.talents[offer.name].suits(excluded):
            raise UserError(f"{offer.name} is among the content that you excluded.")
        if offer not in left and (spare := swappable(content, character, excluded)):
            return with_advance(content, character, offer, spare[0])
    if offer not in left:
        rest = listed(dict.fromkeys(map(advance_text, left)))
        advice = f"What is left: {rest}." if left else "It is full."
        raise NotOnTheChart(
            f"The {character.profession} chart has no unbought {advance_text(offer)} for "
            f"{character.name}. {advice}"
        )
    return with_advance(content, character, offer)


def buy_study(
    content: Content, character: Character, study: Study, excluded: frozenset[Tag]
) -> Character:
    entry = (content.spells if study.kind == "spell" else content.rituals).get(study.name)
    if entry and not entry.suits(excluded):
        raise UserError(f"{study.name} is among the content that you excluded.")
    if why := studies.why_not_study(profile_of(content, character), character, study):
        raise NotOnTheChart(f"{character.name} cannot learn {study.name}: {why}.")
    _afford(character, study.name, study.cost)
    return studies.with_study(character, study)


def buy(content: Content, character: Character, typed: str, excluded: frozenset[Tag]) -> Character:
    """A skill rank, a bonus, a talent, a spell, a ritual, a language or a Focus."""
    advance, study = _meanings(content, character, typed)
    if advance and (not study or advance in unbought(content, character)):
        return buy_advance(content, character, advance, excluded)
    assert study
    return buy_study(content, character, study, excluded)


def without_advance(character: Character, advance: Advance) -> Character:
    advances = list(character.advances)
    advances.remove(advance)
    points = character.reward_points + (advance.cost or 0)
    return character.model_copy(update={"advances": tuple(advances), "reward_points": points})


def refund(content: Content, character: Character, typed: str) -> Character:
    """Undo a purchase on the latest chart, or a study. Earlier charts had to be full."""
    advance, study = _meanings(content, character, typed)
    for bought in reversed(character.advances):
        if advance and (bought.kind, bought.name, bought.tier) == (*advance.offer, character.tier):
            return without_advance(character, bought)
    for learnt in character.studies:
        if study and (learnt.kind, learnt.name) == (study.kind, study.name):
            return studies.without_study(character, learnt)
    raise UserError(
        f"{character.name} has not paid for {typed}, on the {character.profession} chart or off it."
    )
