"""What a character could buy or become next, with what each would do for them."""

from collections.abc import Iterator
from typing import NamedTuple

from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.zweihander.advancement import buying, studies
from zhprint.zweihander.advancement.planning import next_steps
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.ledger import advance_price, unbought
from zhprint.zweihander.character.model import Advance, Character, Study
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.character.rule_text import plain_rule_text
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label

_FEEDS = {
    "Damage Threshold": secondary.damage_threshold,
    "Peril Threshold": secondary.peril_threshold,
    "Initiative": secondary.initiative,
    "Movement": secondary.movement,
    "Encumbrance Limit": secondary.encumbrance_limit,
    "Focuses": secondary.focus_limit,
    "languages": studies.language_limit,
}


class Offer(NamedTuple):
    kind: str
    name: str
    """As `buy` or `enter` takes it."""
    cost: int
    does: str


def _advance_does(profile: Profile, character: Character, offer: Advance) -> str:
    content = profile.content
    after = profile_of(
        content, character.model_copy(update={"advances": (*character.advances, offer)})
    )
    if offer.kind == "talent":
        return plain_rule_text(content, content.talents[offer.name].text, after)
    if offer.kind == "skill":
        old, new = (skill_chance(one, offer.name) for one in (profile, after))
        return f"{old.total()}{old.mark} becomes {new.total()}{new.mark}."
    attribute = next(name for name in ATTRIBUTES if name == offer.name.lower())
    raised = [
        f"{name} {number(after)}"
        for name, number in _FEEDS.items()
        if number(after) != number(profile)
    ]
    raised += ["more damage"] if attribute == "combat" else []
    gives = f": {listed(raised)}" if raised else ""
    return f"{bonus_label(attribute)} becomes {after.bonuses[attribute]}{gives}."


def _study_does(profile: Profile, study: Study) -> str:
    content = profile.content
    if study.kind == "spell":
        spell = content.spells[study.name]
        return f"{spell.principle}. {plain_rule_text(content, spell.text, profile)}"
    if study.kind == "ritual":
        return plain_rule_text(content, content.rituals[study.name].text, profile)
    if study.kind == "language":
        return content.languages[study.name].text
    return "Peril does not lower the skill for this."


def chart_offers(
    content: Content, character: Character, excluded: frozenset[Tag]
) -> Iterator[Offer]:
    profile, price = profile_of(content, character), advance_price(content.rules, character.tier)
    swapped = buying.swappable(content, character, excluded)
    for offer in dict.fromkeys(unbought(content, character)):
        if offer.kind != "talent" or offer.name not in swapped:
            yield Offer(
                offer.kind, advance_text(offer), price, _advance_does(profile, character, offer)
            )


def spare_talents(
    content: Content, character: Character, excluded: frozenset[Tag]
) -> Iterator[Offer]:
    """Every other talent, if the chart has one that may be swapped."""
    profile, price = profile_of(content, character), advance_price(content.rules, character.tier)
    taken = {*character.bought("talent"), *content.all_professions[character.profession].talents}
    for talent in content.talents if buying.swappable(content, character, excluded) else ():
        if talent.name not in taken and talent.suits(excluded):
            yield Offer(
                "spare talent", talent.name, price, plain_rule_text(content, talent.text, profile)
            )


def study_offers(
    content: Content, character: Character, excluded: frozenset[Tag]
) -> Iterator[Offer]:
    profile = profile_of(content, character)
    for study in studies.open_studies(profile, character, excluded):
        yield Offer(study.kind, study.name, study.cost, _study_does(profile, study))


def profession_offers(
    content: Content, character: Character, excluded: frozenset[Tag]
) -> Iterator[Offer]:
    """Those that can follow once the chart is full, the most natural first."""
    profile = profile_of(content, character)
    price = advance_price(content.rules, character.tier + 1)
    for profession, _ in next_steps(content, character.path, excluded):
        rules = " ".join(
            f"{ability.name}: {plain_rule_text(content, ability.text, profile)}"
            for ability in content.professional_abilities(profession)
        )
        yield Offer("profession", profession.name, price, rules)
