"""`npc`, `bestiary`, `cards` and `market`."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli.options import Booklet, Printing, with_options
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


@with_options
def bestiary(
    printing: Printing,
    foes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[FOE]...", help="See `zhprint list foes`. Default: all."),
    ] = None,
    booklet: Booklet = False,
) -> None:
    """Print foes' stat blocks as a booklet, indexed by name, danger, kind and terrain.

    Example: zhprint bestiary Wolf Deserter
    """
    from zhprint.operations import workbench

    output = printing.output(booklet)
    save = workbench.bestiary(
        printing.session, printing.chosen_seed, foes=foes or (), exclude=printing.excluded
    )
    publish(printing, save, output)


@with_options
def cards(
    printing: Printing,
    save: Annotated[Path, typer.Argument(help="The .json file of a party or a character.")],
    who: Annotated[
        list[str] | None, typer.Option(help="Only this member, by number or name. Repeatable.")
    ] = None,
    injuries: Annotated[
        bool, typer.Option("--injuries", help="Add a card for every Injury, to hand out.")
    ] = False,
) -> None:
    """Print characters' spells, abilities and Injuries as poker cards, with their own numbers.

    Example: zhprint cards output/party-gallows.json --injuries
    """
    from zhprint.operations import workbench

    output = printing.output()
    deck = workbench.cards(
        printing.session,
        save,
        seed=printing.typed_seed,
        who=who or (),
        every_injury=injuries,
        exclude=printing.excluded,
    )
    publish(printing, deck, output)


@with_options
def market(
    printing: Printing,
    size: Annotated[str, typer.Option(help="hamlet, town or city.")] = "town",
    name: Annotated[str | None, typer.Option(help="What the place is called.")] = None,
) -> None:
    """Stock a settlement's shops and inn, with keepers, local prices, rumours and loot.

    Example: zhprint market --size hamlet
    """
    from zhprint.operations import workbench

    output = printing.output()
    save = workbench.market(
        printing.session, printing.chosen_seed, size=size, name=name, exclude=printing.excluded
    )
    publish(printing, save, output)
