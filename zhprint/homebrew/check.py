"""Every fault in some packs' files."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePosixPath

from zhprint.core.errors import Fault, Faults, unknown
from zhprint.horror.library import Content as Horror
from zhprint.maps.library import Content as Maps
from zhprint.packs.folder import DATA, LATER_TABLES, Pack, read_pack
from zhprint.packs.library import Library
from zhprint.render import sandbox
from zhprint.render.assets import TEMPLATES
from zhprint.render.html import check_template
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.adventure.checks import plot_faults
from zhprint.zweihander.adventure.solo.checks import book_faults
from zhprint.zweihander.content.library import Content as Zweihander
from zhprint.zweihander.content.pack_checks import faults_between_files

GAMES: tuple[type[Library], ...] = (Zweihander, Horror, Skirmish, Maps)

BROKEN_RULES = (ArithmeticError, LookupError, TypeError, ValueError, StopIteration, RecursionError)
"""What rules can raise when a pack's numbers, each of them allowed, do not fit together."""


def _misplaced(pack: Pack) -> Iterator[Fault]:
    known = [f"{game.game}/{name}" for game in GAMES for name in game.files()]
    for path in map(PurePosixPath, pack.texts):
        if path.suffix.lower() in LATER_TABLES:
            continue
        if path.suffix.lower() in DATA and path.parts[0].lower() not in [g.game for g in GAMES]:
            message = unknown("data file", path.with_suffix(""), known)
            yield Fault(pack.shown(str(path)), 0, "", str(message))
        elif path.suffix == ".css" and str(path) not in sandbox.pack_templates(pack).values():
            home = sandbox.FOLDER + sandbox.EXTRA_STYLE
            yield Fault(pack.shown(str(path)), 0, "", f"Styles go in {home}.")


def _template_faults(packs: Sequence[Pack], place: int) -> Iterator[Fault]:
    pack = packs[place]
    templates = sandbox.pack_templates(pack)
    ours = [path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.glob("*/**/*.*")]
    known = [sandbox.EXTRA_STYLE, *(name for name in ours if name.endswith((".html", ".css")))]
    for name, path in templates.items():
        included = any(name in pack.texts[other] for other in templates.values() if other != path)
        if name in sandbox.FIXED:
            yield Fault(pack.shown(path), 0, "", "This template cannot be replaced.")
        elif name not in known and not included:
            yield Fault(pack.shown(path), 0, "", str(unknown("template", name, known)))
        try:
            check_template(packs, f"{place}/{name}" if name == sandbox.EXTRA_STYLE else name)
        except Faults as error:
            yield from error.faults


def _plot_faults(content: Zweihander) -> Iterator[Fault]:
    for name in content.typed("adventures"):
        for fault in plot_faults(content, content.adventures[name]):
            yield content.fault("adventures", name, fault)
    for name in content.typed("books"):
        for fault in book_faults(content, content.books[name]):
            yield content.fault("books", name, fault)


def file_faults(packs: Sequence[Pack]) -> list[Fault]:
    found: list[Fault] = []
    for place, pack in enumerate(packs):
        found += [*pack.faults, *_misplaced(pack), *_template_faults(packs, place)]
    found += [fault for game in GAMES for fault in game.with_packs(packs).faults()]
    if (zweihander := Zweihander.with_packs(packs)).touched():
        found += faults_between_files(zweihander)
        found += _plot_faults(zweihander) if not found else ()
    return found


def checked_packs(folders: Sequence[Path]) -> tuple[Pack, ...]:
    """Read, with their faults met before any work is done. Of two that are alike, the later
    keeps its place."""
    packs: dict[str, Pack] = {}
    for pack in map(read_pack, folders):
        packs.pop(pack.digest, None)
        packs[pack.digest] = pack
    if found := file_faults(list(packs.values())):
        raise Faults(found)
    return tuple(packs.values())
