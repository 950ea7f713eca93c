"""The fields of a character in the order they are settled, and a draft made into a character."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Any

from zhprint.core.errors import Contradiction
from zhprint.zweihander.character.model import Character, CreationRecord
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.creation import advances, background, kit, origins, shopping
from zhprint.zweihander.creation.draft import Draft


@dataclass(frozen=True)
class Step:
    field: str
    settle: Callable[[Draft], Any]
    reads_pin: bool = False
    """The pin is only a wish that the step completes, such as one spell out of three."""
    personal: bool = False
    """Any value is legal, so one that the user chose outlives re-rolls of other fields."""
    follows: tuple[str, ...] = ()
    """Fields whose change replaces even a personal choice."""

    def run(self, draft: Draft) -> Any:
        if self.field in draft.pins and not self.reads_pin:
            return draft.pins[self.field]
        return self.settle(draft)


# Field names address the dice, so renaming one changes every seed's characters.
STEPS = (
    *(Step(name, partial(origins.score, name), personal=True) for name in ATTRIBUTES),
    Step("sex", origins.sex),
    Step("ancestry", origins.ancestry),
    Step("ancestral_trait", origins.ancestral_trait),
    Step("bloodline_trait", origins.bloodline_trait),
    Step("archetype", origins.archetype),
    Step("profession", origins.profession),
    Step("swaps", origins.swaps),
    Step("season", background.season),
    Step("dooming", background.dooming, personal=True),
    Step("age", background.age),
    Step("marks", background.marks, personal=True),
    Step("build", background.build),
    Step("height_inches", background.height),
    Step("weight_pounds", background.weight),
    Step("eyes", background.eyes, personal=True),
    Step("hair", background.hair, personal=True),
    Step("complexion", background.complexion, personal=True),
    Step("upbringing", background.upbringing),
    Step("social_class", background.social_class),
    Step("cash", background.cash),
    Step("drawback", background.drawback, reads_pin=True),
    Step("order_alignment", background.order_alignment),
    Step("chaos_alignment", background.chaos_alignment),
    Step("culture", background.culture),
    Step("name", background.name, personal=True),
    Step("weapon", kit.weapon_choice, personal=True, follows=("archetype",)),
    Step("clothing", kit.clothing),
    Step("advances", advances.advances, reads_pin=True, personal=True, follows=("profession",)),
    Step("spells", advances.spells, reads_pin=True),
    Step("iconic_trapping", background.iconic_trapping, personal=True),
    Step("opening", background.opening, personal=True),
    Step("equipment", shopping.equipment, personal=True, follows=("archetype", "weapon", "cash")),
    Step("arms", background.arms),
    Step("blazon", background.blazon),
    Step("languages", background.languages, personal=True, follows=("ancestry",)),
    Step("player", lambda draft: "", personal=True),
    Step("notes", lambda draft: "", personal=True),
)

_OUTFIT = [field.name for field in fields(kit.Outfit)]
_MAKING = ("weapon", "clothing", "cash")
_PLAIN = [step.field for step in STEPS if step.field in Character.model_fields]


def check_pins(draft: Draft) -> None:
    """Refuse pins that no dice could satisfy."""
    content, pins = draft.content, draft.pins
    traits = [pins.get(name) for name in ("ancestral_trait", "bloodline_trait")]
    abilities = [content.ancestral_traits[name] for name in traits if name]
    if pins.get("drawback") not in (None, background.ROLL_A_DRAWBACK):
        abilities.append(content.drawbacks[pins["drawback"]])
    talents = [content.talents[a.name] for a in pins.get("advances", ()) if a.kind == "talent"]
    spells = [content.spells[name] for name in pins.get("spells", ())]
    why = origins.clash(draft, abilities)
    for entry in (*abilities, *talents, *spells):
        if not entry.suits(draft.excluded):
            why = f"{entry.name} is among the content that you excluded"
    if "profession" in pins:
        why = why or origins.profession_clash(draft, content.professions[pins["profession"]])
    if draft.options.nonhuman and pins.get("ancestry") == content.rules.default_ancestry:
        why = f"they need a {pins['ancestry']}, and you asked for nonhuman"
    if why:
        raise Contradiction(why)


def settle_all(draft: Draft) -> None:
    check_pins(draft)
    for step in STEPS:
        draft.values[step.field] = step.run(draft)


def character_fields(draft: Draft) -> dict[str, Any]:
    making = CreationRecord(
        attempts={name: count for name, count in draft.attempts.items() if count},
        replaced={name: draft[name] for name in draft["swaps"]},
        **{name: draft[name] for name in _MAKING},
    )
    return {
        **{name: draft[name] for name in _PLAIN},
        **{name: getattr(draft["equipment"], name) for name in _OUTFIT},
        "attributes": draft.attributes,
        "careers": (draft["profession"],),
        "making": making,
    }


def draft_values(character: Character, swap_scores: set[int]) -> dict[str, Any]:
    """A saved character as a draft again. A replaced score that was since edited just stands."""
    making, scores = character.making, character.attributes
    swaps = {name: scores[name] for name in making.replaced if scores[name] in swap_scores}
    return {
        **{name: making.replaced[name] if name in swaps else scores[name] for name in ATTRIBUTES},
        **{name: getattr(character, name) for name in _PLAIN},
        **{name: getattr(making, name) for name in _MAKING},
        "swaps": swaps,
        "equipment": kit.Outfit.of(character),
    }
