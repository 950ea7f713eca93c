"""A played book, retold in the first person."""

from collections.abc import Iterator
from math import inf

from zhprint.gamebook.graph import explore
from zhprint.gamebook.person import first_person
from zhprint.gamebook.telling import retold
from zhprint.zweihander.adventure.solo.book import DiaryRow, Episode, SoloBook, Standing
from zhprint.zweihander.adventure.solo.entries import Entry
from zhprint.zweihander.adventure.solo.road import soonest


def _surely_read(book: SoloBook, standing: Standing) -> list[Entry]:
    """Those without which its reader could not have come to their ending, or to a word that they
    ticked, in the order of the story."""
    goals = [{standing.ending}]
    for word in {*standing.words} - {*book.remembered}:
        goals += filter(None, [{e.number for e in book.entries if word in e.ticks}])

    def reached(start: int, without: int = 0) -> set[int]:
        return {*explore(start, lambda n: () if n == without else book.entry[n].exits)} - {without}

    around = {entry.number: reached(book.start, entry.number) for entry in book.entries}
    read = [e for e in book.entries if any(not goal & around[e.number] for goal in goals)]
    # The earlier an entry, the more lies ahead of it. In a loop, the sooner it can be come to.
    steps = soonest(book)
    when = {e.number: (-len(reached(e.number)), steps.get(e.number, inf), e.number) for e in read}

    def lineage(entry: Entry) -> list[tuple[int, float, int]]:
        """All that must be read to come to it. Sorting by this keeps a scene with its outcome."""
        before = (number for number in when if entry.number not in around[number])
        return [when[number] for number in sorted(before, key=lambda n: len(around[n]))]

    return sorted(read, key=lambda entry: (entry.ending, lineage(entry)))


def _leads_straight(book: SoloBook, entry: Entry, following: Entry) -> bool:
    """Nothing can have been read between them."""
    sources = [one for one in book.entries if following.number in one.exits]
    onward = {number for way in entry.ways for number in (way.to, way.fails_to) if number}
    return sources == [entry] or onward == {following.number}


def _paper_rows(book: SoloBook, standing: Standing) -> Iterator[DiaryRow]:
    read, place = _surely_read(book, standing), ""
    for entry, following in zip(read, [*read[1:], None], strict=True):
        ticked = {*standing.words, *book.remembered} if entry.ending else {*book.remembered}
        echoes = [echo.diary for echo in entry.echoes if echo.word in ticked]
        yield DiaryRow(
            number=entry.number,
            place=entry.place if entry.place != place else "",
            paragraphs=(*entry.diary.split("\n"), *echoes),
            gap=bool(following and not _leads_straight(book, entry, following)),
        )
        place = entry.place or place


def diary_rows(book: SoloBook) -> tuple[DiaryRow, ...]:
    assert book.outcome
    leaves = book.outcome.leaves
    if not leaves:
        return tuple(_paper_rows(book, book.outcome.standing))
    rows: list[DiaryRow] = []
    place = state = ""
    for leaf, paragraphs in zip(leaves, retold(book.entry, leaves), strict=True):
        here = book.entry[leaf.number].place or place
        if paragraphs or leaf.dice or leaf.note:
            # Passing through somewhere again is not worth a heading.
            arrived = here != place and leaf.number not in [row.number for row in rows]
            rows.append(
                DiaryRow(
                    number=leaf.number,
                    place=here if arrived else "",
                    paragraphs=tuple(paragraphs),
                    dice=tuple(map(first_person, leaf.dice)),
                    state=leaf.state if leaf.state != state else "",
                    note=leaf.note,
                )
            )
            place, state = here if arrived else place, leaf.state
    return tuple(rows)


def episode_of(book: SoloBook) -> Episode:
    assert book.outcome
    return Episode(
        title=book.adventure.title,
        hero=book.hero.name,
        profession=book.hero.profession,
        ending=book.outcome.ending,
        on_paper=not book.outcome.leaves,
        rows=diary_rows(book),
        afterwards=book.outcome.afterwards,
    )
