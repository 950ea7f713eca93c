"""An evening's results and Reward Points, applied to the characters in a save."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import listed, numbered_names
from zhprint.files.writing import file_stem
from zhprint.operations.characters import chosen_members
from zhprint.operations.output import Output, Published
from zhprint.operations.printing import publish
from zhprint.operations.saved_characters import characters_in
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement import changes, offers
from zhprint.zweihander.advancement.entering import Choice, free_spells
from zhprint.zweihander.advancement.evening import Evening, Spending, after_evening, after_spending
from zhprint.zweihander.advancement.offers import Offer
from zhprint.zweihander.character.ledger import points_earned, unbought
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.character.rule_text import plain_rule_text

_NAME = "advance"


@dataclass(frozen=True)
class Advancing:
    """A party part-way through advancing. Nothing is written until it is published."""

    path: Path
    before: Party
    party: Party
    chosen: Sequence[int]
    """The places in the party of those who are advancing, counted from 0."""

    @property
    def excluded(self) -> frozenset[Tag]:
        return frozenset(self.party.options.exclude)

    def with_member(self, place: int, member: Character) -> "Advancing":
        members = (*self.party.characters[:place], member, *self.party.characters[place + 1 :])
        return replace(self, party=self.party.model_copy(update={"characters": members}))


def _dice(session: Session, advancing: Advancing, place: int, seed: str | None) -> Dice:
    member = advancing.before.characters[place]
    earned = points_earned(session.zweihander.rules, member)
    return Dice(seed or advancing.party.seed, _NAME, member.id, earned)


@operation
def begin(
    session: Session, path: Path, who: Sequence[str] = (), exclude: Sequence[Tag] = ()
) -> Advancing:
    """With nobody named, it is for everyone who is alive."""
    party = characters_in(open_save(session, path), path)
    party = party.model_copy(update={"options": party.options.also_excluding(exclude)})
    ids = chosen_members(party, who)
    named = [place for place, member in enumerate(party.characters) if member.id in ids]
    living = [place for place in named if not party.characters[place].slain]
    if dead := listed(party.characters[place].name for place in named if place not in living):
        if who or not living:
            raise UserError(f"{dead} is dead, and can advance no further.")
        session.warn(f"{dead} is dead, and is left as they were.")
    return Advancing(path, party, party, living)


@operation
def apply(
    session: Session,
    advancing: Advancing,
    evening: Evening,
    spending: Spending,
    seed: str | None = None,
) -> Advancing:
    """To everyone who is advancing, or else to nobody: any fault is raised."""
    content, excluded = session.zweihander, advancing.excluded
    for place in advancing.chosen:
        member, dice = advancing.party.characters[place], _dice(session, advancing, place, seed)
        member = after_evening(content, member, evening, excluded, dice)
        if member.slain and spending != Spending():
            raise UserError(f"{member.name} is dead, and can advance no further.")
        advancing = advancing.with_member(
            place, after_spending(content, member, spending, excluded, dice)
        )
    return advancing


def is_personal(evening: Evening, spending: Spending) -> bool:
    """Whether it holds something that would seldom befall a whole party alike."""
    shared = Evening(
        evening.points, evening.order_ranks, evening.chaos_ranks, healed=evening.healed
    )
    return evening != shared or spending != Spending(auto=spending.auto)


@operation
def is_a_profession(session: Session, typed: str) -> bool:
    return typed in session.zweihander.all_professions


@operation
def standing(session: Session, member: Character) -> str:
    return changes.standing(session.zweihander, member)


@operation
def on_offer(session: Session, advancing: Advancing, place: int) -> list[Offer]:
    """What is left on their chart or, once it is full, the professions that can follow; and then
    everything off the chart."""
    asked = session.zweihander, advancing.party.characters[place], advancing.excluded
    onward = offers.chart_offers if unbought(*asked[:2]) else offers.profession_offers
    return [*onward(*asked), *offers.spare_talents(*asked), *offers.study_offers(*asked)]


@operation
def entry_choices(
    session: Session, member: Character, profession: str
) -> list[tuple[str, list[Offer]]]:
    """The free spells that entering it would let them choose."""
    content, profile = session.zweihander, profile_of(session.zweihander, member)

    def described(choice: Choice) -> list[Offer]:
        spells = (content.spells[name] for name in choice.options if name not in member.spells)
        return [
            Offer("spell", s.name, 0, plain_rule_text(content, s.text, profile)) for s in spells
        ]

    careers = (*member.path, content.all_professions[profession].name)
    return [(choice.what, described(choice)) for choice in free_spells(content, careers)]


@operation
def report(session: Session, advancing: Advancing) -> list[str]:
    """What has changed for each of them, and where they stand."""
    content, lines = session.zweihander, []
    for place in advancing.chosen:
        old, new = advancing.before.characters[place], advancing.party.characters[place]
        told = changes.changes(content, old, new) or ["Nothing changes."]
        told += [] if new.slain else [changes.standing(content, new)]
        lines += [f"{new.name}, {new.profession}", *(f"  {line}" for line in told)]
    return lines


def _advanced_since(path: Path, usual: Path) -> Path | None:
    """The latest save that advancing this party has made, if that came after `path`."""
    names = (usual.with_stem(stem) for stem in numbered_names(usual.stem))
    latest = max([path, *takewhile(Path.exists, names)], key=lambda one: one.stat().st_mtime_ns)
    return None if latest.samefile(path) else latest


@operation
def finish(session: Session, advancing: Advancing, output: Output) -> Published:
    """The new save and sheets. Even with `force`, the old save is left alone."""
    usual = output.folder / f"{file_stem(_NAME, advancing.party.seed)}.json"
    if later := _advanced_since(advancing.path, usual):
        session.warn(f"This goes on from {advancing.path}, and {later} is newer. Did you mean it?")
    if usual.exists() and usual.samefile(advancing.path):
        output = replace(output, force=False)
    if "json" not in output.formats:
        session.warn("Without the json format there is no new save, so nothing of this is kept.")
    return publish(session, advancing.party, output, _NAME)
