"""What a plot's solo book is written in: passages, and the ways between them."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field

from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.zweihander.content.adventures.parts import Key, Word
from zhprint.zweihander.content.references import (
    AncestryName,
    ArchetypeName,
    ClassName,
    Difficulty,
    FoeName,
    GoodsName,
    SkillName,
    SpellName,
)

MOST_BOXES = 16

T = TypeVar("T")
Some = Annotated[tuple[T, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]
"""One may be written without its brackets."""
Rank = Literal["triumph", "bitter", "ruin", "death"]
Move = Literal["commits", "fights", "falters"]
Shillings = Annotated[int, Field(ge=0, le=200)]


def _counts(typed: Any) -> Any:
    """Such as 3, "3+", "0-2" or [2, 5, 8]."""
    if str(typed).isdecimal():
        return [typed]
    if not isinstance(typed, str):
        return typed
    low, _, high = typed.replace("+", f"-{MOST_BOXES}").partition("-")
    if not (low.isdecimal() and high.isdecimal() and int(low) <= int(high) <= MOST_BOXES):
        raise UserError(f'"{typed}" should be like 3, "3+", "0-2" or [2, 5].')
    return list(range(int(low), int(high) + 1))


class Gate(Model):
    needs: Word | None = None
    unless: Word | None = None
    shaded: dict[Key, Annotated[tuple[int, ...], BeforeValidator(_counts)]] = Field(
        default_factory=dict, max_length=1
    )
    """How many of a track's boxes must be."""


class Divert(Gate):
    """It is not a choice."""

    to: Key


class Whose(Model):
    """A way with any of these is printed only for a hero whom it fits."""

    archetype: Some[ArchetypeName] = ()
    profession: Some[str] = ()
    ancestry: Some[AncestryName] = ()
    social_class: Some[ClassName] = ()
    ability: Some[str] = ()
    knack: Some[Key] = ()
    """A family of talents."""
    skill: Some[SkillName] = ()
    """Among the best that they have a rank in."""
    carries: Some[GoodsName] = ()
    spell: Some[SpellName] = ()


class Choice(Gate, Whose):
    text: str = ""
    to: Key
    test: Some[SkillName] = ()
    """The best of them is used."""
    difficulty: Difficulty = "Standard"
    talk_to: Key | None = None
    """A person, whose class and Alignment change the number."""
    fails_to: Key | None = None
    helped_by: Annotated[Some[Word], Field(max_length=2)] = ()
    hope: str = ""
    """What it may win, in a few words."""
    risk: str = ""
    """What may go wrong, beyond the costs of the passage that it fails to."""
    costs: Some[Key] = ()
    """A box of a track for each."""
    pays: Shillings = 0
    keepsake: bool = False
    once: bool = False
    # The rest is never printed. It says what a careful reader would make of the page.
    worth: Annotated[int, Field(ge=-2, le=2)] = 0
    right_if: Some[Key] = ()
    wrong_if: Some[Key] = ()
    accuses: Key | None = None
    stands: Key | None = None
    """In a siege, the post that it takes the hero to."""


class Way(Choice):
    own: tuple[Choice, ...] = ()
    """If there are any, the one that best fits the hero is printed in place of this."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, str):
            return {"to": data}
        if not isinstance(data, dict) or not isinstance(own := data.get("own"), list):
            return data
        shared = {key: value for key, value in data.items() if key != "own"}
        return shared | {"own": [shared | one if isinstance(one, dict) else one for one in own]}


class Trick(Model):
    text: str
    test: Some[SkillName]
    difficulty: Difficulty = "Standard"


class Parley(Trick):
    to: Key


class Moves(Model):
    """What the foe is seen to do, each as "He swings the bar two-handed."."""

    commits: str
    fights: str
    falters: str


class Fight(Model):
    foe: FoeName
    name: str
    danger: Literal["easy", "fair", "hard"] = "fair"
    opening: bool = True
    """There is time for a shot or a spell before it closes."""
    moves: Moves
    habit: Key | None = None
    tell: str = ""
    """How its habit shows. The rule is printed after it."""
    ground: Trick
    talk: Parley | None = None
    helped_by: Annotated[Some[Word], Field(max_length=2)] = ()
    slow: Key | None = None
    """The track that a long fight costs a box of."""
    spares: bool = False
    """It does not kill."""
    won: Key
    fled: Key | None = None
    lost: Key


class Assault(Model):
    night: Annotated[int, Field(ge=1, le=3)]
    post: Key
    strength: Annotated[int, Field(ge=1, le=12)]
    plus: dict[Word, Annotated[int, Field(ge=1, le=4)]] = Field(default_factory=dict)
    foreseen_by: Some[Key] = ()
    held: Key
    lost: Key


class Proof(Model):
    to: Key
    fails_to: Key


class Passage(Model):
    at: Key | None = None
    text: str
    echoes: dict[Word, str] = Field(default_factory=dict)
    ticks: Some[Word] = ()
    unticks: Some[Word] = ()
    costs: Some[Key] = ()
    """Harms, or a box of a track."""
    gains: Some[Key] = ()
    """Boons, or a box of a track rubbed out."""
    earns: Shillings = 0
    tells: Some[Key] = ()
    """What a careful reader now knows. It is never printed."""
    prompt: str = ""
    reveals: bool = False
    """It must not be seen by someone who has not come to it."""
    diverts: tuple[Divert, ...] = ()
    deploy: Annotated[int, Field(ge=1, le=3)] | None = None
    """The night for which companies are now placed."""
    ways: tuple[Way, ...] = ()
    fight: Fight | None = None
    assault: Assault | None = None
    proof: Proof | None = None
    ending: Rank | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, dict) and "to" in data and "ways" not in data:
            return {k: v for k, v in data.items() if k != "to"} | {"ways": [data["to"]]}
        return data

    @property
    def choices(self) -> list[Choice]:
        """Every form that its ways can take, whoever the hero is."""
        return [choice for way in self.ways for choice in way.own or (way,)]
