"""What an event's folder remembers of its last run."""

from contextlib import suppress
from pathlib import Path

from zhprint.convention.event_folder import EventFolder
from zhprint.convention.manifest import Manifest
from zhprint.core.errors import UserError
from zhprint.core.text import counted
from zhprint.operations.saves import open_save
from zhprint.operations.session import Session


class DamagedManifestError(UserError):
    """There is a good copy, which an order's `restore` carries on from."""


def _intact(session: Session, path: Path) -> Manifest | None:
    with suppress(UserError):
        if path.is_file() and isinstance(save := open_save(session, path), Manifest):
            return save
    return None


def _is_cut_short(path: Path) -> bool:
    with suppress(OSError):
        text = path.read_text(encoding="utf-8", errors="replace")
        return text.count("{") > text.count("}") or not text.strip() or "\0" in text
    return False


def _manifest(session: Session, folder: EventFolder, restore: bool) -> Manifest | None:
    path = folder.manifest
    if not path.exists():
        if good := _intact(session, folder.last_good):
            session.note(f"{path} is missing, so the event carries on from its last good copy.")
        return good
    try:
        save = open_save(session, path)
    except UserError as error:
        fault = f"{path} is damaged: it has been cut short." if _is_cut_short(path) else str(error)
        if not (good := _intact(session, folder.last_good)):
            if restore or _is_cut_short(path):
                fault += (
                    " There is no good copy of it. Put back one of your own, or delete it and give "
                    "the roster again, which rolls the characters again from the same seed."
                )
            raise UserError(fault) from None
        seats = counted(len(good.seats), "seat")
        if not restore:
            raise DamagedManifestError(
                f"{fault}\nThe last good manifest, with {seats}, is kept as {folder.last_good}. "
                "To carry on from it, run `zhprint batch` again with --restore."
            ) from None
        session.note(f"The event carries on from its last good manifest, with {seats}.")
        return good
    if not isinstance(save, Manifest):
        raise UserError(f"{path} is not an event's manifest. Choose another folder with --out.")
    if restore:
        session.note(f"{path} is not damaged, so there is nothing to restore.")
    return save


def last_run(session: Session, folder: EventFolder, restore: bool = False) -> Manifest | None:
    manifest = _manifest(session, folder, restore)
    # A manifest with no style is older than its list of drop-outs, which had a file to itself.
    if manifest and not manifest.style and (gone := _intact(session, folder.departed)):
        return manifest.model_copy(update={"departed": gone.seats})
    return manifest
