"""A plot's prose on the page, with its names, links and tags."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import Literal

from markupsafe import Markup, escape

from zhprint.core.text import measured, sentence
from zhprint.maps.drawing import Copy, Drawing
from zhprint.render.document import Style
from zhprint.render.maps import Picture, keyed_for_players, picture
from zhprint.render.zweihander.scenario.contents import Page
from zhprint.render.zweihander.scenario.fitting import Fitter
from zhprint.zweihander.adventure.premise import Adventure, pieces
from zhprint.zweihander.content.adventures.parts import Person
from zhprint.zweihander.content.adventures.plot import Facts


@dataclass(frozen=True)
class Prose:
    seed: str
    adventure: Adventure
    pages: Sequence[Page]
    number: int
    """Of the page that is being written."""

    @property
    def facts(self) -> Facts:
        return self.adventure.facts

    @cached_property
    def _page_numbers(self) -> dict[str, int]:
        found = {one.key: number for number, page in enumerate(self.pages, 1) for one in page}
        return found | {key: found[person.at] for key, person in self.facts.people.items()}

    def anchor(self, key: str) -> str:
        """An event's file may hold many adventures."""
        return f"{key}-{hashlib.sha256(self.seed.encode()).hexdigest()[:4]}"

    def name(self, key: str) -> str:
        """Of a person, a place or a scene."""
        if key in self.facts.scenes:
            return self.adventure.tell(self.facts.scenes[key].name)
        return self.adventure.slots[key]

    def page(self, key: str) -> Markup:
        number = self._page_numbers[key]
        return Markup('<a class="folio" href="#{}">p.&nbsp;{}</a>').format(self.anchor(key), number)

    def see(self, key: str) -> Markup:
        """Its page in brackets, after a space, unless that is this one."""
        if self._page_numbers[key] == self.number:
            return Markup()
        link = Markup(' <a class="folio" href="#{}">(p.&nbsp;{})</a>')
        return link.format(self.anchor(key), self._page_numbers[key])

    def pages_with(self, keys: Iterable[str]) -> Markup:
        """Each page once, and in order."""
        found = {self._page_numbers[key]: key for key in keys}
        return Markup(", ").join(self.page(found[number]) for number in sorted(found))

    def link(self, key: str, capital: bool = False) -> Markup:
        if key in self.facts.handouts:
            return self.handout(key)
        return escape(sentence(self.name(key)) if capital else self.name(key)) + self.see(key)

    def links(self, keys: Iterable[str]) -> Markup:
        return Markup(" or ").join(self.link(key) for key in keys)

    def clue_number(self, key: str) -> int:
        return list(self.facts.clues).index(key) + 1

    def letter(self, handout: str) -> str:
        return ascii_uppercase[list(self.facts.handouts).index(handout)]

    def handout(self, key: str) -> Markup:
        link = Markup('<a class="tag given" href="#{}">Handout&nbsp;{}</a>')
        return link.format(self.anchor(key), self.letter(key))

    def _slot(self, slot: str, capital: bool, more: dict[str, str]) -> Markup:
        if slot.startswith("@"):
            return self.link(slot[1:], capital)
        if slot.startswith("#"):
            return escape(str(self.clue_number(slot[1:])))
        if slot in self.facts.words:
            return Markup('<span class="word">{}</span>').format(slot)
        name = (self.adventure.slots | more)[slot]
        return escape(sentence(name) if capital else name)

    def __call__(self, text: str, **more: str) -> Markup:
        """Prose, with its slots filled and what lies between stars made bold."""
        told, bold = [], False
        starred = text.count("*") % 2 == 0
        for plain, slot, opens in pieces(text.strip()):
            if slot is not None:
                told.append(self._slot(slot, opens, more))
            first, *rest = plain.split("*") if starred else [plain]
            told.append(escape(first))
            for run in rest:
                bold = not bold
                told += [Markup("<b>" if bold else "</b>"), escape(run)]
        return Markup().join(told).replace("\n", Markup("<br>"))

    @property
    def unit(self) -> str:
        return str(self.facts.map.get("unit", "days"))

    def length(self, amount: float) -> str:
        """As the map gives it."""
        return measured(amount, self.unit).replace(" ", "\u00a0")

    def wants(self, person: Person) -> Markup:
        return self(f"*Wants* {person.wants}")

    @property
    def visitor(self) -> str:
        visitors = self.adventure.visitors
        return visitors[0].short if len(visitors) == 1 else "the face from before"

    def fit(self, style: Style) -> Fitter:
        return Fitter(style)

    def picture(self, drawing: Drawing, copy: Copy | Literal["keyed"]) -> Picture:
        return keyed_for_players(drawing) if copy == "keyed" else picture(drawing, copy)
