"""A character as a book plays them: final numbers, with abilities and flips counted in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from zhprint.core.dice import Formula
from zhprint.core.schema import Model
from zhprint.zweihander.adventure.solo.entries import Attack, Number, Roll
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.adventure.table.chances import best_of, setting, to_win_over
from zhprint.zweihander.character import secondary
from zhprint.zweihander.character.chances import CASTING_SKILL, Chance
from zhprint.zweihander.character.grips import Grip
from zhprint.zweihander.character.model import Character, Tally
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.adventures.shapes import Shape
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.content.spells import Spell
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import fury_dice, rolled_at
from zhprint.zweihander.engine.intrigue import Npc
from zhprint.zweihander.engine.magick import casting_difficulty
from zhprint.zweihander.engine.stats import Stats

Dose = Literal["damage", "peril"]


class Sheet(Model):
    """All of a hero that the book's rules use, as it stands at the first entry."""

    thresholds: Annotated[tuple[int, ...], Field(min_length=1)]
    """Damage marks a step for each that it exceeds. Past the last, it kills."""
    damage: Tally = 0
    resolve: Number
    fortune: Tally
    fate: Tally
    shillings: Annotated[int, Field(ge=0)]
    doses: dict[Dose, Tally]
    keepsake: str
    harsher: Tally = 0
    """What their fame adds to a wound that an entry gives."""

    def felt(self, damage: Formula) -> Formula:
        return replace(damage, plus=damage.plus + self.harsher)


@dataclass(frozen=True)
class Weapon:
    attack: Attack
    verb: str
    defence: Chance | None
    """The Parry or Dodge that goes with it."""
    once: bool = False
    """It is thrown, or slow to load."""

    @property
    def merit(self) -> float:
        dice = self.attack.damage
        return self.attack.hit * (dice.count * (dice.faces + 1) / 2 + dice.plus)


def odds_of(chance: Chance | None, modifier: int = 0) -> float:
    """How often it passes, with any flip counted."""
    if chance is None or chance.hopeless:
        return 0
    return rolled_at(chance, modifier).worth


