"""An event: its sign-up sheet as it was read, its seating, and its printing."""

from dataclasses import replace
from pathlib import Path

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.convention.manifest import Manifest
from zhprint.core.errors import UserError
from zhprint.core.text import numbered_names
from zhprint.operations import event_settings, events, rosters
from zhprint.operations.output import Output
from zhprint.operations.session import Session
from zhprint.operations.shelf import MANIFEST, safe_name, shelf
from zhprint.render.document import Style
from zhprint.web.commands import command_line
from zhprint.web.desk import Stale, desk, session
from zhprint.web.forms import Field, Mistake, explained, sent
from zhprint.web.jobs import Job
from zhprint.web.notebook import Typed
from zhprint.web.pages import layout
from zhprint.web.pages.event_draft import FIELDS, READING, SETTINGS, Draft, style_words
from zhprint.web.wording import in_event_words

pages = Blueprint("convention", __name__)
pages.add_app_template_filter(in_event_words)


def _print(session: Session, order: events.EventOrder, output: Output) -> events.PrintedEvent:
    return events.print_event(session, events.plan_event(session, order, output), output)


def _title(folder: Path) -> str:
    try:
        return event_settings.settings_in(session(), folder).title
    except UserError:  # its own page says what is wrong
        return ""


def _events() -> list[tuple[str, str]]:
    """Each one's folder and title, even if it has not been printed yet."""
    saves = (save for save in shelf(desk().folder) if save.name.endswith(f"/{MANIFEST}"))
    titles = {save.name.partition("/")[0]: save.title for save in saves}
    begun = sorted(desk().folder.glob(f"[!.]*/{event_settings.EVENT_FILE}"))
    unprinted = (path.parent for path in begun if path.parent.name not in titles)
    return sorted([*titles.items(), *((folder.name, _title(folder)) for folder in unprinted)])


def _first_page(errors: dict[str, str]) -> str:
    return render_template(
        "events.html", events=_events(), errors=errors, most_megabytes=rosters.MOST_MEGABYTES
    )


@pages.get("/convention")
def choose() -> ResponseReturnValue:
    return _first_page({})


@pages.post("/convention")
def begin() -> ResponseReturnValue:
    title = " ".join(request.form.get("title", "").split()) or "Convention"
    stem = safe_name(title.replace(".", " ").replace("/", " ")).lower()
    with desk().writing:
        names = numbered_names(stem)
        draft = Draft(next(name for name in names if not desk().place(name).exists()))
        try:
            draft.take_settings(draft.form() | {"title": [title]})
        except UserError as error:
            return _first_page({"title": str(error)})
        if request.files.get("roster"):
            draft.take_roster()
        draft.keep()
    return redirect(url_for("convention.show", event=draft.name), 303)


def _draft(event: str) -> Draft:
    return Draft(event) if desk().place(event).is_dir() else abort(404)


def _output(draft: Draft) -> Output:
    order = draft.order()
    if order.paper:
        style = Style(order.paper, bool(order.ink_saver), bool(order.large_print))
    elif (manifest := event_settings.last_printed(session(), draft.folder)) and manifest.style:
        style = manifest.style.style
    else:
        style = Style()
    return Output(draft.folder, style=style, accessible="accessible" in draft.typed)


def _reading_fields(manifest: Manifest | None) -> list[Field]:
    """An empty one stands for whatever the event remembers."""
    remembered = dict(manifest.roster.options) if manifest else {}
    return [
        replace(field, unset=f"{remembered[field.name]}, as last time")
        if remembered.get(field.name)
        else field
        for field in READING
    ]


def _page(draft: Draft, errors: dict[str, str], typed: Typed | None = None) -> str:
    job = desk().jobs.latest(f"event {draft.name}")
    reading, settings, output = draft.reading(), draft.form(), _output(draft)
    manifest = event_settings.last_printed(session(), draft.folder)
    typed = typed or settings
    is_printed = manifest is not None and "unprinted" not in draft.typed
    shown = [*reading.summary(), *reading.cautions()] if reading else []
    # What was printed here is old news once a command has changed the event.
    is_news = is_printed and draft.is_current
    return render_template(
        "event.html",
        events=_events(),
        draft=draft,
        title=settings["title"][0],
        reading=reading,
        roster_fields=rosters.ROSTER_FIELDS,
        reading_form=layout.form(
            _reading_fields(manifest), typed, {k: v for k, v in errors.items() if k}
        ),
        settings_form=layout.form(SETTINGS, typed, errors),
        errors=errors,
        manifest=manifest,
        tables=event_settings.tables_of(manifest) if manifest else (),
        is_printed=is_printed,
        news=[line for line in job.notes if line not in shown] if job else [],
        output=output,
        job=job if job and (job.running or job.state == "failed" or is_news) else None,
        command=command_line(draft.words(), output, draft.name),
    )


@pages.get("/convention/<event>")
def show(event: str) -> ResponseReturnValue:
    try:
        return _page(_draft(event), {})
    except events.DamagedManifestError as error:
        job = desk().jobs.latest(f"event {event}")
        fault = str(error).partition("\n")[0]
        return render_template("event_damaged.html", event=event, fault=fault, job=job)


@pages.post("/restore/<event>")
def restore(event: str) -> ResponseReturnValue:
    job = Job("Restoring the event", url_for("convention.show", event=event), f"event {event}")
    order, output = events.EventOrder(restore=True), Output(_draft(event).folder)
    return redirect(desk().jobs.start(job, session(), _print, (order, output)).page, 303)


def _start(draft: Draft, typed: Typed) -> None:
    order = draft.order()
    if "reprint" in typed:
        seat, _, table = typed["reprint"][0].partition(" ")
        order = replace(order, reprint_seat=seat, reprint_table=table)

    def printed(job: Job) -> None:
        if not order.reprint_seat:
            draft.typed.pop("unprinted", None)
        draft.keep()

    job = Job("Printing the event", request.path, f"event {draft.name}")
    desk().jobs.start(job, session(), _print, (order, _output(draft)), printed)


@pages.post("/convention/<event>")
def change(event: str) -> ResponseReturnValue:
    typed = sent()
    with desk().writing:
        draft = _draft(event)
        try:
            if (job := desk().jobs.latest(f"event {event}")) and job.running:
                raise Mistake("", "The event is being printed. Wait for that, or cancel it.")
            if typed.get("version") != [draft.version]:
                return _page(draft, {"": str(Stale())})
            before = draft.version
            draft.take_form(typed)
            style = Style(typed["paper"][0], "ink_saver" in typed, "large_print" in typed)
            if style != _output(draft).style:
                draft.typed["style"] = style_words(style)
            draft.typed.pop("accessible", None)
            draft.typed |= {"accessible": ["on"]} if "accessible" in typed else {}
            draft.reading()
        except UserError as error:
            return _page(_draft(event), explained(error, FIELDS, typed, draft.folder), typed)
        if draft.version != before:
            draft.typed["unprinted"] = ["on"]
        draft.keep()
        if "print" in typed or "reprint" in typed:
            _start(draft, typed)
    return redirect(request.path, 303)
