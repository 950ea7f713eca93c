"""The decisions that the engine leaves to whoever plays an actor."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from zhprint.zweihander.engine.actor import Actor
    from zhprint.zweihander.engine.scene import Scene

FortuneUse = Literal[
    "re-roll a test",
    "re-roll an attack",
    "re-roll a defence",
    "make the test critical",
    "raise a Fury Die",
    "raise a Chaos Die",
    "cancel the harm",
    "shake off surprise",
    "gain an Action Point",
]

Offer = Literal[
    "parry",
    "dodge",
    "counterspell",
    "shove",
    "capture",
    "unfetter",
    "cast by peril",
    "chaos for fate",
]


@dataclass(slots=True)
class Move:
    """One action on a turn, named as on the cheat sheet."""

    action: str
    target: Actor | None = None
    weapon: str = ""
    """By default, the best that suits the action."""
    amount: int = 1
    """AP for Take Aim, grade for Take Cover, or steps for Channel Power."""
    spell: str = ""
    punishing: bool = False
    off_hand: bool = False
    away: bool = False
    """Move away from the target, not towards it."""


class Chooser:
    """Takes no action and spends nothing, but defends and gives chase. Override what you need."""

    def move(self, scene: Scene, actor: Actor) -> Move | None:
        """The next action of this turn, or None to end it and hold the AP that is left."""
        return None

    def accepts(self, scene: Scene, actor: Actor, offer: Offer) -> bool:
        return offer in ("parry", "dodge", "counterspell", "capture")

    def spends_fortune(self, scene: Scene, actor: Actor, use: FortuneUse) -> bool:
        return False

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        """`against` is "death", or the severity of an Injury."""
        return False

    def quits(self, scene: Scene, actor: Actor) -> Literal["flees", "yields"] | None:
        """Asked after each wound, and at the start of each turn."""
        return None
