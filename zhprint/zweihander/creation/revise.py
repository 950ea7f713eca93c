"""Re-rolling or re-pinning some fields of finished characters, and leaving the rest alone.

Each step is run twice, before and after the change. A field moves only if its step's answer
does, so no list of dependencies is needed, and hand edits to unrelated fields survive.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted
from zhprint.core.text import split_commas
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, effect_of
from zhprint.zweihander.creation import origins
from zhprint.zweihander.creation.create import member_dice, tie_together
from zhprint.zweihander.creation.draft import Draft, Pins
from zhprint.zweihander.creation.pins import field_named
from zhprint.zweihander.creation.steps import STEPS, character_fields, check_pins, draft_values

TIES = "ties"
_TRIES_TO_DIFFER = 40

# Pins that would steer a field's roll, that field, and the fields that it depends on.
_STEERED = (
    ({"weapon", "spells", "advances", "social_class"}, "profession", ("archetype",)),
    ({"weapon", "build", "height_inches"}, "ancestral_trait", ("ancestry",)),
    ({"marks"}, "age", ()),
)

# Fields that are several rolls, or that have no roll of their own.
_ROLLED_AS: dict[str, tuple[str, ...]] = {
    "attributes": ATTRIBUTES,
    "alignment": ("order_alignment",),
    "weight_pounds": ("height_inches",),
}


def fields_to_reroll(typed: Sequence[str]) -> list[str]:
    words = split_commas(typed)
    if numbered := [word for word in words if word[0].isdigit()]:
        raise UserError(
            f"To re-roll for one member, add --who and their number, not {quoted(numbered[0])}."
        )
    fields = [TIES if word.lower() in (TIES, "tie") else field_named(word) for word in words]
    return list(dict.fromkeys(part for f in fields for part in _ROLLED_AS.get(f, (f,))))


def _as_draft(
    content: Content, party: Party, member: Character, others: Sequence[Character]
) -> Draft:
    raised = effect_of(content.ancestral_traits, "set attribute")
    swap_scores = {content.rules.mercy_score, *([raised.amount] if raised else [])}
    return Draft(
        content,
        member_dice(party.seed, member.id),
        party.options,
        attempts=dict(member.making.attempts),
        others=others,
        values=draft_values(member, swap_scores),
    )


def _hold_steady(before: Draft, after: Draft, rerolls: Collection[str]) -> None:
    """A new weapon or build must suit the character. It never makes them someone else."""
    asked = {*after.pins, *rerolls}
    for steerers, held, parents in _STEERED:
        if after.pins.keys() & steerers and not asked & {held, *parents}:
            after.pins[held] = before[held]


def _swaps(before: Draft, after: Draft, rerolls: Collection[str]) -> dict[str, int]:
    """Mercy moves only for a new profession, a new trait or seven new scores."""
    afresh = set(ATTRIBUTES) <= set(rerolls)
    if afresh or any(before[name] != after[name] for name in ("profession", "ancestral_trait")):
        if afresh or origins.swaps(before) != origins.swaps(after):
            return dict(origins.swaps(after).items())
    return {n: s for n, s in before["swaps"].items() if n not in after.pins and n not in rerolls}


def _revised(before: Draft, after: Draft, rerolls: Collection[str], leap: int) -> Draft:
    _hold_steady(before, after, rerolls)
    check_pins(after)
    for step in STEPS:
        name, saved = step.field, before[step.field]
        if name == "swaps":
            after.values[name] = _swaps(before, after, rerolls)
        elif name in after.pins:
            after.values[name] = step.run(after)
        elif name in rerolls:
            for _ in range(_TRIES_TO_DIFFER):
                after.attempts[name] = after.attempts.get(name, 0) + leap
                after.values[name] = step.run(after)
                if after[name] != saved:
                    break
        elif any(before[other] != after[other] for other in step.follows):
            after.values[name] = step.run(after)
        elif step.personal and step.run(before) != saved:
            if not step.reads_pin:
                # The user chose it. As a pin it is also safe from the 42 swap.
                before.pins[name] = after.pins[name] = saved
        elif (now := step.run(after)) != step.run(before):
            after.values[name] = now
    return after


def revise(
    content: Content,
    party: Party,
    rerolls: Mapping[int, Collection[str]],
    pins: Mapping[int, Pins],
    seed: str | None = None,
) -> Party:
    """Apply each member's pins and re-rolls, both by id.

    A `seed` gives other re-rolls. The save keeps its own, on which every other field depends.
    """
    leap = Dice(seed, "re-roll").die(1_000_000) if seed else 1
    members = list(party.characters)
    together = party.kind == "party"
    for place, member in enumerate(party.characters):
        if member.id not in pins:
            continue
        old_others = [other for other in party.characters if other is not member and together]
        before = _as_draft(content, party, member, old_others)
        after = replace(
            before,
            pins=dict(pins[member.id]),
            attempts=dict(before.attempts),
            values=dict(before.values),
        )
        if together:
            # Those still to be revised will yield to this member, as newcomers do.
            rest = party.characters[place + 1 :]
            after.others = members[:place] + [other for other in rest if other.id not in pins]
        fields = rerolls.get(member.id, ())
        if "order_alignment" in fields and "chaos_alignment" not in fields:
            after.attempts.pop("chaos_alignment", None)
        members[place] = member.model_copy(
            update=character_fields(_revised(before, after, fields, leap))
        )
    ties = party.ties
    if together and any(TIES in fields for fields in rerolls.values()):
        dice = Dice(party.seed, TIES, leap, *(tie.title for tie in ties))
        ties = tie_together(content, dice, party.options, members)
    return party.model_copy(update={"characters": tuple(members), "ties": ties})
