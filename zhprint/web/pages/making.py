"""A tool's form, its progress, and what it made."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.core.seeds import fresh_seed
from zhprint.operations.listing import list_of
from zhprint.operations.output import Output
from zhprint.operations.printing import publish
from zhprint.operations.session import Session
from zhprint.operations.shelf import shelf, version_of
from zhprint.web.desk import desk, session
from zhprint.web.forms import Asked, Mistake, checked, explained, sent
from zhprint.web.jobs import Job
from zhprint.web.notebook import Record, Typed
from zhprint.web.pages import layout
from zhprint.web.tools import TOOLS
from zhprint.web.tools.fight import FIGHT
from zhprint.web.tools.tool import Tool

pages = Blueprint("making", __name__)

_AS_BEFORE = {
    "players": "As before",
    "tier": "As before",
    "party": "Those who lived",
    "character": "The last book's",
}
"""What leaving these empty means, in a sequel."""
_AS_THEY_ARE = {"players": "As many as they are", "tier": "Their own"}


def _make(session: Session, key: str, asked: Asked) -> Path:
    tool = TOOLS[key]
    output = Output(asked.folder, formats=("json",))
    return publish(session, tool.make(session, asked), output, tool.file_name).paths[0]


def _tool(key: str) -> Tool:
    return TOOLS[key] if key in TOOLS and TOOLS[key] is not FIGHT else abort(404)


def read_form(tool: Tool, typed: Typed) -> Asked:
    typed = checked(tool.fields, {"seed": [fresh_seed()]} | typed)
    for field in tool.fields:
        if field.kind == "save":
            if not all(desk().place(name).is_file() for name in typed.get(field.name, ())):
                raise Mistake(field.name, "That is no longer on the shelf.")
    return Asked(typed, desk().folder)


def begin(tool: Tool, typed: Typed, watched_at: str) -> Job:
    """The job's id goes on the end of `watched_at`."""
    asked, at = read_form(tool, typed), desk()
    at.notebook.prefer(exclude=asked.exclude)

    def remember(job: Job) -> None:
        name = at.name_of(job.result)
        made = {"tool": tool.key, "typed": asked.typed, "version": version_of(job.result)}
        at.notebook.keep(name, Record.model_validate(made | {"notes": job.notes}))

    job = Job(tool.title, "", f"{tool.key} {sorted(typed.items())}", typed)
    job.page = watched_at + job.id
    return at.jobs.start(job, session(), _make, (tool.key, asked), remember)


def tool_page(tool: Tool, typed: Typed, errors: dict[str, str], **more: Any) -> str:
    shows_plots = any(field.name == "shape" for field in tool.fields)
    saves = shelf(desk().folder)
    last = next((save for save in saves if [save.name] == typed.get("after")), None)
    unset = _AS_BEFORE if last else {}
    if tool.section in ("oneshot", "solo") and (typed.get("party") or typed.get("character")):
        unset = unset | _AS_THEY_ARE
    fields = [replace(field, unset=unset.get(field.name, field.unset)) for field in tool.fields]
    values = {
        "tool": tool,
        "last": last,
        "under_way": [s for s in saves if s.kind == tool.key == "play" and not s.is_finished],
        "form": layout.form(fields, typed, errors),
        "rail": layout.rail(tool.section, tool.key),
        "plots": list_of(session(), "plots").rows if shows_plots else (),
        "job": None,
        "result": None,
    }
    return render_template("tool.html", **values | more)


@pages.get("/", defaults={"key": "oneshot"})
@pages.get("/make/<key>")
def choose(key: str) -> ResponseReturnValue:
    tool = _tool(key)
    return tool_page(tool, layout.untouched(tool.fields) | sent(), {})


@pages.post("/make/<key>")
def make(key: str) -> ResponseReturnValue:
    tool, typed = _tool(key), sent()
    if "this_plot" in request.form:
        typed = typed | {"plot": typed["this_plot"], "shape": []}
    try:
        return redirect(begin(tool, typed, f"/make/{key}/").page, 303)
    except UserError as error:
        return tool_page(tool, typed, explained(error, tool.fields, typed, desk().folder))


@pages.get("/make/<key>/<job_id>")
def watch(key: str, job_id: str) -> ResponseReturnValue:
    tool, job = _tool(key), desk().jobs.get(job_id)
    if job is None:
        return redirect(url_for("shelf.everything"))
    if job.state == "done":
        return redirect(url_for("shelf.one", name=desk().name_of(job.result)))
    errors = {}
    if job.state == "failed":
        errors = explained(job.error, tool.fields, job.typed, desk().folder)
    return tool_page(tool, job.typed, errors, job=job)
