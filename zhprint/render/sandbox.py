"""Templates from a pack, which may be a stranger's: what they can see, do and print."""

import base64
import re
import threading
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from jinja2 import BaseLoader, Environment, FileSystemLoader, nodes
from jinja2.compiler import CodeGenerator
from jinja2.exceptions import SecurityError, TemplateSyntaxError, UndefinedError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer
from pydantic import BaseModel

from zhprint.core.errors import Fault, Faults, UserError, unknown
from zhprint.packs.folder import TEMPLATES as TEMPLATE_ENDINGS
from zhprint.packs.folder import Pack
from zhprint.packs.library import Library
from zhprint.render.assets import TEMPLATES

FOLDER = "templates/"
ORIGINAL = "zhprint/"
"""Before a template's name, the built-in one, whatever the packs have."""
EXTRA_STYLE = "styles/pack.css"
FIXED = ("document.html", "parts/part.html")
"""These hold the rule that a page loads nothing, so no pack replaces them."""
MOST_STEPS = 200_000
MOST_CHARACTERS = 20_000_000

_ACTIVE_MARKUP = re.compile(
    r"<(script|meta|link|base|iframe|frame|object|embed|form|/?style)\b", re.I
)
_OURS = ("zhprint.", "jinja2.", "markupsafe", "builtins", "collections", "fractions")
_PADDING = {"center", "ljust", "rjust", "zfill", "expandtabs", "to_bytes"}
_WIDE_FIELD = re.compile(r"%[-+ #0.]*(\*|[0-9.]{5})")


def pack_templates(pack: Pack) -> dict[str, str]:
    """The path within the pack of each template, by its name."""
    paths = (path for path in pack.texts if path.lower().endswith(TEMPLATE_ENDINGS))
    return {path[len(FOLDER) :]: path for path in paths if path.lower().startswith(FOLDER)}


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


class _Meter(NodeTransformer):
    """Sends whatever a template loops over or joins up through the sandbox."""

    def _through(self, method: str, node: nodes.Expr) -> nodes.Expr:
        call = nodes.Call(nodes.EnvironmentAttribute(method), [node], [], None, None)
        return call.set_lineno(node.lineno)  # type: ignore[return-value]

    def visit_For(self, node: nodes.For) -> nodes.For:
        self.generic_visit(node)
        node.iter = self._through("counted", node.iter)  # type: ignore[arg-type]
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Expr:
        self.generic_visit(node)
        return self._through("sized", node)


class _MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Any = None) -> None:
        super().visit_Template(_Meter().visit(node).set_environment(self.environment), frame)


class _Steps(threading.local):
    """Threads with the same packs share a sandbox, and each counts its own steps."""

    taken = 0


def _size(value: Any) -> int:
    """In characters, or what is about as costly."""
    if isinstance(value, int):
        return value.bit_length() * 1000
    return len(value) if isinstance(value, Sized) else 0


def _require_modest(size: int) -> None:
    if size > MOST_CHARACTERS:
        raise SecurityError("It makes an absurdly large text, list or number")


class Sandbox(ImmutableSandboxedEnvironment):
    code_generator_class = _MeteredCode
    intercepted_binops = frozenset("* ** + %".split())

    def __init__(self, packs: Sequence[Pack], **options: Any) -> None:
        self._source = _Loader(packs)
        super().__init__(loader=self._source, **options)
        self._pictures = {n[len(FOLDER) :]: data for p in packs for n, data in p.pictures.items()}
        self._steps = _Steps()
        self.globals |= {"picture": self._picture, "extra_styles": self._source.extra_styles}
        self.filters["inert"] = self._inert
        del self.globals["lipsum"], self.filters["center"], self.filters["indent"]

    def _picture(self, name: str) -> str:
        if name not in self._pictures:
            raise unknown("picture", name, self._pictures)
        kind = "png" if PurePosixPath(name).suffix.lower() == ".png" else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(self._pictures[name]).decode()}"

    def _step(self) -> None:
        self._steps.taken += 1
        if self._steps.taken > MOST_STEPS:
            raise SecurityError(f"It takes more than {MOST_STEPS:,} steps, which is the limit")

    def counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def sized(self, value: Any, times: int = 1) -> Any:
        _require_modest(_size(value) * times)
        return value

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if operator == "*":
            for value, times in ((left, right), (right, left)):
                repeats = isinstance(times, int) and isinstance(value, Sized)
                self.sized(value, times if repeats else 1)
        elif operator == "**" and isinstance(right, int):
            self.sized(left, right)
        elif operator == "%" and isinstance(left, str) and _WIDE_FIELD.search(left):
            raise SecurityError("It pads a value to an absurd width")
        return self.sized(super().call_binop(context, operator, left, right))

    def call(self, context: Any, callee: Any, /, *args: Any, **kwargs: Any) -> Any:
        self._step()
        return super().call(context, callee, *args, **kwargs)

    def get_template(self, *args: Any, **kwargs: Any) -> Any:
        self._step()
        return super().get_template(*args, **kwargs)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Only the game's own values: pydantic's methods and a `Path` can both read files."""
        inherited = any(
            isinstance(obj, base) and hasattr(base, attr) for base in (BaseModel, Library)
        )
        return (
            type(obj).__module__.startswith(_OURS)
            and not (inherited or attr in _PADDING or isinstance(obj, Environment | type))
            and super().is_safe_attribute(obj, attr, value)
        )

    def _inert(self, markup: str) -> str:
        if found := _ACTIVE_MARKUP.search(self.sized(markup)):
            raise SecurityError(f"A pack's templates may not print <{found[1].lower()}>")
        return markup

    def _fault(self, error: Exception) -> Fault:
        files = [file for _, file in self._source.sources.values()]
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Fault(error.filename, error.lineno, "", f"{error.message}")
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
        where = (frames[-1].filename, frames[-1].lineno or 0) if frames else (", ".join(files), 0)
        known = isinstance(error, SecurityError | UndefinedError | UserError)
        return Fault(*where, "", str(error) if known else f"{type(error).__name__}: {error}")

    @contextmanager
    def blaming_the_packs(self) -> Iterator[None]:
        self._steps.taken = 0
        try:
            yield
        except Exception as error:  # a template can raise whatever Python can
            raise Faults([self._fault(error)]) from None

    def rendered(self, template: str, values: Mapping[str, object]) -> str:
        with self.blaming_the_packs():
            pieces, size = [], 0
            for piece in self.get_template(template).generate(values):
                pieces.append(piece)
                size += len(piece)
                _require_modest(size)
            return "".join(pieces)
