"""Templates to HTML."""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import PurePath
from typing import Any, cast

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from zhprint.core import text
from zhprint.packs.folder import Pack
from zhprint.render import sandbox
from zhprint.render.assets import FONT_SCHEME, FONTS, TEMPLATES
from zhprint.render.compiled import CompiledTemplates
from zhprint.render.document import Document, Part, Style
from zhprint.render.sandbox import Sandbox, is_restyled, pack_templates
from zhprint.render.sources import source_tests
from zhprint.render.watched import Overrun, watched

_PARTS = "<!--parts-->"
_SCRIPTS = ("names.js", "marks.js", "screen.js", "contents.js", "reading.js")
_SEED_IN_A_FOOTER = 40
# An option is a box of its own, which would swallow the space.
_SPACE_BEFORE_INLINE = re.compile(
    r'(?<=[^>\s])[ \n]+(<(?:b|i|a|span)(?! class="option)(?: [^>]*)?>)'
)
_SPACE_BEFORE_END = re.compile(r"(?<![ \n])[ \n]++(?=</(?:p|td|th|li)>)")


def emphasised(pieces: Iterable[tuple[str, bool]]) -> Markup:
    """Text in which the pieces marked true are bold."""
    return Markup().join(Markup("<b>{}</b>").format(p) if bold else p for p, bold in pieces)


def css_string(words: str) -> Markup:
    """Quoted for a stylesheet, with every mark escaped, so that it can only be text."""
    escaped = re.sub(r"[^\w ]", lambda mark: f"\\{ord(mark[0]):06x} ", words)
    return Markup(f'"{escaped}"')


def _directed(name: object) -> object:
    """A name that runs right to left is marked so, since WeasyPrint does not know dir="auto"."""
    kinds = (unicodedata.bidirectional(char) for char in str(name))
    first = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L")
    return name if first == "L" else Markup('<bdi dir="rtl">{}</bdi>').format(name)


@lru_cache(maxsize=4)
def _environment(packs: tuple[Pack, ...], sandboxed: bool = False) -> Environment:
    """The sandbox is slower, so it is used only when a pack has templates."""
    options: dict[str, Any] = {
        "undefined": StrictUndefined,
        "auto_reload": False,
        "autoescape": True,
        "trim_blocks": True,
        "lstrip_blocks": True,
    }
    environment: Environment
    if sandboxed:
        environment = Sandbox(packs, **options)
    else:
        environment = Environment(
            loader=FileSystemLoader(TEMPLATES), bytecode_cache=CompiledTemplates(options), **options
        )
        environment.globals["extra_styles"] = ()
        environment.filters["inert"] = lambda markup: markup
    environment.globals |= source_tests(packs)
    shared = (text.signed, text.listed, text.counted, text.sentence, text.short_name, css_string)
    environment.filters["directed"] = _directed
    environment.filters |= {function.__name__: function for function in shared}
    return environment


def _sandboxed(packs: tuple[Pack, ...], template: str, values: dict[str, object] | None) -> str:
    return cast(Sandbox, _environment(packs, sandboxed=True)).rendered(template, values)


def _sandboxed_part(packs: tuple[Pack, ...], part: Part, style: Style) -> str:
    return _part(partial(_sandboxed, packs), part, style)


def _built_in(packs: tuple[Pack, ...], template: str, values: dict[str, object]) -> str:
    return _environment(packs).get_template(template).render(values)


def _watched(packs: Sequence[Pack], work: Callable[..., str], *arguments: object) -> str:
    try:
        return watched(packs, sandbox.TEMPLATE_LIMITS, work, tuple(packs), *arguments)
    except Overrun as overrun:
        raise sandbox.blame(packs, {*overrun.suspects}, f"This template {overrun}.") from None


def _rendered(packs: Sequence[Pack], template: str, /, **values: object) -> str:
    if is_restyled(packs):
        return _watched(packs, _sandboxed, template, values)
    return _built_in(tuple(packs), template, values)


def check_template(packs: Sequence[Pack], name: str) -> None:
    """Even compiling is watched, since Jinja works out constants as it goes."""
    _watched(packs, _sandboxed, name, None)


@cache
def script() -> tuple[Markup, str]:
    """The one script that a page may run, and the hash by which the browser knows it."""
    files = (TEMPLATES / name for name in _SCRIPTS)
    source = '"use strict";{\n' + "".join(file.read_text(encoding="utf-8") for file in files) + "}"
    return Markup(source), base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()


