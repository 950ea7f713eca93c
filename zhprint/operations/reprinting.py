"""Any save, printed again."""

from zhprint.convention.manifest import Manifest
from zhprint.core.errors import UserError
from zhprint.files.saves import Save
from zhprint.operations.fights import measure_edits
from zhprint.operations.output import Output, Published
from zhprint.operations.printing import publish
from zhprint.operations.saves import blaming_edits
from zhprint.operations.session import Session, operation
from zhprint.zweihander.tables.encounters import Encounters


@operation
def print_again(
    session: Session, save: Save, output: Output, paper: str | None = None
) -> Published:
    """An event remembers its paper, and `paper` overrules that."""
    if isinstance(save, Manifest) and not save.seats:
        raise UserError('This event has nobody in "seats", so there is nothing to print.')
    with blaming_edits(f"This {save.kind} save", lambda: save.model_dump(mode="json")):
        if isinstance(save, Manifest) and not (output.true_size or output.booklet):  # refused below
            from zhprint.operations.events import print_manifest  # slow to load

            return print_manifest(session, save, output, paper)
        if isinstance(save, Encounters):
            save = measure_edits(session, save)
        return publish(session, save, output, "render")
