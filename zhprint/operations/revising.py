"""Setting or re-rolling the fields of the characters in any save."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from zhprint.convention.manifest import Manifest
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import given_name, listed
from zhprint.files.saves import Save
from zhprint.operations.characters import Wishes, chosen_members, warn_of_oddities
from zhprint.operations.saved_characters import options_of, party_of
from zhprint.operations.session import Session, operation
from zhprint.operations.tagged import warn_of_tagged
from zhprint.zweihander.advancement.changes import LEDGER_FIELDS, gear_changes, ledger_changes
from zhprint.zweihander.advancement.pins import read_outlook
from zhprint.zweihander.advancement.revising import fields_to_reroll, revise
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.classic.oneshot import Oneshot
from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import EveningSave, Options, Party
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.odds import MEASURED

NOTHING_CHANGED = "Nothing changed: the rules allow no other result."
_CALLED = {
    "blazon": "arms",
    "height_inches": "height",
    "weight_pounds": "weight",
    "pennies": "purse",
}
_MEASURE_AGAIN = {
    "oneshot": "zhprint oneshot --party NEW_SAVE",
    "chases": "zhprint chases --party NEW_SAVE",
    "journal": "zhprint journal --character NEW_SAVE",
    "play": "zhprint play --character NEW_SAVE",
    "blank journal": "zhprint journal --blank --character NEW_SAVE",
}


@dataclass(frozen=True)
class Revision:
    reroll: Sequence[str] = ()
    wishes: Wishes = field(default_factory=Wishes)
    who: Sequence[str] = ()
    seed: str | None = None
    """For other re-rolls than the save's own seed gives."""
    exclude: Sequence[Tag] = ()

    @property
    def changes_anything(self) -> bool:
        return bool(self.reroll or self.wishes.everyone or self.wishes.single)


def _what_moved(content: Content, old: Character, new: Character) -> Iterator[str]:
    """One change can bring others with it."""
    moved = [key for key, value in new if value != getattr(old, key) and key != "making"]
    shown = [_CALLED.get(key) or key.replace("_", " ") for key in moved]
    if moved:
        yield f"{old.name}: new {', '.join(dict.fromkeys(shown))}."
    if old.profession == new.profession or old.tier > 1 or new.tier > 1:
        if LEDGER_FIELDS & {*moved}:
            yield from (f"  {line}" for line in ledger_changes(content, old, new))
        yield from (f"  {line}" for line in gear_changes(content, old, new))
    if old.reward_points != new.reward_points:
        yield f"  Reward Points in hand: {new.reward_points:,}."


def _revised(session: Session, party: Party, revision: Revision) -> Party:
    content, wishes = session.zweihander, revision.wishes.read(len(party.characters))
    for_all = revision.reroll or wishes.everyone
    chosen = chosen_members(party, revision.who) if for_all else set()
    outlooks = {}
    for number, member in enumerate(party.characters, 1):
        if member.id in chosen or number in wishes.single:
            shared = wishes.everyone if member.id in chosen else ()
            outlooks[member.id] = read_outlook(content, [*shared, *wishes.single.get(number, ())])
    fields = fields_to_reroll(revision.reroll)
    return revise(content, party, fields, outlooks, chosen, revision.seed, wishes.own)


def _with_names(data: Any, names: dict[str, str]) -> Any:
    """Whole words only, in every key and text."""
    if isinstance(data, dict):
        return {_with_names(key, names): _with_names(value, names) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_names(item, names) for item in data]
    if not isinstance(data, str):
        return data
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{either})(?!\w)", lambda found: names[found[0]], data)


def holding(save: Save, before: Party, after: Party) -> Save:
    """The save with its characters as they now are, and called by their new names."""
    if isinstance(save, Party):
        return after
    if isinstance(save, Manifest):
        pairs = zip(save.seats, after.characters, strict=True)
        seats = tuple(seat.model_copy(update={"character": new}) for seat, new in pairs)
        return save.model_copy(update={"seats": seats})
    names = {}
    for old, new in zip(before.characters, after.characters, strict=True):
        if old.name != new.name:
            names[old.name] = new.name
            # A book's entries call the hero by their given name.
            if isinstance(save, SoloBook | Journal):
                names[given_name(old.name)] = given_name(new.name)
    if names:
        renamed = _with_names(save.model_dump(mode="json"), names)
        save = type(save).model_validate(renamed | {"seed": save.seed})
    update: dict[str, Any] = {"characters": after.characters}
    if isinstance(save, EveningSave):
        update |= {"ties": after.ties, "options": after.options}
    return save.model_copy(update=update)


