"""Where each clue, word and handout can be had."""

from collections.abc import Callable, Iterable

from zhprint.zweihander.content.adventures.parts import Find
from zhprint.zweihander.content.adventures.plot import Facts


def _sources(
    facts: Facts, keys: Iterable[str], gives: Callable[[Find], Iterable[str | None]]
) -> dict[str, list[str]]:
    """The key of each place, or scene, whose page has it."""
    found: dict[str, dict[str, None]] = {key: {} for key in keys}
    for page, _, find in facts.finds_by_page():
        for key in gives(find):
            if key:
                found[key][page] = None
    return {key: list(pages) for key, pages in found.items()}


def clue_places(facts: Facts) -> dict[str, list[str]]:
    def gives(find: Find) -> list[str | None]:
        return [find.clue, find.handout and facts.handouts[find.handout].clue]

    return _sources(facts, facts.clues, gives)


def word_places(facts: Facts) -> dict[str, list[str]]:
    return _sources(facts, facts.words, lambda find: [find.gains])


def handout_places(facts: Facts) -> dict[str, list[str]]:
    return _sources(facts, facts.handouts, lambda find: [find.handout])
