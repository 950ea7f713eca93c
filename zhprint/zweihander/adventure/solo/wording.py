"""A book's rules in words, as the page and the terminal both give them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from zhprint.core.text import counted, listed, sentence
from zhprint.zweihander.adventure.solo.book import SoloBook, Track
from zhprint.zweihander.adventure.solo.entries import Entry, Way
from zhprint.zweihander.adventure.solo.habits import faces_of
from zhprint.zweihander.adventure.solo.hero import Sheet
from zhprint.zweihander.adventure.solo.road import boxes_ahead
from zhprint.zweihander.content.adventures.book import Boon, Harm
from zhprint.zweihander.content.adventures.passages import MOST_BOXES
from zhprint.zweihander.content.library import Content

_DOSES = {"damage": "wounds", "peril": "Peril"}


def harm_text(harm: Harm, times: int, sheet: Sheet) -> str:
    parts = [f"mark {times * harm.peril} Peril"] if harm.peril else []
    again = {1: "", 2: " twice"}.get(times, f" {times} times")
    parts += [f"take {sheet.felt(harm.damage)} damage{again}"] if harm.damage else []
    parts += [f"gain {times * harm.corruption} Corruption"] if harm.corruption else []
    if harm.resolve:
        return f"Keep your nerve on {sheet.resolve}, or {listed(parts)}."
    return f"{sentence(listed(parts))}."


def _boon(boon: Boon, times: int) -> str:
    parts = [f"clear {times * boon.peril} Peril"] if boon.peril else []
    parts += [f"clear {counted(times * boon.damage, 'step')} of Damage"] if boon.damage else []
    parts += [f"gain {times * boon.fortune} Fortune"] if boon.fortune else []
    parts += [f"lose {times * boon.corruption} Corruption"] if boon.corruption else []
    parts += [f"gain {counted(times, 'dose')} for {_DOSES[boon.dose]}"] if boon.dose else []
    return f"{sentence(listed(parts))}."


def orders(content: Content, book: SoloBook, entry: Entry) -> Iterator[str]:
    """What an entry has its reader do with their pencil, in the order that it applies."""
    rules, tracks = content.book_rules, book.tracks
    if words := [word for word in entry.ticks if word not in book.clues]:
        yield f"Tick {listed(words)}."
    for word in (word for word in entry.ticks if word in book.clues):
        yield f"Tick the clue {word}: its number is {book.clues[word].number}."
    if entry.unticks:
        yield f"Rub out {listed(entry.unticks)}."
    if entry.earns:
        yield f"Gain {counted(entry.earns, 'shilling')}."
    for key, times in Counter(entry.gains).items():
        if key in tracks:
            yield f"Rub out {tracks[key].counted(times)}."
        else:
            yield _boon(rules.boons[key], times)
    for key, times in Counter(entry.costs).items():
        if key in tracks:
            yield f"Shade {tracks[key].counted(times)}."
        else:
            yield harm_text(rules.harms[key], times, book.sheet)


def named(content: Content, book: SoloBook, keys: Sequence[str]) -> list[str]:
    """Harms, boons and boxes, as stakes."""
    rules, found = content.book_rules, []
    for key, times in Counter(keys).items():
        if key in book.tracks:
            found.append(book.tracks[key].counted(times))
        elif times > 1 and key in rules.boons and (dose := rules.boons[key].dose):
            found.append(f"{times} doses for {_DOSES[dose]}")
        else:
            found.append(rules.harms[key].named if key in rules.harms else rules.boons[key].named)
    return found


def stakes_text(content: Content, book: SoloBook, way: Way) -> str:
    """Only what is paid "now" is an order. The entries that it leads to apply the rest."""
    stakes, sentences = way.stakes, []
    paid = [f"shade {listed(named(content, book, way.costs))}"] if way.costs else []
    paid += [f"pay {counted(way.pays, 'shilling')}"] if way.pays else []
    paid += ["give up your keepsake"] if way.keepsake else []
    sentences += [f"{sentence(listed(paid))} now."] if paid else []
    if not way.text:
        # Nothing is being chosen, so there is nothing to weigh.
        return " ".join(sentences)
    later = named(content, book, stakes.price[len(way.costs) :])
    later += ["a fight"] if stakes.fight == "sure" else []
    boons = [key for key in stakes.gains if key not in book.tracks]
    boxes = [key for key in stakes.gains if key in book.tracks]
    hopes = [*filter(None, [stakes.hope]), *named(content, book, boons)]
    # A bare "For: 1 Temper" reads as if it added one.
    hopes += [f"to rub out {listed(named(content, book, boxes))}"] if boxes else []
    risks = [*named(content, book, stakes.risks), *filter(None, [stakes.risk])]
    risks += ["a fight"] if stakes.fight == "risked" else []
    for label, things in (("For", hopes), ("Will cost", later), ("Risks", risks)):
        sentences += [f"{label}: {'; '.join(things)}."] if things else []
    return " ".join(sentences)


def road_text(book: SoloBook, entry: Entry) -> str:
    """Where a traveller may spend time, how much the rest of the road is sure to take."""
    if book.adventure.shape != "journey" or len(entry.choices) < 2:
        return ""
    at_stake = (key for way in entry.choices for key in (*way.stakes.price, *way.stakes.risks))
    if book.scarce not in at_stake or not (boxes := boxes_ahead(book).get(entry.number)):
        return ""
    needed = book.tracks[book.scarce].counted(boxes)
    return f"From here, the quickest way to the end will shade at least {needed}."


def _shaded_text(counts: Sequence[int], track: Track) -> str:
    low, high = min(counts), max(counts)
    if len(counts) == 1 or len(counts) != high - low + 1:
        return f"exactly {listed(map(str, counts), 'or')} {track.called(high)}"
    if high == MOST_BOXES:
        return f"{low} or more {track.name}"
    return f"{'no more than' if low == 0 else f'from {low} to'} {track.counted(high)}"


def gate_text(book: SoloBook, way: Way) -> str:
    """Such as "If you ticked OAR". It is empty for a way that has no gate."""
    parts = [f"you ticked {way.needs}"] if way.needs else []
    parts += [f"you have not ticked {way.unless}"] if way.unless else []
    for key, counts in way.shaded.items():
        parts.append(f"you have shaded {_shaded_text(counts, book.tracks[key])}")
    return f"If {listed(parts)}" if parts else ""


def percent(odds: float) -> int:
    """To the nearest five, and never a certainty."""
    return max(5, min(95, 5 * round(20 * odds)))


def move_faces(content: Content) -> dict[str, str]:
    """The faces of the die that bring each of a foe's moves, such as "1–2"."""
    return faces_of(content.book_rules.moves)
