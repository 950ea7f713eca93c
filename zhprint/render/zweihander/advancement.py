"""The advancement cheat sheet's tables: tiers, prices, and what each expert profession asks for."""

from itertools import accumulate
from typing import Any

from zhprint.core.tags import Tag
from zhprint.core.text import counted
from zhprint.render.figures import Grid
from zhprint.render.sources import is_own
from zhprint.zweihander.advancement.requirements import calling
from zhprint.zweihander.character import ledger
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.rules import Rules


def _tiers(rules: Rules, boxes: int) -> Grid:
    prices = [ledger.advance_price(rules, tier) for tier, _ in enumerate(rules.tiers, 1)]
    rows = zip(rules.tiers, prices, accumulate(prices), strict=True)
    return Grid(
        ("Tier", "An advance", "The chart", "In all"),
        [(name, price, f"{boxes * price:,}", f"{boxes * total:,}") for name, price, total in rows],
    )


def _studies(content: Content) -> Grid:
    rules = content.rules

    def price(name: str) -> str:
        return f"{getattr(rules, name)}{'◊' if is_own(rules, name) else ''}"

    spells = {spell.principle: ledger.spell_price(rules, spell) for spell in content.spells}
    rows = [
        (
            "Focus",
            price("focus_cost"),
            f"{rules.favored_focus_cost} in your upbringing's attribute. Up to [IB].",
        ),
        ("Language", price("language_cost"), "Up to [FB]."),
        ("Ritual", price("ritual_cost"), "Needs a rank of Incantation."),
    ]
    for name, principle in rules.principles.items():
        if name in spells:
            ranks = f"Needs {counted(principle.ranks, 'rank')} of Incantation."
            rows.append(
                (
                    f"{name} spell",
                    str(spells[name]),
                    ranks if principle.ranks else "Or a Generalist one.",
                )
            )
    return Grid(("To learn", "RP", ""), rows)


def _needs(content: Content, expert: Expert) -> str:
    requires = expert.requires
    needs = [skill if ranks == 1 else f"{skill} {ranks}" for skill, ranks in requires.ranks.items()]
    if requires.special_trait:
        needs.append(requires.special_trait)
    if calling(content, (expert.name,)).mastery:
        needs.append("a tradition")
    if requires.fate_points:
        needs.append(f"spend {counted(requires.fate_points, 'Fate Point')}")
    return ", ".join(needs) or "nothing"


def advancement_tables(content: Content, excluded: frozenset[Tag]) -> dict[str, Any]:
    chart = next(iter(content.professions))
    counts = len(chart.skills), len(chart.bonuses), len(chart.talents)
    experts = sorted((one for one in content.experts if one.suits(excluded)), key=lambda e: e.name)
    return {
        "chart": counts,
        "tiers": _tiers(content.rules, 1 + sum(counts)),
        "studies": _studies(content),
        "experts": [(expert.name, _needs(content, expert)) for expert in experts],
    }
