"""A journal played by a person, and saved after every answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.events import Event
from zhprint.core.seeds import fresh_seed
from zhprint.core.text import listed
from zhprint.files.writing import file_stem, write_files
from zhprint.gamebook.replay import Conversation, Interview, Lookup, TypedDice
from zhprint.operations import books
from zhprint.operations.books import HeroWish
from zhprint.operations.output import Output
from zhprint.operations.plots import PlotWish
from zhprint.operations.saved_characters import options_of
from zhprint.operations.saves import encoded, open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.adventure.classic import playing as classic
from zhprint.zweihander.adventure.classic.aftermath import finished as finished_classic
from zhprint.zweihander.adventure.classic.aftermath import margin
from zhprint.zweihander.adventure.classic.journal import Journal
from zhprint.zweihander.adventure.classic.player import Player as ClassicPlayer
from zhprint.zweihander.adventure.classic.telling import cost_text
from zhprint.zweihander.adventure.oracle import consult
from zhprint.zweihander.adventure.solo.aftermath import finished
from zhprint.zweihander.adventure.solo.book import Progress, SoloBook
from zhprint.zweihander.adventure.solo.game import Game
from zhprint.zweihander.adventure.solo.player import Player, sheet_text
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.engine.narration import narrate

KIND = "play"
_TOO_SMALL_TO_TELL = ("action", "defence", "initiative")


@dataclass(frozen=True)
class SavedGame:
    path: Path
    journal: SoloBook | Journal


def _store(session: Session, path: Path, journal: SoloBook | Journal, force: bool) -> Path:
    return write_files(path.parent, path.stem, {path.suffix: encoded(session, journal)}, force)[0]


def _warn_of_new_exclusions(session: Session, book: SoloBook | Journal, options: Options) -> None:
    if newly := [tag for tag in options.exclude if tag not in options_of(book).exclude]:
        session.warn(
            f"This book may have been made without leaving out {listed(newly)}. "
            "It is played as it was made."
        )


@operation
def open_game(
    session: Session,
    seed: str,
    options: Options,
    output: Output,
    save: Path | None,
    hero: HeroWish,
    wish: PlotWish,
) -> SavedGame:
    """A game's own save resumes it. Any other is only read, and starts a new game."""

    def own_file(seed: str) -> Path:
        return output.folder / f"{file_stem(KIND, seed)}.json"

    has_wishes = hero != HeroWish() or wish != PlotWish()
    if save and has_wishes:
        raise UserError(
            "A save already has its character and plot, so leave out --character, --who, "
            "--plot, --shape, --after, --tier and --rp."
        )
    if not (save or has_wishes or output.force) and own_file(seed).is_file():
        save = own_file(seed)
    opened = open_save(session, save) if save else None
    journal: SoloBook | Journal
    if save and isinstance(opened, SoloBook | Journal):
        _warn_of_new_exclusions(session, opened, options)
        if opened.kind == KIND:
            return SavedGame(save, opened)
        journal = opened.model_copy(update={"progress": None, "outcome": None})
    else:
        journal = books.journal(session, seed, options, HeroWish(save) if save else hero, wish)
    journal = journal.model_copy(update={"kind": KIND})
    path = own_file(journal.seed)
    follows_it = wish.after is not None and path.exists() and path.samefile(wish.after)
    return SavedGame(_store(session, path, journal, output.force and not follows_it), journal)


def _look_up(session: Session, seed: str, sheet: Callable[[], str]) -> Lookup:
    """The oracle has dice of its own, so that asking it changes nothing in the game."""
    dice = Dice(seed, "oracle", fresh_seed())

    def look_up(typed: str) -> str | None:
        word, _, rest = typed.lower().partition(" ")
        if word in ("sheet", "state"):
            return sheet()
        return consult(session.zweihander, rest, dice) if word == "oracle" else None

    return look_up


def _play_book(session: Session, saved: SavedGame, talk: Conversation, real_dice: bool) -> SoloBook:
    content, book = session.zweihander, saved.journal
    assert isinstance(book, SoloBook)
    before = book.progress or Progress()
    if real_dice and not before.real_dice and before.answers:
        raise UserError("This game was begun without --real-dice, and must go on without it.")
    real_dice = real_dice or before.real_dice

    def record(answers: Sequence[str]) -> None:
        progress = Progress(answers=tuple(answers), real_dice=real_dice)
        _store(session, saved.path, book.model_copy(update={"progress": progress}), force=True)

    interview, seeded = Interview(talk, record, before.answers), Dice(book.seed, KIND)
    player, dice = Player(interview), TypedDice(seeded, interview) if real_dice else seeded
    game = Game(content, book, player, dice, lambda line: interview.show(line, aside=True))
    interview.look_up = _look_up(session, book.seed, lambda: sheet_text(game))
    ending = game.play()
    notes = [*player.notes, interview.note]
    leaves = [
        leaf.model_copy(update={"note": n}) for leaf, n in zip(game.leaves, notes, strict=True)
    ]
    return finished(content, book, game.state.standing(ending.number), leaves)


def _tell_entry(game: classic.Game, talk: Conversation) -> None:
    entry = game.journal.entry[game.number]
    talk.show(f"\n== {entry.number}. {entry.place} ==\n{entry.text}")
    for echo in entry.echoes:
        if echo.word in game.words:
            talk.show(echo.text)
    for cost in entry.costs:
        talk.show(cost_text(game.content, game.hero, cost, brief=True), aside=True)


def _play_classic(
    session: Session, saved: SavedGame, talk: Conversation, options: Options, real_dice: bool
) -> Journal:
    """Its save holds the state at each entry, and the answers given there."""
    content, journal = session.zweihander, saved.journal
    assert isinstance(journal, Journal)
    real_dice = real_dice or bool(journal.progress and journal.progress.real_dice)

    def record(answers: Sequence[str]) -> None:
        progress = at_the_entry.model_copy(
            update={"answers": tuple(answers), "real_dice": real_dice}
        )
        _store(session, saved.path, journal.model_copy(update={"progress": progress}), force=True)

    def tell(event: Event) -> None:
        if event.kind not in _TOO_SMALL_TO_TELL:
            player.talk.show(narrate(event, content), aside=True)

    player, dice = ClassicPlayer(Interview(talk, record)), Dice(journal.seed, KIND)
    game = classic.Game(content, journal, player, margin=margin)
    look_up = _look_up(
        session,
        journal.seed,
        lambda: f"{game.state}. Ticked: {', '.join(game.words) or 'nothing'}.",
    )
    answers = journal.progress.answers if journal.progress else ()
    while not game.over:
        at_the_entry = game.progress
        player.talk = Interview(talk, record, answers)
        player.talk.look_up = look_up
        record(answers)
        _tell_entry(game, talk)
        seeded, before = dice.at(len(game.leaves)), game.state
        leaf = game.step(TypedDice(seeded, player.talk) if real_dice else seeded, tell)
        game.leaves[-1], answers = leaf.model_copy(update={"note": player.talk.note}), ()
        if game.state != before:
            talk.show(f"[{game.state}]", aside=True)
    return finished_classic(game, dice, options)


@operation
def play_out(
    session: Session, saved: SavedGame, talk: Conversation, options: Options, real_dice: bool
) -> SoloBook | Journal:
    """To the end. If `talk` raises instead, the save holds every answer that was given."""
    done: SoloBook | Journal
    if isinstance(saved.journal, SoloBook):
        done = _play_book(session, saved, talk, real_dice)
    else:
        done = _play_classic(session, saved, talk, options, real_dice)
    _store(session, saved.path, done, force=True)
    return done
