"""The options that every printing command takes, declared once."""

import functools
import inspect
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import typer

from zhprint.cli import console
from zhprint.core.catalog import match_name
from zhprint.core.seeds import check_seed, fresh_seed
from zhprint.core.tags import TAGS, Tag, parse_tags, tags_in_order
from zhprint.core.workers import usual_worker_count
from zhprint.operations.output import FORMATS, Output, read_formats
from zhprint.operations.warming import warmed_up
from zhprint.render.document import PAPERS, Style

if TYPE_CHECKING:
    from zhprint.operations.session import Session
    from zhprint.zweihander.character.party import Options

TrueSize = Annotated[
    bool,
    typer.Option("--true-size", help="Also print a one-shot's grounds for miniatures, and tokens."),
]
Booklet = Annotated[
    bool, typer.Option("--booklet", help="Also impose the pages to fold and staple.")
]

PartyOption = Annotated[
    Path | None, typer.Option("--party", metavar="SAVE", help="The .json file of a party.")
]


def _option(*names: str, help: str, panel: str = "Printing", **more: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **more)


@dataclass(frozen=True)
class Level:
    tier: Annotated[str | None, typer.Option(help="basic, intermediate or advanced.")] = None
    rp: Annotated[
        int | None,
        typer.Option("--rp", metavar="N", help="Reward Points earned in all, from 1,000."),
    ] = None

    @property
    def pins(self) -> list[tuple[str, str]]:
        given = (("tier", self.tier), ("rp", self.rp))
        return [(name, str(value)) for name, value in given if value is not None]


@dataclass(frozen=True)
class Homebrew:
    pack: Annotated[
        list[Path] | None,
        _option(
            "--pack",
            metavar="DIR",
            panel="Homebrew",
            help="Use this pack. Repeatable; the last wins.",
        ),
    ] = None

    def warn(self, text: str) -> None:
        console.tell(f"Warning: {text}")

    def note(self, text: str) -> None:
        console.tell(text)

    @functools.cached_property
    def session(self) -> "Session":
        from zhprint.operations.session import Session, load_packs

        packs = load_packs(self.pack or ())
        if packs:
            from zhprint.operations.packs import pack_warnings

            for warning in pack_warnings(packs):
                self.warn(warning)
        progress = functools.partial(console.progress, quiet=getattr(self, "quiet", False))
        return Session(packs, self.warn, self.note, progress, usual_worker_count())


@dataclass(frozen=True)
class Printing(Homebrew):
    seed: Annotated[
        str | None,
        _option("--seed", help="Any text. The same seed and options give the same files."),
    ] = None
    out: Annotated[
        Path, _option("--out", metavar="DIR", help="The folder to write to. Default: output.")
    ] = Path("output")
    format: Annotated[
        list[str] | None,
        _option(
            "--format",
            metavar="LIST",
            help="Any of pdf,html,json. Default: all. The JSON is the save.",
        ),
    ] = None
    paper: Annotated[
        str, _option("--paper", envvar="ZHPRINT_PAPER", help="a4 (the default) or letter.")
    ] = "a4"
    ink_saver: Annotated[bool, _option("--ink-saver", help="Black line work only.")] = False
    large_print: Annotated[
        bool, _option("--large-print", help="16 pt or more, on as many pages as that takes.")
    ] = False
    accessible: Annotated[
        bool, _option("--accessible", help="A tagged PDF, for screen readers. It takes longer.")
    ] = False
    exclude: Annotated[
        list[str] | None,
        _option("--exclude", metavar="TAG", help=f"Leave out: {', '.join(TAGS)}. Repeatable."),
    ] = None
    family_friendly: Annotated[
        bool, _option("--family-friendly", help="Leave out all tagged content.")
    ] = False
    open: Annotated[bool, _option("--open", help="Open the result.")] = False
    force: Annotated[bool, _option("--force", help="Replace files of the same name.")] = False
    quiet: Annotated[bool, _option("--quiet", "-q", help="Print errors only.")] = False

    def warn(self, text: str) -> None:
        if not self.quiet:
            super().warn(text)

    @functools.cached_property
    def chosen_seed(self) -> str:
        return fresh_seed() if self.seed is None else check_seed(self.seed)

    @property
    def typed_seed(self) -> str | None:
        """For a command that has a seed of its own to fall back on."""
        return None if self.seed is None else self.chosen_seed

    def note(self, text: str) -> None:
        self.say(text)

    def say(self, text: str) -> None:
        if not self.quiet:
            console.say(text)

    def output(self, booklet: bool = False, true_size: bool = False) -> Output:
        """Checked now, so that no slow work is wasted on a mistake in these options."""
        style = Style(match_name("paper", self.paper, PAPERS), self.ink_saver, self.large_print)
        formats = read_formats(self.format or FORMATS)
        output = Output(
            self.out.expanduser(), formats, style, self.accessible, booklet, self.force, true_size
        )
        output.check()
        if self.accessible and "pdf" not in formats:
            self.warn("--accessible tags PDFs, and --format asks for none.")
        return output

    @property
    def creation(self) -> "Options":
        from zhprint.zweihander.character.party import Options

        return Options(exclude=self.excluded)

    @property
    def excluded(self) -> tuple[Tag, ...]:
        typed = parse_tags(self.exclude or ())
        return TAGS if self.family_friendly else tags_in_order(typed)


def typed_paper(context: typer.Context, output: Output) -> str | None:
    """Only if --paper itself was given: a default does not overrule what an event remembers."""
    source = context.get_parameter_source("paper")
    return output.style.paper if source and source.name == "COMMANDLINE" else None


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Spread each dataclass parameter of a command into its options, which Typer cannot do."""
    hints = get_type_hints(command, include_extras=True)
    groups = {name: kind for name, kind in hints.items() if hasattr(kind, "__dataclass_fields__")}
    parameters = []
    for name, parameter in inspect.signature(command).parameters.items():
        spread = inspect.signature(groups[name]).parameters.values() if name in groups else None
        parameters += [p.replace(kind=p.KEYWORD_ONLY) for p in spread or [parameter]]
    # A command's own options come first in its help.
    own = inspect.signature(command).parameters
    parameters.sort(key=lambda parameter: parameter.name not in own)

    @functools.wraps(command)
    def run(**values: Any) -> None:
        for name, kind in groups.items():
            values[name] = kind(**{field: values.pop(field) for field in kind.__dataclass_fields__})
        typed = [one.format or FORMATS for one in values.values() if isinstance(one, Printing)]
        with warmed_up(read_formats(*typed), usual_worker_count()) if typed else nullcontext():
            command(**values)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
