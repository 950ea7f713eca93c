"""Choosing packs, and setting up PDFs."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.operations.packs import new_pack, pack_warnings
from zhprint.operations.session import load_packs
from zhprint.operations.shelf import safe_name
from zhprint.web.desk import desk
from zhprint.web.pages.printing import SETTING_UP
from zhprint.web.wording import without_commands

pages = Blueprint("settings", __name__)


def use_pack(folder: Path) -> None:
    """Last, so that it wins."""
    packs = [*(one for one in desk().notebook.preferences.packs if one != folder), folder]
    load_packs(packs)
    desk().notebook.prefer(packs=packs)


def _page(errors: dict[str, str]) -> str:
    chosen = desk().notebook.preferences.packs
    at_hand = sorted(about.parent for about in desk().folder.glob("[!.]*/pack.yaml"))
    warnings = []
    try:
        warnings = pack_warnings(load_packs(chosen))
    except UserError as error:
        errors = errors | {"chosen": without_commands(str(error))}
    return render_template(
        "settings.html",
        at_hand=[folder for folder in at_hand if folder not in chosen],
        errors=errors,
        warnings=warnings,
        setting_up=desk().jobs.latest(SETTING_UP),
    )


@pages.get("/settings")
def show() -> ResponseReturnValue:
    return _page({})


@pages.post("/settings")
def change() -> ResponseReturnValue:
    field = next((name for name in ("drop", "new") if name in request.form), "folder")
    # Windows' "Copy as path" adds quotation marks.
    typed = request.form.get(field, "").strip().strip("\"'")
    try:
        if not typed:
            raise UserError("This is needed.")
        if field == "drop":
            chosen = desk().notebook.preferences.packs
            desk().notebook.prefer(packs=[pack for pack in chosen if str(pack) != typed])
        elif field == "new":
            new_pack(desk().place(safe_name(typed)))
            return redirect(url_for("settings.show", begun=safe_name(typed)), 303)
        else:
            use_pack(Path(typed).expanduser().resolve())
    except UserError as error:
        return _page({field: without_commands(str(error))})
    return redirect(url_for("settings.show"), 303)
