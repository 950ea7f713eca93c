"""An event's settings, read and written for a front end that has no event file to edit."""

import base64
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

import yaml
from pydantic import ValidationError

from zhprint.convention.event_file import embedded_logo, read_event
from zhprint.convention.event_folder import EventFolder
from zhprint.convention.manifest import Manifest
from zhprint.convention.model import PIECES, Event, Seat, table_title
from zhprint.core.validation import faults
from zhprint.operations.event_record import last_run
from zhprint.operations.session import Session, operation
from zhprint.operations.shelf import overwrite

EVENT_FILE = "settings.yaml"
PACKET = PIECES
_LOGO = "settings-logo.png"


@operation
def last_printed(session: Session, folder: Path) -> Manifest | None:
    return last_run(session, EventFolder(folder))


@operation
def settings_in(session: Session, folder: Path) -> Event:
    return read_event(session.zweihander, folder / EVENT_FILE)


@operation
def write_settings(
    session: Session,
    folder: Path,
    event: Event,
    changes: Mapping[str, object],
    logo: Path | None = None,
) -> None:
    """As an event file in its folder. A change to nothing puts that setting back as usual."""
    try:
        event = Event.model_validate(event.model_dump(mode="json") | dict(changes))
    except ValidationError as error:
        raise faults(error, "") from None
    data = event.model_dump(mode="json", exclude_defaults=True, exclude={"logo"})
    if picture := embedded_logo(logo) if logo else event.picture:
        overwrite(folder / _LOGO, base64.b64decode(picture.partition(",")[2]))
        data["logo"] = _LOGO
    overwrite(folder / EVENT_FILE, yaml.safe_dump(data, allow_unicode=True).encode())


def tables_of(manifest: Manifest) -> list[tuple[str, list[Seat]]]:
    """Each one's title and seats, in the order in which they are printed."""
    by_table = groupby(manifest.seats, key=lambda seat: seat.where)
    return [(table_title(*where), list(seats)) for where, seats in by_table]