def warn_of_stale_odds(session: Session, save: Save, before: Party, after: Party) -> None:
    changed = [
        new.name
        for old, new in zip(before.characters, after.characters, strict=True)
        if any(getattr(old, key) != getattr(new, key) for key in MEASURED)
    ]
    if changed and save.kind in _MEASURE_AGAIN:
        plot = ""
        if isinstance(save, Kit | Oneshot | SoloBook | Journal):
            plot = f' --plot "{save.adventure.plot}"'
        if isinstance(save, Kit) and save.adventure.earlier:
            ending = save.adventure.earlier[-1].ending
            plot += " --after LAST_EVENING" + (f' --ending "{ending}"' if ending else "")
        session.warn(
            f"The fights and chases were measured before {listed(changed)} changed, so their foes "
            "and odds must be measured again. To do that, run: "
            f'{_MEASURE_AGAIN[save.kind]} --seed "{save.seed}"{plot}'
        )
    if isinstance(save, SoloBook | Journal) and save.outcome and before != after:
        session.warn(
            "This game has been played, so only the hero who began it is changed. To change who "
            "came out of it, render the -character.json save."
        )


def _warn_of_hidden_openings(session: Session, save: Save, before: Party, after: Party) -> None:
    reworded = [
        new.name
        for old, new in zip(before.characters, after.characters, strict=True)
        if old.opening != new.opening and old.profession == new.profession
    ]
    if reworded and isinstance(save, EveningSave):
        session.warn(
            "In a one-shot each sheet opens with the plot's own hook, so the new opening for "
            f"{listed(reworded)} is saved, but is not printed here."
        )


@operation
def revise_save(session: Session, save: Save, revision: Revision) -> tuple[Save, list[str]]:
    """The save with some of its characters' fields set or rolled again, and a line on each thing
    that moved."""
    newly = [tag for tag in revision.exclude if tag not in options_of(save).exclude]
    save, lines = _revised_save(session, save, revision)
    if newly:
        warn_of_tagged(session, save, newly)
    return save, lines


def _revised_save(session: Session, save: Save, revision: Revision) -> tuple[Save, list[str]]:
    party = party_of(save)
    if revision.who and not revision.changes_anything:
        raise UserError("--who chooses whom --reroll or --set changes, so it needs one of them.")
    if revision.seed is not None and not revision.changes_anything:
        session.warn("--seed does nothing without --reroll or --set: a save keeps its own.")
    if revision.wishes.own and not revision.changes_anything:
        session.warn("--own does nothing without --set.")
    if party is None:
        if revision.changes_anything:
            raise UserError(
                f"Only Zweihänder characters can be re-rolled or set, and this {save.kind} save "
                "holds none."
            )
        return save, []
    # What is set by hand overrules the exclusions of any save but a party's or a one-shot's.
    obeyed = (
        party.options if revision.reroll or isinstance(save, Party | EveningSave) else Options()
    )
    party = party.model_copy(update={"options": obeyed.also_excluding(revision.exclude)})
    after = _revised(session, party, revision) if revision.changes_anything else party
    for member in after.characters:
        warn_of_oddities(session, member)
    if not revision.changes_anything:
        return (party if isinstance(save, Party) else save), []
    lines = ["New ties."] if party.ties != after.ties else []
    for old, new in zip(party.characters, after.characters, strict=True):
        lines += _what_moved(session.zweihander, old, new)
    warn_of_stale_odds(session, save, party, after)
    _warn_of_hidden_openings(session, save, party, after)
    if not lines:
        return save, [NOTHING_CHANGED]
    return holding(save, party, after), lines
