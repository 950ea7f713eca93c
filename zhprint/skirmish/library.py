"""The rules and scenes of Skirmishes, and their shapes."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from zhprint.core.errors import UserError
from zhprint.core.schema import Constants, Named
from zhprint.packs.library import Library, catalog, data_file

Resource = Literal["Energy", "Stuff", "Burn"]
_Small = Annotated[int, Field(ge=0, le=10)]
_Count = Annotated[int, Field(ge=1, le=10)]


class Rules(Constants):
    usual_challenge: _Count
    most_challenge: _Count
    range_bands: Annotated[tuple[str, ...], Field(min_length=1, max_length=8)]
    square: _Count
    cells: dict[str, Annotated[float, Field(ge=10, le=30)]]
    pool: _Count
    effort: Annotated[tuple[_Small, ...], Field(min_length=2, max_length=20)]
    quirks: tuple[_Small, ...]
    quirks_each: _Small
    least_quirks: _Count
    burn: _Small

    @model_validator(mode="after")
    def _the_dice_can_win(self) -> Self:
        if len(self.effort) != len(self.quirks) or not any(self.effort):
            raise UserError("effort and quirks need one number for each face, and some Effort.")
        return self

    @property
    def die(self) -> int:
        return len(self.effort)


class Scene(Named):
    genre: str
    challenge: _Count
    """For each character."""
    opening: str
    reaction: str
    goes_on: str
    """How it stands when an exchange leaves some Challenge."""
    resource: Resource
    cost: str
    complication: str
    ends: str


class Content(Library):
    game = "skirmish"

    rules = data_file("rules", Rules)
    scenes = catalog("scenes", "Skirmish", Scene)

    @property
    def genres(self) -> list[str]:
        return sorted({scene.genre for scene in self.scenes})


built_in_content = Content.built_in
