"""What is learnt and prepared first? There is time for only some of it, and then an alarm."""

from collections.abc import Iterator

from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content


def faults(content: Content, facts: Facts) -> Iterator[str]:
    assert facts.heist
    if facts.map.get("kind") != "site":
        yield "A heist's map is a site."
    if sum(len(way.between) == 1 for way in facts.ways) < 3:
        yield "It needs three ways in."
    for word in facts.heist.preparations:
        if word not in facts.words:
            yield f"The preparation {word} is not among the words."
    if facts.heist.offers.keys() != set(facts.heist.preparations):
        yield "`offers` must word each preparation for the players, and nothing else."
    for watch in facts.heist.watches:
        for key in sorted(watch.posts.keys() - facts.places.keys()):
            yield f'The watch "{watch.name}" posts someone at "{key}", which is not a place.'
    if not any(find.harm == "alarm" for _, find in facts.finds()):
        yield "No failure raises the alarm."
