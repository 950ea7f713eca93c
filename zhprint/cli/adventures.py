"""`oneshot` and `journal`."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.aids import PartyOption
from zhprint.cli.options import Booklet, Printing, with_options
from zhprint.cli.publish import check, check_booklet
from zhprint.core.errors import UserError, require_between

if TYPE_CHECKING:
    from zhprint.zweihander.adventure.journal import Journal
    from zhprint.zweihander.character import Character

PlotOption = Annotated[str | None, typer.Option(help="See `zhprint list plots`. Default: any.")]

_USUAL_PLAYERS = 5


@dataclass(frozen=True)
class Solo:
    character: Annotated[
        Path | None,
        typer.Option(metavar="SAVE", help="A save of one character. Default: a new one."),
    ] = None
    plot: PlotOption = None


def hero_for(solo: Solo, printing: Printing) -> "Character":
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.create import create
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.saving import load_hero

    if solo.character:
        return load_hero(active_content(), solo.character)
    options = Options(exclude=printing.excluded)
    return next(
        create(active_content(), printing.chosen_seed, options, [{}], together=False)
    ).character


def publish_journal(
    printing: Printing, command: str, journal: "Journal", booklet: bool = False
) -> None:
    """A finished one also saves the character as they came out."""
    from zhprint.cli.kinds import publish_save
    from zhprint.core.saves import save_bytes
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.party import Party
    from zhprint.zweihander.saving import save_data

    more = {}
    if journal.outcome and "json" in printing.formats:
        after = Party(kind="character", seed=journal.seed, characters=(journal.outcome.character,))
        more["-character.json"] = save_bytes(save_data(active_content(), after))
    publish_save(printing, command, journal, more, booklet)


@with_options
def journal(
    solo: Solo,
    printing: Printing,
    played: Annotated[
        bool, typer.Option("--played", help="Let the engine play it, and print the diary.")
    ] = False,
    blank: Annotated[
        bool, typer.Option("--blank", help="No story: oracles, dice, encounters and log pages.")
    ] = False,
    booklet: Booklet = False,
) -> None:
    """Print a solo adventure: a gamebook that needs only dice and a pencil.

    Example: zhprint journal --booklet --seed gallows
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.core.parallel import workers
    from zhprint.zweihander.adventure import aftermath
    from zhprint.zweihander.adventure.blank import blank_journal
    from zhprint.zweihander.adventure.journal import make_journal
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.draft import Options

    if blank and (played or solo.plot):
        raise UserError("--blank has no story, so it cannot go with --played or --plot.")
    check_booklet(printing, booklet)
    hero, seed, excluded = (
        hero_for(solo, printing),
        printing.chosen_seed,
        frozenset(printing.excluded),
    )
    check(printing)
    if blank:
        with workers() as mapper:
            empty = blank_journal(seed, hero, excluded, mapper)
        publish_save(printing, "journal", empty, booklet=booklet)
        return
    book = make_journal(active_content(), seed, hero, excluded, solo.plot)
    if played:
        book = aftermath.played(active_content(), book, Options(exclude=printing.excluded))
    if not printing.quiet:
        console.say(f"{book.adventure.title}, for {hero.name}, {hero.ancestry} {hero.profession}")
    publish_journal(printing, "journal", book, booklet)


@with_options
def oneshot(
    printing: Printing,
    players: Annotated[int | None, typer.Option(help="How many, up to 12. Default: 5.")] = None,
    party: PartyOption = None,
    plot: PlotOption = None,
) -> None:
    """Print everything for one evening: an adventure, its characters and every aid.

    Example: zhprint oneshot --players 4 --paper letter --open
    """
    from zhprint.cli.kinds import publish_save
    from zhprint.core.parallel import workers
    from zhprint.zweihander.adventure.oneshot import FIGHTS, SHORT_TABLE, make_oneshot
    from zhprint.zweihander.adventure.story import compose
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.create import as_party, create
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.party import MOST_IN_A_PARTY
    from zhprint.zweihander.saving import load_party

    content, seed, options = (
        active_content(),
        printing.chosen_seed,
        Options(exclude=printing.excluded),
    )
    if party:
        group = load_party(content, party).model_copy(update={"seed": seed, "options": options})
        if players not in (None, len(group.characters)):
            raise UserError(
                f"{party} has {len(group.characters)} characters, and --players asks for {players}."
            )
    else:
        size = require_between(
            "--players", _USUAL_PLAYERS if players is None else players, 1, MOST_IN_A_PARTY
        )
        group = as_party(
            content,
            "party",
            seed,
            options,
            create(content, seed, options, [{}] * size, together=True),
        )
    story = compose(content, seed, group.characters, frozenset(options.exclude), plot)
    check(printing)
    bar = console.progress("Playing fights", FIGHTS + SHORT_TABLE, printing.quiet, slow=True)
    with bar as advance, workers() as mapper:
        kit = make_oneshot(content, seed, options, group.characters, story, mapper, advance)
    if not printing.quiet:
        console.say(kit.adventure.title)
    publish_save(printing, "oneshot", kit.model_copy(update={"ties": group.ties}))
