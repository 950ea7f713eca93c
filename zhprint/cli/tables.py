"""`encounters`, `intrigues` and `chases`."""

from typing import TYPE_CHECKING, Annotated, cast

import typer

from zhprint.cli import console
from zhprint.cli.aids import PartyOption, party_members
from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check
from zhprint.core.catalog import match_name, name_key

if TYPE_CHECKING:
    from zhprint.zweihander.content.play import Terrain

CountOption = Annotated[
    int | None, typer.Option(help="How many rows. Default: 12, or as many as the filters allow.")
]
TerrainOption = Annotated[
    str | None, typer.Option(help="road, town, forest, marsh, river, mountain or underground.")
]


def _terrain(typed: str | None) -> "Terrain | None":
    from zhprint.zweihander.content.play import TERRAINS

    return None if typed is None else cast("Terrain", match_name("terrain", typed, TERRAINS))


@with_options
def encounters(
    printing: Printing,
    party: PartyOption = None,
    terrain: TerrainOption = None,
    danger: Annotated[
        str | None, typer.Option(help="easy, fair, hard or deadly. Default: a mix.")
    ] = None,
    foe: Annotated[str | None, typer.Option(help="See `zhprint list foes`.")] = None,
    count: CountOption = None,
) -> None:
    """Pre-roll a table of fights, each measured by playing it against the party.

    Example: zhprint encounters --party output/party-gallows.json --terrain marsh --danger fair
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.core.parallel import workers
    from zhprint.core.rows import USUAL_ROWS
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.tables.encounters import encounter_table

    content, members, where = active_content(), party_members(party), _terrain(terrain)
    if danger is not None:
        danger = match_name("danger", danger, content.rules.danger_bands)
    if foe is not None:
        by_plural = {name_key(one.plural): one.name for one in content.foes}
        foe = by_plural.get(name_key(foe)) or content.foes[foe].name
    check(printing)
    bar = console.progress("Playing fights", count or USUAL_ROWS, printing.quiet, slow=True)
    with bar as advance, workers() as mapper:
        table, shortfall = encounter_table(
            printing.chosen_seed,
            members,
            terrain=where,
            danger=danger,
            foe=foe,
            count=count,
            excluded=frozenset(printing.excluded),
            mapper=mapper,
            advance=advance,
        )
    if shortfall:
        printing.warn(shortfall)
    publish_save(printing, "encounters", table)


@with_options
def intrigues(printing: Printing, party: PartyOption = None, count: CountOption = None) -> None:
    """Pre-roll a table of people to talk round, and the ties between them.

    Example: zhprint intrigues --party output/party-gallows.json --count 6
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.tables.intrigues import intrigue_table

    members, excluded = party_members(party), frozenset(printing.excluded)
    check(printing)
    table = intrigue_table(
        active_content(), printing.chosen_seed, members, count=count, excluded=excluded
    )
    publish_save(printing, "intrigues", table)


@with_options
def chases(
    printing: Printing,
    party: PartyOption = None,
    terrain: TerrainOption = None,
    count: CountOption = None,
) -> None:
    """Pre-roll a table of chases, with the other side's dice and the chance of escape.

    Example: zhprint chases --terrain town
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.core.rows import USUAL_ROWS
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.tables.chases import chase_table

    members, where, excluded = party_members(party), _terrain(terrain), frozenset(printing.excluded)
    check(printing)
    with console.progress(
        "Running chases", count or USUAL_ROWS, printing.quiet, slow=True
    ) as advance:
        table = chase_table(
            active_content(),
            printing.chosen_seed,
            members,
            terrain=where,
            count=count,
            excluded=excluded,
            advance=advance,
        )
    publish_save(printing, "chases", table)
