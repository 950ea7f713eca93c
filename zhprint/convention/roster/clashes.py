"""Whoever is wanted in two slots at once."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from zhprint.convention.model import SignUp
from zhprint.convention.roster.report import some_of
from zhprint.convention.roster.slots import span
from zhprint.convention.roster.words import cited


def overlaps(sign_ups: Sequence[SignUp], slot_length: int) -> list[str]:
    """A warning for each two slots that overlap and share a player or a GM."""
    spans = {slot: span(slot, slot_length) for slot in {one.slot for one in sign_ups}}
    slots: dict[str, set[str]] = defaultdict(set)
    names: dict[str, str] = {}
    for one in sign_ups:
        for name in filter(None, (one.player, one.gm)):
            slots[names.setdefault(name.casefold(), name)].add(one.slot)
    torn: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, own in slots.items():
        day = sorted((when, slot) for slot in own if (when := spans[slot]))
        for (first, early), (second, late) in pairwise(day):
            if first.calendar == second.calendar and second.start < first.end:
                torn[early, late].append(name)
    return [
        f"{cited(late)} starts before {cited(early)} ends, and {some_of(people)} "
        f"{'is' if len(people) == 1 else 'are'} down for both."
        for (early, late), people in torn.items()
    ]
