"""One member of a party, with their sheet beside them."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.operations import advancing, facts, previews
from zhprint.operations.company import advancing_in, company_of
from zhprint.operations.listing import list_of
from zhprint.operations.saves import open_save
from zhprint.operations.shelf import rewrite, shelf
from zhprint.web.character_fields import ATTRIBUTES, TABS
from zhprint.web.desk import desk, heard, session
from zhprint.web.forms import WHOLE_FORM, Mistake, plainly
from zhprint.web.guards import framed
from zhprint.web.pages import layout, sequels
from zhprint.web.pages.editing import Edit
from zhprint.zweihander.character.party import Party

pages = Blueprint("characters", __name__)

_NEIGHBOURS = 12
_HURTS = ("injuries", "disorders")


def _party(name: str) -> Party:
    return company_of(open_save(session(), desk().file(name)))


def _place(party: Party, number: int | None = None) -> int:
    number = number or request.args.get("who", 1, type=int)
    return max(0, min(number, len(party.characters)) - 1)


def _career(party: Party, place: int) -> dict[str, Any]:
    member, offers = party.characters[place], dict[str, list[Any]]()
    for offer in advancing.on_offer(session(), advancing_in(party), place):
        offers.setdefault(offer.kind, []).append(offer)
    entering = request.args.get("enter", "")
    if entering not in (offer.name for offer in offers.get("profession", ())):
        entering = ""
    return {
        "standing": advancing.standing(session(), member),
        "offers": offers,
        "bought": facts.bought(session(), member),
        "entering": entering,
        "entry_choices": entering and advancing.entry_choices(session(), member, entering),
        "hurts": {kind: [row[0] for row in list_of(session(), kind).rows] for kind in _HURTS},
    }


def _page(
    name: str,
    number: int | None = None,
    told: Sequence[str] = (),
    moved: Sequence[str] = (),
    errors: dict[str, str] | None = None,
) -> str:
    party, tab = _party(name), request.args.get("tab", "who")
    if tab not in TABS:
        abort(404)
    place, result = _place(party, number), layout.result(name)
    member, first = party.characters[place], max(0, place - _NEIGHBOURS + 1)
    nearby = list(enumerate(party.characters, 1))[first : place + _NEIGHBOURS]
    values: dict[str, Any] = {
        "result": result,
        "way_on": sequels.way_on(name),
        "party": party,
        "member": member,
        "number": place + 1,
        "members": [(n, one, previews.arms(session(), one)) for n, one in nearby],
        "tab": tab,
        "tabs": TABS,
        "attributes": ATTRIBUTES,
        "facts": facts.facts_of(session(), member),
        "kept": result.record.kept.get(member.id, ()),
        "told": [*told, *dict.fromkeys(heard())],
        "moved": moved,
        "errors": errors or {},
        "typed": request.form if errors else {},
        "can_undo": bool(desk().earlier(desk().file(name))),
        "loners": [s for s in shelf(desk().folder) if s.kind == "character" and s.size == 1],
    }
    if tab == "career":
        values |= _career(party, place)
    if tab == "gear":
        values |= {"gear": facts.belongings(session(), member), "wares": facts.wares(session())}
    return render_template("character.html", **values)


@pages.get("/characters/<path:name>")
def show(name: str) -> ResponseReturnValue:
    return _page(name)


@pages.post("/characters/<path:name>")
def change(name: str) -> ResponseReturnValue:
    path, version = desk().file(name), request.form.get("version", "")
    try:
        if request.form.get("do") == "undo":
            desk().undo(path, version)
            return _page(name, told=["Undone."])
        with desk().changing(path, version):
            save = open_save(session(), path)
            edit = Edit(name, save, _place(company_of(save)))
            edit.apply()
            if edit.save != save:
                rewrite(session(), path, edit.save)
    except UserError as error:
        field = error.field if isinstance(error, Mistake) else WHOLE_FORM
        return _page(name, errors={field: plainly(str(error), desk().folder)})
    return _page(name, edit.place + 1, edit.told, edit.moved)


@pages.get("/sheet/<path:name>")
def sheet(name: str) -> Response:
    party, style = _party(name), desk().notebook.preferences.style
    member = party.characters[_place(party)]
    return framed(previews.one_sheet(session(), party, member, style), scripted=False)
