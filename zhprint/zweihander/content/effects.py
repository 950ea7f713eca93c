"""The closed vocabulary in which abilities, injuries and spells change the rules.

An effect is written `{add: initiative, amount: 3, when: [mounted]}`: a kind, its target, and
whatever that target needs. The rules ask for targets; they never test an ability's name.
"""

from functools import cache, cached_property
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

from zhprint.core.catalog import match_name
from zhprint.core.dice import Formula
from zhprint.core.errors import UserError, unknown
from zhprint.core.references import resolve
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
        recuperation attribute kill_healing kill_corruption failure_corruption order_fate
        initiative_earned miscast_chaos_ranks armor attacks attack_rerolls resist_magick
        fate_corruption
    """.split(),
    # `amount` more dice are rolled.
    "dice": "fury fury_taken injury initiative assist choke casting spell_fury".split(),
    # The roll flips to `value`: succeed or fail.
    "flip": "test attack parry foe_attack foe_defence".split(),
    # The attribute or skill named by `value` stands in, when it is better.
    "use": """
        attribute skill dodge_skill parry_skill resist_skill damage_bonus movement_bonus
        damage_threshold_bonus peril_threshold_bonus
    """.split(),
    # Fixed at `value` or `amount`.
    "set": """
        attribute build height_roll social_class least_damage order_alignment chaos_alignment
        most_fate injury_dealt injury_taken load mishaps
    """.split(),
    "immune": """
        prone stunned knocked_out choked helpless bleeding burning poison intimidation injury
        madness peril toughness_peril critical_failure opportunity_attacks ranged_attacks
        outnumbering manifestation damage fatal_damage
    """.split(),
    "forbid": """
        armor armor_protection shields two_handed_weapons heavy_weapons main_hand quality ranks
        action action_group assisting fortune fate fury exploding defence foe_defence foe_resist
        sight speech ranged_weapons ambush casting channelling help success critical_success
        turn weapons foe_fury foe_threshold_modifiers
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
        tradition mastery drawback malignancy fate_sacrifice fate_returns lucky_fortune
        lucky_parry takes_blows whole_audience common_skills critical_on fumbles_succeed
        always_fumbles madness_when_hurt critical_spell kind_season armored_casting must_channel
        miscast_malignancy shaped_spells awe rebound retribution harm_passed_on harm_shared
        injury_becomes injury_heals sure_injury fatal_injuries slays_at spent_on_injury
        spent_when_hit sure_critical sure_failure sure_fumble mended_failure
        armor_spoils_every_trait armor_spoils_talents
    """.split(),
}

CIRCUMSTANCES = """
    melee ranged martial throwing fast finesse gunpowder pummeling weak brawling crushing bladed
    strangling adaptable two_handed paired_weapons shield unarmored heavy_armor mundane fire
    aimed charging running engaged mounted after_melee first_hit first_shot peaceful
    marked_foe chosen_enemy foe_surprised foe_swamped foe_humanoid foe_supernatural foe_wounded
    facing_nemesis beside_elf beside_halfling beside_ally seriously_wounded grievously_wounded
    shaken chaos_ascendant unranked mental physical magick other_class in_town in_country
    underground foe_kindred order_ascendant overloaded recognisable channelling by_day by_night
    conjured foe_beast foe_mutant foe_horror imperiled grievously_injured
""".split()

WHEN = {name: 1 << bit for bit, name in enumerate(CIRCUMSTANCES)}
"""A bit for each circumstance. A situation is the bits that hold, joined with `|`."""


def circumstances(*names: str) -> int:
    for name in names:
        if name not in WHEN:
            raise unknown("circumstance", name, WHEN)
    return sum(WHEN[name] for name in set(names))


def _circumstance(either: str) -> str:
    return "|".join(match_name("circumstance", name, WHEN) for name in either.split("|"))


Circumstances = tuple[Annotated[str, AfterValidator(_circumstance)], ...]
"""Each of these must hold; `a|b` means either."""


@cache
def _needs(names: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(circumstances(*either.split("|")) for either in names)


def all_hold(names: tuple[str, ...], situation: int) -> bool:
    return all(either & situation for either in _needs(names))


def _skill_or_attribute(name: str, info: ValidationInfo) -> str:
    return (
        name.lower()
        if name.lower() in get_args(Attribute)
        else resolve(info, "skill", name, "skills")
    )


# The data file in which an effect's `value` is looked up.
_VALUES_FROM = {
    "actions": "add action_cost, add foe_resist, forbid action, grant free_stunt",
    "qualities": "forbid quality, grant quality",
    "skills": "use skill, use dodge_skill, use parry_skill, use resist_skill, grant regeneration, "
    "grant fate_returns, grant takes_blows, grant awe",
    "conditions": "grant injury_becomes",
    "armor": "forbid armor",
    "spells": "grant critical_spell",
    "tables.season": "grant kind_season",
    "manifestations": "set mishaps",
    "weapons": "grant strike_when_parried",
    "trappings": "grant trapping",
    "injuries": "immune injury, set injury_dealt, set injury_taken",
    "abilities/rituals": "grant ritual",
    "traditions": "grant tradition",
    "abilities/drawbacks": "grant drawback",
    "rules.madness": "grant dreadful, immune madness, grant madness_when_hurt",
    "tables.build": "set build",
    "tables.social_class": "set social_class",
}
_SOURCE_OF = {key: source for source, keys in _VALUES_FROM.items() for key in keys.split(", ")}
PICK = "{pick}"
"""As a value, it stands for each thing that the ability's owner has picked."""
_DICE_VALUES = ("injury_peril", "menacing_intimidation", "painful_failure", "venom")


class Effect(Model):
    kind: str
    target: str
    amount: Annotated[int, Field(ge=-100, le=100)] = 0
    per: Attribute | None = None
    value: Annotated[str, Field(validate_default=True)] = ""
    skills: tuple[Annotated[str, AfterValidator(_skill_or_attribute)], ...] = ()
    """Limits it to these skills. An attribute stands for all of its skills."""
    when: Circumstances = ()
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

    @field_validator("target")
    @classmethod
    def _in_the_vocabulary(cls, target: str, info: ValidationInfo) -> str:
        kind = info.data.get("kind", "")
        return match_name(f"target for {kind}", target, TARGETS.get(kind, ()))

    @field_validator("value")
    @classmethod
    def _suits_the_target(cls, value: str, info: ValidationInfo) -> str:
        kind, target = info.data.get("kind"), info.data.get("target", "")
        if value == PICK:
            return value
        if source := _SOURCE_OF.get(f"{kind} {target}"):
            return resolve(info, f"value for {target}", value, source)
        if kind == "flip":
            return match_name("flip", value, ("succeed", "fail"))
        if (kind == "use" and target) or (kind, target) == ("add", "attribute"):
            return match_name("attribute", value, get_args(Attribute))
        return str(Formula.parse(value)) if target in _DICE_VALUES else value

    @cached_property
    def key(self) -> str:
        return f"{self.kind} {self.target}"

    @cached_property
    def needs(self) -> tuple[int, ...]:
        return _needs(self.when)

    def holds(self, situation: int) -> bool:
        return all(either & situation for either in self.needs)