class Hero:
    def __init__(
        self,
        content: Content,
        character: Character,
        memory: Memory,
        terrain: Terrain,
        shape: Shape | None = None,
    ) -> None:
        self.shape = shape
        self.content, self.character, self.memory = content, character, memory
        self.terrain, self.rules = terrain, content.book_rules
        self.actor = Actor(Stats(profile_of(content, character)), Chooser())
        self.profile = self.actor.profile

    @property
    def fame(self) -> int:
        return max(0, len(self.character.advances) // self.rules.fame.advances - 1)

    @property
    def penalty(self) -> int:
        """What their fame takes from every test."""
        fame = self.rules.fame
        each = fame.penalty_by_shape.get(self.shape, fame.penalty) if self.shape else fame.penalty
        return each * self.fame

    @property
    def shillings(self) -> int:
        return self.character.pennies // self.content.rules.coins["ss"]

    def number(self, chance: Chance | None, modifier: int = 0) -> int:
        number = round(100 * odds_of(chance, modifier))
        return max(self.rules.least_number, min(self.rules.most_number, number))

    def _helpful_abilities(self, asked: Sequence[str], chance: Chance) -> list[str]:
        """Those without which the number would be lower."""
        skills, found = {*asked, chance.skill.name}, []
        for ability in self.profile.abilities:
            if any(e.target in ("test", "skill", "attribute") for e in ability.effects):
                others = tuple(one for one in self.profile.abilities if one is not ability)
                without = Stats(replace(self.profile, abilities=others))
                when = self.actor.when | setting(self.terrain)
                if max(without.chance(s, 0, 0, when).worth for s in skills) < chance.worth:
                    found.append(ability.name)
        return found

    def roll(self, skills: Sequence[str], difficulty: str, npc: Npc | None = None) -> Roll:
        chance = best_of(self.actor, skills, self.terrain)
        thanks_to = self._helpful_abilities(skills, chance)
        modifier = self.penalty
        if npc:
            talks = (to_win_over(self.actor, npc, skill, difficulty) for skill in skills)
            chance = max(talks, key=lambda one: one.worth)
        else:
            modifier += self.content.rules.difficulty(difficulty)
        things = [thing for thing in self.memory.things if chance.skill.name in thing.skills]
        if things:
            modifier += self.rules.thing_bonus
            thanks_to.append(things[-1].name)
        number = self.number(chance, modifier)
        return Roll(skill=chance.skill.name, number=number, thanks_to=tuple(thanks_to))

    def casting(self, spell: Spell) -> Roll:
        chance, modifier = self.actor.chance(CASTING_SKILL), casting_difficulty(self.profile, spell)
        return Roll(skill=f"Cast {spell.name}", number=self.number(chance, modifier))

    @cached_property
    def best_skills(self) -> list[str]:
        """The best first. Skill with weapons shows in fights."""
        skills = self.content.skills
        trained = [name for name in self.profile.ranks if skills[name].attribute != "combat"]
        ranked = sorted(trained, key=lambda name: -self.actor.chance(name).worth)
        return ranked[: self.rules.best_skills]

    def _weapon(self, held: Grip) -> Weapon:
        actor, weapon, rules = self.actor, held.weapon, self.content.rules
        # Dice that explode on more faces are worth about a point for each.
        plus = (held.damage or 0) + len(held.explodes_on) - 1
        dice = fury_dice(self.profile, held.when)
        hit = self.number(actor.chance(weapon.skill, 0, held.when), self.rules.aim)
        attack = Attack(name=weapon.name, hit=hit, damage=Formula(dice, rules.fury_die, plus))
        if not weapon.ranged:
            defences = (actor.stats.parry(held, 0, actor.when), self._dodge)
            return Weapon(attack, "Strike", max(defences, key=odds_of))
        thrown = "Throwing" in held.qualities and not weapon.ammunition
        # Loading and shooting must fit in one round, and a Dodge needs what is left of it.
        spare = rules.action_points - held.load - 1
        verb, defence = "Throw" if thrown else "Shoot", self._dodge if spare else None
        return Weapon(attack, verb, defence, thrown or spare < 0)

    @property
    def _dodge(self) -> Chance | None:
        return self.actor.stats.dodge(0, self.actor.when)

    def _attack_spell(self, spell: Spell) -> Weapon | None:
        """Only one that does nothing to be cast but hurt a foe at once."""
        for working in spell.on_success:
            plain = not getattr(working, "only", ()) and not spell.resist and spell.reach != "self"
            if working.damage and working.who == "victim" and plain:
                bonus = self.profile.bonuses[working.plus] if working.plus else 0
                damage = replace(working.damage, plus=working.damage.plus + bonus)
                attack = Attack(name=spell.name, hit=self.casting(spell).number, damage=damage)
                return Weapon(attack, "Cast", self._dodge)
        return None

    @cached_property
    def weapons(self) -> list[Weapon]:
        """Their best at arm's length, at a distance, and by magick, the best of them first."""
        stats, spells = self.actor.stats, self.content.spells
        kinds = (
            [self._weapon(held) for held in stats.melee or [stats.fists]],
            [self._weapon(held) for held in stats.ranged if held.damage is not None],
            [one for name in self.profile.spells if (one := self._attack_spell(spells[name]))],
        )
        best = [max(kind, key=lambda one: (not one.once, one.merit)) for kind in kinds if kind]
        return sorted(best, key=lambda one: (one.once, -one.merit))

    @cached_property
    def sheet(self) -> Sheet:
        rules, trappings = self.content.rules, self.content.trappings
        doses: dict[Dose, int] = {"damage": 0, "peril": 0}
        for item in self.character.trappings:
            if (known := trappings.get(item.name)) and known.heals:
                doses[known.heals] += item.quantity
        threshold = self.actor.stats.damage_threshold(self.actor.when)
        return Sheet(
            thresholds=tuple(secondary.track(rules, threshold)),
            damage=self.memory.damage,
            resolve=self.number(self.actor.chance("Resolve")),
            fortune=1 + rules.spare_fortune,
            fate=self.actor.fate,
            shillings=min(self.rules.purse, self.shillings),
            doses=doses,
            keepsake=self.character.iconic_trapping,
            harsher=self.rules.fame.damage * self.fame,
        )
