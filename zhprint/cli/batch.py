"""`batch`: a convention's packets."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check, finish
from zhprint.core.catalog import name_key
from zhprint.core.errors import MachineError, UserError, quoted, require_between, unknown
from zhprint.core.text import counted, listed
from zhprint.core.writing import file_stem

if TYPE_CHECKING:
    from zhprint.convention.desk import Desk
    from zhprint.convention.handouts import Packet

_USUAL_SEATS = 5
_MOST_NAMED = 10


def _reprint(desk: "Desk", table: str | None, seat: str | None) -> "list[Packet]":
    from zhprint.convention.roster import table_id

    tables = desk.packets[1:]
    if table is not None:
        tables = [
            p
            for p in tables
            if name_key(p.title) == name_key(table) or p.seats[0].table == table_id(table)
        ]
        if not tables:
            raise unknown("table", table, desk.table_titles())
    titles = {packet.title for packet in tables}
    if seat is None:
        return desk.only(lambda packet, placed: packet.title in titles)
    seats = [one for packet in tables for one in packet.seats]
    found = [s for s in seats if name_key(seat) in (str(s.seat), name_key(s.player or ""))]
    if not found:
        raise unknown("seat", seat, (one.player or str(one.seat) for one in seats))
    if len({one.where for one in found}) > 1:
        raise UserError(f"Seat {quoted(seat)} is at more than one table. Add --table.")
    return desk.only(lambda packet, placed: any(placed.seat is one for one in found))


def _count(desk: "Desk", what: str, packets: "Sequence[Packet]") -> str:
    sheets = desk.sheets(packets)
    exact = all(
        placed.handout.key in desk.press.stock for packet in packets for placed in packet.placed
    )
    about = "" if exact else "about "
    return f"{what}: {about}{2 * sheets:,} pages, on {counted(sheets, 'sheet')} of paper"


def run_desk(
    desk: "Desk", printing: Printing, reprint: "Sequence[Packet]" = (), name: str = ""
) -> None:
    """Print what is missing, write what has changed, and say so."""
    from zhprint.convention.desk import MANIFEST
    from zhprint.render.pango import load_weasyprint

    endings, no_pdf = [ending for ending in printing.formats if ending != "json"], None
    documents = {name: reprint} if reprint else desk.documents()
    needed = [
        placed.handout
        for packets in documents.values()
        for packet in packets
        for placed in packet.placed
    ]
    missing = desk.press.missing(needed, "pdf" in endings) if endings else []
    try:
        if missing and "pdf" in endings:
            load_weasyprint()
    except MachineError as error:
        endings, no_pdf = [ending for ending in endings if ending != "pdf"], error
    names = [f"{stem}.{ending}" for stem in documents for ending in endings] + [
        "seats.csv",
        MANIFEST,
    ]
    tagged = desk.for_each_person(
        (reprint or desk.packets) if printing.accessible and "pdf" in endings else ()
    )
    desk.claim([*names, *(path.name for path in tagged)], printing.force)
    with console.progress(
        "Printing", len(missing), printing.quiet or not missing, slow=True
    ) as advance:
        for warning in desk.press.print(missing, "pdf" in endings, advance):
            printing.warn(warning)
    paths = [
        path for stem, packets in documents.items() for path in desk.write(stem, packets, endings)
    ]
    with console.progress(
        "Tagging", len(tagged), printing.quiet or not tagged, slow=True
    ) as advance:
        desk.press.write_tagged(tagged, advance)
    paths += tagged
    if reprint:
        counts = [_count(desk, "Reprinted", reprint)]
    else:
        counts = [_count(desk, "The whole event", desk.packets)]
        counts += [_count(desk, "New since the last run", desk.changed)] * bool(desk.before)
    # A reprint records the seats, but leaves any other changes to be printed by the next run.
    paths += desk.close(names, printed=bool(endings) and not reprint and not no_pdf)
    if not printing.quiet:
        console.say("\n".join(counts))
    finish(printing, desk.seed, paths, no_pdf)


@with_options
def batch(
    printing: Printing,
    roster: Annotated[
        Path | None, typer.Argument(help="A CSV, TSV or xlsx file with table and player columns.")
    ] = None,
    event: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The event's title, logo and packets, as YAML."),
    ] = None,
    tables: Annotated[int | None, typer.Option(help="Without a roster: how many tables.")] = None,
    seats: Annotated[
        int | None, typer.Option(help="Without a roster: seats at each. Default: 5.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN=HEADER", help="Read a column from another header."),
    ] = None,
    table: Annotated[str | None, typer.Option(help="Reprint this table.")] = None,
    seat: Annotated[
        str | None, typer.Option(help="Reprint this seat, by number or player.")
    ] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show the plan, and write nothing.")
    ] = False,
) -> None:
    """Turn a sign-up sheet into a packet for each table. Run it again after any change.

    Example: zhprint batch samples/roster.csv --event samples/event.yaml --out moot
    """
    from zhprint.convention.desk import Desk, last_run, stored_seed
    from zhprint.convention.event_file import read_event
    from zhprint.convention.model import MOST_SEATS, Event, SignUp
    from zhprint.convention.roster import mapped_columns, read_roster
    from zhprint.convention.seating import with_spares
    from zhprint.core.tags import TAGS
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.party import MOST_IN_A_PARTY

    content, folder = active_content(), printing.out.expanduser()
    if roster and (tables, seats) != (None, None):
        raise UserError(
            "--tables and --seats are for an event with no roster. Give one or the other."
        )
    check(printing)
    before = last_run(content, folder)
    seed = stored_seed(folder, before) or printing.chosen_seed
    if printing.seed is not None and printing.chosen_seed != seed:
        if not printing.force:
            raise UserError(
                f"{folder} holds an event with the seed {quoted(seed)}. "
                "Leave out --seed to update it, or add --force to start again."
            )
        seed, before = (
            printing.chosen_seed,
            before and before.model_copy(update={"seats": (), "handouts": ()}),
        )
    settings = read_event(content, event) if event else before.event if before else Event()
    exclude = tuple(tag for tag in TAGS if tag in (*settings.exclude, *printing.excluded))
    settings = settings.model_copy(update={"exclude": exclude})
    if roster:
        sign_ups = with_spares(
            read_roster(
                content,
                roster,
                mapped_columns(column or ()),
                Options(exclude=exclude),
                (lambda text: None) if printing.quiet else console.say,
            ),
            settings.spares,
        )
    elif tables is not None:
        each = require_between(
            "--seats", _USUAL_SEATS if seats is None else seats, 1, MOST_IN_A_PARTY
        )
        require_between("The number of seats", tables * each, 1, MOST_SEATS)
        sign_ups = with_spares(
            [SignUp(table=n + 1, player=None) for n in range(tables)] * each, settings.spares
        )
    elif before and before.seats:
        sign_ups = [one.sign_up for one in before.seats]
    else:
        raise UserError("Give a roster, or say how many --tables and --seats.")
    desk = Desk(content, folder, seed, settings, printing.style, sign_ups, before)
    if gone := desk.dropped_out:
        names = listed([*gone[:_MOST_NAMED], *["others"] * (len(gone) > _MOST_NAMED)])
        printing.warn(
            f"No longer on the roster: {names}. Put anyone back, and they keep their character."
        )
    reprint = _reprint(desk, table, seat) if (table, seat) != (None, None) else []
    if dry_run:
        rows = [
            (p.title, len(p.seats) or "", p.seats[0].gm if p.seats else "", desk.sheets([p]))
            for p in reprint or desk.packets
        ]
        console.table("", ("Packet", "Seats", "GM", "Sheets"), rows)
        console.say(_count(desk, "To print", reprint or desk.changed))
        return
    run_desk(desk, printing, reprint, file_stem("reprint", f"{table or ''} {seat or ''}".lower()))
