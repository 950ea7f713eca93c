"""The documents of Skirmishes and Engagements."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zhprint.core.text import listed
from zhprint.render import battle_map
from zhprint.render.document import Document, Part
from zhprint.render.figures import Grid, percent
from zhprint.skirmish import odds
from zhprint.skirmish.engine import many_quirks
from zhprint.skirmish.library import Content, Rules
from zhprint.skirmish.saves import BattleMap, CheatSheet, SkirmishTable, Tracker

_PARTIES = range(2, 7)


def _document(title: str, seed: str, parts: Sequence[Part]) -> Document:
    return Document(title, seed, parts, ("aids", "tables", "skirmish"), game="skirmish")


def _faces(gives: Sequence[int], what: str) -> list[str]:
    def showing(amount: int) -> str:
        return listed((str(face) for face, n in enumerate(gives, 1) if n == amount), "or")

    return [f"a {showing(amount)} is {amount} {what}" for amount in sorted(set(gives) - {0})]


def _rules(rules: Rules) -> dict[str, Any]:
    faces = listed([*_faces(rules.effort, "Effort"), *_faces(rules.quirks, "Quirk")])
    return {"rules": rules, "dice": f"{rules.pool}d{rules.die} each: {faces}"}


def table_document(content: Content, save: SkirmishTable) -> Document:
    values = _rules(content.rules) | {
        "table": save,
        "quirks": many_quirks(content.rules, save.players),
    }
    return _document(
        "Skirmishes", save.seed, [Part("skirmish/table.html", values, "Skirmishes · for the GM")]
    )


def cheat_sheet_document(content: Content, save: CheatSheet) -> Document:
    rules = content.rules
    levels = range(1, rules.most_challenge + 1)
    rows = [
        (
            size,
            *(f"{odds.expected_exchanges(rules, size, size * each):.1f}" for each in levels),
            many_quirks(rules, size),
            percent(odds.complication_chance(rules, size)),
        )
        for size in _PARTIES
    ]
    headers = ("Characters", *(f"{each} each" for each in levels), "Many Quirks", "Chance a roll")
    values = _rules(rules) | {"odds": Grid(headers, rows), "example": save}
    part = Part("skirmish/cheatsheet.html", values, "Skirmishes · cheat sheet")
    return _document("Skirmishes and Engagements", save.seed, [part])


def tracker_document(content: Content, save: Tracker) -> Document:
    values = _rules(content.rules) | {"players": save.players}
    values["quirks"] = many_quirks(content.rules, save.players)
    parts = [
        Part("skirmish/challenge.html", values, "Skirmish · Challenge tracker"),
        Part("skirmish/engagement.html", values, "Engagement · rounds and turn order", front=False),
        Part("skirmish/ranges.html", values, "Engagement · range bands", page="wide"),
    ]
    return _document("Skirmish and Engagement trackers", save.seed, parts)


def map_document(content: Content, save: BattleMap) -> Document:
    # The paper is chosen later, so the templates ask for the geometry that fits it.
    values = {
        "rules": content.rules,
        "map": save,
        "tile": battle_map.tile,
        "cut_outs": battle_map.cut_outs,
    }
    parts = []
    for _, _, name, joins in battle_map.sheet_places(save.across, save.down):
        place = {"name": name, "joins": joins}
        parts.append(Part("skirmish/tile.html", values | place, f"Battle map · sheet {name}"))
    parts.append(Part("skirmish/cut_outs.html", values, "Battle map · tokens and templates"))
    return replace(_document("A battle map", save.seed, parts), single_sided=True)
