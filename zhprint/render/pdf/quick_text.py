"""Stand-ins for WeasyPrint's work on text, which break and draw each distinct line only once."""

import struct
from itertools import pairwise
from operator import itemgetter
from typing import Any, NamedTuple

from weasyprint.draw.text import draw_text
from weasyprint.text.ffi import FROM_UNITS, ffi, gobject, pango
from weasyprint.text.line_break import Layout, split_first_line, strut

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


_GLYPH = struct.Struct("IiiiI")
"""A PangoGlyphInfo: its number, its advance, how far it is moved along and up, and its flags."""
_WRONG_SIZES = pango.pango_version() < 14802
"""Such a Pango misreports its fonts, and WeasyPrint makes up for it."""
_NO_GLYPH = min(pango.PANGO_GLYPH_EMPTY, pango.PANGO_GLYPH_UNKNOWN_FLAG)


class _Run(NamedTuple):
    """A piece of a line in one font."""

    pango_font: Any
    glyphs: str
    """As a PDF shows them, with their kerning."""
    widths: dict[int, int]
    letters: dict[int, str]


_first_lines: Memo[tuple[Any, ...]] = Memo(20_000)
_lines: Memo[list[_Run] | None] = Memo(10_000)
_struts: Memo[tuple[float, float]] = Memo(1000)
_fonts: dict[Any, tuple[Any, dict[int, int]]] = {}
"""For each Pango font, a layout that stops it from being freed, and its glyphs' widths."""

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);")
_set_up = Layout.setup
_blanks: Memo[dict[str, Any]] = Memo(500)


def set_up(layout: Any, style: Any) -> None:
    """Copied from a layout that has the same type and no text yet."""
    if isinstance(style["font_family"], list):  # text in an SVG, whose style cannot be a key
        _set_up(layout, style)
        return
    key = _type_of(style), style["text_decoration_line"] == "none", style.font_config
    if key not in _blanks:
        blank = object.__new__(Layout)
        _set_up(blank, style)
        _blanks.keep(key, vars(blank))
    copy = ffi.gc(pango.pango_layout_copy(_blanks[key]["layout"]), gobject.g_object_unref)
    vars(layout).update(_blanks[key], style=style, layout=copy)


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


def _width(stream: Any, pango_font: Any, glyph: int, size: float) -> int:
    """In thousandths of the type's size."""
    pango.pango_font_get_glyph_extents(pango_font, glyph, stream.ink_rect, stream.logical_rect)
    return round(float(stream.logical_rect.width * 1000 * FROM_UNITS / size))


def _run(stream: Any, piece: Any, text: bytes, layout: Any) -> _Run | None:
    """None for anything unusual: pictures, missing letters, raised marks, or right to left."""
    item, count = piece.item, piece.glyphs.num_glyphs
    pango_font = item.analysis.font
    font, size = stream.add_font(pango_font)
    if _WRONG_SIZES or font.bitmap or font.png or font.svg or font.colr or item.analysis.level % 2:
        return None
    _, known = _fonts.setdefault(pango_font, (layout, {}))
    own_text = text[item.offset :]
    clusters = pairwise([*ffi.unpack(piece.glyphs.log_clusters, count), item.length])
    shaped = _GLYPH.iter_unpack(ffi.buffer(piece.glyphs.glyphs, count * _GLYPH.size))
    shown, widths, letters = "<", {}, {}
    for (glyph, advance, along, up, _), (start, end) in zip(shaped, clusters, strict=True):
        if along or up or glyph >= _NO_GLYPH:
            return None
        if glyph not in widths:
            if glyph not in known:
                known[glyph] = _width(stream, pango_font, glyph, size)
            widths[glyph], letters[glyph] = known[glyph], own_text[start:end].decode()
        kerning = int(widths[glyph] - advance * 1000 * FROM_UNITS / size)
        shown += f"{glyph:04x}>{kerning}<" if kerning else f"{glyph:04x}"
    return _Run(pango_font, (shown + ">").removesuffix("<>"), widths, letters)


def _shaped(stream: Any, box: Any) -> list[_Run | None]:
    layout, runs = box.pango_layout, []
    layout.reactivate(box.style)
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    link = layout.get_first_line()[0].runs
    while link != ffi.NULL:
        runs.append(_run(stream, link.data, layout.text.encode(), layout.layout))
        link = link.next
    layout.deactivate()
    return runs


def _runs(stream: Any, box: Any) -> list[_Run] | None:
    layout, style = box.pango_layout, box.style
    key = layout.text, layout.justification_spacing, _type_of(style), style.font_config
    if key not in _lines:
        runs = _shaped(stream, box)
        _lines.keep(key, None if None in runs else [run for run in runs if run])
    return _lines[key]


def draw_line(stream: Any, box: Any, offset_x: float, overflow: str, ellipsis: Any) -> None:
    style = box.style
    look = (style["visibility"], style["text_decoration_line"], overflow, ellipsis)
    plain = look == ("visible", "none", "clip", "none") and style["font_size"] >= 1
    if plain and not box.text.strip():
        return
    if not plain or not (runs := _runs(stream, box)):
        draw_text(stream, box, offset_x, overflow, ellipsis)
        return
    stream.set_color(style["color"])
    stream.begin_text()
    stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
    for run in runs:
        font, size = stream.add_font(run.pango_font)
        if not run.letters.keys() <= font.to_unicode.keys():
            font.widths, font.to_unicode = run.widths | font.widths, run.letters | font.to_unicode
        stream.set_font_size(font.hash, size)
        stream.show_text(run.glyphs)
    stream.end_text()
