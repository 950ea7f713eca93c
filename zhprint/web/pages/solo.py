"""Playing a solo book, and going on from one."""

from pathlib import Path

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from zhprint.core.errors import UserError
from zhprint.gamebook.replay import Note
from zhprint.operations import books, playing, previews
from zhprint.operations.books import HeroWish
from zhprint.operations.output import Output
from zhprint.operations.plots import PlotWish
from zhprint.operations.saved_characters import characters_in
from zhprint.operations.saves import open_save
from zhprint.operations.shelf import version_of
from zhprint.operations.turns import Turn, likelihoods, story_so_far, take_turn
from zhprint.web.desk import Stale, desk, session
from zhprint.web.forms import plainly
from zhprint.web.guards import framed
from zhprint.web.pages import layout, making, sequels
from zhprint.web.pages.shelf import result_page
from zhprint.web.tools import TOOLS
from zhprint.zweihander.character.party import Options, Party

pages = Blueprint("solo", __name__)


def _page(name: str, turn: Turn, error: str = "") -> str:
    return render_template(
        "play.html",
        name=name,
        turn=turn,
        error=error,
        version=version_of(desk().file(name)),
        likelihoods=likelihoods(session()),
        command=layout.result(name).command,
    )


@pages.get("/play/<path:name>")
def show(name: str) -> ResponseReturnValue:
    with desk().writing:
        turn = take_turn(session(), desk().file(name), oracle=request.args.get("oracle"))
    return _page(name, turn)


@pages.post("/play/<path:name>")
def answer(name: str) -> ResponseReturnValue:
    path, given = desk().file(name), request.form.get("answer")
    note = Note(request.form.get("note", "").strip())
    with desk().writing:
        try:
            if version_of(path) != request.form.get("version"):
                raise Stale
            # What was written goes in the diary, whichever button was pressed.
            turn = take_turn(session(), path, note if note.text else None)
            return _page(name, turn if given is None else take_turn(session(), path, given))
        except UserError as error:
            return _page(name, take_turn(session(), path), str(error))


@pages.get("/story/<path:name>")
def story(name: str) -> ResponseReturnValue:
    turn = story_so_far(session(), desk().file(name))
    return render_template("story.html", name=name, turn=turn)


@pages.get("/beside/<path:name>")
def beside(name: str) -> Response:
    book, style = open_save(session(), desk().file(name)), desk().notebook.preferences.style
    return framed(previews.beside_a_game(session(), book, style), scripted=False)


@pages.post("/begin/<path:name>")
def begin(name: str) -> ResponseReturnValue:
    """A book that was made for paper, played here instead."""
    output, path = Output(desk().folder), desk().file(name)
    game = playing.open_game(session(), "", Options(), output, path, HeroWish(), PlotWish())
    return redirect(url_for("solo.show", name=desk().name_of(game.path)), 303)


def _survivor(path: Path, ending: str | None) -> Party:
    """The hero as they came out."""
    party = characters_in(books.finished_book(session(), path, ending), path)
    if (hero := party.characters[0]).slain:
        raise UserError(f"{hero.name} died, and has nothing to spend. The next book is an heir's.")
    return party


@pages.post("/after/<path:name>")
def go_on(name: str) -> ResponseReturnValue:
    """To the next book, the chronicle, or the hero's chart, which then leads on to the next."""
    path, ending = desk().file(name), request.form.get("ending", "").strip() or None
    onward, to = {"after": [name], "ending": [ending] if ending else []}, request.form.get("to")
    try:
        if to in ("journal", "play", "chronicle"):
            books.finished_book(session(), path, ending)  # so that a slip is told on this page
            typed = onward | {"book": [name]} | {"exclude": layout.untouched(())["exclude"]}
            return redirect(making.begin(TOOLS[to], typed, f"/make/{to}/").page, 303)
        hero = _survivor(path, ending)
    except UserError as error:
        message = plainly(str(error), desk().folder, TOOLS["journal"].fields)
        return result_page(name, {"ending": message})
    return sequels.take_aside(hero, name, ending)
