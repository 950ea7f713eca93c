"""The GM's forms."""

from zhprint.files.saves import Save
from zhprint.operations import aids, choices, maps, tables, workbench
from zhprint.operations.session import Session
from zhprint.web.forms import Asked, Field
from zhprint.web.tools.tool import PARTY, Tool, choices_in, folded, holds_a_party, names_in

_ROWS = Field("count", "How many", "number", unset="12")
_PLACES = Field("places", "Places keyed", "number", hint="4 to 12.")
_TERRAIN = Field("terrain", "Terrain", "choice", names_in("terrains"))


def _encounters(session: Session, asked: Asked) -> Save:
    return tables.encounters(
        session,
        asked.seed,
        party=asked.save("party"),
        terrain=asked.several("terrain"),
        danger=asked.text("danger"),
        foe=asked.several("foe"),
        without=asked.several("without"),
        count=asked.number("count"),
        exclude=asked.exclude,
    )


def _intrigues(session: Session, asked: Asked) -> Save:
    party, count = asked.save("party"), asked.number("count")
    return tables.intrigues(session, asked.seed, party=party, count=count, exclude=asked.exclude)


def _chases(session: Session, asked: Asked) -> Save:
    return tables.chases(
        session,
        asked.seed,
        party=asked.save("party"),
        terrain=asked.text("terrain"),
        count=asked.number("count"),
        exclude=asked.exclude,
    )


def _npcs(session: Session, asked: Asked) -> Save:
    return workbench.npcs(
        session,
        asked.seed,
        count=asked.needed_number("count"),
        size=asked.needed_text("size"),
        profession=asked.text("profession"),
        ancestry=asked.text("ancestry"),
        tier=asked.text("tier"),
        social_class=asked.text("class"),
        sex=asked.text("sex"),
        name=asked.text("name"),
        tied=asked.flag("tied"),
        exclude=asked.exclude,
    )


def _cards(session: Session, asked: Asked) -> Save:
    return workbench.cards(
        session,
        asked.needed_save("save"),
        seed=asked.seed,
        every_injury=asked.flag("injuries"),
        exclude=asked.exclude,
    )


def _town(session: Session, asked: Asked) -> Save:
    return maps.town(
        session,
        asked.seed,
        size=asked.text("size"),
        walled=asked.flag("walled") or None,
        water=asked.text("water"),
        places=asked.number("places"),
    )


def _cheat_sheets(session: Session, asked: Asked) -> Save:
    return aids.cheat_sheets(
        session,
        asked.seed,
        asked.several("procedures"),
        tables=asked.flag("tables"),
        screen=asked.flag("screen"),
        players=asked.flag("players"),
        party=asked.save("party"),
        exclude=asked.exclude,
    )


