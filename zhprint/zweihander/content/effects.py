"""The closed vocabulary in which abilities, injuries and spells change the rules.

An effect is written `{add: initiative, amount: 3, when: [mounted]}`: a kind, its target, and
whatever that target needs. The rules ask for targets; they never test an ability's name.
"""

from functools import cached_property
from typing import Any, Literal, Self

from pydantic import model_validator

from zhprint.core.errors import UserError, unknown
from zhprint.core.schema import Model

Attribute = Literal[
    "combat", "brawn", "agility", "perception", "intelligence", "willpower", "fellowship"
]

TARGETS: dict[str, list[str]] = {
    # `amount` is added, times the bonus of the attribute `per`, if there is one.
    "add": """
        test rank_value initiative movement dash distance encumbrance_limit focus_limit
        damage_threshold peril_threshold chaos_ranks attack foe_attack damage damage_taken
        injuries_dealt resist foe_resist stun_cost action_cost action_points reaction_ap
        inspired_initiative counterspell chaos_faces_needed peril_steps peril_corruption
        corruption_gained madness_corruption luck_peril sleep_healing binding_steps healer_test
        recuperation
    """.split(),
    # `amount` more dice are rolled.
    "dice": "fury fury_taken injury initiative assist choke casting".split(),
    # The roll flips to `value`: succeed or fail.
    "flip": "test attack parry foe_attack foe_defence".split(),
    # The attribute or skill named by `value` stands in, when it is better.
    "use": """
        attribute skill dodge_skill parry_skill resist_skill damage_bonus movement_bonus
        damage_threshold_bonus peril_threshold_bonus
    """.split(),
    # Fixed at `value` or `amount`.
    "set": "attribute build height_roll social_class least_damage".split(),
    "immune": """
        prone stunned knocked_out choked helpless bleeding burning poison intimidation injury
        madness peril toughness_peril critical_failure opportunity_attacks ranged_attacks
        outnumbering
    """.split(),
    "forbid": """
        armor armor_protection shields two_handed_weapons heavy_weapons main_hand quality ranks
        action action_group assisting fortune fate fury exploding defence foe_defence foe_resist
        sight speech
    """.split(),
    "grant": """
        bloodline spells harmless_spells free_spells ritual focus all_languages addiction trapping
        quality weightless_armor rebuilt_weapon one_handed_grip overage_tolerance peril_tolerance
        ignores_peril always_critical reroll steadying_assist painful_failure
        fortune_buys_critical fortune_mends_failure fortune_cancels_harm fortune_cancels_surprise
        fortune_from_fumbles fortune_heals cursed_fortune chaos_for_fate resist_corruption
        sound_sleep opening_turn mark_foe mark_again chosen_enemies ambidextrous sure_hit
        reroll_attack stray_shots medium_is_short quick_load explode_on draws_blood critical_ruins
        injury_peril thwarted_rage free_stunt stun_topples strike_when_parried
        strike_when_resisted riposte follow_up_shot opportunity_shot punish_movement sure_parry
        parry_for_allies dodge_in_heavy_armor wide_audience frightening_intimidation
        menacing_intimidation cast_by_peril sure_casting clean_channel manifest_on classless
        magickal_weapons sanctuary draws_attacks spent_on_damage dreadful venom regeneration
    """.split(),
}

CIRCUMSTANCES = """
    melee ranged martial throwing fast finesse gunpowder pummeling weak brawling crushing bladed
    strangling adaptable two_handed paired_weapons shield unarmored heavy_armor mundane fire
    aimed charging running engaged mounted after_melee first_hit first_shot peaceful
    marked_foe chosen_enemy foe_surprised foe_swamped foe_humanoid foe_supernatural foe_wounded
    facing_nemesis beside_elf beside_halfling beside_ally seriously_wounded grievously_wounded
    shaken chaos_ascendant unranked mental physical magick other_class in_town in_country
    underground
""".split()

WHEN = {name: 1 << bit for bit, name in enumerate(CIRCUMSTANCES)}
"""A bit for each circumstance. A situation is the bits that hold, joined with `|`."""


def circumstances(*names: str) -> int:
    for name in names:
        if name not in WHEN:
            raise unknown("circumstance", name, WHEN)
    return sum(WHEN[name] for name in set(names))


class Effect(Model):
    kind: str
    target: str
    amount: int = 0
    per: Attribute | None = None
    value: str = ""
    skills: tuple[str, ...] = ()
    """Limits it to these skills. An attribute stands for all of its skills."""
    when: tuple[str, ...] = ()
    """Each of these must hold; `a|b` means either."""

    @classmethod
    def expand(cls, data: Any) -> Any:
        if not isinstance(data, dict) or "kind" in data:
            return data
        kinds = [key for key in data if key in TARGETS]
        if len(kinds) != 1:
            raise UserError(f"An effect needs exactly one of: {', '.join(TARGETS)}.")
        rest = {key: value for key, value in data.items() if key not in kinds}
        return {"kind": kinds[0], "target": data[kinds[0]], **rest}

    @model_validator(mode="after")
    def _in_the_vocabulary(self) -> Self:
        if self.target not in TARGETS.get(self.kind, ()):
            raise unknown(f"target for {self.kind}", self.target, TARGETS.get(self.kind, ()))
        if self.kind == "flip" and self.value not in ("succeed", "fail"):
            raise unknown("flip", self.value, ("succeed", "fail"))
        _ = self.needs  # an unknown circumstance should fail on loading, not in a fight
        return self

    @cached_property
    def key(self) -> str:
        return f"{self.kind} {self.target}"

    @cached_property
    def needs(self) -> tuple[int, ...]:
        return tuple(circumstances(*either.split("|")) for either in self.when)

    def holds(self, situation: int) -> bool:
        return all(either & situation for either in self.needs)
