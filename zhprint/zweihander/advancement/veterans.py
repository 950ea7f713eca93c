"""Characters of any tier, made to order: rolled as anyone is, and then grown."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from zhprint.core.dice import Dice
from zhprint.core.errors import Contradiction, UserError
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement import growing, planning
from zhprint.zweihander.advancement.entering import SET_ON_ENTRY, a_line, changes_facts
from zhprint.zweihander.advancement.goals import Goal, goal_of, masters_of, teacher_of
from zhprint.zweihander.advancement.growing import Growth
from zhprint.zweihander.advancement.outfitting import outfitted
from zhprint.zweihander.advancement.pins import Outlook, Pairs, read_outlook
from zhprint.zweihander.advancement.requirements import calling
from zhprint.zweihander.character.describe import advance_text
from zhprint.zweihander.character.ledger import points_earned
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Profession
from zhprint.zweihander.creation.create import Made, create, member_dice, plan
from zhprint.zweihander.creation.draft import FIRST_CAREERS, SEASONED, Draft, Pins, narrowed
from zhprint.zweihander.creation.kit import Outfit
from zhprint.zweihander.creation.origins import profession_clash
from zhprint.zweihander.creation.steps import character_fields, check_pins, settle_all

_PAID_FOR = {"focuses", "languages", "rituals"}
_FIRST_SPELLS = 3


def _is_a_starter(content: Content, outlook: Outlook, goal: Goal) -> bool:
    """Whether creation alone gives all that is asked."""
    return (
        goal.tier == 1
        and goal.points == content.rules.reward_points
        and len(outlook.advances or ()) <= content.rules.starting_advances
        and not _PAID_FOR & outlook.later.keys()
    )


def _starts(content: Content, pins: Pins, options: Options, tier: int, last: str) -> list[str]:
    """First careers that lead to `last` and fit the pins: the natural ones, if any do."""
    excluded, draft = frozenset(options.exclude), Draft(content, Dice(""), options, pins)
    for names in reversed(planning.first_careers(content, tier, last, excluded)):
        fitting = [
            name
            for name in names
            if pins.get("archetype") in (None, content.archetype_of[name])
            and not profession_clash(draft, content.professions[name])
        ]
        if fitting:
            return fitting
    raise Contradiction(f"no first career they allow leads to {last}")


@dataclass(frozen=True)
class _Seat:
    outlook: Outlook
    goal: Goal
    pins: Pins
    starter: bool


def _seat(content: Content, options: Options, typed: Pairs, own: bool) -> tuple[Options, _Seat]:
    outlook = read_outlook(content, typed)
    goal = goal_of(content, outlook, frozenset(options.exclude))
    starter = not own and _is_a_starter(content, outlook, goal)
    pairs = list(outlook.creation)
    if first := goal.begun[0] if goal.begun else goal.last if goal.tier == 1 else "":
        pairs.append(("profession", first))
    if starter and outlook.advances:
        pairs.append(("advances", ", ".join(map(advance_text, outlook.advances))))
    spells = [name for name in outlook.spells or () if not content.spells[name].tradition]
    if spells and (starter or not first or calling(content, (first,)).kind):
        pairs.append(("spells", ", ".join(spells if starter else spells[:_FIRST_SPELLS])))
    options, (pins,) = plan(content, options, 1, pairs, {})
    if own:
        pins.setdefault("drawback", None)
    if goal.tier > 1:
        pins[SEASONED] = True
        teacher = teacher_of(content, outlook.spells or ())
        if not first and (goal.last or teacher):
            tier, last = (2, teacher) if teacher not in ("", goal.last) else (goal.tier, goal.last)
            pins[FIRST_CAREERS] = _starts(content, pins, options, tier, last)
    return options, _Seat(outlook, goal, pins, starter)


def career_wishes(
    content: Content, pinned: Pins, others: Sequence[Character]
) -> list[Callable[[Profession], bool]]:
    """A planned career undoes no pin, and treads on no companion's toes."""
    taken = {name for other in others for name in other.path}
    return [
        lambda profession: not changes_facts(content, profession) & pinned.keys(),
        lambda profession: profession.name not in taken,
    ]


