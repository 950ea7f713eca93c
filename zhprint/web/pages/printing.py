"""Making a save's PDF, setting up what that needs, and the options that are remembered."""

from urllib.parse import urlsplit

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from zhprint.operations import doctor
from zhprint.operations.printing import print_beside
from zhprint.operations.shelf import shelved
from zhprint.web.desk import desk, session
from zhprint.web.jobs import Job
from zhprint.web.pages import layout
from zhprint.web.titles import title_of

pages = Blueprint("printing", __name__)

SETTING_UP = "set up PDFs"
_FLAGS = ("ink_saver", "large_print", "accessible", "booklet", "true_size")


def back() -> str:
    """The page of ours that the form was on."""
    address = urlsplit(request.form.get("back", "/"))
    path = "/" + address.path.lstrip("/\\")
    return f"{path}?{address.query}" if address.query else path


@pages.post("/print/<path:name>")
def make_pdf(name: str) -> ResponseReturnValue:
    path = desk().file(name)
    save = shelved(desk().folder, path)
    job = Job(f"Printing {title_of(save)}", back(), f"print {name} {layout.look_of(name)}")
    desk().jobs.start(job, session(), print_beside, (path, layout.output_for(save)))
    return redirect(back(), 303)


@pages.post("/set-up")
def set_up() -> ResponseReturnValue:
    job = Job(
        "Setting up PDFs", "/settings", SETTING_UP, doing="Fetching about 50 MB", retires=True
    )
    desk().jobs.start(job, session(), doctor.fix)
    return redirect(job.page, 303)


@pages.post("/preferences")
def prefer() -> ResponseReturnValue:
    """Of the boxes, only those that the form showed."""
    if (paper := request.form.get("paper")) not in ("a4", "letter"):
        abort(400, "The paper is a4 or letter.")
    shown = [flag for flag in _FLAGS if flag in request.form.getlist("shown")]
    desk().notebook.prefer(paper=paper, **{flag: flag in request.form for flag in shown})
    return redirect(back(), 303)
