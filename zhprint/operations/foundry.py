"""Exchange with Foundry VTT."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from zhprint.core.catalog import match_name
from zhprint.core.errors import Faults, UserError
from zhprint.files.saves import Save, save_bytes
from zhprint.files.writing import check_writable, file_stem, write_files
from zhprint.foundry.incoming.actors import Arrival, gather, read_actors
from zhprint.foundry.outgoing.saves import characters_within, documents
from zhprint.homebrew.check import file_faults
from zhprint.operations.kinds import kind_of
from zhprint.operations.output import Output, Published
from zhprint.operations.printing import publish
from zhprint.operations.saved_characters import characters_in
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.packs import folder as packs
from zhprint.zweihander.adventure.table.kit import Kit
from zhprint.zweihander.character.party import MOST_IN_A_PARTY, Party
from zhprint.zweihander.content.library import Content

TARGETS = ("foundry",)
_ABOUT = b"name: Imported from Foundry\nformat: 1\n"


@dataclass(frozen=True)
class Exported:
    kind: str
    """What to create in Foundry to take it: character, npc, creature or table."""
    name: str
    path: Path


@dataclass(frozen=True)
class Imported:
    party: Party | None
    published: Published | None
    """The characters' save and sheets."""
    foes: Sequence[str]
    pack: Path | None
    """The pack to use with these characters and foes, if there is one."""
    pack_files: Sequence[Path]
    remarks: Sequence[tuple[str, Sequence[str]]]
    """What was changed or not carried, under the name of each actor."""


def _party_in(save: Save, path: Path) -> Party | None:
    if not getattr(save, "characters", ()):
        seated = characters_within(save)
        return Party(kind="character", seed=save.seed, characters=seated) if seated else None
    party = characters_in(save, path)
    spares = save.spares if isinstance(save, Kit) else ()
    return party.model_copy(update={"characters": (*party.characters, *spares)})


@operation
def export_save(
    session: Session, path: Path, folder: Path, *, to: str = TARGETS[0], force: bool = False
) -> list[Exported]:
    """One file for each actor or table. Unless forced, a different file of that name is kept."""
    match_name("program to export to", to, TARGETS)
    check_writable(folder)
    save = open_save(session, path)
    if kind_of(save).game is not Content:
        raise UserError(f"{path} is a {save.kind} save, and only Zweihänder's can go to Foundry.")
    exported, stems = [], set()
    for document in documents(session.zweihander, save, _party_in(save, path)):
        kind = document.get("type", "table")
        stem = first = file_stem(kind, document["name"]).lower()
        number = 1
        while stem in stems:
            number += 1
            stem = f"{first}-{number}"
        (written,) = write_files(folder, stem, {".json": save_bytes(document)}, force)
        stems.add(written.stem)
        exported.append(Exported(kind, document["name"], written))
    if not exported:
        raise UserError(
            f"{path} holds no characters, foes or tables, so there is nothing to export."
        )
    return exported


def _pack_at(folder: Path) -> packs.Pack:
    """The one that is there already, or an empty one."""
    if (folder / packs.ABOUT).is_file() or (folder / Content.game).is_dir():
        return packs.read_pack(folder)
    return packs.Pack("Imported from Foundry", folder, "", {}, {})


def _check_room(
    folder: Path, pack: packs.Pack, beneath: Sequence[packs.Pack], is_new: bool
) -> None:
    """Nothing is written unless the folder will be a pack that can be used."""
    sizes = [len(text.encode()) / 1_000_000 for text in pack.texts.values()]
    if max(sizes) > packs.MOST_FILE_MEGABYTES or sum(sizes) > packs.MOST_MEGABYTES:
        raise UserError(
            "That is more text than one pack holds. Import fewer, or choose another --out."
        )
    if is_new and any(True for _ in packs.pack_files(folder)):
        raise UserError(
            f"{folder} holds data or pages that would be taken for part of the pack. "
            "Choose a new or empty folder with --out."
        )
    if found := file_faults([*beneath, pack]):
        raise Faults(found)


def _write_pack(folder: Path, texts: dict[str, str]) -> list[Path]:
    files = {path: text.encode() for path, text in texts.items()}
    if not (folder / packs.ABOUT).exists():
        files[packs.ABOUT] = _ABOUT
    return [
        written
        for path, data in files.items()
        for written in write_files((folder / path).parent, Path(path).stem, {".yaml": data}, False)
    ]


def _party(arrival: Arrival, seed: str) -> Party | None:
    if not arrival.characters:
        return None
    kind = "party" if 1 < len(arrival.characters) <= MOST_IN_A_PARTY else "character"
    return Party(kind=kind, seed=seed, characters=arrival.characters, ties=arrival.ties)


@operation
def import_actors(
    session: Session, paths: Sequence[Path], output: Output, *, seed: str = "imported"
) -> Imported:
    """From files, or folders of them. A pack in the output's folder is added to, never changed."""
    sources, skipped = gather(paths)
    folder = output.folder
    before = _pack_at(folder)
    beneath = [pack for pack in session.packs if pack.folder.resolve() != folder.resolve()]
    if before.texts and (found := file_faults([*beneath, before])):
        raise Faults(found)
    arrival = read_actors(sources, beneath, before)
    texts = {path: text for path, text in arrival.pack.texts.items() if path not in before.texts}
    written = []
    if texts:
        _check_room(folder, arrival.pack, beneath, is_new=not before.digest)
        written = _write_pack(folder, texts)
    party, published = _party(arrival, seed), None
    if party:
        used = (*beneath, packs.read_pack(folder)) if arrival.pack.texts else tuple(beneath)
        formats = tuple(dict.fromkeys((*output.formats, "json")))
        published = publish(replace(session, packs=used), party, replace(output, formats=formats))
    remarks = [*arrival.remarks, *([("Not imported", skipped)] if skipped else [])]
    pack = folder if arrival.pack.texts else None
    return Imported(party, published, arrival.foes, pack, written, remarks)
