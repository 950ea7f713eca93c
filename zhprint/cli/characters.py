"""`character` and `party`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Level, Printing, with_options
from zhprint.cli.results import publish
from zhprint.core.errors import UserError, quoted

if TYPE_CHECKING:
    from zhprint.operations.characters import Rolled, Wishes
    from zhprint.zweihander.character.party import Options, Party

_MOST_LISTED = 12
_FOR_ONE_MEMBER = re.compile(r"\s*([0-9]{1,5})[.:](.+)")


@dataclass(frozen=True)
class Rolling(Level):
    ancestry: Annotated[
        str,
        typer.Option("--ancestry", "--race", help="An ancestry, or: any, nonhuman."),
    ] = "any"
    archetype: Annotated[str | None, typer.Option(help="See `zhprint list archetypes`.")] = None
    profession: Annotated[str | None, typer.Option(help="See `zhprint list professions`.")] = None
    set: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="FIELD=VALUE",
            help="Pin any rolled field (`zhprint list fields`). 2.sex=female pins only the second.",
        ),
    ] = None
    no_mercy: Annotated[
        bool, typer.Option("--no-mercy", help="Do not raise one low attribute to 42.")
    ] = False
    no_shopping: Annotated[
        bool, typer.Option("--no-shopping", help="Keep the starting cash unspent.")
    ] = False
    explain: Annotated[
        bool, typer.Option("--explain", help="Show all 38 steps, with their dice.")
    ] = False

    def wishes(self, own: bool = False, **more: str | None) -> "Wishes":
        named = {
            "archetype": self.archetype,
            "profession": self.profession,
            **dict(self.pins),
            **more,
        }
        given = [f"{field}={value}" for field, value in named.items() if value is not None]
        return read_settings([f"ancestry={self.ancestry}", *(self.set or ()), *given], own)

    def options(self, printing: Printing) -> "Options":
        chosen = {"mercy": not self.no_mercy, "shopping": not self.no_shopping}
        return printing.creation.model_copy(update=chosen)


def read_settings(settings: Sequence[str], own: bool = False) -> "Wishes":
    """`--set` values: `sex=female` for everyone, and `2.sex=female` for the second."""
    from zhprint.operations.characters import Wishes

    everyone: list[tuple[str, str]] = []
    single: dict[int, list[tuple[str, str]]] = {}
    for setting in settings:
        field, equals, value = setting.partition("=")
        if not equals:
            raise UserError(f"--set needs FIELD=VALUE, such as sex=female, not {quoted(setting)}.")
        if member := _FOR_ONE_MEMBER.fullmatch(field):
            single.setdefault(int(member[1]), []).append((member[2], value))
        else:
            everyone.append((field, value))
    return Wishes(everyone, single, own)


def name_members(printing: Printing, party: "Party") -> None:
    if len(party.characters) <= _MOST_LISTED:
        for member in party.characters:
            earlier = f" (once {' and '.join(member.path[:-1])})" if member.tier > 1 else ""
            printing.say(f"{member.name}, {member.ancestry} {member.profession}{earlier}")


def _show_rolls(printing: Printing, rolled: "Rolled", explain: bool) -> None:
    from zhprint.operations.characters import explain_rolls

    for made in rolled.made if explain else ():
        steps = explain_rolls(printing.session, made)
        console.table(made.character.name, ("", "Step", "Dice", "Result"), steps)
    name_members(printing, rolled.party)


@with_options
def character(
    rolling: Rolling,
    printing: Printing,
    count: Annotated[int, typer.Option(help="How many, up to 10,000.")] = 1,
    name: Annotated[str | None, typer.Option(help="Use this name, in any script.")] = None,
    career: Annotated[
        str | None, typer.Option(metavar='"A, B, C"', help="Their professions, in order.")
    ] = None,
    portrait: Annotated[
        str | None, typer.Option(metavar="FILE", help="A PNG or JPEG, in place of the arms.")
    ] = None,
    own: Annotated[
        bool,
        typer.Option(
            "--own", help="Enter a player's own: only the advances and gear that you --set."
        ),
    ] = False,
    blank: Annotated[bool, typer.Option("--blank", help="An empty sheet to fill in.")] = False,
) -> None:
    """Roll finished characters, one double-sided sheet each.

    Example: zhprint character --profession "Rat Catcher" --set sex=female
    """
    from zhprint.operations import characters

    session, seed, output = printing.session, printing.chosen_seed, printing.output()
    output.check_sheets(count)
    wishes = rolling.wishes(own, name=name, career=career, portrait=portrait)
    if blank and (wishes != Rolling().wishes() or rolling != Rolling()):
        raise UserError("--blank rolls nothing, so it cannot go with pins, --name or --explain.")
    if blank:
        publish(printing, characters.blank_sheets(session, seed, count), output, "character")
        return
    rolled = characters.roll_characters(session, seed, count, wishes, rolling.options(printing))
    _show_rolls(printing, rolled, rolling.explain)
    publish(printing, rolled.party, output)


@with_options
def party(
    rolling: Rolling,
    printing: Printing,
    size: Annotated[int, typer.Option(help="How many characters, up to 12.")] = 5,
) -> None:
    """Roll a party who know each other, with a one-page roster for the GM.

    Example: zhprint party --size 4 --set 1.profession=Preacher --paper letter
    """
    from zhprint.operations import characters

    session, seed, output = printing.session, printing.chosen_seed, printing.output()
    rolled = characters.roll_party(session, seed, size, rolling.wishes(), rolling.options(printing))
    _show_rolls(printing, rolled, rolling.explain)
    publish(printing, rolled.party, output)
