"""Any save, printed again."""

from zhprint.convention.model import Manifest
from zhprint.files.saves import Save
from zhprint.operations.events import print_manifest
from zhprint.operations.fights import measure_edits
from zhprint.operations.output import Output, Published
from zhprint.operations.printing import publish
from zhprint.operations.session import Session, operation
from zhprint.zweihander.tables.encounters import Encounters


@operation
def print_again(
    session: Session, save: Save, output: Output, paper: str | None = None
) -> Published:
    """An event remembers its paper, and `paper` overrules that."""
    if isinstance(save, Manifest) and not output.true_size:  # which `publish` refuses
        return print_manifest(session, save, output, paper)
    if isinstance(save, Encounters):
        save = measure_edits(session, save)
    return publish(session, save, output, "render")
