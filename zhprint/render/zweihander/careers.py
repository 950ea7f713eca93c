"""A character's careers and latest chart, as the character sheet shows them."""

from typing import Any

from zhprint.core.tags import Tag
from zhprint.core.text import listed
from zhprint.render.zweihander.wording import uncounted, worded
from zhprint.zweihander.advancement.buying import swappable
from zhprint.zweihander.advancement.planning import next_steps
from zhprint.zweihander.advancement.studies import language_limit
from zhprint.zweihander.character import ledger, secondary
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.model import Advance, Character
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content

_NEXT_PROFESSIONS = 4


def _bought_text(advance: Advance) -> str:
    swap = f" (for {advance.instead_of})" if advance.instead_of else ""
    return advance_text(advance) + swap


def careers(content: Content, character: Character) -> list[dict[str, Any]]:
    """In order, each with how they came to it and what they bought in it."""
    # A story that the player wrote may have more lines than careers, or fewer.
    story, last = character.story, max(0, character.tier - 2)
    tales = ["", *story[:last], " ".join(story[last:])]
    rows = []
    for tier, profession in enumerate(ledger.professions_of(content, character), 1):
        bought = [one for one in character.advances if (one.tier or 1) == tier]
        rows.append(
            {
                "profession": profession,
                "tier": content.rules.tiers[tier - 1],
                "story": tales[tier - 1] if tier <= len(tales) else "",
                "bought": {
                    kind: [one.name for one in bought if one.kind == kind]
                    for kind in ("skill", "bonus")
                },
                "talents": [_bought_text(one) for one in bought if one.kind == "talent"],
            }
        )
    return rows


def _talent(profile: Profile, box: ledger.Box, open_to_any: bool, hidden: bool) -> dict[str, Any]:
    """A talent's line on the chart. One that is bought has its text among the abilities."""
    if box.bought:
        swapped = box.bought.instead_of and not hidden
        note = f"in place of {box.bought.instead_of}" if swapped else ""
        return {"name": box.bought.name, "bought": True, "note": note}
    if hidden:
        return {"name": "GM's choice", "bought": False, "note": ""}
    if open_to_any:
        note = f"You have {box.offer.name} already."
        return {"name": "Any talent", "bought": False, "note": note}
    text = worded(profile.content, profile.content.talents[box.offer.name].text, profile)
    # Nothing on the sheet counts a talent that is still to be bought.
    return {"name": box.offer.name, "bought": False, "note": uncounted(text.striptags())}


def chart(profile: Profile, character: Character, excluded: frozenset[Tag]) -> dict[str, Any]:
    content, effects, rules = profile.content, profile.effects, profile.content.rules
    boxes, others = ledger.boxes(content, character, character.tier)
    open_to_any = swappable(content, character, excluded)
    talents = [
        _talent(
            profile,
            box,
            open_to_any=box.offer.name in open_to_any,
            hidden=not content.talents[box.offer.name].suits(excluded),
        )
        for box in boxes
        if box.offer.kind == "talent"
    ]
    ticks = {
        kind: [(box.offer.name, bool(box.bought)) for box in boxes if box.offer.kind == kind]
        for kind in ("skill", "bonus")
    }
    bonuses: dict[str, list[bool]] = {}
    for name, bought in ticks["bonus"]:
        bonuses.setdefault(name, []).append(bought)
    return {
        **ticks,
        "bonuses": [(name, len(marks), sum(marks)) for name, marks in bonuses.items()],
        "talent": [(row["name"], row["bought"]) for row in talents],
        "talents": talents,
        "trait": content.all_professions[character.profession].trait,
        "others": [*map(_bought_text, others)],
        "spent": ledger.points_spent(rules, character),
        "price": ledger.advance_price(rules, character.tier),
        "full": not ledger.unbought(content, character),
        "next": [p for p, _ in next_steps(content, character.path, excluded)[:_NEXT_PROFESSIONS]],
        "next_price": ledger.advance_price(rules, character.tier + 1),
        "focus_limit": secondary.focus_limit(profile),
        "favored": content.upbringings[character.upbringing].favored,
        "focuses": [(listed(e.skills), e.value) for e in effects.find("grant focus")],
        "all_languages": effects.has("grant all_languages"),
        "languages": language_limit(profile),
        "learns_spells": effects.has("grant spells"),
        "free_spells": effects.has("grant free_spells"),
    }
