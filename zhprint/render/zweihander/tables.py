"""Encounter, intrigue and chase tables."""

from collections.abc import Sequence
from typing import Any

from zhprint.core.rows import Row
from zhprint.core.text import listed, short_name, signed
from zhprint.render.document import Document, Part
from zhprint.render.figures import Grid, percent
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.reference import complication_grid, rolls
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.engine.actor import Actor
from zhprint.zweihander.engine.chase import (
    SCALES,
    Runner,
    chase_movement,
    distance_run,
    first_fatigue_round,
)
from zhprint.zweihander.engine.chooser import Chooser
from zhprint.zweihander.engine.figures import critical_moods
from zhprint.zweihander.engine.intrigue import intrigue_difficulty
from zhprint.zweihander.engine.narration import not_simulated
from zhprint.zweihander.engine.stats import Stats
from zhprint.zweihander.simulation.fights import TYPICAL_SIZE
from zhprint.zweihander.simulation.foes import group_text, groups_text, muster
from zhprint.zweihander.tables.chases import Chase, Chases, riders, success_chances
from zhprint.zweihander.tables.encounters import Encounter, Encounters, way_out_chance
from zhprint.zweihander.tables.intrigues import MAP_COLUMNS, Intrigue, Intrigues, best_tactic

STYLES = ("aids", "tables")


def _actors(content: Content, characters: Sequence[Character]) -> list[Actor]:
    return [Actor(Stats(profile_of(content, pc)), Chooser()) for pc in characters]


def _given(name: str) -> str:
    return short_name(name).split()[0]


def _against(characters: Sequence[Character]) -> str:
    names = listed(short_name(pc.name) for pc in characters)
    return names or f"typical starting parties of {TYPICAL_SIZE}"


def _roll(row: Row) -> str:
    return rolls(*row.roll)


def fight_view(content: Content, row: Encounter, characters: Sequence[Character]) -> dict[str, Any]:
    given = {pc.name: _given(pc.name) for pc in characters}
    lone = len(row.foes) == 1

    def rung(name: str) -> str:
        # With one kind of foe, its number is name enough.
        number = name.rsplit(" ", 1)[-1]
        return given.get(name) or (f"#{number}" if lone and number.isdigit() else name)

    return {
        "row": row,
        "roll": _roll(row),
        "foes": groups_text(content, row.foes),
        "blocks": [stat_block(content, band) for band in row.foes],
        "ladder": [(rung(name), total) for name, total in row.initiative],
        "scaling": [
            (label, "the same foes" if bands == row.foes else groups_text(content, bands))
            for label, bands in (("One player more", row.one_more), ("One fewer", row.one_fewer))
            if bands
        ],
        "bars": [
            ("Party wins", row.odds.win, percent(row.odds.win)),
            ("Anyone down", row.odds.anyone_down, percent(row.odds.anyone_down)),
            (
                "Injuries",
                min(1, row.odds.injuries / (len(characters) or TYPICAL_SIZE)),
                f"{row.odds.injuries:.1f}",
            ),
        ],
    }


def encounter_view(
    content: Content, row: Encounter, characters: Sequence[Character]
) -> dict[str, Any]:
    skill = content.skills[row.way_out.skill].name
    tries = [(way_out_chance(row, profile_of(content, pc)), pc.name) for pc in characters]
    best = max(tries, key=lambda one: one[0].worth, default=None)
    return fight_view(content, row, characters) | {
        "way_out": f"{row.way_out.difficulty} {skill}",
        "best": f"{_given(best[1])} needs {numbers.chance_text(best[0])}" if best else "",
    }


def left_out(content: Content, characters: Sequence[Character]) -> list[str]:
    """What the printed odds take no account of."""
    abilities = not_simulated(profile_of(content, pc) for pc in characters)
    general = ["Bleeding", "the ground", "twists", "doses", "the party's stunts", "pursuit"]
    return general + (abilities if characters else ["abilities that are only text"])


def encounter_part(content: Content, save: Encounters) -> Part:
    values = {
        "rules": content.rules,
        "die": save.die,
        "against": _against(save.characters),
        "left_out": left_out(content, save.characters),
        "rows": [encounter_view(content, row, save.characters) for row in save.rows],
    }
    return Part(
        "zweihander/encounters.html", values, "Encounters · for the GM", front=False, page="roomy"
    )


def _tactics(content: Content, row: Intrigue, party: Sequence[Actor]) -> list[tuple[str, str, str]]:
    cells = []
    for actor in party:
        difficulty = intrigue_difficulty(actor, row.npc.as_npc)
        tactic, best = best_tactic(content, row, actor)
        cells.append(
            (_given(actor.name), signed(difficulty), f"{tactic} {numbers.chance_text(best)}")
        )
    return cells


