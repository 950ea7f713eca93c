"""Stand-ins for WeasyPrint's work on text, which break and draw each distinct line only once."""

from copy import copy
from operator import itemgetter
from typing import Any, NamedTuple

from weasyprint.draw.text import draw_first_line, draw_text
from weasyprint.matrix import Matrix
from weasyprint.text.line_break import split_first_line, strut

from zhprint.render.pdf.memo import Memo

_type_of = itemgetter(
    *("font_family", "font_size", "font_style", "font_stretch", "font_weight", "font_kerning"),
    *("font_variant_ligatures", "font_variant_position", "font_variant_caps"),
    *("font_variant_numeric", "font_variant_alternates", "font_variant_east_asian"),
    *("font_feature_settings", "font_variation_settings", "font_language_override", "lang"),
    *("direction", "letter_spacing", "word_spacing", "tab_size", "line_height"),
    *("white_space", "overflow_wrap", "word_break", "hyphens", "hyphenate_character"),
    *("hyphenate_limit_chars", "hyphenate_limit_zone"),
)
"""Every property that decides how text is shaped and broken."""


class _Drawing(NamedTuple):
    steps: list[tuple[str, tuple[Any, ...]]]
    """A stream's methods, and their arguments."""
    glyphs: list[tuple[Any, dict[int, int], dict[int, str]]]
    """Each Pango font, with the widths and letters of the glyphs that are drawn in it."""


_first_lines: Memo[tuple[Any, ...]] = Memo(20_000)
_drawings: Memo[_Drawing] = Memo(10_000)
_struts: Memo[tuple[float, float]] = Memo(1000)
_font_holders: dict[Any, Any] = {}
"""For each Pango font in `_drawings`, a layout that stops it from being freed."""


def line_strut(style: Any) -> tuple[float, float]:
    key = _type_of(style), style.font_config
    return _struts.get(key) or _struts.keep(key, strut(style))


def first_line(text: str, style: Any, context: Any, *room: Any, **options: Any) -> tuple[Any, ...]:
    if style["text_decoration_line"] != "none":
        return tuple(split_first_line(text, style, context, *room, **options))
    key = text, _type_of(style), style.font_config, room, *options.items()
    layout, *measures = _first_lines.get(key) or _first_lines.keep(
        key, split_first_line(text, style, context, *room, **options)
    )
    # Drawing may change a layout, to end it with an ellipsis.
    own = object.__new__(type(layout))
    vars(own).update(vars(layout))
    return own, *measures


class _Recorder:
    """Passes for a stream, with fonts in which nothing has been drawn yet."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream
        self.ink_rect, self.logical_rect = stream.ink_rect, stream.logical_rect
        self.steps: list[tuple[str, tuple[Any, ...]]] = []
        self.fonts: list[tuple[Any, Any]] = []

    def add_font(self, pango_font: Any) -> tuple[Any, float]:
        real, size = self._stream.add_font(pango_font)
        font = copy(real)
        font.widths, font.to_unicode, font.missing = {}, {}, {}
        self.fonts.append((pango_font, font))
        return font, size

    def set_text_matrix(self, *place: float) -> None:
        """The place is no part of a drawing."""

    def set_font_size(self, *font: Any) -> None:
        self.steps.append(("set_font_size", font))

    def set_text_rise(self, rise: float) -> None:
        self.steps.append(("set_text_rise", (rise,)))

    def show_text(self, glyphs: str) -> None:
        self.steps.append(("show_text", (glyphs,)))


def _recorded(stream: Any, box: Any) -> _Drawing | None:
    """None if it has pictures for letters, or letters that no font has."""
    recorder, layout = _Recorder(stream), box.pango_layout
    layout.reactivate(box.style)
    emojis = draw_first_line(recorder, box, "clip", "none", Matrix())
    for pango_font, _ in recorder.fonts:
        _font_holders.setdefault(pango_font, layout.layout)
    layout.deactivate()
    if emojis or any(font.missing for _, font in recorder.fonts):
        return None
    glyphs = [(pango_font, font.widths, font.to_unicode) for pango_font, font in recorder.fonts]
    return _Drawing(recorder.steps, glyphs)


def _drawing(stream: Any, box: Any) -> _Drawing | None:
    layout, style = box.pango_layout, box.style
    key = layout.text, layout.justification_spacing, _type_of(style), style.font_config
    if key not in _drawings and (drawing := _recorded(stream, box)):
        _drawings.keep(key, drawing)
    return _drawings.get(key)


def draw_line(stream: Any, box: Any, offset_x: float, overflow: str, ellipsis: Any) -> None:
    style = box.style
    plain = (style["visibility"], style["text_decoration_line"], overflow, ellipsis)
    if plain != ("visible", "none", "clip", "none"):
        draw_text(stream, box, offset_x, overflow, ellipsis)
    elif not box.text.strip():
        return
    elif drawing := _drawing(stream, box):
        for pango_font, widths, letters in drawing.glyphs:
            font, _ = stream.add_font(pango_font)
            font.widths, font.to_unicode = widths | font.widths, letters | font.to_unicode
        stream.set_color(style["color"])
        stream.begin_text()
        stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
        for method, arguments in drawing.steps:
            getattr(stream, method)(*arguments)
        stream.end_text()
    else:
        draw_text(stream, box, offset_x, overflow, ellipsis)
