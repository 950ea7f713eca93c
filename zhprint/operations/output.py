"""Where a result goes and in what form, and what came of sending it there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from zhprint.core.catalog import match_name
from zhprint.core.errors import MachineError, UserError
from zhprint.core.text import split_commas
from zhprint.files.writing import check_writable
from zhprint.render.document import Style

FORMATS = ("pdf", "html", "json")
MOST_TAGGED = 50


def read_formats(typed: Iterable[str]) -> tuple[str, ...]:
    """Each of `typed` may be a list with commas."""
    wanted = {match_name("format", word, FORMATS) for word in split_commas(typed)}
    if not wanted:
        raise UserError(f"--format needs at least one of: {', '.join(FORMATS)}.")
    return tuple(name for name in FORMATS if name in wanted)


@dataclass(frozen=True)
class Output:
    folder: Path = Path("output")
    formats: tuple[str, ...] = FORMATS
    style: Style = Style()  # noqa: RUF009 - it is frozen
    accessible: bool = False
    booklet: bool = False
    force: bool = False
    """Replace files of the same name."""
    true_size: bool = False
    """Also write a one-shot's grounds and tokens."""

    def check(self) -> None:
        """Find what would go wrong at the end, before any slow work starts."""
        if self.booklet and (self.style.large_print or "pdf" not in self.formats):
            raise UserError(
                "--booklet folds half-size pages, so it needs a PDF and no --large-print."
            )
        if self.true_size and self.formats == ("json",):
            raise UserError("--true-size writes pages, so it needs the format pdf or html.")
        check_writable(self.folder)

    def check_sheets(self, count: int) -> None:
        """For a document of so many sheets, before any is made."""
        if self.accessible and "pdf" in self.formats and count > MOST_TAGGED:
            raise UserError(
                f"--accessible lays a PDF out whole, so its limit is {MOST_TAGGED} sheets."
            )


@dataclass(frozen=True)
class Published:
    seed: str
    paths: Sequence[Path]
    no_pdf: MachineError | None = None
    """Why the PDF is missing, if one was asked for. The other formats are still written."""
    report: Sequence[str] = ()
    """What to tell the user, such as how to print it. No line ends as a file's name does."""
