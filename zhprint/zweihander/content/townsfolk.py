"""What named people are made from: walks of life, and villains' schemes."""

from typing import Annotated, Any, Literal

from pydantic import Field

from zhprint.core.references import refers_to
from zhprint.core.schema import Model, Named, Tagged
from zhprint.zweihander.content.careers import ProfessionName
from zhprint.zweihander.content.foes import NpcText
from zhprint.zweihander.content.references import ArchetypeName, ClassName, FoeName

WalkName = Annotated[str, refers_to("walk of life", "walks")]
FoeTraitName = Annotated[str, refers_to("foe trait", "foe_traits")]
StuntName = Annotated[str, refers_to("action", "actions")]


class Fitted(Tagged):
    """Something that may be true of only some people."""

    only: tuple[ProfessionName, ...] = ()
    classes: tuple[ClassName, ...] = ()


class Detail(Fitted):
    text: NpcText

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data


class Story(Fitted):
    """A want, and the secret behind it."""

    want: NpcText
    secret: NpcText


class Walk(Named):
    """A kind of work. One that names no profession lends its lines to everybody."""

    professions: tuple[ProfessionName, ...] = ()
    archetypes: tuple[ArchetypeName, ...] = ()
    """It also takes in any profession of these that no walk names."""
    classes: tuple[ClassName, ...] = ()
    """Those that its people may be of. Without any, all."""
    traits: tuple[FoeTraitName, ...] = ()
    stunts: tuple[StuntName, ...] = ()
    targets: Literal["weakest", "strongest", "anyone"] = "anyone"
    breaks_at: Annotated[int, Field(ge=1, le=4)] = 1
    flees: tuple[Detail, ...] = ()
    yields: tuple[Detail, ...] = ()
    looks: tuple[Detail, ...] = ()
    voices: tuple[Detail, ...] = ()
    sayings: tuple[Detail, ...] = ()
    stories: tuple[Story, ...] = ()
    knows: tuple[Detail, ...] = ()


class Post(Model):
    """A lieutenant's place in a scheme."""

    profession: ProfessionName
    does: NpcText
    turns: NpcText
    """What would make them change sides."""


class Scheme(Named):
    walks: tuple[WalkName, ...] = ()
    """Whose scheme it may be. Without any, anybody's."""
    want: NpcText
    secret: NpcText
    steps: Annotated[tuple[NpcText, ...], Field(min_length=2, max_length=8)]
    """What happens if nobody stops it."""
    lair: NpcText
    offer: NpcText
    undoing: NpcText
    followers: FoeName
    posts: Annotated[tuple[Post, ...], Field(max_length=3)] = ()
