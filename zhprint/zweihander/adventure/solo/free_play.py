"""What a blank journal holds for a campaign of the player's own."""

from collections.abc import Sequence
from itertools import cycle

from zhprint.core.dice import Dice
from zhprint.core.schema import Model
from zhprint.core.tags import Tag
from zhprint.core.text import sentence
from zhprint.gamebook.telling import Narrator
from zhprint.maps.saves import KeyedMap
from zhprint.zweihander.adventure.solo.entries import Fight, Roll
from zhprint.zweihander.adventure.solo.fights import bound_fight
from zhprint.zweihander.adventure.solo.hero import Hero, Sheet
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.adventure.table.chances import best_of
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures import passages
from zhprint.zweihander.content.foes import EncounterSituation
from zhprint.zweihander.content.library import Content

_DANGERS = ("easy", "easy", "fair", "fair", "fair", "hard")


class Meeting(Model):
    title: str
    sees: str
    wants: str
    way_out: str
    roll: Roll
    twist: str
    loot: str
    fight: Fight


class FreePlay(Model):
    hook: str
    region: KeyedMap
    sheet: Sheet
    skills: dict[str, int]
    spells: dict[str, int]
    meetings: tuple[Meeting, ...]


def _meeting(hero: Hero, situation: EncounterSituation, danger: str, habit: str) -> Meeting:
    way_out = situation.way_out
    written = passages.Fight.model_validate(
        {
            "foe": situation.foe,
            "name": (situation.guise or hero.content.foes[situation.foe]).name,
            "danger": danger,
            "habit": habit,
            "tell": hero.content.free_play.tells.get(habit, ""),
            "opening": situation.lurking != "foes",
            "moves": hero.content.free_play.moves,
            "ground": {
                "text": "Turn the ground against it",
                "test": ["Athletics", "Guile", "Coordination"],
            },
            **dict.fromkeys(("won", "fled", "lost"), "anywhere"),
        }
    )
    return Meeting(
        title=situation.name,
        way_out=way_out.text,
        roll=hero.roll([way_out.skill], way_out.difficulty),
        fight=bound_fight(hero, written, str),
        **situation.model_dump(include={"sees", "wants", "twist", "loot"}),
    )


def _hook(content: Content, region: KeyedMap, person: str, dice: Dice) -> str:
    places = [one.name.replace("The ", "the ", 1) for one in region.entries if not one.secret]
    here, there, *_ = dice.shuffled(places)
    tell = Narrator({"here": here, "there": there, "person": person})
    return sentence(tell(dice.pick(content.free_play.hooks)))


def free_play(
    content: Content,
    seed: str,
    character: Character,
    excluded: frozenset[Tag],
    region: KeyedMap,
    names: Sequence[str],
) -> FreePlay:
    dice, hero = Dice(seed, "free play"), Hero(content, character, Memory(), "road")
    lone = [one for one in content.encounters if one.suits(excluded) and one.number == (1, 1)]
    situations = list({one.foe: one for one in dice.at("meetings").shuffled(lone)}.values())
    habits = cycle(dice.at("habits").shuffled(sorted(content.book_rules.habits)) or [""])
    skills = sorted(skill.name for skill in content.skills if skill.attribute != "combat")
    return FreePlay(
        hook=_hook(content, region, names[0], dice.at("hook")),
        region=region,
        sheet=hero.sheet.model_copy(update={"shillings": hero.shillings}),
        # The player sets each difficulty, so nothing is taken off for fame.
        skills={name: hero.number(best_of(hero.actor, [name], hero.terrain)) for name in skills},
        spells={name: hero.casting(content.spells[name]).number for name in hero.profile.spells},
        meetings=tuple(
            _meeting(hero, *one) for one in zip(situations, _DANGERS, habits, strict=False)
        ),
    )
