"""`fight`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli.options import PartyOption, Printing, with_options
from zhprint.cli.results import publish

if TYPE_CHECKING:
    from zhprint.operations.fights import Answer


@with_options
def fight(
    printing: Printing,
    foes: Annotated[
        list[str],
        typer.Argument(
            metavar="FOE...",
            help='Such as "3 wolves" or "a pair of hardened Deserters". Or a save of NPCs or '
            "characters: FILE.json for all of them, and FILE.json:NAME for one.",
        ),
    ],
    party: PartyOption = None,
    surprise: Annotated[
        str | None, typer.Option(metavar="SIDE", help="Who has it: party, foes or none.")
    ] = None,
    distance: Annotated[
        int | None,
        typer.Option(metavar="YARDS", help="Between the sides, where 1 is engaged. Default: 12."),
    ] = None,
    terrain: Annotated[
        str | None,
        typer.Option(
            help="For the map: road, town, forest, marsh, river, mountain, underground, field, "
            "yard or hall."
        ),
    ] = None,
    true_size: Annotated[
        bool, typer.Option("--true-size", help="Also print the ground for miniatures, and tokens.")
    ] = False,
) -> None:
    """Ask how any fight would go, and print a page to run it from.

    Example: zhprint fight "3 wolves" Deserter --party output/party-gallows.json
    """
    from zhprint.operations import fights

    def tell(answer: "Answer") -> None:
        printing.say("\n".join([*answer.lines, ""]))
        sys.stdout.flush()

    output = printing.output(true_size=true_size)
    save = fights.fight(
        printing.session,
        printing.chosen_seed,
        foes,
        party=party,
        distance=distance,
        surprise=surprise,
        terrain=terrain,
        exclude=printing.excluded,
        answered=tell,
    )
    publish(printing, save, output, "fight")
