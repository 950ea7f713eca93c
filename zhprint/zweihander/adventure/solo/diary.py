"""A played book, retold in the first person."""

from zhprint.gamebook.person import first_person
from zhprint.gamebook.telling import retold
from zhprint.zweihander.adventure.solo.book import DiaryRow, Episode, SoloBook


def diary_rows(book: SoloBook) -> tuple[DiaryRow, ...]:
    """Of a game on paper, only the first entry and the last are known."""
    assert book.outcome
    leaves = book.outcome.leaves
    if not leaves:
        first = next(e for e in book.entries if e.key == "start")
        known = (first, book.entry[book.outcome.standing.ending])
        return tuple(DiaryRow(place=e.place, paragraphs=tuple(e.diary.split("\n"))) for e in known)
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
