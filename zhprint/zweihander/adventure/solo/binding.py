"""A plot's solo telling, bound into numbered entries for one hero."""

from collections.abc import Iterator
from dataclasses import replace

from zhprint.core.dice import Dice
from zhprint.core.seeds import seed_words
from zhprint.gamebook.entries import Draft, linked, with_numbers
from zhprint.gamebook.spreads import numbers_by_section, sections
from zhprint.zweihander.adventure.premise import Adventure
from zhprint.zweihander.adventure.solo.book import Clue, Legacy, SoloBook, Track
from zhprint.zweihander.adventure.solo.campaign import in_campaign
from zhprint.zweihander.adventure.solo.drafting import Drafter
from zhprint.zweihander.adventure.solo.hero import Hero
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory, Thing
from zhprint.zweihander.adventure.solo.telling import Teller
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.content.adventures import book as written
from zhprint.zweihander.content.adventures.book import DEATH, Telling
from zhprint.zweihander.content.library import Content

CLUE_NUMBERS = (11, 12, 13, 15, 18, 23, 31, 40, 49, 63, 84, 105)
"""No two pairs of them have the same sum."""


def remembered_words(hero: Character, memory: Memory) -> tuple[str, ...]:
    holds = {
        "ALLY": memory.ally,
        "ENEMY": memory.enemy,
        "THING": memory.things,
        "ORDER": hero.order_ranks > hero.chaos_ranks,
        "CHAOS": hero.chaos_ranks > hero.order_ranks,
        "DOOM": memory.doom_is_near,
    }
    return tuple(word for word, value in holds.items() if value)


def _exits(content: Content, telling: Telling, draft: Draft, key: str) -> Iterator[str]:
    """Its ways, and wherever a track that runs out or a mortal wound could send its reader."""
    yield from linked(draft)
    costs = [*draft["costs"], *(cost for way in draft["ways"] for cost in way.get("costs", ()))]
    for track in (telling.tracks[cost] for cost in costs if cost in telling.tracks):
        yield from [track.runs_out] if track.runs_out else []
        costs += [track.short] if track.short else []
    harms = (content.book_rules.harms.get(cost) for cost in costs)
    fight = telling.passages[key].fight
    if any(harm and (harm.damage or harm.peril) for harm in harms) or (fight and not fight.spares):
        yield DEATH


def _within_reach(
    drafter: Drafter, start: str, remembered: tuple[str, ...]
) -> tuple[Drafter, dict[str, Draft], dict[str, list[str]]]:
    """Less what only another hero could come to, and whatever needs the words found there."""
    while True:
        drafts: dict[str, Draft] = {}
        exits: dict[str, list[str]] = {}
        waiting = [start]
        while waiting:
            if (key := waiting.pop()) not in drafts:
                drafts[key] = drafter.draft(key)
                exits[key] = list(_exits(drafter.hero.content, drafter.telling, drafts[key], key))
                waiting += exits[key]
        words = {*remembered, *(word for draft in drafts.values() for word in draft["ticks"])}
        if words >= set(drafter.words):
            return drafter, drafts, exits
        drafter = replace(drafter, words=words & set(drafter.words))


def _legacy(drafter: Drafter) -> Legacy:
    legacy, tell, names = drafter.telling.legacy, drafter.tell, drafter.adventure.names

    def people(some: tuple[written.Acquaintance, ...]) -> dict[str, Acquaintance]:
        return {
            one.needs: Acquaintance(
                name=names[one.who].full,
                short=names[one.who].short,
                was=tell.phrase(one.was),
                was_in_diary=tell.as_diary(one.was),
                again=one.again,
            )
            for one in some
            if one.needs in drafter.words
        }

    thing = Thing(name=tell.phrase(legacy.thing.name), skills=legacy.thing.skills)
    things = {legacy.thing.needs: thing} if legacy.thing.needs in drafter.words else {}
    return Legacy(allies=people(legacy.allies), enemies=people(legacy.enemies), things=things)


def _hook(adventure: Adventure, hero: Character, dice: Dice) -> str:
    hooks = adventure.facts.hooks.get(hero.archetype)
    return dice.pick(hooks).replace("*", "") if hooks else ""


def bind(
    content: Content,
    seed: str,
    adventure: Adventure,
    telling: Telling,
    character: Character,
    memory: Memory,
    options: Options,
) -> SoloBook:
    """It has no map yet, since one is slow to draw."""
    dice = Dice(seed, "book")
    hero = Hero(content, character, memory, adventure.facts.terrain, adventure.shape)
    telling, start = in_campaign(content, telling, memory, adventure)
    values = dice.at("clues").shuffled(CLUE_NUMBERS[: len(telling.clues)])
    clues = {
        word: Clue(number=value, **clue.model_dump())
        for (word, clue), value in zip(telling.clues.items(), values, strict=True)
    }
    tell = Teller(
        content, adventure, character, memory, _hook(adventure, character, dice.at("hook"))
    )
    remembered = remembered_words(character, memory)
    words = {*remembered, *(word for one in telling.passages.values() for word in one.ticks)}
    drafter = Drafter(hero, adventure, telling, clues, tell, dice, words)
    drafter, drafts, exits = _within_reach(drafter, start, remembered)

    passages = telling.passages
    endings = [key for key in drafts if passages[key].ending]
    parts = sections(exits, start, [key for key in drafts if passages[key].reveals], endings)
    numbers = numbers_by_section(exits, parts, start, dice.at("numbers"))
    for section, keys in enumerate(parts):
        for key in keys:
            drafts[key] = drafter.with_fight(key, drafts[key]) | {"section": section}
    for key, password in zip(endings, dice.at("passwords").shuffled(seed_words()), strict=False):
        drafts[key]["password"] = password
    return SoloBook.model_validate(
        {
            "kind": "journal",
            "seed": seed,
            "characters": (character,),
            "options": options,
            "adventure": adventure,
            "memory": memory,
            "sheet": hero.sheet,
            "aim": tell(telling.aim),
            "scarce": telling.scarce,
            "tracks": {
                key: Track(
                    text=tell(track.text),
                    runs_out=numbers.get(track.runs_out or ""),
                    short=track.short or "",
                    **track.model_dump(include={"name", "one", "boxes", "expected"}),
                )
                for key, track in telling.tracks.items()
            },
            "remembered": remembered,
            "clues": {word: clue for word, clue in clues.items() if word in drafter.words},
            "legacy": _legacy(drafter),
            "death": numbers[DEATH],
            "entries": list(with_numbers(drafts, exits, numbers)),
        }
    )
