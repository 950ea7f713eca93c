"""Someone in a scene, with everything about them that play can change."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, Protocol

from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.content.spells import Spell, Working
from zhprint.zweihander.engine.offers import FortuneUse, Offer
from zhprint.zweihander.engine.stats import Stats

_WOUNDED = WHEN["seriously_wounded"] | WHEN["grievously_wounded"]
_BY_INJURY = {"Serious": WHEN["seriously_wounded"], "Grievous": WHEN["grievously_wounded"]}


class Out(StrEnum):
    """Why someone no longer acts. Each value follows their name in a sentence."""

    NO = ""
    SLAIN = "is Slain"
    LEFT_FOR_DEAD = "is left for dead"
    SUBDUED = "is subdued"
    HELPLESS = "lies Helpless"
    KNOCKED_OUT = "is knocked out"
    UNCONSCIOUS = "falls unconscious"
    REMOVED = "is out of the fight"
    FLED = "flees"
    YIELDED = "yields"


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


@dataclass(slots=True, eq=False)
class Enchantment:
    """One working of a spell that lingers on someone."""

    name: str
    spell: Spell
    caster: Actor
    working: Working
    ability: Ability | None
    """Its part of `Actor.lasting`."""
    condition: str
    """Ends with it."""
    turns: int | None
    uses: int
    met: set[Actor] = field(default_factory=set)
    """The foes that it has befallen."""


class Decider(Protocol):
    """The methods of `Chooser`, which documents them. An actor knows nothing of its scene."""

    def move(self, scene: Any, actor: Actor) -> Move | None: ...
    def accepts(self, scene: Any, actor: Actor, offer: Offer) -> bool: ...
    def spends_fortune(self, scene: Any, actor: Actor, use: FortuneUse) -> bool: ...
    def spends_fate(self, scene: Any, actor: Actor, against: str) -> bool: ...
    def quits(self, scene: Any, actor: Actor) -> Literal["flees", "yields"] | None: ...


class Actor:
    """`damage` and `peril` are steps down their tracks. `out` says why they no longer act."""

    def __init__(self, base: Stats, chooser: Decider, *, npc: bool = False, name: str = "") -> None:
        profile = base.profile
        self.name = name or profile.name
        self.npc = npc
        self.chooser = chooser
        self.rules = profile.content.rules
        self.own_stats = base
        """With nothing lasting upon them."""
        self.stats = base
        self.profile = profile
        self.effects = profile.effects
        self.when = profile.standing | WHEN["peaceful"]
        """The circumstances that hold for them now."""

        self.damage = 0
        self.peril = 0
        self.corruption = 0
        self.fate = profile.fate_points
        self.order_ranks = profile.order_ranks
        self.chaos_ranks = profile.chaos_ranks
        self.permanent_chaos_ranks = self.effects.total("add chaos_ranks")
        """Those among `chaos_ranks` that stay when the track clears."""
        self.fate_sacrificed = 0
        """Fate Points that were earned past their limit, and so given up."""
        self.disorders: list[str] = []
        self.malignancies: list[str] = []
        """Like `disorders` and `injuries`, only those gained in play."""
        self.out = Out.NO
        self.injuries: list[tuple[str, str]] = []
        """The severity and name of each."""
        self.lasting: tuple[Ability, ...] = ()
        """Injuries, spells and conditions, as abilities that they carry for now."""
        self.enchantments: list[Enchantment] = []
        self.spells_today: set[str] = set()
        """Those that work on them once a day, and have."""
        self.conditions: set[str] = set()
        self.used: dict[str, int] = {}
        """Ammunition, reagents, doses and once-a-fight actions, by name."""
        self.concentrating: tuple[str, list[Actor]] | None = None
        """A spell, and those it is upon."""
        self.chosen_enemies: set[str] = set()
        self.set_ranks(self.order_ranks, self.chaos_ranks)
        self._note("overloaded", base.overage > 0)
        self.take_position(0)

    def take_position(self, position: int) -> None:
        self.position = position
        self.ap = 0
        self.reaction_ap = 0
        self.had_turn = False
        self.attacks = 0
        self.stunts = 0
        self.aim = 0
        self.channelled = 0
        self.guard = 0
        """Threshold from cover or running, until they next move or act."""
        self.stun = 0
        self.held_by: Actor | None = None
        self.marked: Actor | None = None
        self.wounded_foes: set[Actor] = set()
        self.awed_by: dict[Actor, bool] = {}
        self.fired: dict[str, int] = {}
        """Shots since each weapon was loaded."""
        self.dropped: set[str] = set()
        self.has_shot = False
        self.has_cast = False
        self.has_stunted = False
        self.gave_ground = False
        """Whether their last movement was away from a foe."""
        self.initiative_earned = 0

    def __repr__(self) -> str:
        return f"<Actor {self.name}>"

    @property
    def condition(self) -> str:
        return self.rules.damage_track[self.damage].name

    @property
    def incapacitated(self) -> bool:
        return self.peril == len(self.rules.peril_track) - 1

    @property
    def went_down(self) -> bool:
        return self.out in (Out.SLAIN, Out.LEFT_FOR_DEAD)

    @property
    def ignored_ranks(self) -> int:
        return self.rules.peril_track[self.peril].ignored_ranks

    def chance(self, skill: str, modifier: int = 0, when: int = 0) -> Chance:
        return self.stats.chance(skill, modifier, self.ignored_ranks, when | self.when)

    def _note(self, circumstance: str, holds: bool) -> None:
        bit = WHEN[circumstance]
        self.when = self.when | bit if holds else self.when & ~bit

    def set_ranks(self, order: int, chaos: int) -> None:
        self.order_ranks, self.chaos_ranks = order, chaos
        self._note("order_ascendant", order > chaos)
        self._note("chaos_ascendant", chaos > order)

    def set_damage(self, step: int) -> None:
        self.damage = step
        self.when = self.when & ~_WOUNDED | _BY_INJURY.get(self.rules.damage_track[step].injury, 0)

    def set_lasting(self, lasting: tuple[Ability, ...]) -> None:
        self.lasting = lasting
        self.stats = self.own_stats.changed_by(lasting)
        self.profile = self.stats.profile
        self.effects = self.profile.effects
        self._note("overloaded", self.stats.overage > 0)

    def end_lasting(self, name: str) -> None:
        self.set_lasting(tuple(one for one in self.lasting if one.name != name))
        self.enchantments = [one for one in self.enchantments if one.name != name]

    def drop_enchantment(self, ended: Enchantment) -> None:
        self.enchantments = [one for one in self.enchantments if one is not ended]
        if ended.ability in self.lasting:
            index = self.lasting.index(ended.ability)
            self.set_lasting(self.lasting[:index] + self.lasting[index + 1 :])

    def enchantment_with(self, key: str) -> Enchantment | None:
        for one in self.enchantments:
            if any(effect.key == key for effect in one.working.effects):
                return one
        return None

    def spends(self, key: str) -> bool:
        """Whether a spell gives them this effect. If it has `uses`, one is gone."""
        found = self.enchantment_with(key)
        if found and found.uses:
            found.uses -= 1
            if not found.uses:
                self.drop_enchantment(found)
        return found is not None

    def is_under(self, spell: str) -> bool:
        return any(one.name == spell for one in self.enchantments)

    def end_lasting_with(self, key: str) -> None:
        """End each that has this effect, such as "grant sanctuary"."""
        for one in self.lasting:
            if any(effect.key == key for effect in one.effects):
                self.end_lasting(one.name)

    def carried(self, name: str) -> int:
        """How many of a weapon or trapping are left."""
        items = (*self.profile.weapons, *self.profile.trappings)
        return sum(item.quantity for item in items if item.name == name) - self.used.get(name, 0)

    def use(self, name: str) -> None:
        self.used[name] = self.used.get(name, 0) + 1


def yards_between(one: Actor, other: Actor) -> int:
    return abs(one.position - other.position)
