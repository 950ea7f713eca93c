"""The forms for a one-shot and for solo play."""

from zhprint.files.saves import Save
from zhprint.operations import books, kits, playing
from zhprint.operations.books import HeroWish
from zhprint.operations.choices import SHAPES
from zhprint.operations.output import Output
from zhprint.operations.plots import PlotWish
from zhprint.operations.session import Session
from zhprint.operations.shelf import Shelved
from zhprint.web.forms import Asked, Field
from zhprint.web.tools.tool import TIER, Tool, folded, holds_a_party, names_in


def is_a_book(save: Shelved) -> bool:
    return save.kind == "journal" or (save.kind == "play" and save.is_finished)


_STORY = (
    Field("shape", "Shape", "choice", SHAPES),
    Field("plot", "Plot", "choice", names_in("plots"), unset="Surprise me"),
)
_HERO = (
    Field("character", "Hero", "save", unset="Someone new", takes=holds_a_party),
    Field("who", "Which one", unset="The only one", hint="From a party: a name, or a number."),
    TIER,
)
_BOOK_ENDING = Field(
    "ending",
    "How it ended",
    unset="It was played here",
    hint="For a book played on paper: the password and numbers from its last page.",
)
_NEXT_BOOK = (
    folded(Field("after", "Follows the book", "save", unset="None: a new story", takes=is_a_book)),
    folded(_BOOK_ENDING),
)


def _wish(asked: Asked) -> PlotWish:
    return PlotWish(
        asked.text("plot"), asked.text("shape"), asked.save("after"), asked.text("ending")
    )


def _hero(asked: Asked) -> HeroWish:
    return HeroWish(asked.save("character"), tuple(asked.pins("tier")), asked.text("who"))


def _oneshot(session: Session, asked: Asked) -> Save:
    return kits.oneshot(
        session,
        asked.seed,
        asked.options,
        players=asked.number("players"),
        party=asked.save("party"),
        level=asked.pins("tier"),
        wish=_wish(asked),
    )


def _game(session: Session, asked: Asked) -> Save:
    output, hero, wish = Output(asked.folder), _hero(asked), _wish(asked)
    return playing.open_game(session, asked.seed, asked.options, output, None, hero, wish).journal


TOOLS = (
    Tool(
        "oneshot",
        "oneshot",
        "Tonight's game",
        "An adventure for three or four hours, with its characters, maps, handouts and rules. "
        "Every fight is played out against this party before it is printed.",
        "oneshot",
        _oneshot,
        (
            Field("players", "Players", "number", unset="5"),
            TIER,
            *_STORY,
            Field("party", "For the party", "save", unset="A new one", takes=holds_a_party),
            Field(
                "after",
                "Follows the evening",
                "save",
                unset="None: a new story",
                takes=lambda save: save.kind == "oneshot",
                folded=True,
            ),
            Field(
                "ending",
                "Which ended",
                unset="Not said",
                hint="The ending's number. If you choose a party, only their own points count.",
                folded=True,
            ),
        ),
        "Make tonight's game",
    ),
    Tool(
        "play",
        "solo",
        "Play a book here",
        "You make the choices, and zhprint rolls the dice and keeps the sheet. It saves after "
        "every answer. At the end there is a diary to print, and a next book that remembers.",
        "play",
        _game,
        (*_HERO, *_STORY, *_NEXT_BOOK),
        "Begin",
    ),
    Tool(
        "journal",
        "solo",
        "Print a book",
        "A gamebook for one character, which needs only dice and a pencil. When you have played "
        "it, come back and say how it ended.",
        "journal",
        lambda s, a: books.journal(s, a.seed, a.options, _hero(a), _wish(a)),
        (*_HERO, *_STORY, *_NEXT_BOOK),
        "Write the book",
    ),
    Tool(
        "blank-journal",
        "solo",
        "A blank journal",
        "No story but your own: a hook, a region's map, oracles, and lists to keep.",
        "journal --blank",
        lambda s, a: books.blank_journal(s, a.seed, a.options, _hero(a)),
        _HERO,
        file_name="journal",
    ),
    Tool(
        "chronicle",
        "solo",
        "A chronicle",
        "The diaries of a whole campaign, bound as one book.",
        "chronicle",
        lambda s, a: books.chronicle(s, a.needed_save("book"), a.text("ending")),
        (
            Field("book", "Its latest book", "save", unset="", takes=is_a_book, written="argument"),
            _BOOK_ENDING,
        ),
        "Bind it",
    ),
)
