"""A book's fight, played by exactly the rules that it prints."""

from collections.abc import Callable

from zhprint.core.dice import Formula
from zhprint.core.text import sentence
from zhprint.zweihander.adventure.solo.entries import Fight, Role, Tactic
from zhprint.zweihander.adventure.solo.habits import lured_number
from zhprint.zweihander.adventure.solo.state import State


class Bout:
    def __init__(self, state: State, fight: Fight) -> None:
        self.state, self.fight = state, fight
        helps = sum(word in state.words for word in fight.helped_by)
        self.ticked = min(helps, len(fight.thresholds) - 1)
        self.round, self.move = 0, "fights"
        self.used: list[str] = []

    @property
    def boxes_left(self) -> int:
        return max(0, len(self.fight.thresholds) - self.ticked)

    @property
    def tactics(self) -> list[Tactic]:
        """Nobody listens until they have been hurt."""
        unused = (one for one in self.fight.tactics if not (one.once and one.text in self.used))
        return [self._lured(one) for one in unused if one.kind != "talk" or self.ticked]

    def _lured(self, tactic: Tactic) -> Tactic:
        if tactic.kind != "ground" or self.move != "commits":
            return tactic
        return tactic.model_copy(update={"number": lured_number(self.state.rules, self.fight)})

    def _tick(self, boxes: int, why: str) -> None:
        self.ticked += boxes
        left = f"{self.boxes_left} of {len(self.fight.thresholds)} boxes left"
        self.state.say(f"{why}: {left if self.boxes_left else f'{self.fight.name} is beaten'}.")

    def _attack(self, what: str, number: int, damage: Formula, extra_die: bool) -> None:
        if self.state.test(what, number, "attack"):
            dealt = self.state.roll_damage(damage, extra_die)
            self._tick(sum(dealt > one for one in self.fight.thresholds), f"Dealt {dealt}")

    def _act(self, tactic: Tactic) -> bool:
        """Whether it keeps the foe from striking back."""
        state = self.state
        self.used.append(tactic.text)
        if tactic.number is None:
            return False
        if tactic.damage:
            before = self.ticked
            self._attack(tactic.text, tactic.number, tactic.damage, self.move == "commits")
            return self.fight.habit.flinches and self.ticked > before
        worked = state.test(tactic.text, tactic.number, "attack")
        if worked and tactic.kind == "ground":
            self._tick(state.rules.ground_boxes, "It works")
        return worked

    def _round(self, choose: Callable[["Bout"], Tactic]) -> Role | None:
        state, fight = self.state, self.fight
        moves = fight.faces(state.rules.moves, self.round, self.ticked)
        self.round += 1
        self.move = moves[state.dice.die(len(moves)) - 1] if len(moves) > 1 else moves[0]
        state.say(f"Round {self.round}. {sentence(getattr(fight.moves, self.move))}")
        tactic = choose(self)
        checked = self._act(tactic)
        if checked and tactic.kind == "talk":
            return "talked"
        if not self.boxes_left:
            return "won"
        struck = not checked and self.move != "falters"
        if struck and not state.test("Avoid the blow", tactic.avoid, "defence"):
            damage = state.roll_damage(fight.damage, self.move == "commits")
            if state.take_damage(damage, fight.spares):
                return "lost"
        elif struck and self.move == "commits" and fight.habit.overreaches:
            self._tick(1, "It overreaches")
            if not self.boxes_left:
                return "won"
        return "fled" if tactic.kind == "run" else None

    def play(self, choose: Callable[["Bout"], Tactic]) -> Role:
        state, fight = self.state, self.fight
        if fight.opening:
            opening = fight.opening
            self._attack(f"{opening.name}, before it closes", opening.hit, opening.damage, False)
        result: Role | None = None if self.boxes_left else "won"
        while result is None:
            result = self._round(choose)
        if fight.slow and self.round > state.rules.long_fight and state.left(fight.slow) > 1:
            state.pay(fight.slow)
        return result
