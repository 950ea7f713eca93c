"""Who did it, and how is it proved? Time is scarce, and no clue is enough alone."""

from collections.abc import Iterator

from zhprint.zweihander.adventure.slots import slots_in
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content

_LEAST_POINTERS = 4
_LEAST_LEFT_TO_DO = 3


def faults(content: Content, facts: Facts) -> Iterator[str]:
    assert facts.mystery
    suspects, culprit = set(facts.mystery.suspects), facts.mystery.culprit
    for key in sorted({culprit, *suspects} - facts.people.keys()):
        yield f'The suspect "{key}" is not among the people.'
    if facts.mystery.wrong.keys() != suspects - {culprit} or culprit not in suspects:
        yield "The culprit must be a suspect, and `wrong` must name each of the others."
    pointers = {key: clue for key, clue in facts.clues.items() if clue.fits}
    for key, clue in pointers.items():
        if len({*clue.fits}) < 2 or not {*clue.fits} < suspects:
            yield f'The clue "{key}" must fit at least two of the suspects, but not all.'
        if clue.misleads == (culprit in clue.fits):
            yield f'The clue "{key}" must either fit the culprit or be marked `misleads`.'
    true = [clue for clue in pointers.values() if not clue.misleads]
    if len(true) < _LEAST_POINTERS or len(true) == len(pointers):
        yield f"It needs {_LEAST_POINTERS} clues that fit the culprit, and one that misleads."
    for innocent in sorted(suspects - {culprit}):
        if sum(innocent not in clue.fits for clue in true) < 2:
            yield f'Fewer than two true clues rule out "{innocent}".'
    for key in sorted(suspects & facts.people.keys()):
        if f"{{{key}.full}}" not in facts.opening + _first_words(facts):
            yield f"The opening, or the first place, must introduce {{{key}.full}}."
    yield from _too_soon(facts)


def _too_soon(facts: Facts) -> Iterator[str]:
    assert facts.mystery
    left = {key: set(facts.mystery.suspects) for key in facts.places}
    for at, find in facts.finds():
        for key in filter(None, (find.clue, find.handout and facts.handouts[find.handout].clue)):
            if facts.clues[key].fits and not facts.clues[key].misleads:
                left[at] &= set(facts.clues[key].fits)
    for key, suspects in left.items():
        if len(suspects) == 1:
            yield f'The true clues at "{key}" are enough to name the culprit, in one visit.'
    culprit = facts.people.get(facts.mystery.culprit)
    if culprit and not culprit.with_proof.needs:
        yield "The culprit's `with_proof` must say what word it `needs`, or any clue would do."
    linked = [text for text in facts.mystery.early if any(s[0] == "@" for s in slots_in(text))]
    if len(linked) < _LEAST_LEFT_TO_DO:
        yield f"`early` needs {_LEAST_LEFT_TO_DO} things still to do, each with a link to its page."


def _first_words(facts: Facts) -> str:
    there = (person for person in facts.people.values() if person.at == facts.start)
    return "".join(one.model_dump_json() for one in (facts.places[facts.start], *there))
