"""Any save, printed again."""

from pathlib import Path

from zhprint.convention.model import Manifest
from zhprint.core.errors import UserError
from zhprint.files.saves import Save
from zhprint.operations.characters import Revision, revise_party
from zhprint.operations.events import print_manifest
from zhprint.operations.output import Output, Published
from zhprint.operations.printing import publish
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session, operation
from zhprint.zweihander.character.party import Party


@operation
def open_revised(session: Session, path: Path, revision: Revision) -> tuple[Save, list[str]]:
    """A save with its characters changed as asked, and a line on each thing that moved."""
    save = open_save(session, path)
    if isinstance(save, Party):
        return revise_party(session, save, revision)
    if revision.changes_anything or revision.who:
        raise UserError(
            f"Only characters can be re-rolled or set, and {path} is a {save.kind} save."
        )
    return save, []


@operation
def print_again(session: Session, save: Save, output: Output) -> Published:
    if isinstance(save, Manifest):
        return print_manifest(session, save, output)
    return publish(session, save, output, "render")