@cache
def _embedded_font(name: str) -> str:
    data = (FONTS / f"{PurePath(name).name}.woff2").read_bytes()
    return f"data:font/woff2;base64,{base64.b64encode(data).decode()}"


def _linked_font(name: str) -> str:
    return f"{FONT_SCHEME}{name}.ttf"


def _part(render: Callable[[str, dict[str, object]], str], part: Part, style: Style) -> str:
    body = render(part.template, {**part.values, "style": style})
    return render("parts/part.html", {"part": part, "body": Markup(body)})


def render_part(part: Part, style: Style, packs: Sequence[Pack] = ()) -> Markup:
    # Stylesheets belong to the frame, so a pack that has nothing else costs nothing here.
    if any(not name.endswith(".css") for pack in packs for name in pack_templates(pack)):
        return Markup(_watched(packs, _sandboxed_part, part, style))
    return Markup(_part(partial(_built_in, tuple(packs)), part, style))


def render_parts(document: Document, style: Style, packs: Sequence[Pack] = ()) -> Iterator[Markup]:
    """For a caller that keeps them all, which a pack must not be able to swamp."""
    size, restyled = 0, is_restyled(packs)
    for part in document.parts:
        size += len(markup := render_part(part, style, packs))
        if restyled and size > sandbox.MOST_IN_A_DOCUMENT:
            why = f"The pages come to more than {sandbox.MOST_IN_A_DOCUMENT:,} characters"
            raise sandbox.blame(packs, (), f"{why}, which is the limit. Print fewer at once.")
        yield markup


def render_arms(arms: object) -> Markup:
    components: Any = _environment(()).get_template("parts/components.html").module
    return Markup(components.coat_of_arms(arms, Style()))


def _without_trailing_spaces(part: Markup) -> Markup:
    """WeasyPrint breaks after the first word of a run that fits a line but for its last space."""
    return Markup(_SPACE_BEFORE_END.sub("", _SPACE_BEFORE_INLINE.sub(r"\1 ", str(part))))


def _for_stylesheets(document: Document, packs: Sequence[Pack]) -> Document:
    """Thousands of sheets would not fit in the process that runs a pack's stylesheets, so they
    are sent only if one looks at them."""
    texts = (pack.texts[path] for pack in packs for path in pack_templates(pack).values())
    if any("document.parts" in text for text in texts):
        return document
    return replace(document, parts=[replace(part, values={}) for part in document.parts])


def page_frame(
    document: Document, style: Style, packs: Sequence[Pack] = (), for_pdf: bool = False
) -> tuple[str, str]:
    """What goes before a document's parts, and after."""
    width, height = style.sheet
    if half := document.is_half_size(style):
        width, height = height / 2, width
    seed = " + ".join([document.seed, *(pack.name for pack in packs)])
    source, script_hash = script()
    # The parts go in afterwards, so that a pack's limits apply to each and not to their sum.
    head, tail = _rendered(
        packs,
        "document.html",
        document=_for_stylesheets(document, packs) if packs else document,
        seed=seed if len(seed) <= _SEED_IN_A_FOOTER else seed[:_SEED_IN_A_FOOTER] + "…",
        packs=[pack.name for pack in packs],
        style=style,
        half=half,
        paper={"width": width, "height": height},
        font_url=_linked_font if for_pdf else _embedded_font,
        for_pdf=for_pdf,
        script=source,
        script_hash=script_hash,
    ).rsplit(_PARTS, 1)
    return head, tail


def render_page(
    document: Document,
    parts: Sequence[Markup],
    style: Style,
    packs: Sequence[Pack] = (),
    *,
    for_pdf: bool,
) -> str:
    """One self-contained page, or the same for WeasyPrint, which reads the fuller TTFs itself."""
    return framed(page_frame(document, style, packs, for_pdf), parts, for_pdf=for_pdf)


def framed(frame: tuple[str, str], parts: Sequence[Markup], *, for_pdf: bool) -> str:
    head, tail = frame
    return "".join(
        [head, "\n".join(map(_without_trailing_spaces, parts) if for_pdf else parts), tail]
    )


def render_html(document: Document, style: Style, packs: Sequence[Pack] = ()) -> str:
    parts = list(render_parts(document, style, packs))
    return render_page(document, parts, style, packs, for_pdf=False)
