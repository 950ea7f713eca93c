"""What an event prints: each kind of handout, and how to make its pages."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import pydantic_core

import zhprint
from zhprint.convention import notices
from zhprint.convention.adventures import (
    AnyStory,
    gm_parts,
    hook_for,
    player_parts,
)
from zhprint.convention.model import Seat
from zhprint.render.assets import TEMPLATES
from zhprint.render.document import Part, Style
from zhprint.render.zweihander.aids import cheat_sheet_parts, player_aid, tracker_parts
from zhprint.render.zweihander.roster import roster
from zhprint.render.zweihander.sheet import arms_of, needs_second_leaf, sheet
from zhprint.zweihander.adventure.classic.oneshot import SHEETS
from zhprint.zweihander.aids.examples import worked_examples
from zhprint.zweihander.aids.saves import CheatSheets
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options, Party
from zhprint.zweihander.content.library import Content

STYLES = ("sheet", "aids", "tables", "journal", "maps", "scenario", "convention")
# The usual length of each, in ordinary and in large print, for a plan made before printing.
_USUAL_PAGES = {
    "sheet": (2, 8),
    "long sheet": (4, 12),
    "player aid": (1, 5),
    "adventure": (18, 80),
    "map": (3, 6),
    "cheat sheets": (7, 30),
    "trackers": (3, 10),
}
_MUSTER_ROWS = 40
_WALL_ROWS = 14


@cache
def _edition() -> bytes:
    """Changes with zhprint's code, content or templates, so that old pages are never reused."""
    digest = hashlib.sha256()
    for root in (Path(zhprint.__file__).parent, TEMPLATES):
        for path in sorted(
            p
            for p in root.rglob("*.*")
            if p.suffix in (".py", ".yaml", ".html", ".css", ".js", ".ttf")
        ):
            digest.update(path.read_bytes())
    return digest.digest()


_SINCE_FORMAT_2 = "story studies rituals focuses picks disorders malignancies portrait".split()


def _as_first_released(fact: Any) -> Any:
    """Without the keys that format 2 added to a character, so that an event begun under format 1
    does not take all its sheets for new ones."""
    if isinstance(fact, Character):
        data = fact.model_dump(mode="json", exclude={"blazon", "careers", "languages"})
        data["advances"] = [{"kind": one.kind, "name": one.name} for one in fact.advances]
        del data["making"]["before_entry"]
        return {key: value for key, value in data.items() if value or key not in _SINCE_FORMAT_2}
    return [*map(_as_first_released, fact)] if isinstance(fact, list) else fact


@dataclass(frozen=True)
class Handout:
    """Pages that start on a leaf of their own. Equal facts make equal pages, printed once."""

    content: Content
    kind: str
    facts: dict[str, Any]
    style: Style
    seed: str

    @cached_property
    def mark(self) -> str:
        facts = {key: _as_first_released(fact) for key, fact in self.facts.items()}
        marked = pydantic_core.to_json([self.kind, facts, self.style, self.seed])
        return hashlib.sha256(marked).hexdigest()[:16]

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(
            _edition() + "".join([*(p.digest for p in self.content.packs), self.mark]).encode()
        ).hexdigest()[:20]

    @property
    def usual_pages(self) -> int:
        if self.kind == "muster":
            return math.ceil(len(self.facts["rows"]) / _MUSTER_ROWS)
        if self.kind == "wall timetable":
            return math.ceil(len(self.facts["tables"]) / _WALL_ROWS)
        if self.kind == "slip":
            return math.ceil(len(self.facts["rows"]) / _WALL_ROWS)
        is_long = self.kind == "sheet" and needs_second_leaf(self.content, self.facts["pc"])
        ordinary, large = _USUAL_PAGES.get("long sheet" if is_long else self.kind, (1, 1))
        return large if self.style.large_print else ordinary

    def parts(self) -> list[Part]:
        return _MAKERS[self.kind](self.content, self.seed, **self.facts)


@dataclass(frozen=True)
class PacketItem:
    """A handout in its place in a packet."""

    title: str
    handout: Handout
    seat: Seat | None = None


@dataclass(frozen=True)
class Packet:
    """What one table is given, or the desk."""

    title: str
    items: Sequence[PacketItem]
    seats: Sequence[Seat] = ()

    @property
    def handouts(self) -> list[Handout]:
        return [item.handout for item in self.items]


def _tent(
    content: Content,
    seed: str,
    player: str,
    pronouns: str,
    pc: Character,
    where: str,
    story: AnyStory | None,
) -> list[Part]:
    hook = hook_for(content, seed, story, pc) if story else pc.opening
    values = {
        "player": player,
        "pronouns": pronouns,
        "pc": pc,
        "arms": arms_of(content, pc),
        "hook": hook,
        "why": bool(story),
    }
    return [Part("convention/tent.html", values, f"{where} · name tent")]


def _cheat_sheets(content: Content, seed: str, exclude: tuple[Any, ...]) -> list[Part]:
    examples = worked_examples(content, seed, Options(exclude=exclude), SHEETS)
    save = {
        "kind": "cheatsheet",
        "seed": seed,
        "procedures": SHEETS,
        "examples": examples,
        "tables": ["combat"],
    }
    return cheat_sheet_parts(content, CheatSheets.model_validate(save))


def _party(seed: str, members: Sequence[Character], exclude: tuple[Any, ...] = ()) -> Party:
    return Party(
        kind="party", seed=seed, characters=tuple(members), options=Options(exclude=exclude)
    )


def _trackers(
    content: Content,
    seed: str,
    members: Sequence[Character],
    names: Sequence[str] = ("combat", "chase", "intrigue"),
) -> list[Part]:
    return tracker_parts(content, names, members)


_MAKERS: dict[str, Callable[..., list[Part]]] = {
    "muster": lambda content, seed, **facts: [
        Part("convention/muster.html", facts, "Muster list · for the desk")
    ],
    "slip": lambda content, seed, **facts: [
        Part("convention/slip.html", facts, f"Changes {facts['number']} · for the desk")
    ],
    "cover": lambda content, seed, **facts: [
        Part("convention/cover.html", facts, f"{facts['where']} · cover")
    ],
    "safety card": lambda content, seed: [
        Part("convention/safety.html", {}, "Safety card · for the table")
    ],
    "adventure": gm_parts,
    "map": player_parts,
    "roster": lambda content, seed, members: [roster(content, _party(seed, members))],
    "trackers": _trackers,
    "cheat sheets": _cheat_sheets,
    "sheet": lambda content, seed, pc, exclude: [sheet(content, _party(seed, [pc], exclude), pc)],
    "player aid": lambda content, seed: [player_aid(content)],
    "name tent": _tent,
    "sign": notices.sign,
    "timetable": notices.own_timetable,
    "wall timetable": notices.wall_timetable,
    "your slot": notices.slot_plan,
}
