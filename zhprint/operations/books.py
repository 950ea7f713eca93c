"""Solo books, the campaign that joins them, and its chronicle."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.maps.drawing import COVER_WIDTH
from zhprint.maps.library import Content as Maps
from zhprint.maps.stocking import Stocker
from zhprint.operations.characters import Wishes, roll_characters
from zhprint.operations.plots import PlotWish, refuse_level
from zhprint.operations.saved_characters import load_hero
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement import changes
from zhprint.zweihander.advancement.evening import Spending, after_spending
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure import blank
from zhprint.zweihander.adventure.blank import BlankJournal
from zhprint.zweihander.adventure.choosing import books_on_offer, choose_plot
from zhprint.zweihander.adventure.classic import aftermath as classic_aftermath
from zhprint.zweihander.adventure.classic.journal import Journal, make_journal
from zhprint.zweihander.adventure.drawings import readers_map
from zhprint.zweihander.adventure.premise import Chapter, begin
from zhprint.zweihander.adventure.solo import aftermath, campaign
from zhprint.zweihander.adventure.solo.binding import bind
from zhprint.zweihander.adventure.solo.book import Chronicle, Episode, SoloBook
from zhprint.zweihander.adventure.solo.diary import episode_of
from zhprint.zweihander.adventure.solo.ending_line import read_line
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.adventures.plot import Plot


@dataclass(frozen=True)
class HeroWish:
    """A saved character, or how experienced a new one is to be."""

    character: Path | None = None
    level: Pairs = ()
    who: str | None = None
    """Which of them, if the save holds a party."""

    def __post_init__(self) -> None:
        if self.who is not None and self.character is None:
            raise UserError("--who picks a hero from a party, so it needs --character and a save.")


@dataclass(frozen=True)
class _SoFar:
    hero: Character
    options: Options
    memory: Memory = field(default_factory=Memory)
    chapters: tuple[Chapter, ...] = ()
    episodes: tuple[Episode, ...] = ()


def _hero(session: Session, seed: str, options: Options, wish: HeroWish) -> _SoFar:
    refuse_level(wish.character, wish.level)
    if wish.character:
        hero, exclude = load_hero(session, wish.character, wish.who)
        return _SoFar(hero, options.also_excluding(exclude))
    (hero,) = roll_characters(session, seed, 1, Wishes(wish.level), options).party.characters
    return _SoFar(hero, options)


@operation
def finished_book(session: Session, path: Path, ending: str | None) -> SoloBook | Journal:
    """A played save as it is, or a book that was played on paper, with the `ending` typed."""
    save = open_save(session, path)
    if not isinstance(save, SoloBook | Journal):
        raise UserError(
            f"{path} is a {save.kind} save, and this needs a solo book's. To bring only a "
            "character, use --character."
        )
    if save.outcome:
        if ending is not None:
            raise UserError(f"{path} has its ending already, so leave out --ending.")
        return save
    if isinstance(save, SoloBook) and ending is not None:
        content = session.zweihander
        return aftermath.finished(content, save, read_line(content, save, ending))
    if save.progress:
        raise UserError(f'That game is not finished. Go on with: zhprint play "{path}"')
    if isinstance(save, Journal):
        raise UserError(
            f"{path} is a classic book, which has no ending to type. Record its rewards with "
            "`zhprint advance`, and give the new save to --character."
        )
    raise UserError(
        f"{path} does not say how it ended. Add --ending, as the last page of the book explains."
    )


def _going_on(
    session: Session, seed: str, survivor: Character, wish: HeroWish, options: Options
) -> Character:
    """With their points spent for them, unless they come from a save of their own."""
    content = session.zweihander
    if wish.level:
        raise UserError(
            f"--{wish.level[0][0]} is for a new character, and {survivor.name} goes on."
        )
    if wish.character:
        hero, _ = load_hero(session, wish.character, wish.who)
        if (hero.name, hero.dooming) != (survivor.name, survivor.dooming):
            raise UserError(
                f"{wish.character} is {hero.name}'s save, and this campaign is {survivor.name}'s. "
                "Leave out --character, or give the save that `zhprint advance` made from it."
            )
        return hero
    excluded, dice = frozenset(options.exclude), Dice(seed, "advance")
    hero = after_spending(content, survivor, Spending(auto=True), excluded, dice)
    for line in changes.changes(content, survivor, hero):
        session.note(line)
    return hero


def _so_far(
    session: Session, seed: str, options: Options, hero: HeroWish, plot: PlotWish
) -> _SoFar:
    if plot.after is None:
        return _hero(session, seed, options, hero)
    last = finished_book(session, plot.after, plot.ending)
    assert last.outcome
    for line in last.outcome.afterwards if plot.ending else ():
        session.note(line)
    if isinstance(last, Journal):
        memory = Memory(book=2, last_ending=last.outcome.ending)
        if not last.outcome.survived:
            memory = Memory(last_ending="death", forebear=last.hero.name)
        chapters: tuple[Chapter, ...] = (
            Chapter(plot=last.adventure.plot, shape="mystery", title=last.adventure.title),
        )
        so_far = _SoFar(last.outcome.character, options, memory, chapters)
    else:
        options = options.also_excluding(last.options.exclude)
        episodes = (*last.chronicle, episode_of(last))
        memory = campaign.memory_after(session.zweihander, last)
        chapters = campaign.chapters_after(last)
        so_far = _SoFar(last.outcome.character, options, memory, chapters, episodes)
    if not memory.forebear:
        return replace(so_far, hero=_going_on(session, seed, so_far.hero, hero, options))
    heir = _hero(session, f"{seed} heir {len(chapters)}", options, hero).hero
    session.note(f"{heir.name} takes up the story of {memory.forebear}.")
    return replace(so_far, hero=campaign.as_heir(heir, so_far.hero))


@operation
def journal(
    session: Session,
    seed: str,
    options: Options,
    hero: HeroWish,
    wish: PlotWish,
    played: bool = False,
) -> SoloBook | Journal:
    """A gamebook for a saved character or a new one. If `played`, the engine plays it through."""
    wish.check()
    content, so_far = session.zweihander, _so_far(session, seed, options, hero, wish)
    options, memory, excluded = so_far.options, so_far.memory, frozenset(so_far.options.exclude)
    plots = books_on_offer(content)
    plot = choose_plot(plots, wish.plot, wish.wanted_shape, excluded, so_far.chapters, seed)
    if not isinstance(plot, Plot):
        if so_far.chapters:
            raise UserError(f"{plot.name} is a classic plot, and cannot go on a campaign.")
        classic = make_journal(content, seed, so_far.hero, excluded, plot.name)
        return classic_aftermath.played(content, classic, options) if played else classic
    told = content.books[plot.id].truths
    truth = Dice(seed, "truth", len(so_far.chapters)).pick(list(told))
    known = (so_far.hero, memory.ally, memory.enemy, *memory.old_allies, *memory.old_enemies)
    taken = [one.name for one in known if one]
    adventure = begin(content, seed, plot, taken, so_far.chapters, truth=truth)
    book = bind(content, seed, adventure, told[truth], so_far.hero, memory, options)
    update = {"chronicle": so_far.episodes, "map": readers_map(seed, adventure.facts)}
    book = book.model_copy(update=update)
    return aftermath.played(content, book) if played else book


@operation
def blank_journal(session: Session, seed: str, options: Options, hero: HeroWish) -> BlankJournal:
    start = _hero(session, seed, options, hero)
    character, excluded = start.hero, frozenset(start.options.exclude)
    region = Stocker(Maps.with_packs(session.packs), seed, COVER_WIDTH).region((), None)
    return blank.blank_journal(session.zweihander, seed, character, excluded, region)


@operation
def chronicle(session: Session, path: Path, ending: str | None) -> Chronicle:
    """Every book of a campaign, up to this one. A book that is still to be played is left out."""
    content, save = session.zweihander, open_save(session, path)
    if isinstance(save, SoloBook) and save.chronicle and not save.outcome and ending is None:
        session.warn(f"{save.adventure.title} has no ending yet, so it is left out.")
        hero, memory, episodes = save.hero, save.memory, save.chronicle
    else:
        last = finished_book(session, path, ending)
        if not isinstance(last, SoloBook):
            raise UserError(f"{path} is a classic book. Print its diary with `zhprint render`.")
        assert last.outcome
        hero, memory = last.outcome.character, campaign.memory_after(content, last)
        episodes = (*last.chronicle, episode_of(last))
    return Chronicle(
        kind="chronicle", seed=save.seed, characters=(hero,), memory=memory, episodes=episodes
    )
