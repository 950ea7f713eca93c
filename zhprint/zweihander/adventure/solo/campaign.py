"""What joins a book to the one before: who is remembered, the road between, and the Dooming."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from zhprint.zweihander.adventure.premise import Adventure, Chapter
from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.adventure.solo.memory import Acquaintance, Memory
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures.book import START, Campaign, Telling
from zhprint.zweihander.content.adventures.passages import Passage, Rank, Way
from zhprint.zweihander.content.library import Content

_ROAD, _DOOM, _CLOSED = "road", "doom", "closed"
_OLD_ALLY, _OLD_ENEMY, _FAIR = "road_old_ally", "road_old_enemy", "road_fair"
_MOST_THINGS = 6
T = TypeVar("T")


def is_closed(book: SoloBook) -> bool:
    """Its hero is dead, or has laid their story down."""
    assert book.outcome
    return not book.outcome.survived or _CLOSED in book.entry[book.outcome.standing.ending].tells


def chapters_after(book: SoloBook) -> tuple[Chapter, ...]:
    assert book.outcome
    last = book.adventure
    chapter = Chapter(
        plot=last.plot, shape=last.shape, title=last.title, ending=book.outcome.ending
    )
    return (*last.earlier, chapter)


def _succession(
    met: dict[str, Acquaintance],
    words: Collection[str],
    last: Acquaintance | None,
    old: tuple[Acquaintance, ...],
) -> tuple[Acquaintance | None, tuple[Acquaintance, ...]]:
    """Who comes back in the next book, and all whose place has been taken."""
    new = next((one for word, one in met.items() if word in words), None)
    last = last and last.model_copy(update={"again": ""})
    return new or last, (*old, last) if new and last else old


def memory_after(content: Content, book: SoloBook) -> Memory:
    """An heir is left all but the wounds."""
    assert book.outcome
    standing, legacy, before = book.outcome.standing, book.legacy, book.memory
    words = standing.words
    ally, old_allies = _succession(legacy.allies, words, before.ally, before.old_allies)
    enemy, old_enemies = _succession(legacy.enemies, words, before.enemy, before.old_enemies)
    displaced = {
        "ally": old_allies != before.old_allies,
        "enemy": old_enemies != before.old_enemies,
    }
    things = [one for word, one in legacy.things.items() if word in words]
    closed = is_closed(book)
    number = 1 if closed else before.book + 1
    return Memory(
        ally=ally,
        enemy=enemy,
        old_allies=old_allies,
        old_enemies=old_enemies,
        parting=tuple(kind for kind, gone in displaced.items() if gone),
        things=tuple(dict.fromkeys([*before.things, *things]))[-_MOST_THINGS:],
        damage=0 if closed else max(0, standing.damage - content.campaign.heals),
        book=number,
        doom_is_near=number >= content.campaign.doom_is_near,
        last_ending=book.outcome.ending,
        forebear=book.hero.name if closed else "",
    )


def as_heir(heir: Character, forebear: Character) -> Character:
    """With half of what was in the purse."""
    return heir.model_copy(update={"pennies": heir.pennies + forebear.pennies // 2})


def _in_turn(some: Sequence[T], turn: int) -> T:
    return some[turn % len(some)]


def _opening(campaign: Campaign, memory: Memory, adventure: Adventure, turn: int) -> Passage:
    road = campaign.before[_ROAD]
    if memory.forebear:
        text = _in_turn(campaign.inherited, turn)
    else:
        omen = campaign.dooming[min(memory.book - 2, len(campaign.dooming) - 1)]
        text = road.text.replace("{after}", _in_turn(campaign.after[memory.last_ending], turn))
        text = text.replace("{dooming}", omen)

    def comes(who: Acquaintance | None, stays: Sequence[str]) -> str:
        # An heir has never met them, so needs to be told who they are.
        return who.again if who and who.again and not memory.forebear else _in_turn(stays, turn)

    alike = sum(one.shape == adventure.shape for one in adventure.earlier)
    advice = _in_turn(campaign.advice.get(adventure.shape, ("",)), alike)
    echoes = {
        "ALLY": f"{comes(memory.ally, campaign.ally_stays)} {advice}".strip(),
        "ENEMY": comes(memory.enemy, campaign.enemy_stays),
        "THING": _in_turn(campaign.thing_stays, turn),
    }
    return road.model_copy(update={"text": text, "echoes": echoes})


def _relinked(passage: Passage, moved: Callable[[str], str]) -> Passage:
    def relinked(way: Way) -> Way:
        links = {"to": way.to, "fails_to": way.fails_to}
        return way.model_copy(update={name: moved(to) for name, to in links.items() if to})

    return passage.model_copy(update={"ways": tuple(map(relinked, passage.ways))})


def _road(campaign: Campaign, memory: Memory, adventure: Adventure) -> dict[str, Passage]:
    """Counted round by the campaign's books, and not the hero's, so that an heir's are new too."""
    turn = max(len(adventure.earlier), memory.book - 1, 1) - 1
    passages = campaign.before | _in_turn(campaign.roads, turn)
    passages[_ROAD] = _opening(campaign, memory, adventure, turn)
    skipped = {_OLD_ENEMY: _OLD_ENEMY if "enemy" in memory.parting else _FAIR}
    skipped[_OLD_ALLY] = _OLD_ALLY if "ally" in memory.parting else skipped[_OLD_ENEMY]
    return {key: _relinked(one, lambda to: skipped.get(to, to)) for key, one in passages.items()}


def _closing(content: Content, rank: Rank) -> dict[str, Passage]:
    """The last scene, for an adventure that ended so."""
    return {
        f"{key}_{rank}": _relinked(passage, lambda to: f"{to}_{rank}").model_copy(
            update={"ending": rank if passage.ending == "triumph" else passage.ending}
        )
        for key, passage in content.campaign.closing.items()
    }


def in_campaign(
    content: Content, telling: Telling, memory: Memory, adventure: Adventure
) -> tuple[Telling, str]:
    """The telling with whatever goes before and after it, and the passage that it starts at."""
    if not memory.last_ending:
        return telling, START
    passages = _road(content.campaign, memory, adventure) | telling.passages
    if memory.book >= content.campaign.last_book:
        for key, passage in telling.passages.items():
            if passage.ending and passage.ending != "death":
                onward = (Way(to=f"{_DOOM}_{passage.ending}"),)
                update = {"ending": None, "reveals": True, "ways": onward}
                passages |= {key: passage.model_copy(update=update)}
                passages |= _closing(content, passage.ending)
    return telling.model_copy(update={"passages": passages}), _ROAD
