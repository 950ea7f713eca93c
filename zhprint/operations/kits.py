"""One-shots: an evening's game for a table, and the next one after it."""

from pathlib import Path

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.core.workers import workers
from zhprint.operations.characters import Wishes, roll_party
from zhprint.operations.plots import PlotWish, ending_named, refuse_level
from zhprint.operations.saves import load_party, open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.evening import Evening, Spending, after_evening, after_spending
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure.choosing import choose_plot, plots_on_offer
from zhprint.zweihander.adventure.classic.oneshot import FIGHTS, SHORT_TABLE, Oneshot, make_oneshot
from zhprint.zweihander.adventure.classic.story import compose
from zhprint.zweihander.adventure.premise import Chapter, Visitor, begin, visitors_from
from zhprint.zweihander.adventure.table.kit import Kit, make_kit, steps_to_make
from zhprint.zweihander.adventure.table.spares import spares_for
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options, Party
from zhprint.zweihander.content.adventures.plot import Plot

_USUAL_PLAYERS = 5


def _party(
    session: Session,
    seed: str,
    options: Options,
    players: int | None,
    save: Path | None,
    level: Pairs,
) -> Party:
    refuse_level(save, level)
    if save is None:
        size = _USUAL_PLAYERS if players is None else players
        require_between("--players", size, 1, MOST_IN_A_PARTY)
        return roll_party(session, seed, size, Wishes(level), options).party
    party = load_party(session, save)
    if players not in (None, len(party.characters)):
        raise UserError(
            f"{save} has {len(party.characters)} characters, and --players asks for {players}."
        )
    return party


def _rewarded(session: Session, party: Party, points: int, seed: str) -> Party:
    content, excluded = session.zweihander, frozenset(party.options.exclude)
    members = []
    for member in party.characters:
        dice = Dice(seed, "advance", member.id)
        member = after_evening(content, member, Evening(points), excluded, dice)
        members.append(after_spending(content, member, Spending(auto=True), excluded, dice))
    session.note(f"Each character earns {points} Reward Points, which are spent on their sheet.")
    return party.model_copy(update={"characters": tuple(members)})


def _last_evening(session: Session, path: Path) -> Kit | Oneshot:
    save = open_save(session, path)
    if not isinstance(save, Kit | Oneshot):
        raise UserError(
            f"{path} is a {save.kind} save, and --after needs the last one-shot's. To bring only "
            "its characters, use --party."
        )
    return save


def _history(
    before: Kit | Oneshot | None, ending: str | None
) -> tuple[tuple[Chapter, ...], tuple[Visitor, ...], int]:
    """The adventures so far, who may come back from the last, and what its ending earned."""
    if before is None:
        return (), (), 0
    if isinstance(before, Oneshot):
        if ending is not None:
            raise UserError(
                f"{before.adventure.title} has no numbered endings. Leave out --ending."
            )
        story = before.adventure
        return (Chapter(plot=story.plot, shape="mystery", title=story.title),), (), 0
    last = before.adventure
    end = None if ending is None else ending_named(last, ending)
    name = end.name if end else ""
    chapter = Chapter(plot=last.plot, shape=last.shape, title=last.title, ending=name)
    return (*last.earlier, chapter), visitors_from(last, name or None), end.points if end else 0


def _classic(session: Session, seed: str, options: Options, party: Party, plot: str) -> Oneshot:
    content, members = session.zweihander, party.characters
    story = compose(content, seed, members, frozenset(options.exclude), plot)
    with (
        session.progress("Playing fights", FIGHTS + SHORT_TABLE, slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        kit = make_oneshot(content, seed, options, members, story, mapper, advance)
    return kit.model_copy(update={"ties": party.ties})


@operation
def oneshot(
    session: Session,
    seed: str,
    options: Options,
    *,
    players: int | None = None,
    party: Path | None = None,
    level: Pairs = (),
    wish: PlotWish = PlotWish(),  # noqa: B008 - it is frozen
) -> Kit | Oneshot:
    """An evening's game, for a saved party or a new one."""
    wish.check()
    content = session.zweihander
    before = _last_evening(session, wish.after) if wish.after else None
    if before:
        options = options.also_excluding(before.options.exclude)
    earlier, visitors, points = _history(before, wish.ending)
    excluded = frozenset(options.exclude)
    plot = choose_plot(
        plots_on_offer(content), wish.plot, wish.wanted_shape, excluded, earlier, seed
    )
    group = _party(session, seed, options, players, party or wish.after, level)
    group = group.model_copy(update={"options": group.options.also_excluding(options.exclude)})
    if points and not party:
        group = _rewarded(session, group, points, seed)
    if not isinstance(plot, Plot):
        if earlier:
            session.warn(f"{plot.name} is a classic plot, so nobody comes back in it.")
        return _classic(session, seed, options, group, plot.name)
    spares = spares_for(content, seed, group)
    names = [member.name for member in (*group.characters, *spares)]
    adventure = begin(content, seed, plot, names, earlier, visitors)
    with (
        session.progress("Playing it through", steps_to_make(adventure), slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        return make_kit(content, seed, group, spares, adventure, mapper, advance)
