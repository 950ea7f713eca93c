"""`character` and `party`."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check, publish
from zhprint.core.errors import UserError, quoted, require_between

if TYPE_CHECKING:
    from zhprint.zweihander.content.library import Content
    from zhprint.zweihander.party import Party

Pairs = list[tuple[str, str]]

_FOR_ONE_MEMBER = re.compile(r"\s*([0-9]{1,5})[.:](.+)")


@dataclass(frozen=True)
class Rolling:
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


def read_settings(settings: list[str] | None, count: int) -> tuple[Pairs, dict[int, Pairs]]:
    """`--set` values: those for everyone, and those for one member by number."""
    everyone: Pairs = []
    single: dict[int, Pairs] = {}
    for setting in settings or ():
        field, equals, value = setting.partition("=")
        if not equals:
            raise UserError(f"--set needs FIELD=VALUE, such as sex=female, not {quoted(setting)}.")
        if member := _FOR_ONE_MEMBER.fullmatch(field):
            number = require_between(f"The number in {quoted(setting)}", int(member[1]), 1, count)
            single.setdefault(number, []).append((member[2], value))
        else:
            everyone.append((field, value))
    return everyone, single


def publish_party(printing: Printing, command: str, content: "Content", party: "Party") -> None:
    from zhprint.render.document import Document
    from zhprint.zweihander.party import MOST_IN_A_PARTY
    from zhprint.zweihander.saving import save_data

    def document() -> Document:
        from zhprint.render.zweihander.roster import party_document

        return party_document(content, party)

    if not printing.quiet and len(party.characters) <= MOST_IN_A_PARTY:
        for member in party.characters:
            console.say(f"{member.name}, {member.ancestry} {member.profession}")
    publish(printing, command, party.seed, lambda: save_data(content, party), document)


def _roll(kind: str, count: int, name: str | None, rolling: Rolling, printing: Printing) -> None:
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.create import as_party, create, plan
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.creation.explain import explain

    content = active_content()
    named = {"archetype": rolling.archetype, "profession": rolling.profession, "name": name}
    everyone, single = read_settings(rolling.set, count)
    everyone += [(field, value) for field, value in named.items() if value is not None]
    options = Options(
        mercy=not rolling.no_mercy, shopping=not rolling.no_shopping, exclude=printing.excluded
    )
    options, seats = plan(
        content, options, count, [("ancestry", rolling.ancestry), *everyone], single
    )
    check(printing)
    made = []
    with console.progress("Rolling", count, printing.quiet) as advance:
        for one in create(content, printing.chosen_seed, options, seats, together=kind == "party"):
            made.append(one)
            advance(1)
    for one in made if rolling.explain else ():
        console.table(one.character.name, ("", "Step", "Dice", "Result"), explain(content, one))
    party = as_party(content, kind, printing.chosen_seed, options, made)
    publish_party(printing, kind, content, party)


@with_options
def character(
    rolling: Rolling,
    printing: Printing,
    count: Annotated[int, typer.Option(help="How many, up to 10,000.")] = 1,
    name: Annotated[str | None, typer.Option(help="Use this name, in any script.")] = None,
    blank: Annotated[bool, typer.Option("--blank", help="An empty sheet to fill in.")] = False,
) -> None:
    """Roll finished characters, one double-sided sheet each.

    Example: zhprint character --profession "Rat Catcher" --set sex=female
    """
    from zhprint.zweihander.party import MOST_CHARACTERS, BlankSheets

    require_between("--count", count, 1, MOST_CHARACTERS)
    if not blank:
        _roll("character", count, name, rolling, printing)
    elif name is not None or rolling != Rolling():
        raise UserError("--blank rolls nothing, so it cannot go with pins, --name or --explain.")
    else:
        from zhprint.cli.kinds import publish_save

        check(printing)
        save = BlankSheets(kind="blank", seed=printing.chosen_seed, count=count)
        publish_save(printing, "character", save)


@with_options
def party(
    rolling: Rolling,
    printing: Printing,
    size: Annotated[int, typer.Option(help="How many characters, up to 12.")] = 5,
) -> None:
    """Roll a party who know each other, with a one-page roster for the GM.

    Example: zhprint party --size 4 --set 1.profession=Preacher --paper letter
    """
    from zhprint.zweihander.party import MOST_IN_A_PARTY

    _roll("party", require_between("--size", size, 1, MOST_IN_A_PARTY), None, rolling, printing)
