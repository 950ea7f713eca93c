"""`cheatsheet` and `tracker`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check
from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError

if TYPE_CHECKING:
    from zhprint.zweihander.character import Character

PartyOption = Annotated[
    Path | None, typer.Option("--party", metavar="SAVE", help="The .json file of a party.")
]

_OTHER_NAMES = {"magic": "magick", "test": "tests", "skills": "tests", "chases": "chase"}


def party_members(path: Path | None) -> "tuple[Character, ...]":
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.saving import load_party

    return load_party(active_content(), path).characters if path else ()


def _named(kind: str, typed: list[str] | None, known: tuple[str, ...]) -> list[str]:
    words = [word.strip().lower() for item in typed or () for word in item.split(",")]
    return list(dict.fromkeys(match_name(kind, _OTHER_NAMES.get(w, w), known) for w in words))


@with_options
def cheatsheet(
    printing: Printing,
    procedures: Annotated[
        list[str] | None,
        typer.Argument(
            help="Any of tests, combat, magick, chase, intrigue, creation. Default: all."
        ),
    ] = None,
    tables: Annotated[
        bool, typer.Option("--tables", help="Add the long tables, to roll by hand.")
    ] = False,
    screen: Annotated[
        bool, typer.Option("--screen", help="Four landscape panels for a GM's screen.")
    ] = False,
    players: Annotated[bool, typer.Option("--players", help="A one-page player aid.")] = False,
    party: PartyOption = None,
) -> None:
    """Print the rules, a procedure to a page.

    Example: zhprint cheatsheet combat magick --tables
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.zweihander.aids import CheatSheets
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.examples import PROCEDURES, worked_examples

    named = _named("procedure", procedures, PROCEDURES)
    sheets = named or ([] if screen or players else list(PROCEDURES))
    members, seed = party_members(party), printing.chosen_seed
    check(printing)
    save = {
        "kind": "cheatsheet",
        "seed": seed,
        "characters": members,
        "procedures": sheets,
        "screen": screen,
        "players": players,
        "tables": (named or PROCEDURES) if tables else (),
        "exclude": printing.excluded,
        "examples": worked_examples(
            active_content(), seed, Options(exclude=printing.excluded), sheets
        ),
    }
    publish_save(printing, "cheatsheet", CheatSheets.model_validate(save))


@with_options
def tracker(
    printing: Printing,
    scenes: Annotated[list[str] | None, typer.Argument(help="combat, chase or intrigue.")] = None,
    party: PartyOption = None,
) -> None:
    """Print a sheet to run a scene on: blank, or filled in from a party.

    Example: zhprint tracker combat --party output/party-gallows.json
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.zweihander.aids import Tracked, Trackers

    named = _named("tracker", scenes, get_args(Tracked))
    if not named:
        raise UserError(f"Say which tracker: {', '.join(get_args(Tracked))}.")
    save = {"kind": "tracker", "trackers": named, "characters": party_members(party)}
    check(printing)
    publish_save(
        printing, "tracker", Trackers.model_validate(save | {"seed": printing.chosen_seed})
    )