def _careers(
    content: Content,
    seat: _Seat,
    start: str,
    excluded: frozenset[Tag],
    dice: Dice,
    others: Sequence[Character],
) -> planning.Careers:
    goal, wishes = seat.goal, career_wishes(content, seat.pins, others)
    begun = goal.begun or (start,)
    if (
        len(begun) == 1
        and goal.tier > 2
        and (teacher := teacher_of(content, seat.outlook.spells or ()))
    ):
        with suppress(UserError):  # buying the spells will say what is wrong
            planning.check_careers(content, (*begun, teacher), excluded)
            begun = begun if teacher == goal.last else (*begun, teacher)
    last, masters = goal.last, masters_of(content, seat.outlook.spells or (), excluded)
    if last in masters and not seat.outlook.latest:
        able = [
            content.all_professions[name]
            for name in masters
            if planning.reaches(content, begun, goal.tier, name, excluded)
        ]
        last = dice.at("master").pick(narrowed(able, wishes)).name if able else last
    return planning.plan_careers(content, begun, goal.tier, last, excluded, dice, wishes)


def _grown(
    content: Content,
    start: Character,
    seat: _Seat,
    options: Options,
    own: bool,
    dice: Dice,
    others: Sequence[Character],
) -> Character:
    excluded, goal, pins = frozenset(options.exclude), seat.goal, seat.pins
    careers = _careers(content, seat, start.profession, excluded, dice.at("plan"), others)
    outlook = seat.outlook
    if (
        goal.tier == 1
        and outlook.advances is None
        and (own or goal.points == content.rules.reward_points)
    ):
        outlook = replace(outlook, advances=())  # so that what is named is paid for first
    growth = Growth(careers, goal.points, goal.exactly, own, excluded)
    if own and not goal.exactly:
        growth = replace(growth, points=growing.least_points(content.rules, goal.tier))
    character = growing.grow(content, start, growth, outlook, dice)
    latest = content.all_professions[character.profession]
    # What was pinned is what the sheet shows, whatever entering a profession would make of it.
    facts = {name: pins[name] for name in (*SET_ON_ENTRY, "opening") if name in pins}
    facts["attributes"] = character.attributes | {n: pins[n] for n in ATTRIBUTES if n in pins}
    if goal.tier > 1 and "iconic_trapping" not in pins:
        facts["iconic_trapping"] = a_line(latest.iconic_trappings, excluded, dice.at("iconic"))
    character = character.model_copy(update=facts)
    if own:
        return character.model_copy(update=vars(Outfit()))
    beyond = points_earned(content.rules, character) - content.rules.reward_points
    if beyond > 0 and options.shopping:
        return outfitted(content, character, beyond, excluded, dice.at("gear"))
    return character


def make_characters(
    content: Content,
    seed: str,
    options: Options,
    count: int,
    everyone: Pairs,
    single: Mapping[int, Pairs],
    *,
    together: bool,
    own: bool = False,
) -> tuple[Options, Iterator[Made]]:
    """A character for each seat, from the pins for everyone and for single seats, counted from 1.

    `own` is for a player's own character: no advance, spell, drawback or gear is made up.
    """
    # A seat's own career or tier overrules the one that is given for all.
    shared = {"tier", "rp"}

    def pairs_for(number: int) -> Pairs:
        theirs = single[number]
        if shared & read_outlook(content, theirs).later.keys():
            return [
                *(p for p in everyone if not shared & read_outlook(content, [p]).later.keys()),
                *theirs,
            ]
        return [*everyone, *theirs]

    options, usual = _seat(content, options, everyone, own)
    seats = [
        _seat(content, options, pairs_for(number), own)[1] if number in single else usual
        for number in range(1, count + 1)
    ]

    def made() -> Iterator[Made]:
        others: list[Character] = []
        starts = create(content, seed, options, [seat.pins for seat in seats], together=together)
        for seat, one in zip(seats, starts, strict=True):
            character = one.character
            if not seat.starter:
                dice = member_dice(seed, character.id).at("veteran")
                character = _grown(content, character, seat, options, own, dice, others)
            character = growing.with_facts(content, character, seat.outlook)
            if together:
                others.append(character)
            yield one._replace(character=character, start=one.character)

    return options, made()


def check_wishes(content: Content, options: Options, typed: Pairs) -> None:
    """Refuse what `make_one` would, without making anyone."""
    options, seat = _seat(content, options, typed, own=False)
    check_pins(Draft(content, Dice(""), options, seat.pins))


def make_one(
    content: Content, dice: Dice, options: Options, typed: Pairs, others: Sequence[Character]
) -> Character:
    """Someone to join `others`, from dice of the caller's choosing."""
    options, seat = _seat(content, options, typed, own=False)
    draft = Draft(content, dice, options, seat.pins, others=others)
    settle_all(draft)
    start = Character(**character_fields(draft))
    if seat.starter:
        return start
    return _grown(content, start, seat, options, False, dice.at("veteran"), others)