TOOLS = (
    Tool(
        "encounters",
        "gm",
        "Encounters",
        "A table of fights, each with a want, a ground, a way out and a twist, and each measured "
        "by playing it against the party.",
        "encounters",
        _encounters,
        (
            PARTY,
            Field("danger", "Danger", "choice", ("easy", "fair", "hard", "deadly"), "A mix"),
            _ROWS,
            Field("terrain", "Only in", "several", names_in("terrains")),
            Field("foe", "Only with", "several", names_in("foes"), folded=True),
            Field("without", "Never with", "several", names_in("foes"), folded=True),
        ),
    ),
    Tool(
        "intrigues",
        "gm",
        "Intrigues",
        "A table of people to talk round, and the ties between them.",
        "intrigues",
        _intrigues,
        (PARTY, _ROWS),
    ),
    Tool(
        "chases",
        "gm",
        "Chases",
        "A table of chases, with the other side's dice and the chance of escape.",
        "chases",
        _chases,
        (PARTY, _TERRAIN, _ROWS),
    ),
    Tool(
        "npc",
        "gm",
        "People",
        "Someone with a name, a stat block, a want, a secret and something that they know: a "
        "line for a passer-by, or half a page for a villain.",
        "npc",
        _npcs,
        (
            Field("count", "How many", "number", unset="", default="1"),
            Field("size", "Each gets", "choice", choices.NPC_SIZES, unset="", default="block"),
            Field("profession", "Profession", "choice", choices_in("profession")),
            Field("tier", "Tier", "choice", ("basic", "intermediate", "advanced")),
            Field("tied", "Tie them to one another", "flag"),
            folded(Field("ancestry", "Ancestry", "choice", choices_in("ancestry"))),
            folded(Field("class", "Class", "choice", choices_in("social_class"))),
            folded(Field("sex", "Sex", "choice", choices_in("sex"))),
            folded(Field("name", "Name")),
        ),
    ),
    Tool(
        "bestiary",
        "gm",
        "The bestiary",
        "Foes' stat blocks as a booklet, with an index. With none ticked, all of them.",
        "bestiary",
        lambda s, a: workbench.bestiary(s, a.seed, foes=a.several("foes"), exclude=a.exclude),
        (
            Field(
                "foes", "Only these", "several", names_in("foes"), written="argument", folded=True
            ),
        ),
    ),
    Tool(
        "market",
        "gm",
        "A market",
        "A settlement's shops and inn, with keepers, stock, local prices, rumours and loot.",
        "market",
        lambda s, a: workbench.market(
            s, a.seed, size=a.needed_text("size"), name=a.text("name"), exclude=a.exclude
        ),
        (
            Field("size", "Size", "choice", ("hamlet", "town", "city"), unset="", default="town"),
            Field("name", "Its name"),
        ),
    ),
    Tool(
        "cards",
        "gm",
        "Cards",
        "A party's spells, abilities and Injuries at poker size, each with its owner's numbers.",
        "cards",
        _cards,
        (
            Field("save", "For", "save", unset="", takes=holds_a_party, written="argument"),
            Field("injuries", "With a card for every Injury, to hand out", "flag"),
        ),
    ),
    Tool(
        "town",
        "gm",
        "Map a town",
        "Its streets, its notable places and its trouble, with a copy for the players.",
        "map town",
        _town,
        (
            Field("size", "Size", "choice", choices.TOWN_SIZES),
            Field("water", "Water", "choice", choices.WATERS),
            _PLACES,
            Field("walled", "It must have a wall", "flag"),
        ),
        file_name="map-town",
    ),
    Tool(
        "region",
        "gm",
        "Map a region",
        "Its roads, their lengths, and what is met on each.",
        "map region",
        lambda s, a: maps.region(s, a.seed, land=a.several("land"), places=a.number("places")),
        (_PLACES, Field("land", "It has", "several", choices.LANDS)),
        file_name="map-region",
    ),
    Tool(
        "site",
        "gm",
        "Map a site",
        "A building, a cave or a crypt, with loops, locks and a secret room.",
        "map site",
        lambda s, a: maps.site(s, a.seed, kind=a.text("kind"), rooms=a.number("rooms")),
        (
            Field("kind", "Kind", "choice", choices.SITES),
            Field("rooms", "Rooms", "number", hint="4 to 12."),
        ),
        file_name="map-site",
    ),
    Tool(
        "ground",
        "gm",
        "Map a fight's ground",
        "With a key, and at true size too, with tokens.",
        "map ground",
        lambda s, a: maps.ground(
            s, a.seed, terrain=a.text("terrain"), features=a.number("features")
        ),
        (
            Field("terrain", "Terrain", "choice", choices.GROUNDS),
            Field("features", "Things keyed", "number", hint="4 to 9."),
        ),
        file_name="map-ground",
    ),
    Tool(
        "cheatsheet",
        "gm",
        "Cheat sheets",
        "The rules, a procedure to a page, with a worked example. With nothing ticked, all of "
        "them.",
        "cheatsheet",
        _cheat_sheets,
        (
            PARTY,
            Field("procedures", "Procedures", "several", choices.PROCEDURES, written="argument"),
            Field("tables", "With the long tables, to roll by hand", "flag"),
            Field("screen", "Four panels for a GM's screen", "flag"),
            Field("players", "A one-page aid for players", "flag"),
        ),
    ),
    Tool(
        "tracker",
        "gm",
        "Trackers",
        "A sheet to run a scene on: blank, or filled in from a party.",
        "tracker",
        lambda s, a: aids.trackers(s, a.seed, a.several("scenes"), a.save("party")),
        (
            PARTY,
            Field(
                "scenes",
                "For",
                "several",
                choices.TRACKERS,
                unset="",
                default="combat",
                written="argument",
            ),
        ),
    ),
)
