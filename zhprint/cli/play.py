"""`play`: a journal at the terminal, saved after every answer."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from zhprint.cli import console
from zhprint.cli.adventures import Solo, hero_for, publish_journal
from zhprint.cli.options import Printing, with_options
from zhprint.cli.publish import check
from zhprint.core.errors import UserError

if TYPE_CHECKING:
    from zhprint.zweihander.adventure.journal import Journal

KIND = "play"


def _store(path: Path, journal: "Journal", force: bool) -> Path:
    from zhprint.core.saves import save_bytes
    from zhprint.core.writing import write_files
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.saving import save_data

    return write_files(
        path.parent,
        path.stem,
        {path.suffix: save_bytes(save_data(active_content(), journal))},
        force,
    )[0]


def _open_game(save: Path | None, solo: Solo, printing: Printing) -> "tuple[Path, Journal]":
    """The game's own file, and the game. Any other save is only read, and starts a new one."""
    from zhprint.cli.kinds import open_save
    from zhprint.core.saves import read_save
    from zhprint.core.writing import file_stem
    from zhprint.zweihander.adventure.journal import Journal, make_journal
    from zhprint.zweihander.content.library import active_content

    def own_file(seed: str) -> Path:
        return printing.out.expanduser() / f"{file_stem(KIND, seed)}.json"

    if save and solo != Solo():
        raise UserError(
            "A save already has its character and plot, so leave out --character and --plot."
        )
    if (
        not save
        and solo == Solo()
        and not printing.force
        and own_file(printing.chosen_seed).is_file()
    ):
        save = own_file(printing.chosen_seed)
    data = read_save(save) if save else {"kind": ""}
    if save and data["kind"] in (KIND, "journal"):
        journal = open_save(data, save)
        assert isinstance(journal, Journal)
        if journal.kind == KIND:
            return save, journal
        journal = journal.model_copy(update={"progress": None, "outcome": None})
    else:
        hero = hero_for(Solo(save, None) if save else solo, printing)
        journal = make_journal(
            active_content(), printing.chosen_seed, hero, frozenset(printing.excluded), solo.plot
        )
    journal = journal.model_copy(update={"kind": KIND})
    return _store(own_file(journal.seed), journal, printing.force), journal


def _play_out(path: Path, journal: "Journal", real_dice: bool, printing: Printing) -> "Journal":
    from zhprint.cli.terminal import HELP, Player, TypedDice, show
    from zhprint.core.dice import Dice
    from zhprint.zweihander.adventure.aftermath import finished, margin
    from zhprint.zweihander.adventure.playing import Game
    from zhprint.zweihander.adventure.telling import cost_text
    from zhprint.zweihander.content.library import active_content
    from zhprint.zweihander.creation.draft import Options
    from zhprint.zweihander.engine.narration import narrate

    def record(answers: Sequence[str]) -> None:
        progress = at_the_entry.model_copy(
            update={"answers": tuple(answers), "real_dice": real_dice}
        )
        _store(path, journal.model_copy(update={"progress": progress}), force=True)

    content, player, dice = active_content(), Player(record), Dice(journal.seed, KIND)
    game = Game(content, journal, player, margin=margin)
    player.state = lambda: f"{game.state}. Ticked: {', '.join(game.words) or 'nothing'}."
    answers = journal.progress.answers if journal.progress else ()
    hero = journal.hero
    show(journal.adventure.title)
    show(f"You are {hero.name}, {hero.ancestry} {hero.profession}. {hero.opening}\n{HELP}")
    while not game.over:
        at_the_entry, entry = game.progress, journal.entry[game.number]
        player.begin(answers)
        record(answers)
        show(f"\n== {entry.number}. {entry.place} ==\n{entry.text}")
        for echo in entry.echoes:
            if echo.word in game.words:
                show(echo.text)
        for cost in entry.costs:
            show(cost_text(content, game.hero, cost, brief=True), "  ")
        seeded, before = dice.at(len(game.leaves)), game.state
        leaf = game.step(
            TypedDice(seeded, player) if real_dice else seeded,
            lambda event: (
                None
                if event.kind in ("action", "defence", "initiative")
                else show(narrate(event), "  ")
            ),
        )
        game.leaves[-1], answers = leaf.model_copy(update={"note": player.note}), ()
        if game.state != before:
            show(f"[{game.state}]", "  ")
    done = finished(game, dice, Options(exclude=printing.excluded))
    _store(path, done, force=True)
    show("\n" + "\n".join(done.outcome.afterwards if done.outcome else ()))
    return done


@with_options
def play(
    solo: Solo,
    printing: Printing,
    save: Annotated[
        Path | None,
        typer.Argument(help="A game to resume, or a journal or character to start with."),
    ] = None,
    real_dice: Annotated[
        bool, typer.Option("--real-dice", help="Type in what you roll at your own table.")
    ] = False,
) -> None:
    """Play a solo adventure here, and print your diary at the end.

    Example: zhprint play --seed gallows
    """
    from zhprint.cli.terminal import Stopped

    check(printing)
    path, journal = _open_game(save, solo, printing)
    if journal.outcome is None:
        try:
            journal = _play_out(
                path,
                journal,
                real_dice or bool(journal.progress and journal.progress.real_dice),
                printing,
            )
        except (Stopped, KeyboardInterrupt) as stop:
            console.say(f'\nSaved. To go on: zhprint play "{path}"')
            raise typer.Exit(0 if isinstance(stop, Stopped) else 130) from None
    publish_journal(printing, KIND, journal)
