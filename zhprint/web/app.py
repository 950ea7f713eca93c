"""The site: its guards, its parts, and what it says when something is wrong."""

import mimetypes
from typing import Any

from flask import Flask, render_template
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from zhprint.core import text
from zhprint.core.errors import MachineError, UserError
from zhprint.web import guards
from zhprint.web.desk import MOST_UPLOAD_BYTES, MOST_UPLOAD_MEGABYTES, Desk, desk
from zhprint.web.forms import plainly
from zhprint.web.pages import (
    characters,
    convention,
    fights,
    files,
    foundry,
    making,
    printing,
    sequels,
    settings,
    shelf,
    solo,
    watching,
)
from zhprint.web.titles import SECTIONS, title_of, when

_PARTS = (
    characters,
    convention,
    fights,
    files,
    foundry,
    making,
    printing,
    sequels,
    settings,
    shelf,
    solo,
    watching,
)


def _for_every_page() -> dict[str, Any]:
    return {
        "sections": SECTIONS,
        "running": desk().jobs.running(),
        "preferences": desk().notebook.preferences,
        "most_upload_megabytes": MOST_UPLOAD_MEGABYTES,
    }


def _refused(error: HTTPException) -> tuple[str, int]:
    message = error.description
    if isinstance(error, RequestEntityTooLarge):
        message = f"That is too large: the limit is {MOST_UPLOAD_MEGABYTES} MB at a time."
    template = "refused.html" if error.code == 403 else "error.html"
    return render_template(template, message=message), error.code or 500


def _failed(error: UserError | MachineError) -> tuple[str, int]:
    return render_template("error.html", message=plainly(str(error), desk().folder)), 200


def create_app(at: Desk) -> Flask:
    # On Windows these come from the registry, where other programs often spoil them.
    for ending, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }.items():
        mimetypes.add_type(kind, ending)
    app = Flask(__name__)
    app.extensions["desk"] = at
    app.config["MAX_CONTENT_LENGTH"] = MOST_UPLOAD_BYTES
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    for function in (text.counted, text.listed, text.sentence, text.short_name, title_of, when):
        app.add_template_filter(function)
    app.add_template_filter(lambda message: plainly(message, at.folder), "plainly")
    app.before_request(guards.check_request)
    app.after_request(guards.protect)
    app.context_processor(_for_every_page)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(UserError, _failed)
    app.register_error_handler(MachineError, _failed)
    for part in _PARTS:
        app.register_blueprint(part.pages)
    return app
