"""Anyone who rolls dice, as the rules see them: scores, ranks, gear and effects."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from zhprint.core.catalog import match_name
from zhprint.core.text import listed
from zhprint.zweihander.character.heraldry import Blazon, roll_blazon
from zhprint.zweihander.character.model import Advance, Character
from zhprint.zweihander.content.effects import PICK, WHEN, Attribute, Effect
from zhprint.zweihander.content.gear import Armor, Item, Shield, Weapon
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, Skill, effect_of
from zhprint.zweihander.content.rules import Rules


class Effects:
    """A set of effects, asked by key: `total("add initiative")`, `has("immune prone")`."""

    __slots__ = ("_bonuses", "by_key", "circumstances")

    def __init__(self, effects: Iterable[Effect], bonuses: Mapping[Attribute, int]) -> None:
        self._bonuses = bonuses
        self.by_key: dict[str, list[Effect]] = {}
        self.circumstances = 0
        """Every circumstance that any of them depends on."""
        for effect in effects:
            self.by_key.setdefault(effect.key, []).append(effect)
            for either in effect.needs:
                self.circumstances |= either

    def find(
        self, key: str, when: int = 0, skill: Skill | None = None, value: str | None = None
    ) -> Sequence[Effect]:
        """Those that apply. An effect that names no skill, or no value, applies to them all."""
        if key not in self.by_key:
            return ()
        return [
            effect
            for effect in self.by_key[key]
            if effect.holds(when)
            and (value is None or effect.value in ("", value))
            and (
                skill is None
                or not effect.skills
                or skill.name in effect.skills
                or skill.attribute in effect.skills
            )
        ]

    def has(
        self, key: str, when: int = 0, skill: Skill | None = None, value: str | None = None
    ) -> bool:
        return key in self.by_key and bool(self.find(key, when, skill, value))

    def total(
        self, key: str, when: int = 0, skill: Skill | None = None, value: str | None = None
    ) -> int:
        if key not in self.by_key:
            return 0
        return sum(
            effect.amount * (self._bonuses[effect.per] if effect.per else 1)
            for effect in self.find(key, when, skill, value)
        )

    def values(self, key: str, when: int = 0, skill: Skill | None = None) -> list[str]:
        return [effect.value for effect in self.find(key, when, skill)]


@dataclass(frozen=True, eq=False)
class Profile:
    """What stays the same through a scene. Wounds and Action Points live elsewhere."""

    content: Content = field(repr=False)
    name: str
    attributes: Mapping[Attribute, int]
    bonuses: Mapping[Attribute, int]
    ranks: Mapping[str, int] = field(default_factory=dict)
    abilities: tuple[Ability, ...] = ()
    weapons: tuple[Item, ...] = ()
    armor: Armor | None = None
    shield: Shield | None = None
    trappings: tuple[Item, ...] = ()
    spells: tuple[str, ...] = ()
    ancestry: str = ""
    social_class: str = ""
    order_ranks: int = 0
    earned_chaos_ranks: int = 0
    fate_points: int = 0
    tier: int = 1
    natural_weapons: tuple[Weapon, ...] = ()
    nature: int = WHEN["foe_humanoid"]
    """The circumstances that hold for anyone who faces them."""

    @cached_property
    def effects(self) -> Effects:
        return Effects((e for ability in self.abilities for e in ability.effects), self.bonuses)

    @cached_property
    def chaos_ranks(self) -> int:
        return self.earned_chaos_ranks + self.effects.total("add chaos_ranks")

    @cached_property
    def suit(self) -> Armor:
        return self.armor or self.content.armor[self.content.rules.unarmored]

    @cached_property
    def standing(self) -> int:
        """The circumstances that hold for this character wherever they are."""
        return (
            (0 if self.suit.threshold else WHEN["unarmored"])
            | (WHEN["heavy_armor"] if "Heavy" in self.suit.qualities else 0)
            | (WHEN["chaos_ascendant"] if self.chaos_ranks > self.order_ranks else 0)
        )

    def carrying(
        self,
        weapons: tuple[Item, ...],
        armor: Armor | None,
        shield: Shield | None,
        trappings: tuple[Item, ...],
    ) -> "Profile":
        """The same person with other gear."""
        other = replace(self, weapons=weapons, armor=armor, shield=shield, trappings=trappings)
        other.__dict__["effects"] = self.effects  # gear changes none, so skip sorting them again
        return other


def primary_bonuses(
    content: Content, attributes: Mapping[Attribute, int], ancestry: str, bought: Iterable[Advance]
) -> dict[Attribute, int]:
    """Steps 3 and 6: the tens digit, the ancestry's modifier and any bonus advances."""
    modifiers = content.ancestries[ancestry].modifiers
    advanced = Counter(advance.name.lower() for advance in bought if advance.kind == "bonus")
    return {
        name: max(0, attributes[name] // 10 + modifiers.get(name, 0) + advanced[name])
        for name in ATTRIBUTES
    }


def abilities_of(
    content: Content,
    careers: Iterable[str],
    ancestral_traits: Iterable[str | None],
    bought: Iterable[Advance],
    drawback: str | None,
) -> tuple[Ability, ...]:
    """In the order a sheet lists them: professions, ancestry, talents, drawback. What two careers
    both bring is held once."""
    found = [
        ability
        for name in careers
        for ability in content.professional_abilities(content.all_professions[name])
    ]
    thrust = [e.value for ability in found for e in ability.effects if e.key == "grant drawback"]
    found += [content.ancestral_traits[name] for name in ancestral_traits if name]
    found += [content.talents[advance.name] for advance in bought if advance.kind == "talent"]
    found += [content.drawbacks[name] for name in (drawback, *thrust) if name]
    return tuple({id(ability): ability for ability in found}.values())


def _with_picks(ability: Ability, picks: Sequence[str]) -> Ability:
    effects: list[Effect] = []
    for effect in ability.effects:
        if effect.value == PICK:
            effects += [effect.model_copy(update={"value": pick}) for pick in picks]
        else:
            effects.append(effect)
    named = listed(picks).replace("{", "(").replace("}", ")") or "those that you choose"
    text = ability.text.replace("{picks}", named)
    return ability.model_copy(update={"text": text, "effects": tuple(effects)})


def spoils_a_career(abilities: Iterable[Ability], armor: Armor | None) -> bool:
    """Whether they ban this armour. A ban that names a suit allows that one."""
    bans = [e for ability in abilities for e in ability.effects if e.key == "forbid armor"]
    return bool(armor and armor.threshold and any(ban.value != armor.name for ban in bans))


def _silenced(content: Content, character: Character, armor: Armor | None) -> set[str]:
    """Armour that is worn in spite of a profession's ban silences that profession's trait, and
    whatever more the ban says."""
    professions, silenced = [content.all_professions[name] for name in character.path], set()
    for tier, profession in enumerate(professions, 1):
        abilities = content.professional_abilities(profession)
        if not spoils_a_career(abilities, armor):
            continue
        silenced.add(profession.trait)
        if effect_of(abilities, "grant armor_spoils_every_trait"):
            silenced |= {other.trait for other in professions}
        if effect_of(abilities, "grant armor_spoils_talents"):
            talents = (advance for advance in character.advances if advance.kind == "talent")
            silenced |= {talent.name for talent in talents if (talent.tier or 1) == tier}
    return silenced


def _held(content: Content, character: Character, armor: Armor | None) -> Iterator[Ability]:
    traits = (character.ancestral_trait, character.bloodline_trait)
    silenced = _silenced(content, character, armor)
    for ability in abilities_of(
        content, character.path, traits, character.advances, character.drawback
    ):
        if ability.name in silenced:
            yield ability.model_copy(update={"effects": ()})
        elif ability.picks:
            yield _with_picks(ability, character.picks.get(ability.name, ()))
        else:
            yield ability
    yield from (content.disorders[name] for name in character.disorders)
    yield from (content.malignancies[name] for name in character.malignancies)
    yield from (injury_named(content, name) for name in character.injuries)


def injury_named(content: Content, name: str) -> Ability:
    """What an Injury goes on doing after the blow."""
    rows = {row.name: row for table in content.injuries.values() for row in table.each()}
    row = rows[match_name("Injury", name, rows)]
    effects = tuple(effect for what in row.consequences for effect in what.effects)
    return Ability(name=row.name, text=row.text if effects else "It is healing.", effects=effects)


def fate_points(rules: Rules, character: Character) -> int:
    for_a_drawback = rules.drawback_fate_points if character.drawback else 0
    return max(0, rules.fate_points + for_a_drawback + character.fate_change)


def profile_of(content: Content, character: Character) -> Profile:
    armor = content.armor[character.armor] if character.armor else None
    return Profile(
        content=content,
        name=character.name,
        attributes=character.attributes,
        bonuses=primary_bonuses(
            content, character.attributes, character.ancestry, character.advances
        ),
        ranks=Counter(character.bought("skill")),
        abilities=tuple(_held(content, character, armor)),
        weapons=character.weapons,
        armor=armor,
        shield=content.shields[character.shield] if character.shield else None,
        trappings=character.trappings,
        spells=character.spells,
        ancestry=character.ancestry,
        social_class=character.social_class,
        order_ranks=character.order_ranks,
        earned_chaos_ranks=character.chaos_ranks,
        fate_points=fate_points(content.rules, character),
        tier=character.tier,
    )


def blazon_of(content: Content, character: Character) -> Blazon:
    """Their own, or one for a character who was typed in without it."""
    emblems = content.archetypes[character.archetype].emblems
    return character.blazon or roll_blazon(character.arms or character.id, emblems)
