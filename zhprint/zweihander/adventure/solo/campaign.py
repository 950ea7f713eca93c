"""What joins a book to the one before: who is remembered, the road between, and the Dooming."""

from zhprint.core.dice import Dice
from zhprint.zweihander.adventure.premise import Chapter
from zhprint.zweihander.adventure.solo.book import SoloBook
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.adventures.book import START, Telling
from zhprint.zweihander.content.adventures.passages import Passage, Rank, Way
from zhprint.zweihander.content.library import Content

_ROAD, _DOOM, _CLOSED = "road", "doom", "closed"
_MOST_THINGS = 6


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


def memory_after(content: Content, book: SoloBook) -> Memory:
    """A newer ally or enemy takes the place of an older. An heir is left all but the wounds."""
    assert book.outcome
    standing, legacy, before = book.outcome.standing, book.legacy, book.memory
    allies = (one for word, one in legacy.allies.items() if word in standing.words)
    enemies = (one for word, one in legacy.enemies.items() if word in standing.words)
    things = [one for word, one in legacy.things.items() if word in standing.words]
    closed = is_closed(book)
    number = 1 if closed else before.book + 1
    return Memory(
        ally=next(allies, before.ally),
        enemy=next(enemies, before.enemy),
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


def _road(content: Content, memory: Memory, dice: Dice) -> dict[str, Passage]:
    campaign, road = content.campaign, content.campaign.before[_ROAD]
    if memory.forebear:
        text = dice.pick(campaign.inherited)
    else:
        # Counted round, so that no two books running open alike.
        lines, omens = campaign.after[memory.last_ending], campaign.dooming
        text = road.text.replace("{after}", lines[memory.book % len(lines)])
        text = text.replace("{dooming}", omens[min(memory.book - 2, len(omens) - 1)])
    return campaign.before | {_ROAD: road.model_copy(update={"text": text})}


def _closing(content: Content, rank: Rank) -> dict[str, Passage]:
    """The last scene, for an adventure that ended so."""

    def keyed(way: Way) -> Way:
        links = {"to": way.to, "fails_to": way.fails_to}
        return way.model_copy(update={name: f"{to}_{rank}" for name, to in links.items() if to})

    return {
        f"{key}_{rank}": passage.model_copy(
            update={
                "ways": tuple(map(keyed, passage.ways)),
                "ending": rank if passage.ending == "triumph" else passage.ending,
            }
        )
        for key, passage in content.campaign.closing.items()
    }


def in_campaign(
    content: Content, telling: Telling, memory: Memory, dice: Dice
) -> tuple[Telling, str]:
    """The telling with whatever goes before and after it, and the passage that it starts at."""
    if not memory.last_ending:
        return telling, START
    passages = _road(content, memory, dice) | telling.passages
    if memory.book >= content.campaign.last_book:
        for key, passage in telling.passages.items():
            if passage.ending and passage.ending != "death":
                onward = (Way(to=f"{_DOOM}_{passage.ending}"),)
                update = {"ending": None, "reveals": True, "ways": onward}
                passages |= {key: passage.model_copy(update=update)}
                passages |= _closing(content, passage.ending)
    return telling.model_copy(update={"passages": passages}), _ROAD
