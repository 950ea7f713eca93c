"""Trying a pack out, for the faults that show only when its content is played and printed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product

from pydantic import ValidationError

from zhprint.core.dice import Dice
from zhprint.core.errors import Fault, Faults, UserError
from zhprint.core.validation import faults
from zhprint.homebrew.check import BROKEN_RULES
from zhprint.horror import binding as night
from zhprint.horror import example, investigators
from zhprint.horror.cards import Cards
from zhprint.horror.library import Content as Horror
from zhprint.packs.folder import Pack
from zhprint.render import horror, skirmish
from zhprint.render.document import Document, Style
from zhprint.render.html import render_html
from zhprint.render.sandbox import is_restyled
from zhprint.render.zweihander.aids import cheat_sheet_document
from zhprint.render.zweihander.book import book_document
from zhprint.render.zweihander.classic.journal import journal_document
from zhprint.render.zweihander.heraldry import charge
from zhprint.render.zweihander.roster import party_document
from zhprint.render.zweihander.scenario.document import kit_document
from zhprint.skirmish import saves
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.adventure.classic.journal import make_journal
from zhprint.zweihander.adventure.premise import begin
from zhprint.zweihander.adventure.solo.aftermath import played
from zhprint.zweihander.adventure.solo.binding import bind
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.adventure.table.kit import make_kit
from zhprint.zweihander.aids.examples import PROCEDURES, worked_examples
from zhprint.zweihander.aids.saves import CheatSheets
from zhprint.zweihander.character.party import Options, Party
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation.create import as_party, create, plan
from zhprint.zweihander.simulation.fights import Setting, companies
from zhprint.zweihander.simulation.foes import FoeGroup

_SEED = "trial"
_TRIES = 4

Trial = tuple[str, str, str, Callable[[], object]]
"""A data file and the entry in it that is tried, or two blanks; what is tried; and how."""


def _party(content: Content, size: int, **pins: str) -> Party:
    options, seats = plan(content, Options(), size, list(pins.items()), {})
    made = create(content, _SEED, options, seats, together=not pins)
    return as_party(content, "character" if pins else "party", _SEED, options, made)


def _sheets(content: Content, **pins: str) -> Document:
    return party_document(content, _party(content, _TRIES, **pins))


def _cheat_sheets(content: Content) -> Document:
    examples = worked_examples(content, _SEED, Options(), PROCEDURES)
    save = {"procedures": PROCEDURES, "tables": PROCEDURES, "examples": examples}
    return cheat_sheet_document(
        content, CheatSheets.model_validate(save | {"kind": "cheatsheet", "seed": _SEED})
    )


def _fights(content: Content, foe: str) -> None:
    Setting(content, companies(content, ())).play(
        (FoeGroup(foe=foe, count=2),), Dice(_SEED), _TRIES
    )


def _journals(content: Content, plot: str) -> Document:
    heroes = enumerate(_party(content, _TRIES).characters)
    books = [make_journal(content, str(n), hero, plot=plot, trials=1) for n, hero in heroes]
    return journal_document(content, books[0])


def _kit(content: Content, plot: str, truth: str) -> Document:
    party = _party(content, _TRIES)
    adventure = begin(content, _SEED, content.adventures[plot], truth=truth)
    return kit_document(content, make_kit(content, _SEED, party, (), adventure, trials=1))


def _books(content: Content, plot: str) -> Document:
    """For a first book, in which nobody is remembered."""
    for (truth, telling), hero in product(
        content.books[plot].truths.items(), _party(content, _TRIES).characters
    ):
        adventure = begin(content, _SEED, content.adventures[plot], truth=truth)
        book = bind(content, _SEED, adventure, telling, hero, Memory(), Options())
        played(content, book)
    return book_document(content, book)


def _zweihander(content: Content) -> Iterator[Trial]:
    yield "", "", "Printing a party", partial(_sheets, content)
    yield "", "", "Printing the cheat sheets", partial(_cheat_sheets, content)
    for name in content.typed("professions"):
        yield "professions", name, "Rolling it", partial(_sheets, content, profession=name)
    for name in content.typed("ancestries"):
        yield "ancestries", name, "Rolling it", partial(_sheets, content, ancestry=name)
    for name in content.typed("archetypes"):
        for emblem in content.archetypes[name].emblems:
            yield "archetypes", name, "Drawing its arms", partial(charge, emblem)
    for name in content.typed("foes"):
        yield "foes", name, "Fighting it", partial(_fights, content, name)
    for name in content.typed("books"):
        yield "books", name, "Playing it", partial(_books, content, name)
    for name in content.typed("plots"):
        yield "plots", name, "Making a journal", partial(_journals, content, name)
    for name in content.typed("adventures"):
        for truth in content.adventures[name].truths:
            doing = f"Making a one-shot in which the truth is {truth}"
            yield "adventures", name, doing, partial(_kit, content, name, truth)


def _nights(content: Horror, plot: str) -> Document:
    for truth, special in product(content.plots[plot].truths, content.specials.names):
        hero = investigators.roll_investigator(content, Dice(_SEED), special)
        book = night.make_journal(content, _SEED, hero, plot_name=plot, truth=truth)
    return horror.journal_document(content, book)


def _horror(content: Horror) -> Iterator[Trial]:
    party = partial(investigators.roll_party, content, _SEED, len(content.specials))
    sheet = partial(example.cheat_sheet, content, _SEED, frozenset())
    cards = Cards(seed=_SEED, signs=tuple(content.signs), injuries=tuple(content.injuries))
    yield "", "", "Printing investigators", lambda: horror.party_document(content, party())
    yield "", "", "Printing the cards", lambda: horror.cards_document(content, cards)
    yield "", "", "Printing the horror rules", lambda: horror.cheat_sheet_document(content, sheet())
    for name in content.typed("plots"):
        yield "plots", name, "Making a journal", partial(_nights, content, name)


def _skirmish(content: Skirmish) -> Iterator[Trial]:
    table = partial(saves.roll_table, content, _SEED, _TRIES)
    sheet = partial(saves.cheat_sheet, content, _SEED, frozenset())
    yield "", "", "Printing Skirmishes", lambda: skirmish.table_document(content, table())
    yield "", "", "Printing their rules", lambda: skirmish.cheat_sheet_document(content, sheet())


def trial_faults(packs: Sequence[Pack]) -> list[Fault]:
    """For packs whose files have no faults."""
    found, restyled = [], is_restyled(packs)
    zweihander = Content.with_packs(packs)
    horror, skirmish = Horror.with_packs(packs), Skirmish.with_packs(packs)
    for content, trials in (
        (zweihander, _zweihander(zweihander)),
        (horror, _horror(horror)),
        (skirmish, _skirmish(skirmish)),
    ):
        for file, name, doing, attempt in trials if restyled or content.touched() else ():
            try:
                if isinstance(made := attempt(), Document):
                    render_html(made, Style(), packs)
            except Faults as error:
                found += error.faults
            except BROKEN_RULES as error:
                why = f"{doing} failed. {_reason(error)}"
                blamed = content.fault(file, name, why) if file else None
                found.append(blamed or Fault(str(packs[-1].folder), 0, "", why))
    return found


def _reason(error: Exception) -> str:
    if isinstance(error, ValidationError):
        return str(faults(error, "In the result"))
    return str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}"
