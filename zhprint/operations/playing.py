"""A journal played by a person, and saved after every answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.events import Event
from zhprint.files.writing import file_stem, write_files
from zhprint.operations import adventures
from zhprint.operations.output import Output
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure.aftermath import finished, margin
from zhprint.zweihander.adventure.journal import Journal
from zhprint.zweihander.adventure.player import Conversation, Player, TypedDice
from zhprint.zweihander.adventure.playing import Game
from zhprint.zweihander.adventure.telling import cost_text
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.engine.narration import narrate

KIND = "play"
_TOO_SMALL_TO_TELL = ("action", "defence", "initiative")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    journal: Journal


def _store(session: Session, path: Path, journal: Journal, force: bool) -> Path:
    return write_files(path.parent, path.stem, {path.suffix: encoded(session, journal)}, force)[0]


@operation
def open_game(
    session: Session,
    seed: str,
    options: Options,
    output: Output,
    *,
    save: Path | None = None,
    character: Path | None = None,
    level: Pairs = (),
    plot: str | None = None,
) -> SavedGame:
    """A game's own save resumes it. Any other is only read, and starts a new game."""

    def own_file(seed: str) -> Path:
        return output.folder / f"{file_stem(KIND, seed)}.json"

    if save and (character or plot or level):
        raise UserError(
            "A save already has its character and plot, so leave out --character, --plot, "
            "--tier and --rp."
        )
    if not (save or character or plot or level or output.force) and own_file(seed).is_file():
        save = own_file(seed)
    opened = open_save(session, save) if save else None
    if save and isinstance(opened, Journal):
        if opened.kind == KIND:
            return SavedGame(save, opened)
        journal = opened.model_copy(update={"progress": None, "outcome": None})
    else:
        journal = adventures.journal(
            session, seed, options, character=save or character, level=level, plot=plot
        )
    journal = journal.model_copy(update={"kind": KIND})
    return SavedGame(_store(session, own_file(journal.seed), journal, output.force), journal)


def _tell_entry(game: Game, talk: Conversation) -> None:
    entry = game.journal.entry[game.number]
    talk.show(f"\n== {entry.number}. {entry.place} ==\n{entry.text}")
    for echo in entry.echoes:
        if echo.word in game.words:
            talk.show(echo.text)
    for cost in entry.costs:
        talk.show(cost_text(game.content, game.hero, cost, brief=True), aside=True)


@operation
def play_out(
    session: Session, saved: SavedGame, talk: Conversation, options: Options, real_dice: bool
) -> Journal:
    """To the end. If `talk` raises instead, the save holds every answer that was given."""
    content, journal = session.zweihander, saved.journal
    real_dice = real_dice or bool(journal.progress and journal.progress.real_dice)

    def record(answers: Sequence[str]) -> None:
        progress = at_the_entry.model_copy(
            update={"answers": tuple(answers), "real_dice": real_dice}
        )
        _store(session, saved.path, journal.model_copy(update={"progress": progress}), force=True)

    def tell(event: Event) -> None:
        if event.kind not in _TOO_SMALL_TO_TELL:
            talk.show(narrate(event, content), aside=True)

    player, dice = Player(talk, record), Dice(journal.seed, KIND)
    game = Game(content, journal, player, margin=margin)
    player.state = lambda: f"{game.state}. Ticked: {', '.join(game.words) or 'nothing'}."
    answers = journal.progress.answers if journal.progress else ()
    while not game.over:
        at_the_entry = game.progress
        player.begin(answers)
        record(answers)
        _tell_entry(game, talk)
        seeded, before = dice.at(len(game.leaves)), game.state
        leaf = game.step(TypedDice(seeded, player) if real_dice else seeded, tell)
        game.leaves[-1], answers = leaf.model_copy(update={"note": player.note}), ()
        if game.state != before:
            talk.show(f"[{game.state}]", aside=True)
    done = finished(game, dice, options)
    _store(session, saved.path, done, force=True)
    return done
