"""What a pack can get wrong in more than one of the game's files at once."""

from collections.abc import Iterator
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter

from zhprint.core.errors import Fault, Faults
from zhprint.core.located import Located
from zhprint.zweihander.content.library import Content

Found = Iterator[tuple[str, str, str]]
"""A data file, a key in it, and what is wrong there."""


def _never_rolled(content: Content) -> Found:
    for file, rolled, advice in (
        ("professions", content.archetype_of, "Give it an archetype, such as `archetype: Knave`."),
        ("abilities/ancestral_traits", content.ancestry_of, "Add it to an ancestry's traits."),
    ):
        for name, body in content.merged(file).items():
            shown = body.get("name", name)
            if isinstance(name, Located) and shown not in rolled and "archetype" not in body:
                yield file, name, f"No table rolls this. {advice}"


def _circle(content: Content, file: str, field: str, leads_to: dict[str, set[str]]) -> Found:
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as circle:
        names = circle.args[1][::-1]
        typed = [key for key in content.merged(file) if isinstance(key, Located) and key in names]
        yield file, [*typed, *names][0], f"`{field}` goes round in a circle: {' > '.join(names)}."


def _injuries_end(content: Content) -> Found:
    tables = {
        name: {row.roll_on for row in table.each()} for name, table in content.injuries.items()
    }
    return _circle(content, "injuries", "roll_on", tables)


def _stand_ins_end(content: Content) -> Found:
    return _circle(
        content, "trappings", "instead", {one.name: {one.instead} for one in content.trappings}
    )


def _everyone_has_a_name(content: Content) -> Found:
    for name in set(content.ancestries.names) - {culture.ancestry for culture in content.cultures}:
        yield "ancestries", name, "It has no names. Give it a culture in cultures.yaml."


def _every_plot_hooks_everyone(content: Content) -> Found:
    for plot in content.plots if {"plots", "archetypes"} & {*content.touched()} else ():
        for name in set(content.archetypes.names) - set(plot.hooks):
            yield "plots", plot.name, f"It has no hook for the {name} archetype."


def unused(content: Content) -> Iterator[str]:
    """A pack's entries that nothing leads to. That may be meant, so it is no fault."""
    kits = {item.name for a in content.archetypes for option in a.weapon_choice for item in option}
    armed = {name for foe in content.foes for name in foe.weapons}
    met = [*content.encounters, *(e.extras for e in content.encounters if e.extras)]
    for file, used, advice in (
        (
            "abilities/talents",
            {t for p in content.professions for t in p.talents},
            "a profession's `talents`",
        ),
        (
            "abilities/drawbacks",
            {*content.tables.drawback.each()},
            "the `drawback` table in tables.yaml",
        ),
        (
            "ancestries",
            {*content.tables.ancestry.each(), content.rules.default_ancestry},
            "the `ancestry` table in tables.yaml",
        ),
        (
            "weapons",
            kits | armed | {*content.judgement.weapons_for_sale},
            "an archetype's `weapon_choice`",
        ),
        ("foes", {situation.foe for situation in met}, "a situation in encounters.yaml"),
    ):
        for name in content.typed(file):
            if name not in used:
                yield f"{name} is never rolled. To change that, add it to {advice}."


def faults_between_files(content: Content) -> Iterator[Fault]:
    for check in (
        _never_rolled,
        _injuries_end,
        _stand_ins_end,
        _everyone_has_a_name,
        _every_plot_hooks_everyone,
    ):
        with suppress(Faults):  # a file that does not load has faults of its own
            yield from (content.fault(*found) for found in check(content))
