"""Steps 18 to 30 and 35: looks, upbringing, fate and name."""

from zhprint.core.names import roll_name
from zhprint.core.schema import Line, Table
from zhprint.zweihander.character.heraldry import Blazon, roll_blazon
from zhprint.zweihander.content.people import effect_of
from zhprint.zweihander.creation.draft import SEASONED, Draft
from zhprint.zweihander.creation.origins import fits

ROLL_A_DRAWBACK = "roll"


def season(draft: Draft) -> str:
    return draft.roll("season", draft.content.tables.season)


def dooming(draft: Draft) -> str:
    doomings, taken = draft.content.doomings, draft.taken("dooming")
    table = doomings.get(draft["season"]) or next(iter(doomings.values()))
    return draft.roll("dooming", table, draft.suits, lambda row: row.text not in taken).text


def age(draft: Draft) -> str:
    marks = draft.pins.get("marks")
    table = draft.content.tables.age
    return draft.roll(
        "age",
        table,
        lambda row: marks is None or row.marks == len(marks),
        lambda row: SEASONED not in draft.pins or row is not table.row(1),
    ).name


def marks(draft: Draft) -> tuple[str, ...]:
    band, dice = draft.content.ages.get(draft["age"]), draft.stream("marks")
    taken = {mark for marks in draft.taken("marks") for mark in marks}
    found: list[str] = []

    def is_new(row: Line) -> bool:
        return draft.suits(row) and row.text not in found and row.text not in taken

    for _ in range(band.marks if band else 0):
        found.append(draft.roll("marks", draft.content.marks, is_new, dice=dice).text)
    return tuple(found)


def build(draft: Draft) -> str:
    if forced := effect_of(draft.traits, "set build"):
        return forced.value
    return draft.roll("build", draft.content.tables.build)


def _frames(draft: Draft) -> Table[tuple[int, ...]]:
    frames = draft.content.ancestries[draft["ancestry"]].frames
    return frames.get(draft["sex"]) or next(iter(frames.values()))


def height(draft: Draft) -> int:
    if forced := effect_of(draft.traits, "set height_roll"):
        return _frames(draft).row(forced.amount)[0]
    return draft.roll("height_inches", _frames(draft))[0]


def weight(draft: Draft) -> int:
    """Read from the height's row, or the nearest, under the build."""
    builds = list(draft.content.tables.build.each())
    _, *weights = min(_frames(draft).each(), key=lambda row: abs(row[0] - draft["height_inches"]))
    return weights[builds.index(draft["build"]) if draft["build"] in builds else len(builds) // 2]


def eyes(draft: Draft) -> str:
    return draft.roll("eyes", draft.content.ancestries[draft["ancestry"]].eyes)


def hair(draft: Draft) -> str:
    return draft.roll("hair", draft.content.ancestries[draft["ancestry"]].hair)


def complexion(draft: Draft) -> str:
    return draft.roll("complexion", draft.content.tables.complexion)


def upbringing(draft: Draft) -> str:
    return draft.roll("upbringing", draft.content.tables.upbringing).name


def social_class(draft: Draft) -> str:
    abilities = draft.content.professional_abilities(draft.profession)
    if forced := effect_of(abilities, "set social_class"):
        return forced.value
    return draft.roll("social_class", draft.content.tables.social_class).name


def cash(draft: Draft) -> int:
    station = draft.content.social_classes[draft["social_class"]]
    faces = draft.stream("cash").faces(station.cash)
    draft.note("cash", "+".join(map(str, [*faces, station.cash.plus])) + f" {station.coin}")
    return (sum(faces) + station.cash.plus) * draft.content.rules.coins[station.coin]


def drawback(draft: Draft) -> str | None:
    content, dice = draft.content, draft.stream("drawback")
    gate, pinned = dice.die(100), draft.pins.get("drawback", "")
    if pinned not in ("", ROLL_A_DRAWBACK):
        return str(pinned) if pinned else None
    if not pinned:
        draft.note("drawback", f"d100: {gate}")
        if gate > content.rules.drawback_percent:
            return None
    table = content.tables.drawback
    return draft.roll("drawback", table, lambda d: fits(draft, content.drawbacks[d]), dice=dice)


def order_alignment(draft: Draft) -> str:
    table, taken = draft.content.alignments, draft.taken("order_alignment")
    return draft.roll(
        "order_alignment", table, draft.suits, lambda row: row.order not in taken
    ).order


def chaos_alignment(draft: Draft) -> str:
    """The Order side's partner, unless it has been re-rolled on its own."""
    table = draft.content.alignments
    pair = next((row for row in table.each() if row.order == draft["order_alignment"]), None)
    if pair and not draft.attempts.get("chaos_alignment"):
        return pair.chaos
    return draft.roll("chaos_alignment", table, draft.suits).chaos


def _line(draft: Draft, name: str, lines: tuple[Line, ...]) -> str:
    taken = draft.taken(name)
    return draft.pick(name, lines, draft.suits, lambda line: line.text not in taken).text


def iconic_trapping(draft: Draft) -> str:
    return _line(draft, "iconic_trapping", draft.profession.iconic_trappings)


def opening(draft: Draft) -> str:
    return _line(draft, "opening", draft.profession.openings)


def arms(draft: Draft) -> int:
    return draft.stream("arms").die(999_999)


def blazon(draft: Draft) -> Blazon:
    return roll_blazon(draft["arms"], draft.content.archetypes[draft["archetype"]].emblems)


def languages(draft: Draft) -> tuple[str, ...]:
    return draft.content.native_languages(draft["ancestry"])


def culture(draft: Draft) -> str:
    cultures = [one.name for one in draft.content.cultures_of(draft["ancestry"])]
    return draft.pick("culture", cultures)


def name(draft: Draft) -> str:
    people = draft.content.cultures.get(draft["culture"]) or draft.content.cultures[culture(draft)]
    return roll_name(people, draft["sex"], draft.stream("name"), draft.taken("name"))
