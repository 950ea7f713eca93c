"""Someone in a scene, with everything about them that play can change."""

from __future__ import annotations

from zhprint.zweihander.character.chances import Chance
from zhprint.zweihander.content.effects import WHEN
from zhprint.zweihander.content.people import Ability
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.stats import Stats

_WOUNDED = WHEN["seriously_wounded"] | WHEN["grievously_wounded"]
_BY_INJURY = {"Serious": WHEN["seriously_wounded"], "Grievous": WHEN["grievously_wounded"]}


class Actor:
    """`damage` and `peril` are steps down their tracks. `out` says why they no longer act."""

    def __init__(self, base: Stats, chooser: Chooser, *, npc: bool = False, name: str = "") -> None:
        profile = base.profile
        self.name = name or profile.name
        self.npc = npc
        self.chooser = chooser
        self.rules = profile.content.rules
        self.base = self.stats = base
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
        self.out = ""
        self.injuries: list[tuple[str, str]] = []
        """The severity and name of each."""
        self.marks: tuple[Ability, ...] = ()
        """Injuries, spells and conditions, as abilities that they carry for now."""
        self.conditions: set[str] = set()
        self.used: dict[str, int] = {}
        """Ammunition, reagents, doses and once-a-fight actions, by name."""
        self.concentrating: tuple[str, Actor] | None = None
        self.chosen_enemies: set[str] = set()
        self.ready_to_fight(0)

    def ready_to_fight(self, position: int) -> None:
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
        return self.out in ("is Slain", "is left for dead")

    @property
    def ignored_ranks(self) -> int:
        return self.rules.peril_track[self.peril].ignored_ranks

    def chance(self, skill: str, modifier: int = 0, when: int = 0) -> Chance:
        return self.stats.chance(skill, modifier, self.ignored_ranks, when | self.when)

    def set_damage(self, step: int) -> None:
        self.damage = step
        self.when = self.when & ~_WOUNDED | _BY_INJURY.get(self.rules.damage_track[step].injury, 0)

    def set_marks(self, marks: tuple[Ability, ...]) -> None:
        self.marks = marks
        self.stats = self.base.changed_by(marks)
        self.profile = self.stats.profile
        self.effects = self.profile.effects

    def lose_mark(self, name: str) -> None:
        self.set_marks(tuple(mark for mark in self.marks if mark.name != name))

    def carried(self, name: str) -> int:
        """How many of a weapon or trapping are left."""
        items = (*self.profile.weapons, *self.profile.trappings)
        return sum(item.quantity for item in items if item.name == name) - self.used.get(name, 0)

    def use(self, name: str) -> None:
        self.used[name] = self.used.get(name, 0) + 1
