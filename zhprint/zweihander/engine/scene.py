"""The table at which a procedure runs: its dice, its listener, and the two pools of luck."""

from collections.abc import Iterable
from typing import Any

from zhprint.core.catalog import match_name
from zhprint.core.dice import Dice
from zhprint.core.errors import require_between
from zhprint.core.events import Emit, Event
from zhprint.core.tags import parse_tags
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.library import Content, built_in_content
from zhprint.zweihander.engine.actor import Actor, Out, yards_between
from zhprint.zweihander.engine.offers import FortuneUse


class Scene:
    def __init__(
        self,
        dice: Dice,
        emit: Emit | None = None,
        *,
        fortune: int = 0,
        content: Content | None = None,
        night: bool = False,
        season: str = "",
        exclude: Iterable[str] = (),
    ) -> None:
        """`night` and `season` matter only to abilities that name them. No Disorder or Malignancy
        is rolled that has a tag in `exclude`."""
        self.content = content or built_in_content()
        self.rules = self.content.rules
        self.when = WHEN["by_night" if night else "by_day"]
        self.season = season and match_name("season", season, self.content.tables.season.each())
        self.excluded = parse_tags(exclude)
        self.dice = dice
        self.emit = emit
        self.fortune = require_between("The Fortune pool", fortune, 0, 1000)
        self.misfortune = 0
        self.round = 0
        self.actors: list[Actor] = []
        """Everyone in the fight or chase under way, in ladder order."""

    def tell(
        self,
        kind: str,
        actor: Actor | None = None,
        target: Actor | None = None,
        faces: tuple[int, ...] = (),
        /,
        **facts: Any,
    ) -> None:
        if self.emit:
            names = (actor.name if actor else "", target.name if target else "")
            self.emit(Event(kind, *names, faces, facts, self.round))

    def foes(self, actor: Actor) -> list[Actor]:
        npc = actor.npc
        return [other for other in self.actors if other.npc != npc and not other.out]

    def nearest_foe(self, actor: Actor) -> Actor:
        return min(self.foes(actor), key=lambda foe: yards_between(actor, foe))

    def allies(self, actor: Actor) -> list[Actor]:
        """Those still standing on the actor's side, the actor included."""
        npc = actor.npc
        return [other for other in self.actors if other.npc == npc and not other.out] or [actor]

    def engaged(self, actor: Actor) -> list[Actor]:
        """The foes within a yard. Everyone stands on one line, measured in yards."""
        npc, here = actor.npc, actor.position
        return [
            other
            for other in self.actors
            if other.npc != npc and not other.out and -1 <= other.position - here <= 1
        ]

    def gain_fortune(self, points: int = 1) -> None:
        self.fortune += points
        self.tell("fortune_gained")

    def spends_fortune(self, actor: Actor, use: FortuneUse) -> bool:
        """Offer a point. The party's Fortune becomes the GM's Misfortune, which is then gone."""
        if not (self.misfortune if actor.npc else self.fortune):
            return False
        effects = actor.effects
        if not actor.chooser.spends_fortune(self, actor, use):
            return False
        if effects.has("forbid fortune", actor.when):
            return False
        die = self.rules.chaos_die
        if effects.has("grant lucky_fortune") and self.dice.die(die) == die:
            self.tell("free_fortune", actor, None, (die,), use=use)
            return True
        if actor.npc:
            self.misfortune -= 1
        else:
            cursed = effects.has("grant cursed_fortune") and self.dice.die(die) == die
            cost = min(self.fortune, 2 if cursed else 1)
            self.fortune -= cost
            self.misfortune += cost
        self.tell("fortune", actor, pool="Misfortune" if actor.npc else "Fortune", use=use)
        if effects.has("grant fortune_heals"):
            self.move_damage(actor, -1)
            self.move_peril(actor, -1)
        return True

    def move_peril(self, actor: Actor, steps: int) -> None:
        step = max(0, min(len(self.rules.peril_track) - 1, actor.peril + steps))
        if step != actor.peril:
            actor.peril = step
            self.tell("peril_track", actor, condition=self.rules.peril_track[step].name)

    def incapacitate(self, actor: Actor) -> None:
        self.move_peril(actor, len(self.rules.peril_track))

    def move_damage(self, actor: Actor, steps: int) -> None:
        """Along the track, but never to its end: death has a procedure of its own."""
        least = min(actor.damage, actor.stats.least_damage)
        step = max(least, min(self.rules.worst_wound, actor.damage + steps))
        if step != actor.damage:
            actor.set_damage(step)
            self.tell("damage_track", actor, condition=actor.condition)

    def take_out(self, actor: Actor, how: Out) -> None:
        actor.out = how
        self.tell("out", actor, how=how)

    def chaos_dice(self, roller: Actor, count: int) -> tuple[int, ...]:
        die = self.rules.chaos_die
        faces = [self.dice.die(die) for _ in range(count)]
        if faces and die not in faces and self.spends_fortune(roller, "raise a Chaos Die"):
            faces[0] = die
        return tuple(faces)
