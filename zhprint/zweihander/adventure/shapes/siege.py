"""Who holds what, tonight? There are never enough people, and what is lost stays lost."""

from collections.abc import Iterator

from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.adventures.shapes import Night, Siege
from zhprint.zweihander.content.library import Content


def shortfall(siege: Siege, night: Night) -> int:
    """The strength that must be added to the walls' own, to hold every post that night."""
    assaults = (one for one in night.assaults if one.post in siege.posts)
    return sum(max(0, one.strength - siege.posts[one.post].strength) for one in assaults)


def faults(content: Content, facts: Facts) -> Iterator[str]:
    assert facts.siege
    siege, party = facts.siege, content.adventure_rules.party_strength
    if not facts.tracks:
        yield "A siege needs one of its `tracks` for stores."
    for key in sorted(siege.posts.keys() - facts.places.keys()):
        yield f'The post "{key}" is not a place.'
    for assault in (assault for night in siege.nights for assault in night.assaults):
        if assault.post not in siege.posts:
            yield f'An assault falls on "{assault.post}", which is not a post.'
        if assault.scene and assault.scene not in facts.scenes:
            yield f'An assault leads to "{assault.scene}", which is not a scene.'
    at_first = party + sum(one.strength for one in siege.companies if not one.needs)
    at_best = party + sum(one.strength for one in siege.companies)
    if shortfall(siege, siege.nights[0]) > at_first:
        yield "The first night cannot be held, however well it is guessed."
    if not at_first < shortfall(siege, siege.nights[-1]) <= at_best + 2:
        yield "The last night must need companies that were won over, and be nearly holdable."
