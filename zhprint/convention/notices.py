"""The pages that say where and when: a table's sign, the timetables, and a GM's slot."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from zhprint.convention.adventures import AnyStory, Story, begun, billing
from zhprint.convention.cuts import cuts_for
from zhprint.convention.model import Seat, slot_title
from zhprint.core.text import counted
from zhprint.render.document import Part
from zhprint.render.zweihander.scenario.prose import Prose
from zhprint.zweihander.content.library import Content


def length_text(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    units = ((hours, "hour"), (rest, "minute"))
    return " ".join(counted(number, unit) for number, unit in units if number)


def table_facts(seats: Sequence[Seat], story: AnyStory | None) -> dict[str, Any]:
    """What anyone may know of a table."""
    return {
        "slot": slot_title(seats[0].slot),
        "table": seats[0].table,
        "gm": seats[0].gm,
        "players": [seat.player for seat in seats if seat.player],
        "free": sum(not seat.player for seat in seats),
        "story": story,
    }


def turn_facts(seat: Seat, story: AnyStory | None) -> dict[str, Any]:
    """One line of a player's own timetable."""
    pc = seat.character
    return {
        "slot": slot_title(seat.slot),
        "table": seat.table,
        "seat": seat.seat,
        "gm": seat.gm,
        "character": pc.name,
        "trade": f"{pc.ancestry} {pc.profession}",
        "story": story,
    }


def _billed(content: Content, facts: dict[str, Any]) -> dict[str, Any]:
    """A title is looked up only now, since that casts the whole adventure."""
    return facts | {"adventure": facts["story"] and billing(content, facts["story"])}


def sign(content: Content, seed: str, table: dict[str, Any], **facts: Any) -> list[Part]:
    values = facts | {"table": _billed(content, table)}
    return [Part("convention/sign.html", values, f"{facts['where']} · sign")]


def wall_timetable(
    content: Content, seed: str, tables: Sequence[dict[str, Any]], **facts: Any
) -> list[Part]:
    slots: dict[str, list[dict[str, Any]]] = {}
    for table in tables:
        slots.setdefault(table["slot"], []).append(_billed(content, table))
    return [Part("convention/wall.html", facts | {"slots": slots}, "Timetable · for the wall")]


def own_timetable(
    content: Content, seed: str, turns: Sequence[dict[str, Any]], **facts: Any
) -> list[Part]:
    values = facts | {"turns": [_billed(content, turn) for turn in turns]}
    return [Part("convention/timetable.html", values, f"{facts['player']} · timetable")]


class _Unpaged(Prose):
    """One page serves every table, and their kits' pages may be numbered differently."""

    def see(self, key: str) -> Markup:
        return Markup()

    def handout(self, key: str) -> Markup:
        return Markup("Handout {}").format(self.letter(key))


def slot_plan(content: Content, seed: str, story: Story, minutes: int) -> list[Part]:
    adventure = begun(content, story)
    cuts = cuts_for(adventure, minutes)
    whole, left = (5 * round(length / 5) for length in (cuts.whole, cuts.left))
    values = {
        "title": adventure.title,
        "slot": length_text(minutes),
        "whole": length_text(whole),
        "left": length_text(left),
        "in_hand": length_text(max(0, minutes - left)),
        "extras": cuts.extras,
        "is_journey": adventure.facts.journey is not None,
        "advice": _Unpaged(story.seed, adventure, (), 0)(adventure.facts.short_game),
    }
    return [Part("convention/slot.html", values, f"{adventure.title} · for the GM · your slot")]
