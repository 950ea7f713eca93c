"""Spells."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from zhprint.core.errors import UserError
from zhprint.core.references import refers_to
from zhprint.core.schema import DiceFormula, Model, Named
from zhprint.zweihander.content.effects import Attribute, Circumstances
from zhprint.zweihander.content.play import Consequence
from zhprint.zweihander.content.references import (
    ConditionName,
    QualityName,
    RuleText,
    SkillName,
)

Count = Annotated[int, Field(ge=0, le=100)]


class Tradition(Named):
    """An Arcana, or the Prayers of one god."""

    kind: Literal["arcane", "divine"]
    title: str
    text: str
    commandments: tuple[str, ...] = ()


class Conjured(Model):
    """A melee weapon that a spell makes. Wielded with Incantation, it adds [WB] to damage."""

    name: str
    skill: SkillName = "Incantation"
    hands: Literal["one", "two"] = "one"
    qualities: tuple[QualityName, ...] = ()


class Working(Consequence):
    """One thing that a spell does: a consequence that may pick its victims, and may linger."""

    within: Count | None = None
    """Only those this many yards from the caster, or fewer."""
    most: Count | None = None
    only: Circumstances = ()
    unless: SkillName = ""
    """A test that avoids it."""
    once: bool = False
    """In `on_attacked`, `on_wound` or `on_injure`: once for each foe."""

    plus_their: Attribute | None = None
    """The victim's bonus in this is added to the damage."""
    fire: bool = False
    ignores_armor: bool = False
    injury_becomes: ConditionName = ""
    never_kills: bool = False
    """Its `damage_steps` stop short of Slain."""
    injury: Annotated[str, refers_to("Injury table", "injuries")] = ""
    ages: DiceFormula | None = None
    """Taken from both Agility and Brawn."""
    removes: bool = False
    """Out of the fight, unhurt."""
    cures: tuple[ConditionName, ...] = ()
    heals_injuries: Count = 0
    fate: int = 0
    fortune: int = 0
    tempts_chaos: Count = 0
    """Chaos Dice for the caster to roll."""
    marks_foe: bool = False
    """The victim becomes the caster's `marked_foe`."""
    weapon: Conjured | None = None
    strikes: Literal["", "foe", "friend", "self"] = ""
    """The victim makes a free melee attack, with `weapon` if there is one."""
    chaos_die: dict[int, tuple["Working", ...]] = Field(default_factory=dict)
    """What follows from each face."""

    turns: Count | None = None
    """How many of the victim's turns it lasts, with its condition. 0 is the turn under way."""
    until: SkillName = ""
    """A test that ends it, as each of the victim's turns starts."""
    uses: Count = 0
    each_turn: tuple["Working", ...] = ()
    on_attacked: tuple["Working", ...] = ()
    """Befalls whoever attacks the bearer, before the roll."""
    on_wound: tuple["Working", ...] = ()
    on_injure: tuple["Working", ...] = ()
    """Like `on_wound`, befalls whoever the bearer's attack does that to."""

    @property
    def timed(self) -> bool:
        return self.turns is not None or bool(self.until)

    @property
    def lingers(self) -> bool:
        triggers = self.each_turn or self.on_attacked or self.on_wound or self.on_injure
        arms = self.weapon and not self.strikes
        return bool(self.timed or triggers or arms or self.effects or self.ages or self.fate)


class Spell(Named):
    tradition: Annotated[str, refers_to("tradition", "traditions")] = ""
    """Empty for a Generalist spell."""
    principle: Annotated[str, refers_to("principle", "rules.principles")] = "Petty"
    favoured_by: Literal["arcane", "divine", ""] = ""
    """Whom a Generalist spell suits. Any caster may still learn it."""
    concentration: bool = False
    distance: str
    duration: str
    reagent: str
    expended: bool = False
    harmful: bool = False
    text: RuleText
    critical_success: RuleText
    critical_failure: RuleText
    resist: SkillName = ""
    """The skill that shrugs it off, unless it is cast critically."""
    resist_modifier: int = 0
    resists_criticals: bool = False
    burst: Count = 0
    """Yards around its target, or around the caster if its distance is self."""
    cone: Count = 0
    """Yards from the caster, towards its target."""
    spares_allies: bool = False
    as_many_as: Attribute | None = None
    """It takes as many of its target's side as the caster's bonus in this."""
    only: Circumstances = ()
    """It has no hold on anyone else."""
    once_a_day: bool = False
    """For each person that it is cast on."""
    on_success: tuple[Working, ...] = ()
    on_resisted: tuple[Working, ...] = ()
    on_critical: tuple[Working, ...] = ()
    """As well as `on_success`, unless `critical_instead` is set."""
    critical_instead: bool = False
    on_backfire: tuple[Working, ...] = ()
    """Befalls the caster of a harmful spell, or the friends that another was meant for."""
    backfires_on_foes: bool = False

    @model_validator(mode="after")
    def _one_shape(self) -> "Spell":
        if len([shape for shape in (self.burst, self.cone, self.as_many_as) if shape]) > 1:
            raise UserError("A spell can have only one of `burst`, `cone` and `as_many_as`.")
        return self

    def workings(self, critical: bool) -> tuple[Working, ...]:
        if not critical:
            return self.on_success
        return self.on_critical if self.critical_instead else self.on_success + self.on_critical

    @property
    def reach(self) -> Literal["self", "touch", "sight"]:
        if self.distance.startswith("self"):
            return "self"
        return "touch" if self.distance.startswith("touch") else "sight"
