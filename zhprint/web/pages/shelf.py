"""Everything in the output folder, and any one save."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.core.catalog import name_key
from zhprint.operations import shelf as saves
from zhprint.operations.saves import open_save
from zhprint.operations.shelf import Shelved
from zhprint.web.desk import desk, heard, session
from zhprint.web.pages import layout, sequels, uploads
from zhprint.web.titles import SECTIONS, kind_of
from zhprint.web.tools import TOOLS

pages = Blueprint("shelf", __name__)

_MOST_SHOWN = 200


def _matches(save: Shelved, wanted: str) -> bool:
    words = " ".join((save.name, save.title, save.people, kind_of(save).name))
    return all(name_key(word) in name_key(words) for word in wanted.split())


@pages.get("/shelf")
def everything() -> ResponseReturnValue:
    wanted = request.args.get("find", "")
    found = [save for save in saves.shelf(desk().folder) if _matches(save, wanted)]
    shown = found[:_MOST_SHOWN]
    away = saves.shelf(desk().folder / saves.PUT_AWAY)
    groups = {
        title: [(s, kind_of(s).name) for s in shown if not s.fault and kind_of(s).section == key]
        for key, (title, _) in SECTIONS.items()
    }
    return render_template(
        "shelf.html",
        groups={title: group for title, group in groups.items() if group},
        faulty=[save for save in shown if save.fault],
        unshown=len(found) - len(shown),
        wanted=wanted,
        away=[save for save in away if _matches(save, wanted)][:_MOST_SHOWN],
        just_put_away=next((save for save in away if save.name == request.args.get("away")), None),
        folder=desk().folder,
    )


@pages.post("/shelf")
def bring() -> ResponseReturnValue:
    """A save from somewhere else, such as a player's own."""
    with uploads.received("save") as (path, *_):
        open_save(session(), path)
        kept = saves.add_file(desk().folder, f"{path.stem}.json", path.read_bytes())
    return redirect(url_for("shelf.one", name=desk().name_of(kept)), 303)


@pages.get("/shelf/<path:name>")
def one(name: str) -> ResponseReturnValue:
    save = saves.shelved(desk().folder, desk().file(name))
    if save.kind in ("party", "character"):
        return redirect(url_for("characters.show", name=name))
    if save.kind == "play" and not save.is_finished:
        return redirect(url_for("solo.show", name=name))
    if save.kind == "batch" and "/" in name:
        return redirect(url_for("convention.show", event=name.partition("/")[0]))
    return result_page(name, {})


def result_page(name: str, errors: dict[str, str]) -> str:
    save = saves.shelved(desk().folder, desk().file(name))
    opened, result = open_save(session(), desk().file(name)), layout.result(name)
    tool = TOOLS.get(result.record.tool)
    typed = {field: values for field, values in result.record.typed.items() if field != "seed"}
    return render_template(
        "result.html",
        result=result,
        opened=opened,
        aside=(aside := sequels.taken_aside(name)),
        way_on=aside and sequels.way_on(aside),
        errors=errors,
        kind=kind_of(save).name,
        notes=dict.fromkeys([*result.record.notes, *heard()]),
        tool=tool,
        form=tool and layout.form(tool.fields, typed, {}),
        rail=layout.rail(kind_of(save).section, tool.key if tool else ""),
    )


@pages.post("/put-away/<path:name>")
def put_away(name: str) -> ResponseReturnValue:
    with desk().writing:
        saves.put_away(desk().file(name))
    return redirect(url_for("shelf.everything", away=name), 303)


@pages.post("/bring-back/<name>")
def bring_back(name: str) -> ResponseReturnValue:
    with desk().writing:
        saves.bring_back(desk().file(f"{saves.PUT_AWAY}/{name}"))
    return redirect(url_for("shelf.everything"), 303)
