"""All that a reader keeps track of with a pencil, and the rules that change it."""

from collections.abc import Callable
from typing import Protocol

from zhprint.core.dice import Dice, Formula
from zhprint.core.text import counted
from zhprint.zweihander.adventure.solo.book import SoloBook, Standing
from zhprint.zweihander.adventure.solo.hero import Dose
from zhprint.zweihander.content.library import Content

Say = Callable[[str], None]
"""Is told what the dice did, in plain words."""


class Gambler(Protocol):
    def rerolls(self, state: "State", number: int, stake: str) -> bool:
        """Whether to spend Fortune. `stake` is "test", "attack", "defence" or "nerve"."""


class State:
    def __init__(
        self, content: Content, book: SoloBook, dice: Dice, gambler: Gambler, say: Say
    ) -> None:
        self.content, self.rules, self.book = content, content.book_rules, book
        self.dice, self.gambler, self.say = dice, gambler, say
        sheet = book.sheet
        self.damage, self.peril, self.corruption = sheet.damage, 0, 0
        self.fortune, self.fate, self.shillings = sheet.fortune, sheet.fate, sheet.shillings
        self.doses, self.keepsake, self.dead = dict(sheet.doses), bool(sheet.keepsake), False
        self.words = set(book.remembered)
        self.shaded = dict.fromkeys(book.tracks, 0)
        self.ran_out: list[str] = []
        self.sent_to: int | None = None
        """Where a track that has just run out sends the reader."""
        self.posts: dict[str, str] = {}
        """In a siege, where each company stands tonight."""
        self.lost_posts: set[str] = set()

    @property
    def worst_wound(self) -> int:
        return self.content.rules.worst_wound

    @property
    def penalty(self) -> int:
        return self.rules.peril_penalties[self.peril - 1] if self.peril else 0

    @property
    def summary(self) -> str:
        parts = [self.content.rules.damage_track[self.damage].name]
        parts += [f"Peril {self.peril}"] if self.peril else []
        tracks = self.book.tracks
        parts += [f"{tracks[k].name} {n} of {tracks[k].boxes}" for k, n in self.shaded.items() if n]
        return "Slain" if self.dead else ", ".join(parts)

    def left(self, track: str) -> int:
        return self.book.tracks[track].boxes - self.shaded[track]

    def test(self, what: str, number: int, stake: str = "test") -> bool:
        number += self.penalty
        for second in (False, True):
            rolled = self.dice.die(100)
            verdict = "passed" if rolled <= number else "failed"
            self.say(f"{'With Fortune' if second else what}, {number}: rolled {rolled}, {verdict}.")
            if rolled <= number or second:
                break
            if not (self.fortune and self.gambler.rerolls(self, number, stake)):
                break
            self.fortune -= 1
        return rolled <= number

    def roll_damage(self, formula: Formula, extra_die: bool = False) -> int:
        fury_die, total = self.content.rules.fury_die, formula.plus
        for faces in [formula.faces] * formula.count + ([fury_die] if extra_die else []):
            total += (face := self.dice.die(faces))
            while faces == face == fury_die:
                total += (face := self.dice.die(faces))
        return total

    def wound(self, steps: int, spared: bool = False) -> bool:
        """Whether it fells them. Fate, or a foe who spares them, leaves them alive."""
        felled = self.damage + steps > self.worst_wound
        self.damage = min(self.worst_wound, self.damage + steps)
        if felled and not spared:
            self.dead = not self.fate
            self.fate = max(0, self.fate - 1)
            self.say("It is a mortal wound." if self.dead else "Only Fate keeps death off.")
        return felled

    def take_damage(self, amount: int, spared: bool = False) -> bool:
        thresholds = self.book.sheet.thresholds
        steps = sum(amount > one for one in thresholds)
        if steps == len(thresholds):
            steps = self.worst_wound + 1
        self.say(f"{amount} damage: {counted(steps, 'step') if steps else 'no harm'}.")
        return self.wound(steps, spared)

    def _harm(self, key: str) -> None:
        harm, most = self.rules.harms[key], len(self.rules.peril_penalties)
        if harm.resolve and self.test("Resolve", self.book.sheet.resolve, "nerve"):
            return
        self.corruption += harm.corruption
        over, self.peril = self.peril + harm.peril - most, min(most, self.peril + harm.peril)
        if over > 0:
            self.wound(over)
        if harm.damage:
            self.take_damage(self.roll_damage(self.book.sheet.felt(harm.damage)))

    def pay(self, cost: str) -> None:
        """A harm, or a box of a track."""
        if (track := self.book.tracks.get(cost)) is None:
            self._harm(cost)
        elif self.left(cost):
            self.shaded[cost] += 1
            if not self.left(cost) and cost not in self.ran_out:
                self.ran_out.append(cost)
                self.sent_to = self.sent_to or track.runs_out
        elif track.short:
            self._harm(track.short)

    def gain(self, key: str) -> None:
        """A boon, or a box of a track rubbed out."""
        if key in self.shaded:
            self.shaded[key] = max(0, self.shaded[key] - 1)
            return
        boon = self.rules.boons[key]
        self.peril, self.damage = max(0, self.peril - boon.peril), max(0, self.damage - boon.damage)
        self.corruption = max(0, self.corruption - boon.corruption)
        self.fortune += boon.fortune
        if boon.dose:
            self.doses[boon.dose] += 1

    @property
    def useful_doses(self) -> list[Dose]:
        return [kind for kind, count in self.doses.items() if count and getattr(self, kind)]

    def take_dose(self, kind: Dose) -> None:
        self.doses[kind] -= 1
        setattr(self, kind, getattr(self, kind) - 1)
        self.corruption += self.content.rules.dose_corruption
        self.say(f"A dose clears a step of {kind.title()}.")

    def standing(self, ending: int) -> Standing:
        return Standing(
            ending=ending,
            words=tuple(sorted(self.words)),
            damage=self.damage,
            fate=self.fate,
            corruption=self.corruption,
            shillings=self.shillings,
            doses=self.doses,
            keepsake=self.keepsake,
        )
