"""One passage made into an entry for one hero, with its links still names."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations

from zhprint.core.dice import Dice
from zhprint.gamebook.entries import Draft
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.solo import own
from zhprint.zweihander.adventure.solo.book import Clue
from zhprint.zweihander.adventure.solo.entries import Assault, Reading, Roll
from zhprint.zweihander.adventure.solo.fights import bound_fight
from zhprint.zweihander.adventure.solo.hero import Hero
from zhprint.zweihander.adventure.solo.stakes import is_riddle, riddle_costs, stakes_of
from zhprint.zweihander.adventure.solo.telling import Teller
from zhprint.zweihander.adventure.table.chances import npc_of
from zhprint.zweihander.content.adventures.book import Telling
from zhprint.zweihander.content.adventures.passages import Gate, Passage


def proving_pairs(clues: dict[str, Clue], suspect: str) -> Iterator[tuple[str, str]]:
    """Two clues prove a case if only that suspect fits both."""
    for first, second in combinations(clues, 2):
        if {*clues[first].fits} & {*clues[second].fits} == {suspect}:
            yield first, second


def _within(smaller: tuple[str, ...], larger: tuple[str, ...]) -> bool:
    return not Counter(smaller) - Counter(larger)


def _is_simply_worse(way: Draft, other: Draft) -> bool:
    """They lead to the same place, and the other is never shut when this is open."""
    if way["to"] != other["to"] or other["once"] or other["keepsake"] > way["keepsake"]:
        return False
    if any(other[key] and other[key] != way[key] for key in ("needs", "unless", "shaded")):
        return False
    if other["pays"] > way["pays"] or not _within(other["costs"], way["costs"]):
        return False
    if not other["roll"]:
        return True
    alike = way["roll"] and way["fails_to"] == other["fails_to"]
    helped = {*way["helped_by"]} <= {*other["helped_by"]}
    return bool(alike and helped and way["roll"].number <= other["roll"].number)


def _levelled(way: Draft, ways: list[Draft]) -> Draft:
    """A test of the hero's own is made as easy as a common one that would have crowded it out."""
    for other in ways:
        if way["own"] and not other["own"] and other["roll"] and _is_simply_worse(way, other):
            roll = way["roll"].model_copy(update={"number": other["roll"].number})
            way = way | {"roll": roll, "helped_by": other["helped_by"]}
    return way


def _without_the_worse(ways: list[Draft]) -> list[Draft]:
    """Of two that are as good as each other, the hero's own is kept."""
    ways = [_levelled(way, ways) for way in ways]
    kept = list(ways)
    for way in sorted(ways, key=lambda way: bool(way["own"])):
        if any(_is_simply_worse(way, other) for other in kept if other is not way):
            kept = [other for other in kept if other is not way]
    return kept


