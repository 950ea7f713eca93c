"""Re-rolling or re-pinning some fields of finished characters, and leaving the rest alone.

Each step is run twice, before and after the change. A field moves only if its step's answer
does, so no list of dependencies is needed, and hand edits to unrelated fields survive.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from zhprint.core.dice import Dice
from zhprint.zweihander.character import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.creation.create import member_dice, tie_together
from zhprint.zweihander.creation.draft import Draft, Pins, effect_of
from zhprint.zweihander.creation.pins import field_named
from zhprint.zweihander.creation.steps import STEPS, character_fields, check_pins, draft_values
from zhprint.zweihander.party import Party

TIES = "ties"
_TRIES_TO_DIFFER = 40

# Fields that are several rolls, or that have no roll of their own.
_ROLLED_AS: dict[str, tuple[str, ...]] = {
    "attributes": ATTRIBUTES,
    "alignment": ("order_alignment",),
    "weight_pounds": ("height_inches",),
}


def fields_to_reroll(typed: Sequence[str]) -> list[str]:
    words = [word.strip() for item in typed for word in item.split(",") if word.strip()]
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


def _revised(before: Draft, after: Draft, rerolls: Collection[str]) -> Draft:
    check_pins(after)
    for step in STEPS:
        name, saved = step.field, before[step.field]
        if name in after.pins:
            after.values[name] = step.run(after)
        elif name in rerolls:
            for _ in range(_TRIES_TO_DIFFER):
                after.attempts[name] = after.attempts.get(name, 0) + 1
                after.values[name] = step.run(after)
                if after[name] != saved:
                    break
        else:
            was = step.run(before)
            if step.personal and was != saved:
                # The user chose it. As a pin it is also safe from the 42 swap.
                before.pins[name] = after.pins[name] = saved
            elif (now := step.run(after)) != was:
                after.values[name] = now
    # A score that the user sets or re-rolls must show, even where a swap still covers it.
    kept = {name: score for name, score in after["swaps"].items() if after[name] < score}
    after.values["swaps"] = {n: score for n, score in kept.items() if n not in after.pins}
    return after


def revise(
    content: Content,
    party: Party,
    rerolls: Collection[str],
    pins: Mapping[int, Pins],
    rerolled: Collection[int],
) -> Party:
    """Apply each member's pins, by id, and re-roll fields for those among them in `rerolled`."""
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
        fields = rerolls if member.id in rerolled else ()
        if "order_alignment" in fields and "chaos_alignment" not in fields:
            after.attempts.pop("chaos_alignment", None)
        members[place] = member.model_copy(update=character_fields(_revised(before, after, fields)))
    ties = party.ties
    if TIES in rerolls and together:
        dice = Dice(party.seed, TIES, *(tie.title for tie in ties))
        ties = tie_together(content, dice, party.options, members)
    return party.model_copy(update={"characters": tuple(members), "ties": ties})