def _arrow(start: int, end: int) -> str:
    if abs(start - end) == 1:
        return "←" if start > end else "→"
    return "↑" if start > end else "↓"


def _map(save: Intrigues) -> list[dict[str, Any]]:
    """Lines of the grid: who stands in each, the arrows between them, and those from above."""
    arrows = {}
    for tie in save.relations:
        first, second = tie.between
        arrows[min(first, second), max(first, second)] = (tie.label, _arrow(first, second))
    places = range(len(save.rows))
    return [
        {
            "people": [
                (
                    _roll(save.rows[n]),
                    save.rows[n].npc,
                    arrows.get((n, n + 1)) if n % MAP_COLUMNS < MAP_COLUMNS - 1 else None,
                )
                for n in places[start : start + MAP_COLUMNS]
            ],
            "above": [arrows.get((n - MAP_COLUMNS, n)) for n in places[start : start + MAP_COLUMNS]]
            if start
            else [],
        }
        for start in places[::MAP_COLUMNS]
    ]


def intrigue_part(content: Content, save: Intrigues) -> Part:
    party, moods = (
        _actors(content, save.characters),
        {m.name: m for m in content.npcs.disposition.each()},
    )
    rows = [
        {
            "row": row,
            "roll": _roll(row),
            "mood": moods[row.npc.disposition],
            "temperaments": [
                (t, cells[row.npc.disposition]) for t, cells in content.temperaments.items()
            ],
            "tactics": _tactics(content, row, party),
            "ties": [tie.text for tie in save.relations if place in tie.between],
        }
        for place, row in enumerate(save.rows)
    ]
    kindest, cruellest = critical_moods(content)
    values = {
        "rules": content.rules,
        "die": save.die,
        "rows": rows,
        "map": _map(save),
        "columns": MAP_COLUMNS,
        "criticals": (kindest.success, cruellest.failure),
    }
    return Part(
        "zweihander/intrigues.html", values, "Intrigues · for the GM", front=False, page="roomy"
    )


def _chase_chances(row: Chase) -> list[tuple[str, float]]:
    """As the party sees them, complete success first."""
    full, part = success_chances(row)
    fleeing = row.party == "quarry"
    chances = [("All get away" if fleeing else "Catch all", full)]
    if part != full:
        chances.append(("Any get away" if fleeing else "Catch any", part))
    return chances


def chase_view(content: Content, row: Chase, party: Sequence[Actor]) -> dict[str, Any]:
    mounts, foes = content.rules.mounts, muster(content, (row.foes,))
    skill = mounts[row.party_mount].skill
    runner = Runner(foes[0], mount=row.foe_mount)
    return {
        "row": row,
        "roll": _roll(row),
        "foes": group_text(content, row.foes),
        "round_lasts": SCALES[row.scale],
        "skill": skill,
        "mount_bonus": mounts[row.party_mount].movement,
        "their_skill": mounts[row.foe_mount].skill,
        "runners": [
            (foe.name, [(distance_run(runner, leg.face), leg) for leg in legs])
            for foe, legs in zip(foes, row.legs, strict=False)
        ],
        "party": [
            (
                _given(one.name),
                chase_movement(Runner(one, mount=row.party_mount)),
                numbers.chance_text(one.chance(skill)),
                first_fatigue_round(one),
                percent(row.odds.each[place]) if place < len(row.odds.each) else "",
            )
            for place, one in enumerate(riders(content, party, row.party_mount))
        ],
        "complications": complication_grid(content, row.terrain).rows,
        "bars": [(label, share, percent(share)) for label, share in _chase_chances(row)],
        "block": stat_block(content, row.foes),
    }


def chase_part(content: Content, save: Chases) -> Part:
    party = _actors(content, save.characters)
    rows = [chase_view(content, row, party) for row in save.rows]
    index = [
        (
            v["roll"],
            r.title,
            r.terrain,
            f"{'Flee' if r.party == 'quarry' else 'Hunt'} {v['foes']}",
            v["bars"][0][2],
        )
        for v, r in zip(rows, save.rows, strict=True)
    ]
    values = {
        "rules": content.rules,
        "against": _against(save.characters),
        "rows": rows,
        "index": Grid(
            (f"d{save.die}", "Chase", "Where", "The party must", "Full success"), index, own=True
        ),
    }
    return Part("zweihander/chases.html", values, "Chases · for the GM", front=False)


def encounters_document(content: Content, save: Encounters) -> Document:
    return Document("Zweihänder encounters", save.seed, [encounter_part(content, save)], STYLES)


def intrigues_document(content: Content, save: Intrigues) -> Document:
    return Document("Zweihänder intrigues", save.seed, [intrigue_part(content, save)], STYLES)


def chases_document(content: Content, save: Chases) -> Document:
    return Document("Zweihänder chases", save.seed, [chase_part(content, save)], STYLES)
