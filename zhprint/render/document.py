"""What is to be printed, and on what."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
"""Width and height, in millimetres."""


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    ink_saver: bool = False
    large_print: bool = False

    @property
    def sheet(self) -> tuple[float, float]:
        return PAPERS[self.paper]


@dataclass(frozen=True)
class Part:
    """One handout or section: a template and the finished values that it lays out."""

    template: str
    values: Mapping[str, object]
    label: str
    """What it is and whose, for the foot of each of its pages."""
    front: bool = True
    """Starts on the front of a leaf, so that it can be handed out alone."""
    page: str = ""
    """A class from the stylesheet for its pages, such as "wide"."""

    @property
    def landscape(self) -> bool:
        return "wide" in self.page.split()


@dataclass(frozen=True)
class Document:
    title: str
    seed: str
    parts: Sequence[Part] = field(repr=False)
    styles: tuple[str, ...] = ()
    """Stylesheets beyond the shared one."""
    half_size: bool = False
    """On half of the sheet, unless in large print."""
    game: str = "zweihander"
    """Chooses the accent and the display face."""
    single_sided: bool = False
    """For sheets that are cut up or laid side by side. Its parts get no blank backs."""

    def is_half_size(self, style: Style) -> bool:
        return self.half_size and not style.large_print
