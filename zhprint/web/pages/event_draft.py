"""What the organiser has asked for on the page, kept until a command changes the event."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from flask import request

from zhprint.convention.model import Event
from zhprint.convention.roster.report import Reading
from zhprint.operations import event_settings, rosters
from zhprint.operations.choices import SHAPES
from zhprint.operations.events import EventOrder
from zhprint.operations.shelf import MANIFEST, add_file, version_of
from zhprint.render.document import Style
from zhprint.web.commands import as_typed
from zhprint.web.desk import desk, session
from zhprint.web.forms import EXCLUDE, Asked, Field, checked
from zhprint.web.notebook import Record, Typed
from zhprint.web.pages import uploads
from zhprint.web.tools.tool import TIER, folded, names_in

_CODE_PAGES = ("utf-8", "cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman")
_SIGN_UPS = "sign-ups"

READING = (
    Field("seats", "Seats a table", "number", unset="As the sheet says"),
    Field("tables", "Tables", "number", unset="As the sheet says", hint="For those with no table."),
    Field("encoding", "Code page", "choice", _CODE_PAGES, "Whatever it seems", folded=True),
)
SETTINGS = (
    Field("title", "Title", unset=""),
    Field("slot_length", "A slot lasts", unset="Three or four hours", hint="Such as 2h or 3:30."),
    Field("spares", "Spares", "number", unset="None", hint="Extra characters at each table."),
    folded(TIER),
    Field("shape", "Shape", "choice", SHAPES, folded=True),
    Field("plot", "Plot", "choice", names_in("plots"), folded=True),
    folded(Field("shared_adventure", "A slot's tables play one adventure", "flag", default="on")),
    Field("shared_party", "Every table has the same characters", "flag", folded=True),
    Field("linked_adventures", "Players keep a character from slot to slot", "flag", folded=True),
    Field("packet", "What is printed", "several", event_settings.PACKET, unset="", folded=True),
    EXCLUDE,
)
FIELDS = (*READING, *SETTINGS)


def _as_typed(value: object) -> list[str]:
    if isinstance(value, tuple):
        return list(value)
    return [str(value)] if value else []


def _settings_typed(event: Event) -> Typed:
    typed = {field.name: _as_typed(getattr(event, field.name)) for field in SETTINGS}
    if event.slot_length:
        typed["slot_length"] = [f"{event.slot_length // 60}:{event.slot_length % 60:02}"]
    return typed


class Draft:
    def __init__(self, event: str) -> None:
        self.name, self.folder = event, desk().place(event)
        self._desk = desk()
        record = self._desk.notebook.record(self._page)
        self.is_current = record.version == self._manifest_version
        self.typed = record.typed if self.is_current else {}

    @property
    def _page(self) -> str:
        return f"{self.name}/"

    @property
    def _manifest_version(self) -> str:
        return version_of(self.folder / MANIFEST) if (self.folder / MANIFEST).exists() else ""

    @property
    def version(self) -> str:
        files = (self.folder / name for name in (MANIFEST, event_settings.EVENT_FILE))
        state = [sorted(self.typed.items()), *(version_of(f) for f in files if f.exists())]
        return hashlib.sha256(repr(state).encode()).hexdigest()[:16]

    def keep(self) -> None:
        record = Record(typed=self.typed, version=self._manifest_version)
        self._desk.notebook.keep(self._page, record)

    def _file(self, name: str) -> Path | None:
        return self.folder / self.typed[name][0] if name in self.typed else None

    @property
    def roster(self) -> Path | None:
        return self._file("roster")

    def settings(self) -> Event:
        if self._file("event"):
            return event_settings.settings_in(session(), self.folder)
        printed = event_settings.last_printed(session(), self.folder)
        return printed.event if printed else Event()

    def form(self) -> Typed:
        return self.typed | _settings_typed(self.settings())

    def order(self) -> EventOrder:
        asked, preferences = Asked(self.typed, self.folder), desk().notebook.preferences
        is_new = not self._manifest_version
        # The event remembers its own paper. The page's is for a new one, or when it is changed.
        style = self.typed.get("style") or (is_new and style_words(preferences.style))
        return EventOrder(
            roster=self.roster,
            columns=asked.several("column"),
            encoding=asked.text("encoding"),
            event_file=self._file("event"),
            tables=asked.number("tables"),
            seats=asked.number("seats"),
            forget_exclusions=self._file("event") is not None,
            paper=style[0] if style else None,
            ink_saver="ink_saver" in style if style else None,
            large_print="large_print" in style if style else None,
        )

    def reading(self) -> Reading | None:
        order = self.order()
        if order.roster is None:
            return None
        return rosters.read_sign_ups(
            session(),
            order.roster,
            columns=order.columns,
            encoding=order.encoding,
            seats=order.seats,
            tables=order.tables,
            event_file=order.event_file,
            folder=self.folder,
        )

    def words(self) -> list[str]:
        """Of the command."""
        words = ["batch"]
        words += [as_typed(f"{self.name}/{name}") for name in self.typed.get("roster", ())]
        for name in self.typed.get("event", ()):
            words += ["--event", as_typed(f"{self.name}/{name}")]
        for field in (*READING, Field("column", "")):
            words += field.words(self.typed.get(field.name, ()))
        return words

    def take_roster(self) -> None:
        with uploads.received("roster") as (path, *_):
            kept = add_file(self.folder / _SIGN_UPS, path.name, path.read_bytes())
        self.typed["roster"] = [kept.relative_to(self.folder).as_posix()]
        # A column that has gone cannot be pointed at, so there would be no way to let go of it.
        if "column" in self.typed and (reading := self.reading()) and reading.headings:
            headings = {rosters.NO_HEADING, *(heading.text for heading in reading.headings)}
            columns = self.typed["column"]
            self.typed["column"] = [one for one in columns if one.partition("=")[2] in headings]

    def take_settings(self, typed: Typed, logo: Path | None = None) -> None:
        event, typed = self.settings(), checked(SETTINGS, typed)
        now, changes = _settings_typed(event), dict[str, object]()
        for field in SETTINGS:
            values = typed.get(field.name, [])
            if field.kind == "flag":
                if bool(values) != bool(now[field.name]):
                    changes[field.name] = bool(values)
            elif values != now[field.name]:
                changes[field.name] = values if field.kind == "several" else "".join(values)
        if changes or logo:
            event_settings.write_settings(session(), self.folder, event, changes, logo)
            self.typed["event"] = [event_settings.EVENT_FILE]

    def take_columns(self, headings: Sequence[str], fields: Sequence[str]) -> None:
        """Only a field whose headings were changed is spelt out."""
        reading, pointed = self.reading(), dict[str, list[str]]()
        before = reading.columns if reading else {}
        for heading, field in zip(headings, fields, strict=False):
            pointed.setdefault(field, []).append(heading)
        columns = self.typed.get("column", [])
        for field in rosters.ROSTER_FIELDS:
            if pointed.get(field, []) != before.get(field, []):
                columns = [one for one in columns if not one.startswith(f"{field}=")]
                columns += [f"{field}={one}" for one in pointed.get(field, [rosters.NO_HEADING])]
        if columns:
            self.typed["column"] = columns

    def take_form(self, typed: Typed) -> None:
        if self.roster:
            self.take_columns(request.form.getlist("heading"), request.form.getlist("field"))
        others = {k: v for k, v in self.typed.items() if k not in (f.name for f in READING)}
        self.typed = others | checked(READING, typed)
        if request.files.get("roster"):
            self.take_roster()
        if request.files.get("logo"):
            with uploads.received("logo") as (logo, *_):
                self.take_settings(typed, logo)
        else:
            self.take_settings(typed)


def style_words(style: Style) -> list[str]:
    flags = {"ink_saver": style.ink_saver, "large_print": style.large_print}
    return [style.paper, *(flag for flag, on in flags.items() if on)]
