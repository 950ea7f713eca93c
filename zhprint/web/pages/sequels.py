"""Between two adventures: the characters in a save of their own, which leads on to the next."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.operations import kits
from zhprint.operations.output import Output
from zhprint.operations.printing import publish
from zhprint.operations.shelf import shelved
from zhprint.web.desk import desk, session
from zhprint.zweihander.character.party import Party

pages = Blueprint("sequels", __name__)


def take_aside(party: Party, after: str, ending: str | None) -> ResponseReturnValue:
    """To their charts. The new save and the adventure's each remember the other."""
    notebook, output = desk().notebook, Output(desk().folder, formats=("json",))
    name = desk().name_of(publish(session(), party, output, "after").paths[0])
    onward = {"after": [after], "ending": [ending] if ending else []}
    notebook.keep(name, notebook.record(name).model_copy(update={"onward": onward}))
    notebook.keep(after, notebook.record(after).model_copy(update={"aside": name}))
    return redirect(url_for("characters.show", name=name, tab="career"), 303)


def taken_aside(after: str) -> str:
    """The save in which this adventure's characters are being changed, if it is on the shelf."""
    name = desk().notebook.record(after).aside
    is_theirs = name and desk().notebook.record(name).onward.get("after") == [after]
    return name if is_theirs and desk().place(name).is_file() else ""


def way_on(name: str) -> tuple[str, str] | None:
    """For a save that was taken aside: what comes next, and the address of its form."""
    onward = desk().notebook.record(name).onward
    if not onward or not (last := desk().place(onward["after"][0])).is_file():
        return None
    kind = shelved(desk().folder, last).kind
    what, field = ("evening", "party") if kind == "oneshot" else ("book", "character")
    asked = {"after": onward["after"], "ending": onward.get("ending"), field: name}
    return what, url_for("making.choose", key=kind, **asked)  # type: ignore[arg-type]


@pages.post("/after-evening/<path:name>")
def after_evening(name: str) -> ResponseReturnValue:
    ending = request.form.get("ending") or None
    if request.form.get("to") == "charts":
        return take_aside(kits.party_after(session(), desk().file(name), ending), name, ending)
    return redirect(url_for("making.choose", key="oneshot", after=name, ending=ending), 303)
