"""Automatic readers: one who thinks, and one who does not."""

from collections.abc import Sequence
from typing import Literal

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.classic.entries import JournalEntry, Way
from zhprint.zweihander.adventure.classic.playing import Game, Reader, way_roll
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.figures import rolled_at
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.scene import Scene

_KEEPSAKE_WORTH = 0.55
_RUNS_AT = 3
_DOSES_AT = 2
_FINAL = ("confrontation", "last chance")


class RandomReader(Reader):
    """Chooses by a die and spends no Fortune, but will spend Fate to live."""

    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def choose(self, game: Game, entry: JournalEntry, ways: Sequence[Way]) -> Way:
        return self.dice.pick(ways)

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        return against == "death"


class SensibleReader(RandomReader):
    """Uses only what the page has shown: the printed chances, the clock and the clues read."""

    scene_kind = ""

    def _worth(self, game: Game, entry: JournalEntry, way: Way) -> float:
        hero, onward = game.hero, game.journal.entry[way.to]
        if onward.duel:
            reluctance = 0 if entry.kind in _FINAL else 0.1
            return onward.duel.odds - 0.12 * hero.damage - reluctance
        if onward.pursuit:
            return onward.pursuit.odds
        if way.spell and any(leaf.number == entry.number for leaf in game.leaves):
            return 0  # it has failed once, and the clock is running
        if way.skill or way.spell:
            chance, difficulty = way_roll(game.content, game.journal, hero, way, game.bonus(entry))
            return rolled_at(chance, difficulty).worth
        if "time" in way.warns:
            return 1 if game.clock + 2 < game.journal.clock else 0
        return _KEEPSAKE_WORTH

    def choose(self, game: Game, entry: JournalEntry, ways: Sequence[Way]) -> Way:
        if entry.kind not in ("contest", "outcome"):
            self.scene_kind = entry.kind
        if entry.kind not in ("crossroads", "reckoning"):
            return max(self.dice.shuffled(ways), key=lambda way: self._worth(game, entry, way))
        read = [(game.journal.entry[leaf.number], leaf.way) for leaf in game.leaves]
        ruled_out = {page.clears for page, _ in read}
        ruled_out |= {
            page.ways[way].suspect
            for page, way in read
            if page.kind == "reckoning" and way is not None
        }
        suspects = [page.points_to for page, _ in read if page.points_to]
        suspects = suspects or [
            who for who in game.journal.adventure.accusations if who not in ruled_out
        ]
        if entry.kind == "crossroads" and (
            len(suspects) == 1 or game.clock + 2 >= game.journal.clock
        ):
            return ways[-1]
        return self.dice.pick([way for way in ways if way.suspect in suspects])

    def dose(self, game: Game, doses: Sequence[str]) -> str | None:
        needed = (
            name
            for name in doses
            if getattr(game.hero, game.content.trappings[name].heals) >= _DOSES_AT
        )
        return next(needed, None)

    def spends_fortune(self, scene: Scene, actor: Actor, use: FortuneUse) -> bool:
        if use in ("re-roll a defence", "cancel the harm"):
            return actor.damage >= _DOSES_AT
        return use == "re-roll a test" and self.scene_kind in ("wrong", "last chance")

    def spends_fate(self, scene: Scene, actor: Actor, against: str) -> bool:
        return against != "Moderate"

    def accepts(self, scene: Scene, actor: Actor, offer: Offer) -> bool:
        return super().accepts(scene, actor, offer) or (
            offer == "cast by peril" and not actor.peril
        )

    def quits(self, scene: Scene, actor: Actor) -> Literal["flees", "yields"] | None:
        """Runs when badly hurt, unless there is nothing left to run to."""
        fighting = bool(scene.foes(actor)) and actor.ap > 0 and not actor.had_turn
        return (
            "flees"
            if fighting and actor.damage >= _RUNS_AT and self.scene_kind != "last chance"
            else None
        )
