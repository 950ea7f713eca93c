"""The forms that begin a party or a character."""

from dataclasses import replace

from zhprint.operations import characters
from zhprint.operations.characters import Wishes
from zhprint.operations.session import Session
from zhprint.web.character_fields import ATTRIBUTES
from zhprint.web.forms import Asked, Field
from zhprint.web.tools.tool import TIER, Tool, choices_in, folded
from zhprint.zweihander.character.party import Party

_ANCESTRY = Field("ancestry", "Ancestry", "choice", choices_in("ancestry", "nonhuman"))
_PROFESSION = Field("profession", "Profession", "choice", choices_in("profession"))
_HARSH = (
    Field("no_mercy", "Raise no low attribute to 42", "flag", folded=True),
    Field("no_shopping", "Keep the starting cash unspent", "flag", folded=True),
)
_OWN = (
    Field("name", "Name", unset=""),
    Field("ancestry", "Ancestry", "choice", choices_in("ancestry"), unset=""),
    replace(_PROFESSION, unset="", hint="Their first. Later ones are entered on the chart."),
    *(Field(name, name.title(), "number", unset="", written="pin") for name in ATTRIBUTES),
    Field("rp", "Reward Points", "number", unset="1,000", hint="All that they have ever earned."),
)


def _party(session: Session, asked: Asked) -> Party:
    wishes, size = Wishes(asked.pins("ancestry", "tier")), asked.needed_number("size")
    return characters.roll_party(session, asked.seed, size, wishes, asked.options).party


def _strangers(session: Session, asked: Asked) -> Party:
    wishes = Wishes(asked.pins("ancestry", "profession", "tier"))
    count = asked.needed_number("count")
    return characters.roll_characters(session, asked.seed, count, wishes, asked.options).party


def _own(session: Session, asked: Asked) -> Party:
    wishes = Wishes(asked.pins(*(field.name for field in _OWN)), own=True)
    return characters.roll_characters(session, asked.seed, 1, wishes, asked.options).party


TOOLS = (
    Tool(
        "party",
        "characters",
        "A party",
        "Companions who differ from one another and have a past together, each on one sheet, with "
        "a roster for the GM. Afterwards you can roll again, choose or keep any part of anyone.",
        "party",
        _party,
        (Field("size", "How many", "number", unset="", default="5"), _ANCESTRY, TIER, *_HARSH),
        "Roll a party",
    ),
    Tool(
        "character",
        "characters",
        "One character",
        "Someone finished and ready to play. Afterwards you can roll again, choose or keep any "
        "part of them, and spend their Reward Points.",
        "character",
        _strangers,
        (
            _ANCESTRY,
            _PROFESSION,
            TIER,
            folded(Field("count", "How many", "number", unset="", default="1")),
            *_HARSH,
        ),
        "Roll a character",
    ),
    Tool(
        "own",
        "characters",
        "Enter your own",
        "Copy in a character that you already play. Begin with these. Then tick off their "
        "advances under Career, list their Gear, and put right whatever was rolled for you.",
        "character --own",
        _own,
        _OWN,
        "Go on",
    ),
    Tool(
        "blank",
        "characters",
        "Blank sheets",
        "Empty sheets, to fill in with a pencil.",
        "character --blank",
        lambda s, a: characters.blank_sheets(s, a.seed, a.needed_number("count")),
        (Field("count", "How many", "number", unset="", default="1"),),
        file_name="character",
    ),
)
