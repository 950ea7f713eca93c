"""An adventure: a plot with its truth decided and its people named. Both tellings start here."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.schema import Model
from zhprint.core.text import SLOT, fill, sentence
from zhprint.zweihander.adventure.casting import Name, cast
from zhprint.zweihander.adventure.checks import facts_faults, loose_ends
from zhprint.zweihander.content.adventures.plot import Facts, Plot
from zhprint.zweihander.content.adventures.shapes import Shape
from zhprint.zweihander.content.library import Content

_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?]”? +|\n|(?<!, )“)\*?$")


class Chapter(Model):
    """An earlier adventure of the same campaign."""

    plot: str
    shape: Shape
    title: str
    ending: str = ""


class Visitor(Model):
    """Someone from the adventure before, as one of its endings left them."""

    ending: str
    name: str
    short: str
    role: str
    look: str
    news: str
    does: str


class Adventure(Model):
    """Its prose keeps its slots, since a page links what a terminal only names."""

    plot: str
    shape: Shape
    truth: str
    title: str
    blurb: str
    facts: Facts
    names: dict[str, Name]
    spare_names: tuple[str, ...]
    """A woman's and then a man's, for each walk-on."""
    earlier: tuple[Chapter, ...] = ()
    visitors: tuple[Visitor, ...] = ()
    """One for each way that the last adventure may have ended."""

    @property
    def slots(self) -> dict[str, str]:
        """The names that its prose can use."""
        slots = {key: place.name for key, place in self.facts.places.items()}
        for key, name in self.names.items():
            slots |= {key: name.short, f"{key}.full": name.full}
        return slots

    def tell(self, text: str, **more: str) -> str:
        """With names filled in, and a capital where one opens a sentence."""
        slots = self.slots | more
        told = []
        for plain, slot, opens in pieces(text):
            name = "" if slot is None else fill("{" + slot.lstrip("@") + "}", **slots)
            told += [plain, sentence(name) if opens else name]
        return "".join(told)

    def plainly(self, text: str, **more: str) -> str:
        """Told, for where nothing can be bold."""
        return self.tell(text.replace("*", ""), **more)


class Piece(NamedTuple):
    text: str
    slot: str | None = None
    opens: bool = False
    """The slot is the first word of a sentence."""


def pieces(text: str) -> Iterator[Piece]:
    """Prose, cut at its slots."""
    done = 0
    for found in SLOT.finditer(text):
        yield Piece(text[done : found.start()])
        yield Piece("", found[1], bool(_OPENS_A_SENTENCE.search(text[: found.start()])))
        done = found.end()
    yield Piece(text[done:])


def visitors_from(before: Adventure, ending: str | None) -> tuple[Visitor, ...]:
    """Whoever that ending sends back. If it is not known, one for each."""
    visitors = []
    for one in before.facts.endings:
        if ending in (None, one.name):
            person, name = before.facts.people[one.returns.who], before.names[one.returns.who]
            visitors.append(
                Visitor(
                    ending=one.name,
                    name=name.full,
                    short=name.short,
                    role=before.plainly(person.role),
                    look=before.plainly(person.look),
                    news=before.plainly(one.returns.news),
                    does=before.plainly(one.returns.does),
                )
            )
    return tuple(visitors)


def check_facts(adventure: Adventure, where: str) -> None:
    """For a save that may have been edited: only what would keep it from being printed."""
    found = list(dict.fromkeys(loose_ends(adventure.shape, adventure.facts)))
    found += [f'"{key}" has no name.' for key in adventure.facts.people.keys() - adventure.names]
    if found:
        raise UserError("\n  ".join([f"{where} cannot be printed:", *found]))


def begin(
    content: Content,
    seed: str,
    plot: Plot,
    taken: Sequence[str] = (),
    earlier: tuple[Chapter, ...] = (),
    visitors: tuple[Visitor, ...] = (),
    truth: str | None = None,
) -> Adventure:
    """`taken` are names that its people must not share, such as the characters'."""
    dice = Dice(seed, "adventure", plot.id, len(earlier))
    truth = truth or dice.at("truth").pick(list(plot.truths))
    facts = plot.truths[truth]
    if found := list(dict.fromkeys(facts_faults(content, plot.shape, facts))):
        raise UserError("\n  ".join([f"{plot.name} cannot be run:", *found]))
    names, spares = cast(content, facts, [*taken, *(one.name for one in visitors)], dice.at("cast"))
    return Adventure(
        plot=plot.name,
        shape=plot.shape,
        truth=truth,
        title=dice.at("title").pick(plot.titles),
        blurb=plot.blurb,
        facts=facts,
        names=names,
        spare_names=spares,
        earlier=earlier,
        visitors=visitors,
    )
