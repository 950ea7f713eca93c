"""Templates to HTML."""

import base64
import re
from collections.abc import Iterable, Sequence
from functools import cache

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from zhprint.core import text
from zhprint.render.assets import FONT_SCHEME, FONTS, TEMPLATES
from zhprint.render.document import Document, Part, Style

_SEED_IN_A_FOOTER = 40
_SPACE_BEFORE_INLINE = re.compile(r"(?<=[^>\s])[ \n]+(<(?:b|i|a|span)(?: [^>]*)?>)")
_SPACE_BEFORE_END = re.compile(r"[ \n]+(?=</(?:p|td|th|li)>)")


def emphasised(pieces: Iterable[tuple[str, bool]]) -> Markup:
    """Text in which the pieces marked true are bold."""
    return Markup().join(Markup("<b>{}</b>").format(p) if bold else p for p, bold in pieces)


@cache
def _environment() -> SandboxedEnvironment:
    environment = SandboxedEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters |= {
        "signed": text.signed,
        "listed": text.listed,
        "counted": text.counted,
        "sentence": text.sentence,
        "short_name": text.short_name,
    }
    return environment


@cache
def _embedded_font(name: str) -> str:
    data = (FONTS / f"{name}.woff2").read_bytes()
    return f"data:font/woff2;base64,{base64.b64encode(data).decode()}"


def _linked_font(name: str) -> str:
    return f"{FONT_SCHEME}{name}.ttf"


def render_part(part: Part, style: Style) -> Markup:
    body = _environment().get_template(part.template).render(part.values, style=style)
    wrapper = _environment().get_template("parts/part.html")
    return Markup(wrapper.render(part=part, body=Markup(body)))


def _without_trailing_spaces(part: Markup) -> Markup:
    """WeasyPrint breaks after the first word of a run that fits a line but for its last space."""
    return Markup(_SPACE_BEFORE_END.sub("", _SPACE_BEFORE_INLINE.sub(r"\1 ", str(part))))


def render_page(document: Document, parts: Sequence[Markup], style: Style, *, for_pdf: bool) -> str:
    """One self-contained page, or the same for WeasyPrint, which reads the fuller TTFs itself."""
    width, height = style.sheet
    if half := document.half_size and not style.large_print:
        width, height = height / 2, width
    seed = document.seed
    return (
        _environment()
        .get_template("document.html")
        .render(
            document=document,
            seed=seed if len(seed) <= _SEED_IN_A_FOOTER else seed[:_SEED_IN_A_FOOTER] + "…",
            parts=[_without_trailing_spaces(part) for part in parts] if for_pdf else parts,
            style=style,
            half=half,
            paper={"width": width, "height": height},
            font_url=_linked_font if for_pdf else _embedded_font,
            for_pdf=for_pdf,
        )
    )


def page_frame(document: Document, style: Style) -> tuple[bytes, bytes]:
    """What goes before and after an HTML file's parts, so that a long one is never a string."""
    gap = "<!--parts-->"
    head, tail = render_page(document, [Markup(gap)], style, for_pdf=False).split(gap)
    return head.encode(), tail.encode()


def render_html(document: Document, style: Style) -> str:
    parts = [render_part(part, style) for part in document.parts]
    return render_page(document, parts, style, for_pdf=False)
