"""Events in words, and what the engine leaves out."""

from collections.abc import Iterable

from zhprint.core.events import Event
from zhprint.core.text import fill, listed, sentence
from zhprint.zweihander.character.profile import Profile
from zhprint.zweihander.content.library import Content, built_in_content
from zhprint.zweihander.content.people import Ability

# These put something on a sheet, and leave the rule that uses it to the table.
_ONLY_PRINTED = ("grant trapping", "grant ritual", "grant addiction")


def narrate(event: Event, content: Content | None = None) -> str:
    """One event as a sentence."""
    text = (content or built_in_content()).narration[event.kind]
    faces = listed(map(str, event.faces)) or "no dice"
    return sentence(fill(text, actor=event.actor, target=event.target, faces=faces, **event.facts))


def _only_text(ability: Ability) -> bool:
    return all(effect.key in _ONLY_PRINTED for effect in ability.effects)


def not_simulated(profiles: Iterable[Profile]) -> list[str]:
    """The abilities and spells that are only text to the engine."""
    names = set()
    for profile in profiles:
        names |= {ability.name for ability in profile.abilities if _only_text(ability)}
        names |= {name for name in profile.spells if not profile.content.spells[name].on_success}
    return sorted(names)
