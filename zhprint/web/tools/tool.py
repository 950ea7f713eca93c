"""A form, the operation that it asks for, and the command that asks for the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from zhprint.files.saves import Save
from zhprint.operations.facts import choices_for
from zhprint.operations.listing import list_of
from zhprint.operations.session import Session
from zhprint.operations.shelf import Shelved
from zhprint.web.forms import EXCLUDE, SEED, Asked, Field


@dataclass(frozen=True)
class Tool:
    key: str
    section: str
    title: str
    about: str
    command: str
    make: Callable[[Session, Asked], Save]
    own_fields: Sequence[Field] = ()
    button: str = "Make it"
    file_name: str = ""
    """How its files' names begin, if not with the save's kind."""

    @property
    def fields(self) -> Sequence[Field]:
        return (*self.own_fields, EXCLUDE, SEED)


def names_in(listing: str) -> Callable[[Session], Sequence[str]]:
    return lambda session: [str(row[0]) for row in list_of(session, listing).rows]


def choices_in(field: str, *more: str) -> Callable[[Session], Sequence[str]]:
    return lambda session: [*more, *choices_for(session, field)]


def holds_a_party(save: Shelved) -> bool:
    return bool(save.size) and save.kind in ("party", "character", "oneshot")


def folded(field: Field) -> Field:
    return replace(field, folded=True)


PARTY = Field("party", "For the party", "save", unset="None", takes=holds_a_party)
TIER = Field(
    "tier",
    "Tier",
    "choice",
    ("intermediate", "advanced"),
    unset="Basic",
    hint="How seasoned new characters are.",
)
