"""`render`: any save, printed again."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.characters import name_members, read_settings
from zhprint.cli.options import Booklet, Printing, TrueSize, typed_paper, with_options
from zhprint.cli.results import show


@with_options
def render(
    context: typer.Context,
    printing: Printing,
    save: Annotated[Path, typer.Argument(help="A .json file that zhprint wrote.")],
    reroll: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD", help="Roll this field again (`zhprint list fields`)."),
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="FIELD=VALUE", help="Change this field.")
    ] = None,
    who: Annotated[
        list[str] | None,
        typer.Option(help="Change only this character, by name or number. Default: everyone."),
    ] = None,
    own: Annotated[
        bool, typer.Option("--own", help="The advances or spells that you set are the whole list.")
    ] = False,
    true_size: TrueSize = False,
    booklet: Booklet = False,
) -> None:
    """Print a save again, with any edits that you made to it.

    Example: zhprint render output/party-gallows.json --reroll dooming --who 2
    """
    from zhprint.operations import reprinting, revising, saves
    from zhprint.zweihander.character.party import Party

    output = printing.output(booklet, true_size)
    revision = revising.Revision(
        reroll=reroll or (),
        wishes=read_settings(settings or (), own),
        who=who or (),
        seed=printing.typed_seed,
        exclude=printing.excluded,
    )
    opened = saves.open_save(printing.session, save)
    opened, moved = revising.revise_save(printing.session, opened, revision)
    if moved and not printing.quiet:
        console.tell("\n".join(moved))
        if moved != [revising.NOTHING_CHANGED]:
            console.tell("To change more, start from the new save.")
    if isinstance(opened, Party):
        name_members(printing, opened)
    paper = typed_paper(context, output)
    show(printing, reprinting.print_again(printing.session, opened, output, paper))
