"""A whole import: its characters, and the files that it adds to a pack."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import ValidationError

from zhprint.core.errors import UserError, quoted
from zhprint.core.text import numbered_names
from zhprint.core.validation import faults
from zhprint.foundry.figures import OWN_FLAGS
from zhprint.foundry.incoming import comparing_characters, comparing_foes
from zhprint.foundry.incoming.additions import Additions
from zhprint.foundry.incoming.characters import ImportedCharacter
from zhprint.foundry.incoming.foes import ImportedFoe
from zhprint.foundry.incoming.numbers import HouseRules
from zhprint.foundry.incoming.records import ACTORS, MOST_ACTORS, Actor, Record, read_documents
from zhprint.packs.folder import Pack
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Bond
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.saves.characters import exact_characters

Source = tuple[Path, Record]


@dataclass(frozen=True)
class Arrival:
    characters: tuple[Character, ...]
    ties: tuple[Bond, ...]
    foes: tuple[str, ...]
    remarks: Sequence[tuple[str, Sequence[str]]]
    """Under the name of each actor that has any."""
    added: dict[str, list[str]]
    """The new entries of each data file."""
    pack: Pack
    """With the new files."""


def gather(paths: Sequence[Path]) -> tuple[list[Source], list[str]]:
    """The actors in these files and folders, and a line for each document that is not one."""
    files: list[Path] = []
    for path in paths:
        inside = sorted(path.glob("*.[jJ][sS][oO][nN]")) if path.is_dir() else [path]
        if not inside:
            raise UserError(f"There is no .json file in {path}.")
        files += inside
    actors, skipped = [], []
    for path in dict.fromkeys(files):
        for top in read_documents(path):
            if top.text("type") in ACTORS:
                actors.append((path, top))
            else:
                kind = top.text("type", longest=40) or (
                    "roll table" if "results" in top.data else "journal"
                )
                skipped.append(f"{path} is not a character, an NPC or a creature (it is: {kind}).")
            if len(actors) + len(skipped) > MOST_ACTORS:
                raise UserError(f"One import takes at most {MOST_ACTORS} actors.")
    if not actors:
        raise UserError("\n".join(skipped) or "Give at least one file to import.")
    return actors, skipped


@contextmanager
def _blaming(path: Path, top: Record) -> Iterator[None]:
    where = f"{path}: {quoted(top.name)} cannot be imported"
    try:
        yield
    except ValidationError as error:
        raise faults(error, where) from None
    except UserError as error:
        raise UserError(f"{where}: {error}") from None


class _Reading:
    def __init__(
        self,
        sources: Sequence[Source],
        beneath: Sequence[Pack],
        pack: Pack,
        rules: Sequence[HouseRules],
    ) -> None:
        self.additions = Additions(Content.with_packs((*beneath, pack) if pack.texts else beneath))
        self.actors: list[ImportedCharacter | ImportedFoe] = []
        for (path, top), house in zip(sources, rules, strict=True):
            with _blaming(path, top):
                actor = Actor(top.data, path)
                reader = ImportedCharacter if actor.kind == "character" else ImportedFoe
                self.actors.append(reader(self.additions, actor, house))
        stems = numbered_names("imported")
        taken = {Path(path).stem.casefold() for path in pack.texts}
        texts = self.additions.texts(next(stem for stem in stems if stem not in taken))
        self.pack, self.content = pack, self.additions.content
        if texts:
            digest = hashlib.sha256(repr((pack.digest, texts)).encode()).hexdigest()
            self.pack = replace(pack, texts={**pack.texts, **texts}, digest=digest)
            self.content = Content.with_packs((*beneath, self.pack))


def _ties(read: Sequence[ImportedCharacter], members: Sequence[Character]) -> tuple[Bond, ...]:
    """Those of a party that was exported from here, if all of these are from that one."""
    flags = [one.actor.top.part(f"flags.{OWN_FLAGS}") for one in read]
    ids = [one.character.id for one in read]
    if len({one.text("party") for one in flags}) > 1 or ids != [member.id for member in members]:
        return ()
    ties = []
    for tie in (tie for one in flags for tie in one.each("ties")):
        with suppress(ValidationError):
            ties.append(Bond.model_validate(tie.data))
    return tuple(tie for tie in dict.fromkeys(ties) if {*tie.between} <= {*ids})


def read_actors(sources: Sequence[Source], beneath: Sequence[Pack], pack: Pack) -> Arrival:
    """`pack` is the one to add to, and may be empty."""
    first = _Reading(sources, beneath, pack, [HouseRules() for _ in sources])
    rules = []
    for one in first.actors:
        with _blaming(one.actor.path, one.actor.top):
            if isinstance(one, ImportedFoe):
                rules.append(comparing_foes.house_rules(one, first.content))
            else:
                rules.append(comparing_characters.house_rules(one, first.content))
    final = _Reading(sources, beneath, pack, rules)
    for one in final.actors:
        with _blaming(one.actor.path, one.actor.top):
            if isinstance(one, ImportedFoe):
                comparing_foes.name_differences(one, final.content)
            else:
                comparing_characters.name_differences(one, final.content)
    read = [one for one in final.actors if isinstance(one, ImportedCharacter)]
    members = exact_characters(final.content, tuple(one.character for one in read), sources[0][0])
    return Arrival(
        members,
        _ties(read, members),
        tuple(dict.fromkeys(one.name for one in final.actors if isinstance(one, ImportedFoe))),
        [
            (one.actor.name, [*dict.fromkeys(one.actor.remarks)])
            for one in final.actors
            if one.actor.remarks
        ],
        {file: list(entries) for file, entries in final.additions.files.items()},
        final.pack,
    )
