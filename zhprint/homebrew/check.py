"""Every fault in some packs' files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from zhprint.core.errors import Fault, Faults, UserError, unknown
from zhprint.core.library import Library
from zhprint.core.packs import active
from zhprint.core.packs.folder import DATA, Pack, read_pack
from zhprint.core.text import listed
from zhprint.horror.library import Content as Horror
from zhprint.render import sandbox
from zhprint.render.assets import TEMPLATES
from zhprint.render.html import check_template
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.content.library import Content as Zweihander

GAMES: tuple[type[Library], ...] = (Zweihander, Horror, Skirmish)

BROKEN_RULES = (ArithmeticError, LookupError, TypeError, ValueError, StopIteration, RecursionError)
"""What rules can raise when a pack's numbers, each of them allowed, do not fit together."""


def _misplaced(pack: Pack) -> Iterator[Fault]:
    known = [f"{game.game}/{name}" for game in GAMES for name in game.files()]
    for path in map(PurePosixPath, pack.texts):
        if path.suffix.lower() in DATA and path.parts[0].lower() not in [g.game for g in GAMES]:
            message = unknown("data file", path.with_suffix(""), known)
            yield Fault(pack.shown(str(path)), 0, "", str(message))
        elif path.suffix == ".css" and str(path) not in sandbox.pack_templates(pack).values():
            home = sandbox.FOLDER + sandbox.EXTRA_STYLE
            yield Fault(pack.shown(str(path)), 0, "", f"Styles go in {home}.")


def _template_faults(place: int, pack: Pack) -> Iterator[Fault]:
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
            check_template(f"{place}/{name}" if name == sandbox.EXTRA_STYLE else name)
        except Faults as error:
            yield from error.faults


def file_faults(packs: Sequence[Pack]) -> list[Fault]:
    found: list[Fault] = []
    with active.using(packs):
        for place, pack in enumerate(packs):
            found += [*pack.faults, *_misplaced(pack), *_template_faults(place, pack)]
        return found + [fault for game in GAMES for fault in game.active().faults()]


@contextmanager
def checked_packs(folders: Sequence[Path], warn: Callable[[str], None]) -> Iterator[None]:
    """For a command, which should meet a pack's faults before it does any work."""
    packs = list(
        reversed({pack.digest: pack for pack in map(read_pack, reversed(folders))}.values())
    )
    if found := file_faults(packs):
        raise Faults(found)
    with active.using(packs, warn):
        try:
            yield
        except UserError:
            raise
        except BROKEN_RULES as error:
            raise UserError(
                f"The rules could not be run with {listed(pack.name for pack in packs)} "
                f"({type(error).__name__}: {error}). `zhprint pack check` may say where."
            ) from None
