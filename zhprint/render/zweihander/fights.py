"""One fight: its answer in a few lines, its page, and its ground at true size."""

from collections import Counter
from typing import Any

from zhprint.core.text import sentence
from zhprint.render.document import Document, Part
from zhprint.render.figures import Grid, percent
from zhprint.render.maps import picture, true_size_parts
from zhprint.render.zweihander import forecast, numbers
from zhprint.render.zweihander.sheet import arms_of
from zhprint.render.zweihander.tables import STYLES, encounters_document, left_out, table_rows
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.foes import (
    Lineup,
    character_stats,
    group_text,
    groups_text,
    head_count,
)
from zhprint.zweihander.simulation.odds import Odds
from zhprint.zweihander.tables.encounters import Encounter, Encounters
from zhprint.zweihander.tables.grounds import WIDTH, Ground

_SURPRISES = {
    "party": "the party has surprise",
    "foes": "the foes have surprise",
    None: "no surprise",
}


def _change(content: Content, lineup: Lineup, other: Lineup) -> str:
    """Such as "One Wolf fewer"."""
    changed = [group for group in lineup if group not in other] or lineup
    group = changed[0].model_copy(update={"count": 1})
    if group.is_somebody:
        return f"Without {group_text(content, group, graded=False)}"
    name = f"{group.grade} {(group.guise or group.entry(content)).name}".strip()
    return f"One {name} {'more' if head_count(other) > head_count(lineup) else 'fewer'}"


def _variants(content: Content, row: Encounter) -> list[tuple[str, Odds]]:
    return [(_change(content, row.foes, one.foes), one.odds) for one in row.variants]


def verdict(content: Content, save: Encounters) -> list[str]:
    row, party = save.rows[0], save.characters
    odds, likeliest = row.odds, forecast.likeliest_down(row.odds, party)
    start = "engaged" if row.distance == 1 else f"{row.distance} yards apart"
    lines = [
        f"{sentence(groups_text(content, row.foes))}: {forecast.danger_text(content, odds)}.",
        f"Against {forecast.against(party)}; {start}, {_SURPRISES[row.surprise]}.",
        f"The party wins {percent(odds.win)} of the time, and runs {percent(odds.runs)}.",
        f"Anyone goes down {percent(odds.anyone_down)} of the time. On average "
        f"{forecast.downs_text(odds)} go down, and the party takes {odds.injuries:.1f} Injuries.",
        f"Likeliest to go down: {likeliest}." if likeliest else "",
        forecast.spells_text(odds, party),
        *(
            f"{change}: {forecast.danger_text(content, other)}. Wins {percent(other.win)}, anyone "
            f"down {percent(other.anyone_down)}, {forecast.downs_text(other)} down on average."
            for change, other in _variants(content, row)
        ),
        f"Played {odds.trials} times, so the chances are good to ±5 points.",
    ]
    return [line for line in lines if line]


def _party(content: Content, save: Encounters) -> list[dict[str, Any]]:
    """What the GM rolls against."""
    shares, members = save.rows[0].odds.each_down, []
    for place, name in enumerate(forecast.called(save.characters)):
        ready = character_stats(content, save.characters[place])
        profile, fight = ready.profile, numbers.fight_numbers(ready.profile)
        threshold = ready.damage_threshold(profile.standing)
        members.append(
            {
                "name": name,
                "damage": numbers.track_text(content.rules, threshold, "/"),
                "parry": fight.parry,
                "dodge": fight.dodge,
                "down": percent(shares[place]) if place < len(shares) else "–",
            }
        )
    return members


def _fight_part(content: Content, save: Encounters, ground: Ground) -> Part:
    row, (view, *_) = save.rows[0], table_rows(content, save)
    compared = [
        (change, forecast.danger_text(content, one), percent(one.win), percent(one.anyone_down))
        for change, one in _variants(content, row)
    ]
    values = {
        "v": view,
        "terrain": ground.terrain,
        "rules": content.rules,
        "danger": forecast.danger_text(content, row.odds),
        "against": forecast.against(save.characters),
        "left_out": [one for one in left_out(content, save.characters) if one != "twists"],
        "variants": Grid(("Or", "Danger", "Win", "Down"), compared),
        "party": _party(content, save),
        "picture": picture(ground.drawing, "gm"),
        "width": WIDTH,
        "features": ground.features,
    }
    return Part("zweihander/fight.html", values, "A fight · for the GM", front=False)


def fight_or_table(content: Content, save: Encounters) -> Document:
    if save.map is None or len(save.rows) > 1:
        return encounters_document(content, save)
    parts = [_fight_part(content, save, save.map)]
    return Document(save.rows[0].title, save.seed, parts, (*STYLES, "maps"))


def fight_at_true_size(content: Content, save: Encounters, ground: Ground) -> Document:
    row, names = save.rows[0], forecast.called(save.characters)
    foes = Counter[str]()
    for group in row.foes:
        foes[(group.guise or group.entry(content)).name] += group.count
    tokens = {
        "members": [
            (name, arms_of(content, pc)) for name, pc in zip(names, save.characters, strict=True)
        ],
        "foes": [("this fight", name, count) for name, count in foes.items()],
        "party_heading": "The party",
    }
    sheets, _ = true_size_parts(ground.drawing, "A fight")
    parts = [Part("scenario/tokens.html", tokens, "A fight · tokens", page="scenario"), sheets]
    title = f"{row.title}, at true size"
    return Document(title, save.seed, parts, ("maps", "scenario"), single_sided=True)
