"""Pre-rolled tables as Foundry's roll tables."""

from collections.abc import Iterable, Iterator

from zhprint.core.text import listed, sentence
from zhprint.foundry.outgoing.documents import STATS, Json, make_id
from zhprint.foundry.text import paragraphs
from zhprint.zweihander.character.coin import coin_text
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.simulation.foes import group_text, groups_text
from zhprint.zweihander.tables.chases import Chase, Chases
from zhprint.zweihander.tables.encounters import Encounter, Encounters
from zhprint.zweihander.tables.intrigues import Intrigue, Intrigues
from zhprint.zweihander.workbench.market_save import Loot, Market

Result = tuple[tuple[int, int], str, str]
"""Its rolls, its name and its HTML."""

_SURPRISE = {"foes": "The foes have it.", "party": "The party has it.", None: ""}


def roll_table(name: str, die: int, results: Iterable[Result]) -> Json:
    return {
        "name": name,
        "img": "icons/svg/d20-grey.svg",
        "description": "",
        "formula": f"1d{die}",
        "replacement": True,
        "displayRoll": True,
        "results": [
            {
                "_id": make_id(name, place),
                "type": "text",
                "name": title,
                "description": text,
                "range": [low, high],
                "weight": max(1, high - low + 1),
                "drawn": False,
            }
            for place, ((low, high), title, text) in enumerate(results)
        ],
        "_stats": STATS,
    }


def _encounter(content: Content, row: Encounter) -> str:
    way_out = row.way_out
    return paragraphs(
        row.sees,
        ("Foes", f"{sentence(groups_text(content, row.foes))}, {row.distance} yards off."),
        ("Surprise", _SURPRISE[row.surprise]),
        ("Danger", f"{sentence(row.danger)}."),
        ("They want", row.wants),
        ("Ground", row.ground),
        ("Way out", way_out.text and f"{way_out.text} ({way_out.difficulty} {way_out.skill})"),
        ("Twist", row.twist),
        ("Loot", row.loot),
    )


def _intrigue(row: Intrigue, ties: Iterable[str]) -> str:
    npc = row.npc
    return paragraphs(
        row.scene,
        (npc.name, f"{sentence(npc.role)}; {npc.look}; {npc.manner}."),
        (
            "Mood",
            f"{npc.disposition}. {npc.social_class}, and aligned with {npc.alignment.title()}.",
        ),
        ("Exchange", f"{sentence(row.exchange)}."),
        ("Wants", row.want),
        ("Secret", row.secret),
        ("Stakes", row.stakes),
        ("Warms to", listed(row.favorable)),
        ("Bristles at", listed(row.unfavorable)),
        *((outcome.replace("_", " ").title(), text) for outcome, text in row.answers),
        *(("Tie", tie) for tie in ties),
    )


def _chase(content: Content, row: Chase) -> str:
    aim = "flees" if row.party == "quarry" else "hunts"
    return paragraphs(
        row.sees,
        ("Chase", f"The party {aim} {group_text(content, row.foes)}, in {row.scale}."),
        ("Mounts", f"The party: {row.party_mount}. The foes: {row.foe_mount}."),
        ("Head Start", str(row.head_start)),
        ("Rounds to escape", str(row.escape_condition)),
        ("If caught", row.if_caught),
        ("If away", row.if_away),
    )


def _loot(content: Content, row: Loot) -> str:
    coin = coin_text(content.rules, row.coin) if row.coin else ""
    return paragraphs(
        sentence(row.text),
        ("Worth", coin_text(content.rules, row.worth)),
        ("Who buys", row.buyer or "Nobody here"),
        ("With it", listed(filter(None, (coin, row.gear)))),
    )


def _market(content: Content, market: Market) -> Iterator[Json]:
    rumours = [
        (one.about, paragraphs(sentence(one.says), ("In truth", sentence(one.truth))))
        for one in market.rumours
    ]
    loot = [("", _loot(content, row)) for row in market.loot]
    for what, rows in (("Rumours", rumours), ("Loot", loot)):
        results = [((n, n), name or f"{what} {n}", text) for n, (name, text) in enumerate(rows, 1)]
        if results:
            yield roll_table(f"{what} of {market.name}", len(results), results)


def roll_tables(content: Content, part: object) -> Iterator[Json]:
    """Those that this part of a save is."""
    if isinstance(part, Market):
        yield from _market(content, part)
    results: list[Result]
    if isinstance(part, Encounters):
        results = [(row.roll, row.title, _encounter(content, row)) for row in part.rows]
    elif isinstance(part, Chases):
        results = [(row.roll, row.title, _chase(content, row)) for row in part.rows]
    elif isinstance(part, Intrigues):
        results = [
            (
                row.roll,
                row.title,
                _intrigue(row, (t.text for t in part.relations if n in t.between)),
            )
            for n, row in enumerate(part.rows)
        ]
    else:
        return
    yield roll_table(f"{sentence(part.kind)} ({part.seed})", part.die, results)
