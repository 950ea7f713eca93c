"""What each way costs and risks, taken from the passages that it leads to."""

from collections import Counter
from collections.abc import Mapping

from zhprint.zweihander.adventure.solo.entries import Stakes
from zhprint.zweihander.content.adventures.passages import Choice, Passage


def is_riddle(passage: Passage) -> bool:
    """Its reader is meant to work out which way is right."""
    return any(one.wrong_if or one.accuses for one in passage.choices)


def riddle_costs(passage: Passage, passages: Mapping[str, Passage]) -> tuple[str, ...]:
    if not is_riddle(passage):
        return ()
    sure = (way for way in passage.ways if not way.fails_to and not way.accuses)
    worst: Counter[str] = Counter()
    for way in sure:
        worst |= Counter(passages[way.to].costs)
    return tuple(worst.elements())


def stakes_of(choice: Choice, passages: Mapping[str, Passage], riddle: bool) -> Stakes:
    """In a riddle, where a way leads is kept from its reader."""
    words = {"hope": choice.hope, "risk": choice.risk}
    if riddle and not choice.fails_to:
        return Stakes(price=choice.costs, **words)
    passed = passages[choice.to]
    failed = passages[choice.fails_to] if choice.fails_to else passed
    worse = Counter(failed.costs) - Counter(passed.costs)
    return Stakes(
        price=(*choice.costs, *passed.costs),
        risks=tuple(worse.elements()),
        gains=passed.gains,
        fight="sure" if passed.fight else "risked" if failed.fight else "",
        **words,
    )
