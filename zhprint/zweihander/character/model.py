"""A character's rolled and chosen facts. Every number that follows from them is computed."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.core.text import printable
from zhprint.zweihander.character.heraldry import Blazon
from zhprint.zweihander.content.effects import Attribute
from zhprint.zweihander.content.gear import Item
from zhprint.zweihander.content.people import ATTRIBUTES, Profession

LONGEST_NAME = 500
LONGEST_TEXT = 5000
LONGEST_LIST = 200
SCORES = (1, 99)
HEIGHTS = (12, 200)
WEIGHTS = (5, 2000)
MOST_PENNIES = 10_000_000
MOST_CAREERS = 3
LONGEST_PORTRAIT = 400_000

_PICTURE = r"^(data:image/(png|jpeg);base64,[A-Za-z0-9+/=]+)?$"
_SPELLINGS = {"race": "ancestry", "racial_trait": "ancestral_trait", "armour": "armor"}
KEPT_UNDER = {"focus": "focuses", "language": "languages", "spell": "spells", "ritual": "rituals"}


def _not_true_or_false(value: object) -> object:
    if isinstance(value, bool):
        raise UserError("This should be a number.")
    return value


Name = Annotated[str, AfterValidator(lambda text: printable("The name", text, LONGEST_NAME))]
Text = Annotated[str, AfterValidator(lambda text: text and printable("This", text, LONGEST_TEXT))]
Number = Annotated[int, BeforeValidator(_not_true_or_false)]
Score = Annotated[Number, Field(ge=SCORES[0], le=SCORES[1])]
Tally = Annotated[Number, Field(ge=0, le=99)]
Pennies = Annotated[Number, Field(ge=0, le=MOST_PENNIES)]
Texts = Annotated[tuple[Text, ...], Field(max_length=LONGEST_LIST)]
Items = Annotated[tuple[Item, ...], Field(max_length=LONGEST_LIST)]
AdvanceKind = Literal["trait", "skill", "bonus", "talent"]
Replaceable = Literal["opening", "social_class", "order_alignment", "chaos_alignment"]
StudyKind = Literal["focus", "language", "spell", "ritual"]


class Advance(Model):
    kind: Annotated[AdvanceKind, BeforeValidator(lambda kind: str(kind).strip().lower())]
    name: str
    tier: Annotated[Number, Field(ge=1, le=MOST_CAREERS)] | None = None
    cost: Pennies | None = None
    """Both are None on a chart, and in a save until it is opened."""
    instead_of: str = ""
    """The chart's talent, where another was bought in its place."""

    @property
    def offer(self) -> tuple[str, str]:
        """The line of a chart that it fills."""
        return self.kind, self.instead_of or self.name


class Study(Model):
    """Something that was paid for off the chart."""

    kind: StudyKind
    name: Text
    cost: Pennies


@cache
def chart(profession: Profession) -> tuple[Advance, ...]:
    """The twenty advances on offer once the profession is open."""
    return (
        *(Advance(kind="skill", name=name) for name in profession.skills),
        *(Advance(kind="bonus", name=name.title()) for name in profession.bonuses),
        *(Advance(kind="talent", name=name) for name in profession.talents),
    )


class CreationRecord(Model):
    """What a later re-roll needs to know about how the character was made."""

    attempts: dict[str, Number] = Field(default_factory=dict)
    replaced: dict[Attribute, Score] = Field(default_factory=dict)
    """The scores that were rolled, where Mercy or a trait has replaced them."""
    weapon: str = ""
    """The kit's weapon choice."""
    clothing: tuple[str, ...] = ()
    cash: Pennies = 0
    before_entry: tuple[dict[Replaceable, Text], ...] = ()
    """For each later career, the facts that entering it replaced."""


