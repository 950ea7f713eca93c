"""Choosing careers that are legal, and that make a life."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement.requirements import calling, can_follow, why_not_after
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Profession
from zhprint.zweihander.creation.draft import narrowed

Careers = tuple[str, ...]

_LUCK = 4.0
"""How far the dice can lift one next step over another."""


def is_allowed(content: Content, profession: Profession, excluded: frozenset[Tag]) -> bool:
    entries = (profession, *content.professional_abilities(profession))
    return not excluded or all(entry.suits(excluded) for entry in entries)


def _leads_to(content: Content, name: str) -> Sequence[str]:
    career = content.careers.get(name)
    return career.leads_to if career else ()


def _fit(content: Content, careers: Careers, profession: Profession) -> float:
    """How natural a next step it is."""
    latest = content.all_professions[careers[-1]]
    fit = 0.3 * len({*latest.skills} & {*profession.skills})
    if profession.name in _leads_to(content, latest.name):
        fit += 4
    elif profession.name in _leads_to(content, careers[0]):
        fit += 2
    if isinstance(profession, Expert):
        fit += 1
    held, offered = calling(content, careers), calling(content, (profession.name,))
    if offered.tradition or (offered.mastery and held.tradition):
        fit += 3  # a caster wants greater spells more than anything
    return fit


@lru_cache(maxsize=4096)
def next_steps(
    content: Content, careers: Careers, excluded: frozenset[Tag] = frozenset()
) -> Sequence[tuple[Profession, float]]:
    """Every profession that can follow, the most natural first, with how natural it is."""
    open_to = (p for p in can_follow(content, careers) if is_allowed(content, p, excluded))
    return sorted(((p, _fit(content, careers, p)) for p in open_to), key=lambda step: -step[1])


def choose_next(
    content: Content,
    careers: Careers,
    excluded: frozenset[Tag],
    dice: Dice,
    needs: Callable[[Profession], bool] = lambda profession: True,
    wishes: Sequence[Callable[[Profession], bool]] = (),
) -> Profession | None:
    """One that meets `needs`, and as many of the wishes as can be met."""
    steps = next_steps(content, careers, excluded)
    liked = sorted(steps, key=lambda step: -step[1] - _LUCK * dice.fraction())
    options = [profession for profession, _ in liked if needs(profession)]
    return narrowed(options, wishes)[0] if options else None


def _routes(content: Content, careers: Careers, length: int, last: str) -> Iterator[Careers]:
    """Legal ways on from these careers that are `length` long and end in `last`."""
    if len(careers) == length - 1:
        if not why_not_after(content, careers, content.all_professions[last]):
            yield (*careers, last)
        return
    for profession in can_follow(content, careers):
        yield from _routes(content, (*careers, profession.name), length, last)


@lru_cache(maxsize=4096)
def reaches(
    content: Content, careers: Careers, length: int, last: str, excluded: frozenset[Tag]
) -> bool:
    professions = content.all_professions
    return any(
        all(is_allowed(content, professions[name], excluded) for name in route)
        for route in _routes(content, careers, length, last)
    )


def first_careers(
    content: Content, length: int, last: str, excluded: frozenset[Tag]
) -> tuple[list[str], list[str]]:
    """The professions from which `last` can be reached, and those of them that lead there well."""
    able = [p for p in content.professions.names if reaches(content, (p,), length, last, excluded)]

    def leads_there(name: str) -> bool:
        onward = _leads_to(content, name)
        if length == 2:
            return last in onward
        return any(
            last in _leads_to(content, step)
            and not why_not_after(content, (name,), content.all_professions[step])
            and reaches(content, (name, step), length, last, excluded)
            for step in onward
        )

    return able, [name for name in able if leads_there(name)]


def check_careers(content: Content, careers: Careers, excluded: frozenset[Tag]) -> None:
    for place, name in enumerate(careers):
        profession = content.all_professions[name]
        if not is_allowed(content, profession, excluded):
            raise UserError(f"{name} is among the content that you excluded.")
        if not place and isinstance(profession, Expert):
            raise UserError(
                f"{name} is an expert profession, so it cannot be a first career. To end there, "
                f'use --profession "{name}".'
            )
        if place and (why := why_not_after(content, careers[:place], profession)):
            raise UserError(f"{name} cannot follow {' and '.join(careers[:place])}: {why}.")


def plan_careers(
    content: Content,
    begun: Careers,
    length: int,
    last: str,
    excluded: frozenset[Tag],
    dice: Dice,
    wishes: Sequence[Callable[[Profession], bool]] = (),
) -> Careers:
    """`begun`, carried on to that length. It ends in `last`, if that is given."""
    careers = begun
    while len(careers) < length:
        if last and len(careers) == length - 1:
            check_careers(content, (*careers, last), excluded)
            return (*careers, last)

        def on_the_way(profession: Profession, so_far: Careers = careers) -> bool:
            return not last or reaches(content, (*so_far, profession.name), length, last, excluded)

        signposted = [lambda p: last in _leads_to(content, p.name)] if last else []
        step = choose_next(
            content, careers, excluded, dice.at(len(careers)), on_the_way, [*wishes, *signposted]
        )
        if step is None:
            goal = f"to {last}" if last else "anywhere"
            raise UserError(f"No career leads from {careers[-1]} {goal}.")
        careers = (*careers, step.name)
    return careers
