"""A save's pages to look at, files to download, and the fonts."""

from flask import Blueprint, Response, abort, send_file, send_from_directory

from zhprint.operations import previews
from zhprint.operations.saves import open_save
from zhprint.web.desk import desk, session
from zhprint.web.guards import framed

pages = Blueprint("files", __name__)

_DOWNLOADED = (".pdf", ".html", ".json", ".csv", ".zip")


@pages.get("/pages/<path:name>")
def preview(name: str) -> Response:
    save, style = open_save(session(), desk().file(name)), desk().notebook.preferences.style
    return framed(previews.pages(session(), save, style), scripted=True)


@pages.get("/files/<path:name>")
def download(name: str) -> Response:
    path = desk().file(name)
    if path.suffix not in _DOWNLOADED:
        abort(404)
    response = send_file(path, as_attachment=True)
    response.headers["Content-Security-Policy"] = "sandbox"
    return response


@pages.get("/fonts/<name>.woff2")
def font(name: str) -> Response:
    return send_from_directory(previews.FONT_FOLDER, f"{name}.woff2", max_age=86_400)
