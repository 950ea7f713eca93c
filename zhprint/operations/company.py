"""Changing who is in a saved party, or one member's ledger, without making a new save."""

from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.files.saves import Save
from zhprint.operations import advancing
from zhprint.operations.advancing import Advancing
from zhprint.operations.revising import holding, warn_of_stale_odds
from zhprint.operations.saved_characters import party_of
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.evening import Evening, Spending
from zhprint.zweihander.adventure.table.spares import spares_for
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, EveningSave, Party
from zhprint.zweihander.creation.create import tie_together


def company_of(save: Save) -> Party:
    """The characters of a save whose sheets can be changed."""
    party = party_of(save) if isinstance(save, Party | EveningSave) else None
    if party is None:
        raise UserError(f"This {save.kind} save has no characters to change.")
    return party


def advancing_in(party: Party, *places: int) -> Advancing:
    return Advancing(Path(), party, party, places)


@operation
def advance(
    session: Session, save: Save, places: list[int], evening: Evening, spending: Spending
) -> tuple[Save, list[str]]:
    """The save as it now is, and what changed."""
    party = company_of(save)
    state = advancing.apply(session, advancing_in(party, *places), evening, spending)
    warn_of_stale_odds(session, save, party, state.party)
    # A name stands alone on its line, and the others are indented.
    told = [
        line.strip() if line[0] == " " else f"{line}:" for line in advancing.report(session, state)
    ]
    return holding(save, party, state.party), told


def _own_party(save: Save) -> Party:
    if not isinstance(save, Party):
        raise UserError("A one-shot is made for its party, so nobody can join or leave it.")
    return save


@operation
def joined(session: Session, save: Save, seed: str, newcomer: Character | None = None) -> Party:
    """With one more, who is tied to the last. One who is rolled is as experienced as the rest."""
    content, party = session.zweihander, _own_party(save)
    require_between("The size of a party", len(party.characters) + 1, 1, MOST_IN_A_PARTY)
    newcomer = newcomer or spares_for(content, seed, party)[0]
    newcomer = newcomer.model_copy(update={"id": max(one.id for one in party.characters) + 1})
    members = (*party.characters, newcomer)
    ring = tie_together(content, Dice(seed, "ties"), party.options, members[-2:])
    fresh = [tie for tie in ring if tie.title not in {old.title for old in party.ties}]
    ties = (*party.ties, *fresh[:1])
    return party.model_copy(update={"kind": "party", "characters": members, "ties": ties})


@operation
def without(session: Session, save: Save, place: int) -> Party:
    party = _own_party(save)
    if len(party.characters) == 1:
        raise UserError("That would leave nobody. Put the save away from the shelf instead.")
    gone = party.characters[place]
    members = tuple(one for one in party.characters if one is not gone)
    ties = tuple(tie for tie in party.ties if gone.id not in tie.between)
    return party.model_copy(update={"characters": members, "ties": ties})
