"""Files that the browser sends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from flask import request

from zhprint.core.errors import UserError
from zhprint.operations.shelf import add_file, safe_name
from zhprint.web.forms import Mistake, plainly

MOST_FILES = 200


@contextmanager
def received(field: str) -> Iterator[list[Path]]:
    """In a folder that is gone afterwards. A mistake in one is told by its own name."""
    sent = [file for file in request.files.getlist(field) if file.filename]
    if not 1 <= len(sent) <= MOST_FILES:
        raise Mistake(field, f"Choose at least one file, and at most {MOST_FILES}.")
    with TemporaryDirectory(prefix="zhprint-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        names = (safe_name(PureWindowsPath(file.filename or "").name) for file in sent)
        paths = [add_file(folder, name, f.read()) for name, f in zip(names, sent, strict=True)]
        try:
            yield paths
        except UserError as error:
            raise Mistake(field, plainly(str(error), folder)) from None