class Character(Model):
    id: Number = 0
    """Permanent within a save: dice and ties are addressed by it."""
    name: Name
    player: Text = ""
    sex: Text
    ancestry: str
    culture: Text = ""
    ancestral_trait: str
    bloodline_trait: str | None = None
    archetype: str
    profession: str
    """The latest career."""
    careers: Annotated[tuple[str, ...], Field(max_length=MOST_CAREERS)] = ()
    opening: Text = ""
    story: Texts = ()
    """For each later career, how they came to it."""
    attributes: dict[Attribute, Score]
    advances: Annotated[tuple[Advance, ...], Field(max_length=LONGEST_LIST)]
    studies: Annotated[tuple[Study, ...], Field(max_length=LONGEST_LIST)] = ()
    spells: Texts = ()
    rituals: Texts = ()
    """Those that no ability grants."""
    focuses: Texts = ()
    """Each as "Folklore: Ghosts"."""
    languages: Texts = ()
    picks: dict[str, Texts] = Field(default_factory=dict)
    """What was chosen for an ability that asks for a choice, by its name."""
    age: Text
    season: Text
    dooming: Text
    marks: Texts = ()
    build: Text
    height_inches: Annotated[Number, Field(ge=HEIGHTS[0], le=HEIGHTS[1])]
    weight_pounds: Annotated[Number, Field(ge=WEIGHTS[0], le=WEIGHTS[1])]
    eyes: Text = ""
    hair: Text = ""
    complexion: Text = ""
    upbringing: str
    social_class: str
    drawback: str | None = None
    order_alignment: Text
    chaos_alignment: Text
    order_ranks: Tally = 0
    chaos_ranks: Tally = 0
    fate_change: Annotated[Number, Field(ge=-99, le=99)] = 0
    """Fate Points gained or spent since creation."""
    reward_points: Pennies = 0
    """In hand."""
    injuries: Texts = ()
    disorders: Texts = ()
    malignancies: Texts = ()
    slain: bool = False
    iconic_trapping: Text = ""
    weapons: Items = ()
    armor: str | None = None
    shield: str | None = None
    trappings: Items = ()
    stowed: Items = ()
    """Owned but left behind, so no part of the load."""
    pennies: Pennies = 0
    notes: Text = ""
    arms: Number = 0
    """The number from which the blazon was rolled."""
    blazon: Blazon | None = None
    portrait: Annotated[str, Field(max_length=LONGEST_PORTRAIT, pattern=_PICTURE)] = ""
    """A picture that takes the place of the arms."""
    making: CreationRecord = CreationRecord()

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = {_SPELLINGS.get(key, key): value for key, value in data.items() if key != "derived"}
        advances = data.get("advances")
        for advance in advances if isinstance(advances, list) else ():
            kind = str(advance.get("kind")).lower() if isinstance(advance, dict) else ""
            if kind in KEPT_UNDER:
                raise UserError(
                    f'A {kind} is not among the "advances". List it under "{KEPT_UNDER[kind]}", '
                    "or buy it with `zhprint advance`."
                )
        return data

    @field_validator("attributes", mode="before")
    @classmethod
    def _all_seven(cls, scores: Any) -> Any:
        if not isinstance(scores, dict):
            return scores
        scores = {match_name("attribute", key, ATTRIBUTES): n for key, n in scores.items()}
        if missing := [attribute for attribute in ATTRIBUTES if attribute not in scores]:
            raise UserError(f"There is no score for {', '.join(missing)}.")
        return {attribute: scores[attribute] for attribute in ATTRIBUTES}

    @field_validator("weapons", "trappings", "stowed")
    @classmethod
    def _printable_items(cls, items: tuple[Item, ...]) -> tuple[Item, ...]:
        for item in items:
            printable("An item's name", item.name, LONGEST_NAME)
        return items

    @property
    def path(self) -> tuple[str, ...]:
        """Their professions in order, even if `careers` was never filled in."""
        return (*self.careers[:-1], self.profession)

    @property
    def tier(self) -> int:
        return len(self.path)

    def bought(self, kind: AdvanceKind) -> list[str]:
        return [advance.name for advance in self.advances if advance.kind == kind]
