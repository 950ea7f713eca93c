"""One-shots: an evening's game for a table, and the next one after it."""

from functools import partial
from pathlib import Path
from statistics import median_low

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, require_between
from zhprint.core.workers import prepare_workers, workers
from zhprint.operations.characters import Wishes, roll_party
from zhprint.operations.plots import PlotWish, ending_named, refuse_level
from zhprint.operations.saved_characters import characters_in, load_party
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.advancement.evening import Evening, Spending, after_evening, after_spending
from zhprint.zweihander.advancement.pins import Pairs
from zhprint.zweihander.adventure.choosing import choose_plot, plots_on_offer
from zhprint.zweihander.adventure.classic.oneshot import FIGHTS, SHORT_TABLE, Oneshot, make_oneshot
from zhprint.zweihander.adventure.classic.story import compose
from zhprint.zweihander.adventure.premise import Chapter, Visitor, begin, visitors_from
from zhprint.zweihander.adventure.table.kit import (
    Kit,
    evening_seed,
    get_ready,
    make_kit,
    steps_to_make,
)
from zhprint.zweihander.adventure.table.spares import spares_for
from zhprint.zweihander.character.ledger import points_earned
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Options, Party
from zhprint.zweihander.content.adventures.plot import Plot

_USUAL_PLAYERS = 5


def _earning(
    session: Session, party: Party, member: Character, points: int, seed: str
) -> Character:
    content, excluded = session.zweihander, frozenset(party.options.exclude)
    dice = Dice(seed, "advance", member.id)
    member = after_evening(content, member, Evening(points), excluded, dice)
    return after_spending(content, member, Spending(auto=True), excluded, dice)


def _survivors(session: Session, path: Path, before: Kit | Oneshot, seed: str) -> Party:
    """The last evening's spares take the places of the dead, and catch up with the living."""
    party, rules = characters_in(open_save(session, path), path), session.zweihander.rules
    if len(party.characters) > MOST_IN_A_PARTY or not any(pc.slain for pc in party.characters):
        return load_party(session, path)
    members = [pc for pc in party.characters if not pc.slain]
    names = {pc.name for pc in party.characters}
    spares = [pc for pc in before.spares if pc.name not in names] if isinstance(before, Kit) else []
    earned = median_low(points_earned(rules, pc) for pc in members or party.characters)
    for dead in (pc for pc in party.characters if pc.slain):
        if not spares:
            session.warn(f"{dead.name} is dead, and there is no spare to take their place.")
            continue
        last_id = max(pc.id for pc in (*party.characters, *members))
        spare = spares.pop(0).model_copy(update={"id": last_id + 1, "player": dead.player})
        if (behind := earned - points_earned(rules, spare)) > 0:
            spare = _earning(session, party, spare, behind, seed)
        members.append(spare)
        session.note(f"{dead.name} is dead, and the spare {spare.name} takes their place.")
    if not members:
        raise UserError(f"{path}: everyone is dead. For a new party, leave out --after.")
    ids = {pc.id for pc in members}
    ties = tuple(tie for tie in party.ties if ids.issuperset(tie.between))
    return party.model_copy(update={"kind": "party", "characters": tuple(members), "ties": ties})


def _party(
    session: Session,
    seed: str,
    options: Options,
    players: int | None,
    save: Path | None,
    level: Pairs,
    before: Kit | Oneshot | None,
) -> Party:
    refuse_level(save, level)
    if save is None:
        size = _USUAL_PLAYERS if players is None else players
        require_between("--players", size, 1, MOST_IN_A_PARTY)
        return roll_party(session, seed, size, Wishes(level), options).party
    party = _survivors(session, save, before, seed) if before else load_party(session, save)
    if players not in (None, len(party.characters)):
        raise UserError(
            f"{save} has {len(party.characters)} characters, and --players asks for {players}."
        )
    return party


def _rewarded(session: Session, party: Party, points: int, seed: str) -> Party:
    members = tuple(_earning(session, party, pc, points, seed) for pc in party.characters)
    session.note(f"Each character earns {points} Reward Points, which are spent on their sheet.")
    return party.model_copy(update={"characters": members})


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


@operation
def party_after(session: Session, path: Path, ending: str | None) -> Party:
    """An evening's party with its ending's Reward Points in hand, for the players to spend."""
    last = _last_evening(session, path)
    party, (*_, points) = characters_in(last, path), _history(last, ending)
    members = tuple(
        pc if pc.slain else pc.model_copy(update={"reward_points": pc.reward_points + points})
        for pc in party.characters
    )
    return party.model_copy(update={"kind": "party", "characters": members})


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
    prepare_workers(partial(get_ready, content))
    before = _last_evening(session, wish.after) if wish.after else None
    if before:
        options = options.also_excluding(before.options.exclude)
    earlier, visitors, points = _history(before, wish.ending)
    stream = evening_seed(seed, len(earlier))
    group = _party(session, stream, options, players, party or wish.after, level, before)
    group = group.model_copy(update={"options": group.options.also_excluding(options.exclude)})
    # A plot that is asked for by name overrules what the party was made without.
    excluded = frozenset(options.exclude if wish.plot else group.options.exclude)
    plot = choose_plot(
        plots_on_offer(content), wish.plot, wish.wanted_shape, excluded, earlier, seed
    )
    if points and not party:
        group = _rewarded(session, group, points, stream)
    elif isinstance(before, Kit) and wish.ending is None and not party:
        session.note("With no --ending, nobody earns Reward Points, and the GM picks who returns.")
    if not isinstance(plot, Plot):
        if earlier:
            session.warn(f"{plot.name} is a classic plot, so nobody comes back in it.")
        return _classic(session, seed, options, group, plot.name)
    spares = spares_for(content, stream, group)
    names = [member.name for member in (*group.characters, *spares)]
    if isinstance(before, Kit):
        names += [name.full for name in before.adventure.names.values()]
    adventure = begin(content, seed, plot, names, earlier, visitors)
    with (
        session.progress("Playing it through", steps_to_make(adventure), slow=True) as advance,
        workers(session.workers) as mapper,
    ):
        return make_kit(content, seed, group, spares, adventure, mapper, advance)
