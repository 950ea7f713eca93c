"""The decisions that the engine leaves to whoever plays an actor."""

from typing import Literal

from zhprint.zweihander.engine.actor import Actor, Move
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.scene import Scene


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
