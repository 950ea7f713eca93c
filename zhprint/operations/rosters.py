"""A sign-up sheet, read but not yet printed."""

from collections.abc import Sequence
from pathlib import Path

from zhprint.convention.event_file import read_event
from zhprint.convention.event_folder import EventFolder
from zhprint.convention.model import Event
from zhprint.convention.roster.columns import FIELDS, NO_COLUMN
from zhprint.convention.roster.reader import read_roster, roster_options
from zhprint.convention.roster.report import Reading
from zhprint.files import spreadsheet
from zhprint.operations.event_record import last_run
from zhprint.operations.session import Session, operation

ROSTER_FIELDS = tuple(FIELDS)
"""What a heading can be taken for."""
NO_HEADING = NO_COLUMN
MOST_MEGABYTES = spreadsheet.MOST_MEGABYTES


@operation
def read_sign_ups(
    session: Session,
    roster: Path,
    *,
    columns: Sequence[str] = (),
    encoding: str | None = None,
    seats: int | None = None,
    tables: int | None = None,
    event_file: Path | None = None,
    folder: Path | None = None,
) -> Reading:
    """How `batch` would read the roster. It makes no characters and writes nothing.

    Each of `columns` is as `player=Who`. An event in `folder` lends what it remembers. A fault in
    the roster is not raised: it is the reading's `problem`, beside the headings that were found.
    """
    asked = roster_options(columns, encoding, seats, tables)
    before = last_run(session, EventFolder(folder)) if folder else None
    event = before.event if before else Event()
    if event_file:
        event = read_event(session.zweihander, event_file)
    return read_roster(session.zweihander, roster, asked, event, before)