@dataclass(frozen=True)
class Drafter:
    hero: Hero
    adventure: Adventure
    telling: Telling
    clues: dict[str, Clue]
    tell: Teller
    dice: Dice
    words: Collection[str]
    """All that this hero could ever tick. Whatever needs another is left out."""

    def _gate(self, gate: Gate) -> Draft | None:
        if gate.needs and gate.needs not in self.words:
            return None
        unless = gate.unless if gate.unless in self.words else ""
        return {"needs": gate.needs or "", "unless": unless, "shaded": gate.shaded}

    def _possible(self, words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(word for word in words if word in self.words)

    def _roll(self, fit: own.Fit) -> Roll | None:
        choice, hero = fit.choice, self.hero
        if not choice.fails_to:
            return None
        if fit.kind == "spell":
            return hero.casting(hero.content.spells[fit.name])
        npc = npc_of(self.adventure, choice.talk_to) if choice.talk_to else None
        skills = (fit.name,) if fit.kind == "skill" else choice.test
        return hero.roll(skills, choice.difficulty, npc)

    def _choices(self, key: str, passage: Passage) -> Iterator[Draft]:
        sheet, passages = self.hero.sheet, self.telling.passages
        most_coin = sheet.shillings + sum(one.earns for one in passages.values())
        for place, way in enumerate(passage.ways):
            fit = own.fitted(self.hero, way)
            if fit is None or (gate := self._gate(fit.choice)) is None:
                continue
            choice = fit.choice
            if choice.pays > most_coin or (choice.keepsake and not sheet.keepsake):
                continue
            stakes = stakes_of(choice, passages, is_riddle(passage))
            words = {"hope": self.tell.phrase(stakes.hope), "risk": self.tell.phrase(stakes.risk)}
            text, dice = choice.text.replace("{own}", fit.name), self.dice.at(key, place)
            yield {
                **gate,
                **self.tell.choice(text, bool(choice.fails_to), dice),
                **choice.model_dump(
                    include={"to", "fails_to", "costs", "pays", "keepsake", "once"}
                ),
                "own": fit.label,
                "own_kind": fit.kind,
                "roll": self._roll(fit),
                "helped_by": self._possible(choice.helped_by),
                "stakes": stakes.model_copy(update=words),
                "reading": Reading(
                    **choice.model_dump(include={*Reading.model_fields}, exclude_none=True)
                ),
            }

    def _totals(self) -> tuple[int, ...]:
        assert self.adventure.facts.mystery
        true = {word: clue for word, clue in self.clues.items() if not clue.misleads}
        pairs = proving_pairs(true, self.adventure.facts.mystery.culprit)
        return tuple(sorted(true[first].number + true[second].number for first, second in pairs))

    def _ways(self, key: str, passage: Passage) -> Iterator[Draft]:
        for divert in passage.diverts:
            if gate := self._gate(divert):
                yield gate | {"role": "divert", "to": divert.to}
                if not any(gate.values()):
                    return
        choices = list(self._choices(key, passage))
        yield from choices if is_riddle(passage) else _without_the_worse(choices)
        outcomes: dict[str, str | None] = {}
        if fight := passage.fight:
            outcomes = {"won": fight.won, "talked": fight.talk.to if fight.talk else None}
            outcomes |= {"fled": fight.fled, "lost": fight.lost}
        if passage.assault:
            outcomes = {"held": passage.assault.held, "fallen": passage.assault.lost}
        if passage.proof:
            yield {"role": "proved", "to": passage.proof.to, "totals": self._totals()}
            outcomes = {"unproved": passage.proof.fails_to}
        yield from ({"role": role, "to": to} for role, to in outcomes.items() if to)

    def _assault(self, passage: Passage) -> Assault | None:
        if not passage.assault:
            return None
        plus = {word: n for word, n in passage.assault.plus.items() if word in self.words}
        return Assault(plus=plus, **passage.assault.model_dump(exclude={"plus", "held", "lost"}))

    def draft(self, key: str) -> Draft:
        """Without its fight, which is slow to fit."""
        passage, tell = self.telling.passages[key], self.tell
        copied = {"ticks", "costs", "gains", "earns", "tells", "deploy"}
        return {
            **tell.both(passage.text),
            **passage.model_dump(include=copied),
            "key": key,
            "kind": passage.ending or "entry",
            "ending": bool(passage.ending),
            "at": passage.at or "",
            "place": tell(f"{{{passage.at}}}") if passage.at else "",
            "prompt": tell(passage.prompt),
            "unticks": self._possible(passage.unticks),
            "echoes": [tell.echo(w, text) for w, text in passage.echoes.items() if w in self.words],
            "riddle": riddle_costs(passage, self.telling.passages),
            "assault": self._assault(passage),
            "ways": list(self._ways(key, passage)),
        }

    def with_fight(self, key: str, draft: Draft) -> Draft:
        if (written := self.telling.passages[key].fight) is None:
            return draft
        written = written.model_copy(update={"helped_by": self._possible(written.helped_by)})
        return draft | {"fight": bound_fight(self.hero, written, self.tell)}
