"""Templates from a pack, which may be a stranger's: what they can see, do and print."""

import base64
import re
import traceback
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any

from jinja2 import BaseLoader, Environment, FileSystemLoader
from jinja2.exceptions import SecurityError, TemplateSyntaxError, UndefinedError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from zhprint.core.errors import Fault, Faults, UserError, unknown
from zhprint.packs.folder import TEMPLATES as TEMPLATE_ENDINGS
from zhprint.packs.folder import Pack
from zhprint.packs.library import Library
from zhprint.render.assets import TEMPLATES
from zhprint.render.watched import Limits, suspect

FOLDER = "templates/"
ORIGINAL = "zhprint/"
"""Before a template's name, the built-in one, whatever the packs have."""
EXTRA_STYLE = "styles/pack.css"
FIXED = ("document.html", "parts/part.html")
"""These hold the rule that a page loads nothing, so no pack replaces them."""
TEMPLATE_LIMITS = Limits(seconds=10, megabytes=500)
"""For one part of a document."""
LAYOUT_LIMITS = Limits(seconds=180, megabytes=2000)
"""For one chunk of a PDF. A stylesheet alone can ask for a million pages."""
MOST_CHARACTERS = 20_000_000
MOST_IN_A_DOCUMENT = 500_000_000

_MOST_NAMED = 6
_ACTIVE_MARKUP = re.compile(
    r"<(script|meta|link|base|iframe|frame|object|embed|form|/?style)\b", re.I
)
_OURS = ("zhprint.", "jinja2.", "markupsafe", "builtins", "collections", "fractions")


def pack_templates(pack: Pack) -> dict[str, str]:
    """The path within the pack of each template, by its name."""
    paths = (path for path in pack.texts if path.lower().endswith(TEMPLATE_ENDINGS))
    return {path[len(FOLDER) :]: path for path in paths if path.lower().startswith(FOLDER)}


def is_restyled(packs: Sequence[Pack]) -> bool:
    """Whether any of them has a template or a stylesheet."""
    return any(map(pack_templates, packs))


def blame(packs: Sequence[Pack], files: Iterable[str], why: str) -> Faults:
    """The templates that were running, or else all of them."""
    every = (pack.shown(path) for pack in packs for path in pack_templates(pack).values())
    named = sorted(files) or sorted(every)
    more = f" and {len(named) - _MOST_NAMED} more" if len(named) > _MOST_NAMED else ""
    return Faults([Fault(", ".join(named[:_MOST_NAMED]) + more, 0, "", why)])


class _Loader(BaseLoader):
    def __init__(self, packs: Sequence[Pack]) -> None:
        self._built_in = FileSystemLoader(TEMPLATES)
        self.sources: dict[str, tuple[str, str]] = {}
        self.extra_styles: list[str] = []
        for number, pack in enumerate(packs):
            for name, path in pack_templates(pack).items():
                if name == EXTRA_STYLE:  # every pack's is used, in order
                    name = f"{number}/{name}"
                    self.extra_styles.append(name)
                if name not in FIXED:
                    self.sources[name] = pack.texts[path], pack.shown(path)

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        if template in self.sources:
            return *self.sources[template], None
        return self._built_in.get_source(environment, template.removeprefix(ORIGINAL))


class Sandbox(ImmutableSandboxedEnvironment):
    """It limits what a template can reach. Its time and memory are limited by `watched`."""

    def __init__(self, packs: Sequence[Pack], **options: Any) -> None:
        self._source = _Loader(packs)
        super().__init__(loader=self._source, **options)
        self._pictures = {n[len(FOLDER) :]: data for p in packs for n, data in p.pictures.items()}
        self._packs, self._entered = packs, set[str]()
        self.globals |= {"picture": self._picture, "extra_styles": self._source.extra_styles}
        self.filters["inert"] = self._inert

    def _picture(self, name: str) -> str:
        if name not in self._pictures:
            raise unknown("picture", name, self._pictures)
        kind = "png" if PurePosixPath(name).suffix.lower() == ".png" else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(self._pictures[name]).decode()}"

    def _enter(self, name: str) -> None:
        if name in self._source.sources and name not in self._entered:
            self._entered.add(name)
            suspect(self._source.sources[name][1])

    def join_path(self, template: str, parent: str) -> str:
        """Jinja calls this for each include and import."""
        self._enter(template)
        return template

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Only the game's own values: pydantic's methods and a `Path` can both read files.
        `model_dump` cannot, and the built-in templates use it."""
        inherited = attr != "model_dump" and any(
            isinstance(obj, base) and hasattr(base, attr) for base in (BaseModel, Library)
        )
        return (
            type(obj).__module__.startswith(_OURS)
            and not (inherited or isinstance(obj, Environment | type))
            and super().is_safe_attribute(obj, attr, value)
        )

    def _inert(self, markup: str) -> str:
        if found := _ACTIVE_MARKUP.search(markup):
            raise SecurityError(f"A pack's templates may not print <{found[1].lower()}>")
        return markup

    def _fault(self, error: Exception) -> Fault:
        files = [file for _, file in self._source.sources.values()]
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Fault(error.filename, error.lineno, "", f"{error.message}")
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
        where = (frames[-1].filename, frames[-1].lineno or 0) if frames else (", ".join(files), 0)
        if isinstance(error, MemoryError):
            return Fault(*where, "", "It needs more memory than there is.")
        known = isinstance(error, SecurityError | UndefinedError | UserError)
        return Fault(*where, "", str(error) if known else f"{type(error).__name__}: {error}")

    def rendered(self, name: str, values: Mapping[str, object] | None) -> str:
        """Without `values`, it is only compiled."""
        self._entered.clear()
        self._enter(name)
        try:
            template = self.get_template(name)
            page = "" if values is None else template.render(values)
        except Exception as error:  # a template can raise whatever Python can
            raise Faults([self._fault(error)]) from None
        if len(page) > MOST_CHARACTERS:
            files = [self._source.sources[one][1] for one in self._entered]
            why = f"It prints more than {MOST_CHARACTERS:,} characters, which is the limit."
            raise blame(self._packs, files, why)
        return page
