"""`batch`: a convention's packets."""

from pathlib import Path
from typing import Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Printing, typed_paper, with_options
from zhprint.cli.results import show
from zhprint.core.errors import UserError


def _switch(name: str, on: bool, off: bool) -> bool | None:
    if on and off:
        raise UserError(f"--{name} and --no-{name} are both given. Keep one.")
    return on if on or off else None


@with_options
def batch(
    context: typer.Context,
    printing: Printing,
    roster: Annotated[
        Path | None, typer.Argument(help="A sign-up sheet: CSV, TSV or xlsx.")
    ] = None,
    event: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The event's title, logo and packets, as YAML."),
    ] = None,
    tables: Annotated[
        int | None,
        typer.Option(
            help="How many tables: in each slot, for players with none, or with no roster."
        ),
    ] = None,
    seats: Annotated[
        int | None,
        typer.Option(help="The most players to deal to a table. With no roster, the default is 5."),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FIELD=HEADER", help="Read a field from this column. Repeat it to join columns."
        ),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The roster's code page, such as cp1250.")
    ] = None,
    table: Annotated[str | None, typer.Option(help="Reprint this table.")] = None,
    seat: Annotated[
        str | None, typer.Option(help="Reprint this seat, by number or player.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the plan, and write nothing.")
    ] = False,
    no_ink_saver: Annotated[
        bool, typer.Option("--no-ink-saver", help="Turn off an earlier run's --ink-saver.")
    ] = False,
    no_large_print: Annotated[
        bool, typer.Option("--no-large-print", help="Turn off an earlier run's --large-print.")
    ] = False,
    no_exclude: Annotated[
        bool,
        typer.Option("--no-exclude", help="Forget earlier runs' --exclude and --family-friendly."),
    ] = False,
    restore: Annotated[
        bool, typer.Option("--restore", help="Replace a damaged manifest with the last good one.")
    ] = False,
) -> None:
    """Turn a sign-up sheet into a packet for each table. Run it again after any change.

    Example: zhprint batch samples/roster.csv --event samples/event.yaml --out moot
    """
    from zhprint.operations import events

    output = printing.output()
    order = events.EventOrder(
        seed=printing.typed_seed,
        roster=roster,
        columns=column or (),
        encoding=encoding,
        event_file=event,
        tables=tables,
        seats=seats,
        exclude=printing.excluded,
        reprint_table=table,
        reprint_seat=seat,
        paper=typed_paper(context, output),
        ink_saver=_switch("ink-saver", printing.ink_saver, no_ink_saver),
        large_print=_switch("large-print", printing.large_print, no_large_print),
        forget_exclusions=no_exclude,
        restore=restore,
    )
    plan = events.plan_event(printing.session, order, output)
    if not dry_run:
        show(printing, events.print_event(printing.session, plan, output))
        return
    rows = [
        (p.title, len(p.seats) or "", p.seats[0].gm if p.seats else "", plan.state.sheets([p]))
        for p in plan.packets
    ]
    console.table("", ("Packet", "Seats", "GM", "Sheets"), rows)
    console.say(plan.to_print)
