"""A party's spells, abilities and Injuries, as cards with each owner's numbers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from zhprint.core.tags import Tag
from zhprint.core.text import sentence, short_name
from zhprint.render.document import Document, Part
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.abilities import flaws_of
from zhprint.render.zweihander.grimoire import magick
from zhprint.render.zweihander.heraldry import charge
from zhprint.render.zweihander.reference import rolls
from zhprint.render.zweihander.sheet import arms_of
from zhprint.render.zweihander.wording import worded
from zhprint.render.zweihander.workbench.card_fitting import LARGE, POKER, Card, fitted
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.ledger import professions_of
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.content.play import Injury
from zhprint.zweihander.workbench.cards import Deck

_MOST_FIGURES = 3


def _led(lead: str, text: str) -> Markup:
    return Markup("<i>{}</i> {}").format(lead, text)


def _figures(profile: Profile) -> dict[str, str]:
    fight = numbers.fight_numbers(profile)
    return {
        "Damage threshold": str(secondary.damage_threshold(profile)),
        "Peril threshold": str(secondary.peril_threshold(profile)),
        "Initiative": fight.initiative,
        "Movement": fight.movement,
        "Parry": fight.parry,
        "Dodge": fight.dodge,
        "Load": fight.load,
    }


def _changes(profile: Profile, ability: Ability) -> list[Markup]:
    """The numbers of their sheet that would be different without it."""
    if not ability.effects:
        return []
    others = tuple(other for other in profile.abilities if other is not ability)
    now, without = _figures(profile), _figures(replace(profile, abilities=others))
    return [
        Markup("{} <b>{}</b>, not {}.").format(name, figure, without[name])
        for name, figure in now.items()
        if figure != without[name] and without[name] != "none"
    ][:_MOST_FIGURES]


def _injury_card(content: Content, severity: str, row: Injury) -> Card:
    paragraphs = [worded(content, row.text)]
    if days := content.rules.injury_days.get(severity):
        paragraphs.append(Markup("Heals in <b>{}</b> days: _____").format(str(days)))
    return Card(row.name, f"{severity} Injury", paragraphs, emblem=charge("skull"), grave=True)


def _ability_cards(profile: Profile, who: Character, excluded: frozenset[Tag]) -> Iterator[Card]:
    content = profile.content
    kinds = dict.fromkeys(who.bought("talent"), "Talent")
    kinds[who.ancestral_trait] = f"{who.ancestry} trait"
    kinds |= {one.trait: f"{one.name} trait" for one in professions_of(content, who)}
    flaws = flaws_of(profile, who)
    injuries = {
        row.name: (severity, row)
        for severity, table in content.injuries.items()
        for row in table.each()
    }
    for ability in sorted(profile.abilities, key=lambda one: one.name in flaws):
        changes = _changes(profile, ability)
        if flaws.get(ability.name) == "Injury" and ability.name in injuries:
            severity, row = injuries[ability.name]
            if row.suits(excluded):
                card = _injury_card(content, severity, row)
                effect, *healing = card.paragraphs
                yield replace(card, paragraphs=[effect, *changes, *healing])
        elif ability.suits(excluded):
            yield Card(
                ability.name,
                (kinds | flaws).get(ability.name, "Trait"),
                [worded(content, ability.text, profile), *changes],
                grave=ability.name in flaws,
                own=ability.source == "own",
            )


def _spell_card(principle: dict[str, Any], row: dict[str, Any], barred: bool) -> Card:
    spell, rule = row["spell"], principle["rule"]
    figures = [(str(rule.ap), "AP"), (principle["chance"], "or under")]
    figures.append(("/".join(principle["channelled"]), "channelled"))
    facts = [sentence(spell.distance), row["duration"].striptags()]
    facts += ["Concentration"] if spell.concentration else []
    facts.append(f"needs {spell.reagent}{', used up' if spell.expended else ''}")
    kind, criticals = f"{principle['name']} spell", _led("Critical:", row["critical_success"])
    if row["sure"]:
        figures[1:] = [("no roll", "always critical")]
    else:
        criticals += " " + _led("Critical Failure:", row["critical_failure"])
        if row["mastered"]:
            kind, figures[1] = f"Mastered {kind}", (principle["chance"], "for a critical")
    if not principle["castable"]:
        figures[1:] = [("not yet", f"needs {rule.ranks} ranks")]
    elif barred:
        figures[1:] = [("no casting", "in Heavy armour")]
    return Card(spell.name, kind, [row["text"], criticals], figures, " · ".join(facts))


def _magick_cards(profile: Profile, who: Character, excluded: frozenset[Tag]) -> Iterator[Card]:
    if not (known := magick(profile, who, excluded)):
        return
    barred = known["heavy_armor"] and not known["any_armor"]
    for principle in known["principles"]:
        for row in principle["spells"]:
            if row["spell"].suits(excluded):
                yield _spell_card(principle, row, barred)
    for name, text in known["rituals"]:
        if profile.content.rituals[name].suits(excluded):
            yield Card(name, "Ritual", [text])


def cards_of(content: Content, who: Character, excluded: frozenset[Tag]) -> list[Card]:
    profile, arms = profile_of(content, who), arms_of(content, who)
    cards = (*_magick_cards(profile, who, excluded), *_ability_cards(profile, who, excluded))
    return [replace(card, owner=short_name(who.name), arms=arms) for card in cards]


def _every_injury(content: Content, excluded: frozenset[Tag]) -> Iterator[Card]:
    for severity, table in content.injuries.items():
        for low, high, row in table.ranges:
            slays = any(what.inflicts == "slain" for what in row.consequences)
            if row.suits(excluded) and not (row.harmless or row.roll_on or slays):
                card = _injury_card(content, severity, row)
                yield replace(card, kind=f"{card.kind} · {rolls(low, high)}")


def cards_document(content: Content, save: Deck) -> Document:
    excluded = frozenset(save.exclude)
    cards = [card for who in save.characters for card in cards_of(content, who, excluded)]
    if save.every_injury:
        cards += _every_injury(content, excluded)
    values = {
        "cards": [face for card in cards for face in fitted(card, POKER)],
        "large_cards": [face for card in cards for face in fitted(card, LARGE)],
        "seed": save.seed,
    }
    part = Part("workbench/cards.html", values, "Cards", page="bare")
    return Document("Zweihänder cards", save.seed, [part], ("cards",), single_sided=True)
