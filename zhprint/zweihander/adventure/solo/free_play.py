"""What a blank journal holds for a campaign of the player's own."""

from collections.abc import Sequence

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


def _meeting(hero: Hero, situation: EncounterSituation, danger: str) -> Meeting:
    way_out = situation.way_out
    written = passages.Fight.model_validate(
        {
            "foe": situation.foe,
            "name": (situation.guise or hero.content.foes[situation.foe]).name,
            "danger": danger,
            "opening": situation.lurking != "foes",
            "moves": hero.content.free_play.moves,
            "ground": {"text": "Use the ground", "test": ["Athletics", "Guile", "Coordination"]},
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
    skills = sorted(skill.name for skill in content.skills if skill.attribute != "combat")
    return FreePlay(
        hook=_hook(content, region, names[0], dice.at("hook")),
        region=region,
        sheet=hero.sheet.model_copy(update={"shillings": hero.shillings}),
        skills={name: hero.roll([name], "Standard").number for name in skills},
        spells={name: hero.casting(content.spells[name]).number for name in hero.profile.spells},
        meetings=tuple(_meeting(hero, *pair) for pair in zip(situations, _DANGERS, strict=False)),
    )
