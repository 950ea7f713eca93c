"""The form behind the page on which a fight is built."""

from pathlib import Path

from zhprint.core.errors import UserError
from zhprint.files.saves import Save
from zhprint.operations import choices, fights
from zhprint.operations.session import Session
from zhprint.web.forms import Asked, Field
from zhprint.web.tools.tool import Tool, holds_a_party


def _foes(asked: Asked) -> list[str | Path]:
    # The operation would open such a name as a file, wherever it lay.
    if any(map(fights.names_a_save, asked.several("foes"))):
        raise UserError("Choose foes from the bestiary, and people from the shelf.")
    saved = asked.save("saved")
    return [*asked.several("foes"), *([saved] if saved else [])]


def odds(session: Session, asked: Asked) -> fights.Answer:
    return fights.odds(
        session,
        asked.seed,
        _foes(asked),
        party=asked.save("party"),
        distance=asked.number("distance"),
        surprise=asked.text("surprise"),
    )


def _fight(session: Session, asked: Asked) -> Save:
    return fights.fight(
        session,
        asked.seed,
        _foes(asked),
        party=asked.save("party"),
        distance=asked.number("distance"),
        surprise=asked.text("surprise"),
        terrain=asked.text("terrain"),
        exclude=asked.exclude,
    )


FIGHT = Tool(
    "fight",
    "gm",
    "A fight",
    "",
    "fight",
    _fight,
    (
        Field("foes", "Foes", "several", written="argument"),
        Field("party", "Against", "save", unset="A typical party", takes=holds_a_party),
        Field(
            "saved",
            "Named foes",
            "save",
            unset="Nobody from the shelf",
            takes=lambda save: save.kind == "npc" or holds_a_party(save),
            written="argument",
        ),
        Field("surprise", "Surprise", "choice", ("party", "foes"), "Neither side has it"),
        Field("distance", "Yards apart", "number", unset=str(fights.USUAL_DISTANCE)),
        Field("terrain", "Ground", "choice", choices.FIGHT_GROUNDS, "Where they would be"),
    ),
    file_name="fight",
)
TOOLS = (FIGHT,)
