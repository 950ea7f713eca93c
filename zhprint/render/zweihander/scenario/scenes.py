"""The pages of fights, set pieces, chases and intrigues."""

from typing import Any

from zhprint.core.text import signed
from zhprint.render.figures import percent
from zhprint.render.zweihander import forecast, numbers
from zhprint.render.zweihander.scenario.guide import Guide
from zhprint.render.zweihander.scenario.places import spells_for
from zhprint.render.zweihander.stat_block import stat_block
from zhprint.render.zweihander.tables import chase_view, fight_view
from zhprint.zweihander.adventure.table.chances import npc_of, to_win_over
from zhprint.zweihander.adventure.table.chasing import success_chance
from zhprint.zweihander.adventure.table.set_pieces import boxes_for_a_player
from zhprint.zweihander.content.adventures.scenes import Foes
from zhprint.zweihander.engine.figures import critical_moods


def _against(guide: Guide) -> str:
    size = len(guide.kit.characters)
    return "this party" if guide.party else f"a typical party of {size}"


def _recast(
    guide: Guide, block: dict[str, Any], foes: Foes, pitched: bool = False
) -> dict[str, Any]:
    """A stock foe lends its rules and not their names: an usher is no Pack Hunter. Its grade
    is in its numbers already. Only in a `pitched` fight do they use their tactics,
    or lose heart together."""
    return block | {
        "traits": [("", text) for name, text in block["traits"] if name != block["band"].grade],
        "rout": block["rout"] if pitched and block["band"].count > 1 else "",
        "brief": not pitched,
        "plot": {"beaten": guide(foes.beaten), "gives_up": guide(foes.gives_up)},
    }


def fight_section(guide: Guide, key: str) -> dict[str, Any]:
    content, fight, row = guide.content, guide.facts.fights[key], guide.kit.fights[key]
    view = fight_view(content, row, guide.kit.characters)
    if not guide.party:
        named = set(forecast.called(guide.kit.characters))
        view["ladder"] = [rung for rung in view["ladder"] if rung[0] not in named]
    total = sum(group.count for group in row.foes)
    groups = [group for group in (fight.leader, fight.foes) if group]
    return {
        "scene": fight,
        "fight": view,
        "hang_back": len(row.foes) < len(groups) or bool(fight.foes.plural and total == 1),
        "foes": [
            (_recast(guide, block, group, pitched=True), group)
            for block, group in zip(view["blocks"], groups, strict=False)
        ],
        "drawing": guide.kit.maps[key],
        "against": _against(guide),
    }


def set_piece_section(guide: Guide, key: str) -> dict[str, Any]:
    content, piece, fitted = guide.content, guide.facts.set_pieces[key], guide.kit.set_pieces[key]
    has_help = bool(piece.head_starts) or any(job.easier or job.unless for job in piece.jobs)
    help_tells = percent(fitted.win_with_help) != percent(fitted.win)
    shares = [
        ("Unprepared" if has_help else "In time", fitted.win),
        *([("Best prepared", fitted.win_with_help)] if help_tells else []),
        ("Anyone down", fitted.anyone_down),
    ]
    return {
        "scene": piece,
        "rounds": piece.rounds + fitted.more_rounds,
        "jobs": list(zip(piece.jobs, fitted.boxes, strict=True)),
        "block": fitted.foes
        and piece.foes
        and _recast(guide, stat_block(content, fitted.foes), piece.foes),
        "bars": [(label, share, percent(share)) for label, share in shares],
        "idle_help": has_help and not help_tells,
        "by_rounds": [(rounds, percent(share)) for rounds, share in fitted.win_by_rounds.items()],
        "required": sum(job.required for job in piece.jobs),
        "trials": fitted.trials,
        "spells": spells_for(guide, piece.magick),
        "drawing": guide.kit.maps[key],
        "against": _against(guide),
        "a_player": boxes_for_a_player(fitted.boxes, piece.need, len(guide.kit.characters)),
        "own": content.adventure_rules,
    }


def chase_section(guide: Guide, key: str) -> dict[str, Any]:
    chase, row = guide.facts.chases[key], guide.kit.chases[key]
    aboard = guide.content.rules.mounts[row.party_mount].shared
    runners = 1 if aboard else len(guide.kit.characters) + 1
    chance, view = success_chance(row), chase_view(guide.content, row, guide.party)
    return {
        "scene": chase,
        "aboard": aboard,
        "chase": view | {"block": _recast(guide, view["block"], chase.foes)},
        "bars": [("All get away" if row.party == "quarry" else "A catch", chance, percent(chance))],
        "blank_rows": 0 if guide.party else runners,
        "setback": guide.content.adventure_rules.hazard_setback,
        "against": _against(guide),
    }


def intrigue_section(guide: Guide, key: str) -> dict[str, Any]:
    content, intrigue, odds = guide.content, guide.facts.intrigues[key], guide.kit.intrigues[key]
    npc = npc_of(guide.adventure, intrigue.person)
    moods = {mood.name: mood for mood in content.npcs.disposition.each()}
    kindest, cruellest = critical_moods(content)
    leanings = {"favorable": intrigue.favorable, "unfavorable": intrigue.unfavorable}
    shares = (("Won", odds.won), ("Drawn", odds.drawn))
    return {
        "scene": intrigue,
        "npc": npc,
        "person": guide.facts.people[intrigue.person],
        "sways": [signed(n) for n in (moods[npc.disposition].success, kindest.success)],
        "slips": [signed(n) for n in (moods[npc.disposition].failure, cruellest.failure)],
        "temperaments": [(t, cells[npc.disposition]) for t, cells in content.temperaments.items()],
        "speakers": [
            (
                guide.called(actor.name),
                [
                    numbers.chance_text(to_win_over(actor, npc, tactic, "Standard", **leanings))
                    for tactic in content.temperaments
                ],
            )
            for actor in guide.party
        ],
        "blank_rows": 0 if guide.party else len(guide.kit.characters) + 1,
        "bars": [(label, share, percent(share)) for label, share in shares],
        "trials": odds.trials,
        "against": _against(guide),
        "own": content.adventure_rules,
    }


SCENE_SECTIONS = {
    "fight": fight_section,
    "set_piece": set_piece_section,
    "chase": chase_section,
    "intrigue": intrigue_section,
}
