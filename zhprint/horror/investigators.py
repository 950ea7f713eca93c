"""Investigators: what a save holds of one, and rolling a party."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.names import roll_name
from zhprint.core.schema import Model, chosen
from zhprint.core.tags import Tag
from zhprint.core.text import printable
from zhprint.files.saves import Save
from zhprint.horror.library import Content
from zhprint.horror.shapes import SHARED, Shared, Stat

_LONGEST_NAME = 200


class SpecialStat(Model):
    name: str
    value: Stat


class Investigator(Model):
    name: str
    player: str = ""
    sex: str = ""
    occupation: str
    about: str = ""
    reason: str = ""
    carries: tuple[str, ...] = ()
    stats: dict[Shared, Stat]
    special: SpecialStat

    @field_validator("name")
    @classmethod
    def _printable(cls, name: str) -> str:
        return printable("The name", name, _LONGEST_NAME)

    @field_validator("stats", mode="before")
    @classmethod
    def _in_any_case(cls, stats: Any) -> Any:
        if not isinstance(stats, dict):
            return stats
        return {match_name("stat", name, SHARED): value for name, value in stats.items()}

    @model_validator(mode="after")
    def _has_every_stat(self) -> Self:
        if lacking := [name for name in SHARED if name not in self.stats]:
            raise UserError(f"{self.name} has no {lacking[0]}.")
        return self


class Party(Save):
    kind: Literal["horror party"] = "horror party"
    gathering: str
    text: str
    characters: Annotated[tuple[Investigator, ...], Field(min_length=1, max_length=20)]


def roll_investigator(
    content: Content,
    dice: Dice,
    special: str,
    excluded: frozenset[Tag] = frozenset(),
    others: Sequence[Investigator] = (),
) -> Investigator:
    rules = content.rules
    trades = [o for o in content.occupations if o.special == special and o.suits(excluded)]
    if not trades:
        raise UserError(f"No occupation has the special stat {special}.")
    trade = dice.at("occupation").pick(trades)
    sex = trade.sex or dice.at("sex").pick(("Female", "Male"))
    order = sorted(dice.at("stats").shuffled(SHARED[1:]), key=lambda stat: stat != trade.best)
    stats = dict(zip(order, sorted(rules.stats, reverse=True), strict=True))
    stats["Sanity"] = dice.at("sanity").roll(rules.sanity)
    return Investigator(
        name=roll_name(content.culture, sex, dice.at("name"), [other.name for other in others]),
        sex=sex,
        occupation=trade.name,
        about=trade.text,
        carries=trade.carries,
        stats={stat: stats[stat] for stat in SHARED},
        special=SpecialStat(name=special, value=dice.at("special").roll(rules.special)),
    )


def roll_party(
    content: Content,
    seed: str,
    size: int,
    excluded: frozenset[Tag] = frozenset(),
    wanted: Sequence[str] = (),
    gathering: str | None = None,
) -> Party:
    """The first investigators get the `wanted` special stats."""
    dice, most = Dice(seed, "horror party"), len(content.specials)
    if not 1 <= size <= most:
        raise UserError(
            f"--size must be from 1 to {most}, not {size:,}: no two investigators share a "
            f"special stat, and there are {most}."
        )
    first = [content.specials[name].name for name in wanted]
    if len(set(first)) < len(first) or len(first) > size:
        raise UserError(f"Give --special at most {size} times, each with a different stat.")
    specials = dict.fromkeys([*first, *dice.at("specials").shuffled(content.specials.names)])
    place = chosen(content.gatherings, gathering, excluded, dice.at("gathering"))
    reasons = dice.at("reasons").shuffled(r.text for r in place.reasons if r.suits(excluded))
    members: list[Investigator] = []
    for number, special in enumerate(list(specials)[:size]):
        one = roll_investigator(content, dice.at(number), special, excluded, members)
        reason = reasons[number] if number < len(reasons) else ""
        members.append(one.model_copy(update={"reason": reason}))
    return Party(seed=seed, gathering=place.name, text=place.text, characters=tuple(members))
