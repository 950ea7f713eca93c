"""`render`: any save, printed again."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from zhprint.cli import console
from zhprint.cli.characters import publish_party, read_settings
from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check
from zhprint.core.catalog import name_key
from zhprint.core.errors import UserError, require_between, unknown

if TYPE_CHECKING:
    from zhprint.zweihander.party import Party


def _chosen(party: "Party", who: list[str] | None) -> set[int]:
    """The ids of the members named by number, by name or by given name."""
    members, ids = party.characters, set()
    for typed in who or ():
        if typed.isdecimal() and len(typed) < 9:
            ids.add(members[require_between("--who", int(typed), 1, len(members)) - 1].id)
            continue
        found = [m for m in members if name_key(m.name) == name_key(typed)]
        found = found or [m for m in members if name_key(m.name.split()[0]) == name_key(typed)]
        if not found:
            raise unknown("character", typed, (member.name for member in members))
        ids |= {member.id for member in found}
    return ids or {member.id for member in members}


def _report(printing: Printing, before: "Party", after: "Party") -> None:
    """Say what moved, since one change can bring others with it."""
    lines = ["New ties."] if before.ties != after.ties else []
    for old, new in zip(before.characters, after.characters, strict=True):
        if moved := [key for key, value in new if key != "making" and value != getattr(old, key)]:
            lines.append(f"{old.name}: new {', '.join(moved).replace('_', ' ')}.")
    if not printing.quiet:
        console.tell("\n".join(lines) or "Nothing changed: the rules allow no other result.")
        if lines:
            console.tell("To change more, start from the new save.")


def _characters(
    data: dict[str, Any],
    path: Path,
    printing: Printing,
    reroll: list[str],
    settings: list[str],
    who: list[str] | None,
) -> None:
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.pins import read_pins
    from zhprint.zweihander.creation.revise import fields_to_reroll, revise
    from zhprint.zweihander.saving import oddities, party_from

    content = active_content()
    party = party_from(content, data, path)
    if who and not (reroll or settings):
        raise UserError("--who chooses whom --reroll or --set changes, so it needs one of them.")
    if newly := [tag for tag in printing.excluded if tag not in party.options.exclude]:
        options = party.options.model_copy(update={"exclude": (*party.options.exclude, *newly)})
        party = party.model_copy(update={"options": options})
        printing.warn("Exclusions apply to what is re-rolled. The rest prints as it was saved.")
    if reroll or settings:
        everyone, single = read_settings(settings, len(party.characters))
        chosen = _chosen(party, who) if reroll or everyone else set()
        pins = {
            member.id: read_pins(content, everyone * (member.id in chosen) + single.get(n, []))
            for n, member in enumerate(party.characters, 1)
            if member.id in chosen or n in single
        }
        seed = None if printing.seed is None else printing.chosen_seed
        revised = revise(content, party, fields_to_reroll(reroll), pins, chosen, seed)
        _report(printing, party, revised)
        party = revised
    for member in party.characters:
        for oddity in oddities(content, member):
            printing.warn(f"{member.name}: {oddity}.")
    publish_party(printing, "render", content, party)


def _event(data: dict[str, Any], path: Path, printing: Printing) -> None:
    from zhprint.cli.batch import run_desk
    from zhprint.convention.desk import Desk, last_run, manifest_from
    from zhprint.zweihander.content.library import active_content

    content, folder = active_content(), printing.out.expanduser()
    manifest, there = manifest_from(content, data, path), last_run(content, folder)
    if there and there.seed != manifest.seed:
        raise UserError(f"{folder} holds another event. Choose another folder with --out.")
    # What counts as printed belongs to the folder, and not to the file that was opened.
    record = {key: getattr(there, key) if there else () for key in ("handouts", "files")}
    manifest = manifest.model_copy(update=record | {"runs": there.runs if there else 1})
    sign_ups = [seat.sign_up for seat in manifest.seats]
    desk = Desk(content, folder, manifest.seed, manifest.event, printing.style, sign_ups, manifest)
    run_desk(desk, printing)


@with_options
def render(
    printing: Printing,
    save: Annotated[Path, typer.Argument(help="A .json file that zhprint wrote.")],
    reroll: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD", help="Roll this field again (`zhprint list fields`)."),
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="FIELD=VALUE", help="Change this field.")
    ] = None,
    who: Annotated[
        list[str] | None,
        typer.Option(help="Change only this character, by name or number. Default: everyone."),
    ] = None,
) -> None:
    """Print a save again, with any edits that you made to it.

    Example: zhprint render output/party-gallows.json --reroll dooming --who 2
    """
    from zhprint.cli.kinds import open_save, publish_save
    from zhprint.core.saves import read_save
    from zhprint.zweihander.saving import KINDS

    data = read_save(save)
    check(printing)
    kind = data["kind"].strip().lower()
    if kind in KINDS:
        _characters(data, save, printing, reroll or [], settings or [], who)
        return
    opened = None if kind == "batch" else open_save(data, save)
    if reroll or settings or who:
        raise UserError(f"Only characters can be re-rolled or set, and {save} is a {kind} save.")
    if opened is None:
        _event(data, save, printing)
    else:
        publish_save(printing, "render", opened)
