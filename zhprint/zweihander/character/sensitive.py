"""Which kinds of sensitive content a character's sheet holds."""

from collections.abc import Iterator
from functools import lru_cache

from zhprint.core.schema import Line, Tagged
from zhprint.core.tags import Tag
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import abilities_of
from zhprint.zweihander.content.library import Content


@lru_cache(maxsize=4)
def _tagged_lines(content: Content) -> list[Line]:
    lines: list[Line] = [*content.marks.each()]
    lines += [line for table in content.doomings.values() for line in table.each()]
    lines += [line for p in content.all_professions for line in (*p.openings, *p.iconic_trappings)]
    lines += [line for career in content.careers for line in (*career.left, *career.became)]
    return [line for line in lines if line.tags]


def _entries(content: Content, pc: Character) -> Iterator[Tagged | None]:
    traits = (pc.ancestral_trait, pc.bloodline_trait)
    yield from map(content.all_professions.get, pc.path)
    yield from abilities_of(content, pc.path, traits, pc.advances, pc.drawback)
    yield from map(content.spells.get, pc.spells)
    yield from map(content.rituals.get, pc.rituals)
    yield from map(content.disorders.get, pc.disorders)
    yield from map(content.malignancies.get, pc.malignancies)
    yield from (content.trappings.get(item.name) for item in (*pc.trappings, *pc.stowed))
    yield from (pair for pair in content.alignments.each() if pair.chaos == pc.chaos_alignment)
    # A story's lines are joined, so they are looked for within it.
    prose = "\n".join([pc.opening, pc.dooming, pc.iconic_trapping, *pc.marks, *pc.story])
    yield from (line for line in _tagged_lines(content) if line.text in prose)


def tags_held(content: Content, pc: Character) -> frozenset[Tag]:
    """Words that a user typed have no tags, so they do not count."""
    return frozenset(tag for entry in _entries(content, pc) if entry for tag in entry.tags)
