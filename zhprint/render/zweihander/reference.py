"""The short tables of the cheat sheets, all worked out from the engine's own constants."""

from collections.abc import Iterable
from typing import Any, TypeVar

from zhprint.core.schema import Table
from zhprint.core.text import counted, in_words, listed, signed
from zhprint.render.figures import Grid, percent
from zhprint.render.sources import is_own
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.wording import action_rows, turn_words, with_rules
from zhprint.zweihander.character import secondary
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES, bonus_label
from zhprint.zweihander.content.play import Complication, Consequence, Injury
from zhprint.zweihander.content.rules import Rules
from zhprint.zweihander.engine.chase import SCALES
from zhprint.zweihander.engine.figures import channel_bonus
from zhprint.zweihander.engine.odds import chaos_odds, harm_odds, success_odds

T = TypeVar("T")

_CHANCES = range(20, 81, 10)
_THRESHOLDS = range(2, 12)
_TYPICAL_DAMAGE = (3, 5, 7)
_KEY_CONDITIONS = (
    "Prone",
    "Defenseless",
    "Helpless",
    "Stunned",
    "Choked",
    "Burning",
    "Bleeding",
    "Blind",
)


def rolls(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def ranged(table: Table[T]) -> Iterable[tuple[str, T]]:
    return ((rolls(low, high), row) for low, high, row in table.ranges)


def _rolled_in_a_line(table: Table[Any], word: Any = str) -> list[tuple[str, str]]:
    """A line has no heading, so it starts with its die if that is not the usual d100."""
    (roll, first), *rest = ((roll, word(row)) for roll, row in ranged(table))
    return [(roll if table.die == 100 else f"({table.die_name}) {roll}", first), *rest]


def consequence_text(what: Consequence) -> str:
    costs = []
    if what.damage:
        costs.append(f"{what.damage} damage")
    if what.peril:
        costs.append(f"{what.peril} Peril")
    if what.damage_steps:
        costs.append(f"{counted(what.damage_steps, 'step')} of Damage")
    if what.peril_steps:
        costs.append(f"{counted(what.peril_steps, 'step')} of Peril")
    if what.madness:
        costs.append(what.madness)
    if what.corruption:
        costs.append(f"{what.corruption} Corruption")
    if what.inflicts:
        costs.append(what.inflicts.title())
    return " and ".join(costs)


def complication_rule(trouble: Complication) -> str:
    cost = " and ".join(map(consequence_text, trouble.consequences))
    cost = cost or ("lose the next round" if trouble.loses_turn else f"fall back {trouble.setback}")
    return f"{trouble.difficulty} {trouble.skill}, or {cost}."


def complication_grid(content: Content, terrain: str) -> Grid:
    table = content.complications[terrain]
    rows = [(roll, f"{row.text} {complication_rule(row)}") for roll, row in ranged(table)]
    return Grid((table.die_name, terrain.title()), rows, table.source == "own")


def mishap_grid(title: str, table: Table[Any]) -> Grid:
    rows = [(roll, row.name, row.text) for roll, row in ranged(table)]
    return Grid((table.die_name, title, ""), rows, table.source == "own")


def injury_grid(title: str, table: Table[Injury]) -> Grid:
    """The Injuries are the game's, but some of their ranges are guessed."""
    rows = [
        (f"{roll}◊" if row.source == "own" and table.source != "pack" else roll, row.name, row.text)
        for roll, row in ranged(table)
    ]
    return Grid((f"d{table.die}", title, ""), rows)


def _tests(content: Content) -> dict[str, Any]:
    rules = content.rules
    ways = (
        ("Plain", 0, False),
        ("Assisted", 0, True),
        ("Flip to succeed", 1, False),
        ("Flip to fail", -1, False),
    )
    return {
        "ladder": [(signed(n) if n else "0", name) for name, n in rules.difficulties.items()],
        "test_odds": Grid(
            ("Chance", *map(str, _CHANCES)),
            [
                (name, *(percent(success_odds(rules, c, flip, assist)) for c in _CHANCES))
                for name, flip, assist in ways
            ],
        ),
        "madness": Grid(
            ("Resolve fails", "Mental Peril", "Corruption"),
            [(name, kind.peril, kind.corruption) for name, kind in rules.madness.items()],
        ),
        "peril_bands": numbers.band_cells(rules, 0, rules.peril_track[-1].name),
        "skills": [
            (attribute.title(), [row.name + row.mark for row in rows])
            for attribute, rows in numbers.skill_groups(content, None)
        ],
        "binding": [
            f"{step.name.split()[0]} {signed(rules.difficulties[rating])}"
            for step, rating in zip(
                rules.damage_track[1:], rules.binding_difficulties[1:], strict=False
            )
        ],
    }


def _blow_cell(rules: Rules, bonus: int, threshold: int) -> str:
    """The chance of any harm, and of two steps or more."""
    one, two = (percent(harm_odds(rules, bonus, threshold, steps)) for steps in (1, 2))
    return f"{one.removesuffix('%')} / {two}"


def _combat(content: Content) -> dict[str, Any]:
    rules, slain = content.rules, content.rules.damage_track[-1].name
    bands = numbers.band_cells(rules, 0, slain)
    groups = (("move", "attack", "reaction"), ("stunt", "special"))
    qualities = [
        (q.name, with_rules(content, q.summary or q.text, amount=q.amount), q.source == "own")
        for q in content.qualities
    ]
    return {
        "damage_bands": bands,
        "band_starts": [band.low for band in secondary.bands(rules, 0)],
        "threshold_grid": Grid(
            ("Threshold", *(effect for _, effect in bands)),
            [(t, *(span for span, _ in numbers.band_cells(rules, t, slain))) for t in _THRESHOLDS],
        ),
        "injury_risk": Grid(
            ("Now", "Chaos Dice", "Risk", "Injury", "Corruption"),
            [
                (
                    s.name.split()[0],
                    s.chaos_dice,
                    percent(chaos_odds(rules, s.chaos_dice)),
                    s.injury,
                    s.corruption,
                )
                for s in rules.damage_track
                if s.chaos_dice
            ],
        ),
        "blow_odds": Grid(
            ("Threshold", *map(str, _THRESHOLDS[::2])),
            [
                (
                    f"1d{rules.fury_die}+{bonus}",
                    *(_blow_cell(rules, bonus, t) for t in _THRESHOLDS[::2]),
                )
                for bonus in _TYPICAL_DAMAGE
            ],
        ),
        "distances": [
            f"{name} (×{times}) {signed(n) if n else '0'}"
            for name, (times, n) in rules.distances.items()
        ],
        "actions": [
            Grid(
                (title, "AP", "Effect"),
                action_rows(content, (a for a in content.actions if a.group in group)),
            )
            for title, group in zip(("Action", "Stunt or special"), groups, strict=True)
        ],
        "qualities": qualities,
        "conditions": [
            (
                name,
                with_rules(content, content.conditions[name].text),
                content.conditions[name].source == "own",
            )
            for name in _KEY_CONDITIONS
        ],
    }


def _magick(content: Content) -> dict[str, Any]:
    rules = content.rules
    return {
        "principles": Grid(
            ("Spell", "Difficulty", "AP", "Ranks", "Unfetter"),
            [
                (
                    name,
                    signed(p.difficulty),
                    p.ap,
                    p.ranks or "–",
                    counted(p.unfetter_steps, "step"),
                )
                for name, p in rules.principles.items()
            ],
        ),
        "channelling": Grid(
            ("Steps", "Chance", "Corruption", "Chaos Dice", "Mishap"),
            [
                (n, signed(channel_bonus(rules, n)), n, n, percent(chaos_odds(rules, n)))
                for n in range(1, rules.most_channel_steps + 1)
            ],
        ),
        "petty_mishaps": [
            mishap_grid(title, content.manifestations[tradition]["Petty"])
            for tradition, title in (("arcane", "Manifestation"), ("divine", "Punishment"))
        ],
    }


def _chase(content: Content) -> dict[str, Any]:
    rules = content.rules
    return {
        "scales": [f"{distance} ({rounds})" for distance, rounds in SCALES.items()],
        "head_starts": Grid(
            ("Head Start", "Value"), list(rules.head_starts.items()), is_own(rules, "head_starts")
        ),
        "escapes": Grid(
            ("Escape Condition", "Rounds"),
            list(rules.escape_conditions.items()),
            is_own(rules, "escape_conditions"),
        ),
        "mounts": Grid(
            ("Riding", "Movement", "Capture skill"),
            [(name, signed(mount.movement), mount.skill) for name, mount in rules.mounts.items()],
            is_own(rules, "mounts"),
        ),
        "complications": [
            complication_grid(content, terrain) for terrain in ("town", "road", "forest", "marsh")
        ],
    }


def _intrigue(content: Content) -> dict[str, Any]:
    rules, npcs = content.rules, content.npcs
    leanings = {
        "alike": "Lean the NPC's way",
        "balanced": "Are equal",
        "opposed": "Lean the other way",
    }
    return {
        "matrix": Grid(
            ("Order and Chaos Ranks", "Same class", "Other class"),
            [
                (leanings[key], *(f"{name} {signed(rules.difficulties[name])}" for name in row))
                for key, row in rules.intrigue_difficulties.items()
            ],
        ),
        "npc_rolls": [
            ("Alignment", [*map(" ".join, _rolled_in_a_line(npcs.alignment, str.title))]),
            ("Social Class", [*map(" ".join, _rolled_in_a_line(npcs.social_class))]),
            (
                "Disposition",
                [*map(" ".join, _rolled_in_a_line(npcs.disposition, lambda mood: mood.name))],
            ),
        ],
        "own_npc_rolls": [
            key.replace("_", " ").title() for key, table in npcs if table.source == "own"
        ],
        "dispositions": [
            (m.name, signed(m.success), signed(m.failure) if m.failure else "0")
            for m in npcs.disposition.each()
        ],
        "temperaments": content.temperaments,
    }


def _creation(content: Content) -> dict[str, Any]:
    tables = content.tables
    roll_for = {name: roll for roll, name in ranged(tables.ancestry)}
    effects = (effect for trait in content.special_traits for effect in trait.effects)
    spells = sorted({effect.amount for effect in effects if effect.key == "grant spells"}) or [0]
    return {
        "first_spells": f"{listed(map(in_words, spells), 'or')} Generalist "
        + ("spell" if spells == [1] else "spells"),
        "ancestries": Grid(
            (tables.ancestry.die_name, "Ancestry", *map(bonus_label, ATTRIBUTES)),
            [
                (
                    roll_for.get(a.name, "–"),
                    a.name,
                    *(signed(n) if (n := a.modifiers.get(k)) else "·" for k in ATTRIBUTES),
                )
                for a in content.ancestries
            ],
        ),
        "lines": {
            "sex": _rolled_in_a_line(tables.sex),
            "archetype": _rolled_in_a_line(tables.archetype),
            "season": _rolled_in_a_line(tables.season),
            "age": _rolled_in_a_line(tables.age, lambda age: f"{age.name} ({age.marks})"),
            "build": _rolled_in_a_line(tables.build),
            "upbringing": _rolled_in_a_line(
                tables.upbringing, lambda row: f"{row.name} ({row.favored.title()})"
            ),
            "class": _rolled_in_a_line(
                tables.social_class, lambda row: f"{row.name} ({row.cash} {row.coin})"
            ),
            "drawback": _rolled_in_a_line(tables.drawback),
            "alignment": _rolled_in_a_line(
                content.alignments, lambda pair: f"{pair.order}/{pair.chaos}"
            ),
        },
    }


def reference(content: Content, hidden: frozenset[str] = frozenset()) -> dict[str, Any]:
    """Everything that the cheat sheets show. `hidden` names rows to print as "roll again"."""
    values: dict[str, Any] = {
        "rules": content.rules,
        "action": {a.name: a for a in content.actions},
        "turn_words": turn_words(content),
    }
    for section in (_tests, _combat, _magick, _chase, _intrigue, _creation):
        values |= section(content)
    values["lines"] = {
        name: [(roll, "roll again" if hidden & set(row.split("/")) else row) for roll, row in rows]
        for name, rows in values["lines"].items()
    }
    return values
