"""A blank journal."""

from collections.abc import Sequence
from typing import Any

from zhprint.core.text import short_name
from zhprint.render.document import Document, Part
from zhprint.render.maps import picture
from zhprint.render.zweihander import numbers
from zhprint.render.zweihander.book import STYLES, label_for
from zhprint.render.zweihander.classic.journal import blank_journal_document as classic_document
from zhprint.render.zweihander.sheet import arms_of
from zhprint.render.zweihander.wording import worded
from zhprint.zweihander.adventure.blank import BlankJournal
from zhprint.zweihander.adventure.solo import ending_line, habits, wording
from zhprint.zweihander.adventure.solo.memory import Memory
from zhprint.zweihander.character.profile import profile_of
from zhprint.zweihander.content.library import Content

_LOG_PAGES = 10


def _d100(rows: Sequence[str]) -> list[tuple[str, str]]:
    """Each row with the highest roll that gives it."""
    return [(f"{100 * place // len(rows):02}", row) for place, row in enumerate(rows, 1)]


def blank_journal_document(content: Content, save: BlankJournal) -> Document:
    if (free := save.free) is None:
        return classic_document(content, save)
    hero, tables, rules = save.characters[0], content.free_play, content.book_rules
    profile, label = profile_of(content, hero), label_for(hero, "journal")
    values = {
        "pc": hero,
        "arms": arms_of(content, hero),
        "free": free,
        "sheet": free.sheet,
        "memory": Memory(),
        "rules": content.rules,
        "own": rules,
        "solo": content.solo,
        "tables": tables,
        "oracles": {
            n: _d100(getattr(tables, n)) for n in ("actions", "themes", "places", "travel")
        },
        "events": list(zip(_d100(content.solo.events), save.oracle_names, strict=False)),
        "map": picture(free.region.drawing, "gm"),
        "bands": numbers.band_cells(content.rules, free.sheet.thresholds[0], "Slain"),
        "doses": {
            kind: (name, free.sheet.doses[kind], free.sheet.doses[kind] + 2)
            for kind, name in ending_line.DOSE_NAMES.items()
        },
        "abilities": [],
        "spells": [
            (name, number, worded(content, content.spells[name].text, profile))
            for name, number in free.spells.items()
        ],
        "harms": [wording.harm_text(one, 1, free.sheet) for one in rules.harms.values()],
        "faces": wording.move_faces(content),
        "habits": [
            (habits.printed_faces(rules, one.fight), habits.habit_text(rules, one.fight))
            for one in free.meetings
        ],
        "odds": [wording.percent(one.fight.odds) for one in free.meetings],
    }

    def page(template: str, **more: Any) -> Part:
        return Part(f"{template}.html", values | more, label, front=False)

    parts = [page(f"free/{name}") for name in ("cover", "rules", "map")]
    parts += [page("book/sheet"), *(page(f"free/{n}") for n in ("skills", "lists", "oracles"))]
    parts += [page("free/meetings"), page("journal/dice", dice=save.dice)]
    parts += [page("free/log", number=number) for number in range(1, _LOG_PAGES + 1)]
    return Document(f"{short_name(hero.name)}: a journal", save.seed, parts, STYLES, half_size=True)
