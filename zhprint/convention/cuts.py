"""What a GM leaves out, to fit an adventure into its slot."""

from typing import NamedTuple

from zhprint.core.text import sentence
from zhprint.zweihander.adventure.checks import minutes
from zhprint.zweihander.adventure.premise import Adventure


class Extra(NamedTuple):
    """A part that the adventure can do without."""

    name: str
    what: str
    minutes: int
    cut: bool


class Cuts(NamedTuple):
    whole: int
    """In minutes, with nothing cut."""
    left: int
    extras: list[Extra]


def cuts_for(adventure: Adventure, slot: int) -> Cuts:
    """Optional parts are kept, in the kit's order, while there is time for them."""
    facts = adventure.facts
    whole = minutes(facts)
    if whole <= slot:
        return Cuts(whole, whole, [])
    left, extras, gone = minutes(facts, short=True), [], set()
    for mark, (key, place) in enumerate(facts.places.items(), 1):
        if place.optional:
            # What must be played there is counted already.
            if left + place.minutes > slot:
                gone.add(key)
            else:
                left += place.minutes
            extras.append(Extra(sentence(place.name), f"place {mark}", place.minutes, key in gone))
    for scene in facts.scenes.values():
        if scene.optional:
            cut = scene.at in gone or left + scene.minutes > slot
            left += 0 if cut else scene.minutes
            name, at = sentence(adventure.tell(scene.name)), facts.places[scene.at].name
            extras.append(Extra(name, f"a scene at {at}", scene.minutes, cut))
    return Cuts(whole, min(left, whole), extras)
