"""Encounter, intrigue and chase tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from zhprint.core.rows import Row
from zhprint.core.text import signed, told_apart
from zhprint.render.document import Document, Part
from zhprint.render.figures import Grid, percent
from zhprint.render.zweihander import forecast, numbers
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
from zhprint.zweihander.simulation.foes import group_text, groups_text, merged, muster
from zhprint.zweihander.tables.chases import Chase, Chases, riders, success_chances
from zhprint.zweihander.tables.encounters import Encounter, Encounters, way_out_chance
from zhprint.zweihander.tables.fights import foes_were_edited, was_edited
from zhprint.zweihander.tables.intrigues import MAP_COLUMNS, Intrigue, Intrigues, best_tactic

STYLES = ("aids", "tables")


def actors_of(content: Content, characters: Sequence[Character]) -> list[Actor]:
    return [Actor(Stats(profile_of(content, pc)), Chooser()) for pc in characters]


def _roll(row: Row) -> str:
    return rolls(*row.roll)


def _ladder(content: Content, row: Encounter, characters: Sequence[Character]) -> list[Any]:
    given = told_apart(pc.name for pc in characters)
    lineup, rungs = merged(row.foes), []
    # The oldest saves number each group of like foes from one.
    split = {group.entry(content).name for group in lineup if group not in row.foes}
    seen = Counter[str]()
    for name, total in row.initiative:
        if (kind := name.rstrip("0123456789 ")) in split:
            seen[kind] += 1
            name = f"{kind} {seen[kind]}"
        # With one kind of foe, its number is name enough.
        number = name.rsplit(" ", 1)[-1]
        short = f"#{number}" if len(lineup) == 1 and number.isdigit() else name
        rungs.append((given.get(name, short), total))
    return rungs


def _blocks(content: Content, row: Encounter) -> list[dict[str, Any]]:
    """Foes of one name are numbered through, whatever their grades."""
    blocks, before = [], Counter[str]()
    for group in merged(row.foes):
        name = (group.guise or group.entry(content)).name
        blocks.append(stat_block(content, group) | {"first": before[name] + 1})
        before[name] += group.count
    return blocks


def fight_view(
    content: Content, row: Encounter, characters: Sequence[Character], edited: bool = False
) -> dict[str, Any]:
    """A row that was edited since it was measured has no odds to print."""
    odds, edited = row.odds, edited or foes_were_edited(content, row)
    injured = min(1, odds.injuries / (len(characters) or TYPICAL_SIZE))
    view = {
        "row": row,
        "roll": _roll(row),
        "edited": edited,
        "foes": groups_text(content, row.foes),
        "blocks": _blocks(content, row),
        "ladder": _ladder(content, row, characters),
    }
    bars = [
        ("Party wins", odds.win, percent(odds.win)),
        ("Anyone down", odds.anyone_down, percent(odds.anyone_down)),
        ("Injuries", injured, f"{odds.injuries:.1f}"),
    ]
    if edited:
        blank = [(label, 0, "–") for label, *_ in bars]
        return view | {"bars": blank, "scaling": [], "downs": "–", "likeliest": "", "spells": ""}
    return view | {
        "bars": bars,
        "scaling": [
            (label, "the same foes" if bands == row.foes else groups_text(content, bands))
            for label, bands in (("One player more", row.one_more), ("One fewer", row.one_fewer))
            if bands
        ],
        "downs": forecast.downs_text(odds),
        "runs": percent(odds.runs) if odds.runs >= forecast.WORTH_SAYING else "",
        "likeliest": forecast.likeliest_down(odds, characters),
        "spells": forecast.spells_text(odds, characters),
    }


def encounter_view(
    content: Content, row: Encounter, characters: Sequence[Character], edited: bool = False
) -> dict[str, Any]:
    view = fight_view(content, row, characters, edited)
    if not row.way_out.skill:
        return view | {"way_out": "", "best": ""}
    skill = content.skills[row.way_out.skill].name
    chances = [way_out_chance(row, profile_of(content, pc)) for pc in characters]
    tries = zip(chances, forecast.called(characters), strict=True)
    best = max(tries, key=lambda one: one[0].worth, default=None)
    return view | {
        "way_out": f"{row.way_out.difficulty} {skill}",
        "best": f"{best[1]} needs {numbers.chance_text(best[0])}" if best else "",
    }


def table_rows(content: Content, save: Encounters) -> list[dict[str, Any]]:
    """Of a table that is a save of its own, and so holds the party that it was measured for."""
    party = save.characters
    return [
        encounter_view(content, row, party, was_edited(content, row, party)) for row in save.rows
    ]


def left_out(content: Content, characters: Sequence[Character]) -> list[str]:
    """What the printed odds take no account of."""
    abilities = not_simulated(profile_of(content, pc) for pc in characters)
    general = ["Bleeding", "the ground", "twists", "doses", "the party's stunts", "pursuit"]
    return general + (abilities if characters else ["abilities that are only text"])


def encounter_part(content: Content, save: Encounters, rows: Sequence[dict[str, Any]] = ()) -> Part:
    trials, downs = {row.odds.trials for row in save.rows}, [row.odds.downs for row in save.rows]
    known = [one for one in downs if one is not None]
    values = {
        "rules": content.rules,
        "die": save.die,
        "against": forecast.against(save.characters),
        "left_out": left_out(content, save.characters),
        "rows": rows or [encounter_view(content, row, save.characters) for row in save.rows],
        "trials": " to ".join(map(str, sorted({min(trials), max(trials)}))),
        "in_order": known == sorted(known),
        "retreats": known == downs,
    }
    return Part(
        "zweihander/encounters.html", values, "Encounters · for the GM", front=False, page="roomy"
    )


def _tactics(content: Content, row: Intrigue, party: Sequence[Actor]) -> list[tuple[str, str, str]]:
    cells, called = [], told_apart(actor.name for actor in party)
    for actor in party:
        difficulty = intrigue_difficulty(actor, row.npc.as_npc)
        tactic, best = best_tactic(content, row, actor)
        cells.append(
            (called[actor.name], signed(difficulty), f"{tactic} {numbers.chance_text(best)}")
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
        actors_of(content, save.characters),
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
    runner, called = Runner(foes[0], mount=row.foe_mount), told_apart(one.name for one in party)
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
                called[one.name],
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
    party = actors_of(content, save.characters)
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
        "against": forecast.against(save.characters),
        "rows": rows,
        "index": Grid(
            (f"d{save.die}", "Chase", "Where", "The party must", "Full success"), index, own=True
        ),
    }
    return Part("zweihander/chases.html", values, "Chases · for the GM", front=False)


def encounters_document(content: Content, save: Encounters) -> Document:
    part = encounter_part(content, save, table_rows(content, save))
    return Document("Zweihänder encounters", save.seed, [part], STYLES)


def intrigues_document(content: Content, save: Intrigues) -> Document:
    return Document("Zweihänder intrigues", save.seed, [intrigue_part(content, save)], STYLES)


def chases_document(content: Content, save: Chases) -> Document:
    return Document("Zweihänder chases", save.seed, [chase_part(content, save)], STYLES)
