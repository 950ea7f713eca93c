"""`npc`, `bestiary`, `cards` and `market`."""

from typing import Annotated

import typer

from zhprint.cli.options import Printing, with_options
from zhprint.cli.results import publish


@with_options
def npc(
    printing: Printing,
    count: Annotated[int, typer.Option(help="How many people.")] = 1,
    size: Annotated[
        str, typer.Option(help="line (a passer-by), block, or villain (half a page).")
    ] = "block",
    profession: Annotated[str | None, typer.Option(help="See `zhprint list professions`.")] = None,
    ancestry: Annotated[str | None, typer.Option(help="Such as Dwarf, or nonhuman.")] = None,
    tier: Annotated[str | None, typer.Option(help="basic, intermediate or advanced.")] = None,
    social_class: Annotated[
        str | None, typer.Option("--class", help="Lowborn, Burgher or Aristocrat.")
    ] = None,
    sex: Annotated[str | None, typer.Option(help="Male or female.")] = None,
    name: Annotated[str | None, typer.Option(help="For one person.")] = None,
    tied: Annotated[bool, typer.Option("--tied", help="Tie them to one another.")] = False,
) -> None:
    """Make named people, each with a stat block, a want, a secret and something that they know.

    Example: zhprint npc --count 4 --tied
    """
    from zhprint.operations import workbench

    output = printing.output()
    save = workbench.npcs(
        printing.session,
        printing.chosen_seed,
        count=count,
        size=size,
        profession=profession,
        ancestry=ancestry,
        tier=tier,
        social_class=social_class,
        sex=sex,
        name=name,
        tied=tied,
        exclude=printing.excluded,
    )
    publish(printing, save, output)
