"""Named people, a bestiary, cards and markets."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from zhprint.core.catalog import match_name, name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.core.schema import chosen
from zhprint.core.tags import Tag
from zhprint.core.text import listed, printable
from zhprint.operations.characters import chosen_members
from zhprint.operations.saved_characters import characters_in
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.character.model import LONGEST_NAME
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.workbench.bestiary import Bestiary
from zhprint.zweihander.workbench.cards import Deck
from zhprint.zweihander.workbench.market import roll_market
from zhprint.zweihander.workbench.market_save import Market
from zhprint.zweihander.workbench.npc_save import MOST_NPCS, SIZES, NamedPeople, Size
from zhprint.zweihander.workbench.npcs import named_people


@operation
def npcs(
    session: Session,
    seed: str,
    *,
    count: int = 1,
    size: str = "block",
    profession: str | None = None,
    ancestry: str | None = None,
    tier: str | None = None,
    social_class: str | None = None,
    sex: str | None = None,
    name: str | None = None,
    tied: bool = False,
    exclude: tuple[Tag, ...] = (),
) -> NamedPeople:
    """A villain is of the second tier, unless a tier is asked for."""
    content, size = session.zweihander, match_name("size", size, SIZES)
    require_between("--count", count, 1, MOST_NPCS)
    if name is not None and count > 1:
        raise UserError(f"--name is for one person, and --count is {count}.")
    if tied and count == 1:
        raise UserError("--tied needs a --count of 2 or more.")
    is_expert = profession is not None and profession in content.experts
    if size == "villain" and tier is None and not is_expert:
        tier = content.rules.tiers[1]
    asked = {
        "profession": profession,
        "ancestry": ancestry,
        "tier": tier,
        "social_class": social_class,
        "sex": sex,
        "name": name,
    }
    with session.progress("Rolling", count) as advance:
        return named_people(
            content,
            seed,
            Options(exclude=exclude),
            count=count,
            size=cast(Size, size),
            wishes=[(field, value) for field, value in asked.items() if value is not None],
            tied=tied,
            advance=advance,
        )


@operation
def bestiary(
    session: Session, seed: str, *, foes: Sequence[str] = (), exclude: tuple[Tag, ...] = ()
) -> Bestiary:
    """The foes named, in the singular or the plural, or else all."""
    known, excluded = session.zweihander.foes, frozenset(exclude)
    singular = {name_key(foe.plural): foe.name for foe in known}
    names = [typed if typed in known else singular.get(name_key(typed), typed) for typed in foes]
    named = dict.fromkeys(chosen(known, name, excluded, Dice(seed)) for name in names)
    if not (printed := tuple(named or (foe for foe in known if foe.suits(excluded)))):
        raise UserError("Every foe holds something that is excluded.")
    return Bestiary(kind="bestiary", seed=seed, foes=printed)


@operation
def cards(
    session: Session,
    path: Path,
    *,
    seed: str | None = None,
    who: Sequence[str] = (),
    every_injury: bool = False,
    exclude: tuple[Tag, ...] = (),
) -> Deck:
    """Nothing is rolled, so the seed only names the files. It is the save's unless given."""
    content, party = session.zweihander, characters_in(open_save(session, path), path)
    ids = chosen_members(party, who)
    members = tuple(member for member in party.characters if member.id in ids)
    if len(members) > MOST_IN_A_PARTY:
        raise UserError(
            f"Cards are for at most {MOST_IN_A_PARTY} characters at a time, and {path} gives "
            f"{len(members):,}. Choose some with --who."
        )
    for member in members:
        held = (
            *profile_of(content, member).abilities,
            *(content.spells[name] for name in member.spells),
            *(content.rituals[name] for name in member.rituals),
        )
        if left_out := [one.name for one in held if not one.suits(frozenset(exclude))]:
            session.warn(f"{member.name} has no card for {listed(left_out)}, which you excluded.")
    return Deck(
        kind="cards",
        seed=seed or party.seed,
        characters=members,
        every_injury=every_injury,
        exclude=exclude,
    )


@operation
def market(
    session: Session,
    seed: str,
    *,
    size: str = "town",
    name: str | None = None,
    exclude: tuple[Tag, ...] = (),
) -> Market:
    content = session.zweihander
    if name is not None:
        name = printable("--name", name, LONGEST_NAME)
    return roll_market(content, seed, content.settlements[size], name, frozenset(exclude))
