"""The forms for the horror game and for Skirmishes."""

from zhprint.files.saves import Save
from zhprint.operations import horror, skirmish
from zhprint.operations.session import Session
from zhprint.web.forms import Asked, Field
from zhprint.web.tools.tool import Tool, names_in

_PLAYERS = Field("players", "Players", "number", unset="", default="4")
_SHEETS = ("1x1", "2x1", "2x2", "3x2", "3x3", "4x3", "4x4", "6x6")


def _investigators(session: Session, asked: Asked) -> Save:
    return horror.party(
        session,
        asked.seed,
        asked.needed_number("size"),
        specials=asked.several("special"),
        gathering=asked.text("gathering"),
        exclude=asked.exclude,
    )


def _night(session: Session, asked: Asked) -> Save:
    return horror.journal(
        session,
        asked.seed,
        character=asked.save("character"),
        who=asked.number("who"),
        plot=asked.text("plot"),
        exclude=asked.exclude,
    )


def _skirmishes(session: Session, asked: Asked) -> Save:
    return skirmish.table(
        session,
        asked.seed,
        asked.needed_number("players"),
        count=asked.number("count"),
        challenge=asked.number("challenge"),
        genres=asked.several("genre"),
        exclude=asked.exclude,
    )


def _battle_map(session: Session, asked: Asked) -> Save:
    grid, cell = asked.needed_text("grid"), asked.needed_text("cell")
    across, down = skirmish.read_sheets(asked.needed_text("sheets"))
    return skirmish.battle_map(session, asked.seed, grid, cell, across, down)


TOOLS = (
    Tool(
        "horror-party",
        "other",
        "Investigators",
        "For the d20 horror game: people with a reason to be there, and a roster for the GM.",
        "horror party",
        _investigators,
        (
            Field("size", "How many", "number", unset="", default="4"),
            Field("gathering", "Gathering", "choice", names_in("gatherings")),
            Field("special", "Someone has", "several", names_in("special stats"), folded=True),
        ),
    ),
    Tool(
        "horror-journal",
        "other",
        "A night alone",
        "A horror gamebook that needs only a d20 and a pencil.",
        "horror journal",
        _night,
        (
            Field("plot", "Plot", "choice", names_in("horror plots"), unset="Surprise me"),
            Field(
                "character",
                "From the party",
                "save",
                unset="Someone new",
                takes=lambda save: save.kind in ("horror party", "horror journal"),
            ),
            Field("who", "Which of them", "number", unset="Their number"),
        ),
    ),
    Tool(
        "horror-cards",
        "other",
        "Horror cards",
        "The Signs of Insanity and the injuries, at poker size.",
        "horror cards",
        lambda s, a: horror.cards(s, a.seed, a.exclude),
    ),
    Tool(
        "horror-cheatsheet",
        "other",
        "Horror rules",
        "The whole game on one page, with its odds and an example.",
        "horror cheatsheet",
        lambda s, a: horror.cheat_sheet(s, a.seed, a.exclude),
    ),
    Tool(
        "skirmish-table",
        "other",
        "Skirmishes",
        "Quick fights for any genre, each ready to read aloud and run.",
        "skirmish table",
        _skirmishes,
        (
            _PLAYERS,
            Field("count", "How many", "number", unset="12"),
            Field("challenge", "Challenge", "number", unset="Each scene's own", hint="1 to 5."),
            Field("genre", "Only these genres", "several", names_in("genres")),
        ),
    ),
    Tool(
        "skirmish-cheatsheet",
        "other",
        "Skirmish rules",
        "The Skirmish on one page, and when to run an Engagement instead.",
        "skirmish cheatsheet",
        lambda s, a: skirmish.cheat_sheet(s, a.seed, a.exclude),
    ),
    Tool(
        "skirmish-tracker",
        "other",
        "Skirmish tracker",
        "A Challenge tracker, an Engagement's turn order, and a mat of range bands.",
        "skirmish tracker",
        lambda s, a: skirmish.tracker(s, a.seed, a.needed_number("players")),
        (_PLAYERS,),
    ),
    Tool(
        "skirmish-map",
        "other",
        "An empty grid",
        "A battle map at true size, with tokens and area templates to cut out.",
        "skirmish map",
        _battle_map,
        (
            Field("grid", "Grid", "choice", ("square", "hex"), unset="", default="square"),
            Field("cell", "Each cell", "choice", ("1in", "2cm"), unset="", default="1in"),
            Field("sheets", "Sheets of paper", "choice", _SHEETS, unset="", default="2x2"),
        ),
    ),
)
