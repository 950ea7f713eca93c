"""Named people as they are saved: every line and number that their pages show."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from zhprint.core.schema import Model
from zhprint.files.saves import Save
from zhprint.zweihander.character.heraldry import Blazon
from zhprint.zweihander.character.model import Name, Text, Texts
from zhprint.zweihander.content.foes import Foe

Size = Literal["line", "block", "villain"]
SIZES: tuple[Size, ...] = get_args(Size)
MOST_NPCS = 200


class Person(Model):
    name: Name
    sex: Text = ""
    age: Text = ""
    ancestry: Text = ""
    social_class: Text = ""
    profession: Text = ""
    careers: Texts = ()
    tier: Annotated[int, Field(ge=1, le=3)] = 1
    order_alignment: Text = ""
    chaos_alignment: Text = ""
    foe: Foe


class Lieutenant(Person):
    does: Text
    turns: Text


class Villainy(Model):
    title: Text
    steps: Annotated[Texts, Field(min_length=1, max_length=12)]
    lair: Text
    offer: Text
    undoing: Text
    followers: Text
    lieutenants: Annotated[tuple[Lieutenant, ...], Field(max_length=6)] = ()


class NamedPerson(Person):
    size: Size = "block"
    look: Text = ""
    voice: Text = ""
    says: Text = ""
    want: Text = ""
    secret: Text = ""
    knows: Text = ""
    ties: Texts = ()
    blazon: Blazon | None = None
    scheme: Villainy | None = None


class NamedPeople(Save):
    npcs: Annotated[tuple[NamedPerson, ...], Field(min_length=1, max_length=MOST_NPCS)]
