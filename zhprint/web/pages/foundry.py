"""Foundry VTT's files, out and in."""

from pathlib import Path
from typing import Any

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.core.seeds import fresh_seed
from zhprint.operations import foundry
from zhprint.operations.output import Output
from zhprint.operations.shelf import add_file
from zhprint.web.commands import as_typed, command_line
from zhprint.web.desk import desk, session
from zhprint.web.forms import Field, checked, explained, sent
from zhprint.web.pages import layout, uploads
from zhprint.web.pages.settings import use_pack

pages = Blueprint("foundry", __name__)

_IMPORTED = "from-foundry"
_EXPORTED = "for-foundry"
_KINDS = "party character oneshot npc bestiary encounters intrigues chases market".split()
_SAVE = Field("save", "What to send", "save", unset="", takes=lambda save: save.kind in _KINDS)


def _page(errors: dict[str, str], **values: Any) -> str:
    usual = {"exported": (), "imported": None, "command": ""}
    form, rail = layout.form([_SAVE], sent(), errors), layout.rail("gm", "foundry")
    return render_template("foundry.html", form=form, rail=rail, **usual | values)


@pages.get("/foundry")
def exchange() -> ResponseReturnValue:
    return _page({})


@pages.post("/foundry/export")
def send_out() -> ResponseReturnValue:
    try:
        name = checked([_SAVE], sent())["save"][0]
        out = f"{_EXPORTED}/{Path(name).stem}"
        exported = foundry.export_save(session(), desk().file(name), desk().place(out), force=True)
    except UserError as error:
        return _page({"save": explained(error, (), {}, desk().folder).popitem()[1]})
    words = ["export", as_typed(name), "--to", "foundry"]
    files = [(one, desk().name_of(one.path)) for one in exported]
    return _page({}, exported=files, command=command_line(words, Output(), out))


@pages.post("/foundry/import")
def bring_in() -> ResponseReturnValue:
    """The creatures' pack is put to use, and the characters' save goes on the shelf."""
    output = Output(desk().place(_IMPORTED), formats=("json",))
    try:
        with desk().writing, uploads.received("actors") as paths:
            imported = foundry.import_actors(session(), paths, output, seed=fresh_seed())
            if imported.pack:
                use_pack(imported.pack)
    except UserError as error:
        return _page(explained(error, (), {}, desk().folder))
    saved = ""
    if imported.published:
        made = imported.published.paths[0]
        saved = desk().name_of(add_file(desk().folder, made.name, made.read_bytes()))
        made.unlink()
    words = ["import", *(path.name for path in paths)]
    command = command_line(words, Output(), _IMPORTED)
    return _page({}, imported=imported, saved=saved, command=command)
