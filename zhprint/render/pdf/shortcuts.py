"""Putting quicker stand-ins into WeasyPrint. They lean on its insides, so its version is pinned.

Import this only after `pango.load_weasyprint`.
"""

import re
from typing import Any

import tinyhtml5.inputstream
import weasyprint.css
import weasyprint.draw
import weasyprint.pdf.fonts
import weasyprint.svg
from weasyprint.formatting_structure.boxes import Box
from weasyprint.layout import absolute, background, block, inline, preferred, table
from weasyprint.text.ffi import ffi
from weasyprint.text.line_break import Layout

from zhprint.render.pdf import quick_cascade, quick_paths, quick_styles, quick_text


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """The HTML parser files each pattern under the wrong key, and so builds it at every use."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        marks, among_them = key
        self[key] = re.compile(f"[{'' if among_them else '^'}{re.escape(''.join(marks))}]+")
        return self[key]


class _Arrays:
    """Subsetting names each array's length in its type, and cffi parses every new type slowly."""

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)

    def new(self, kind: str, *values: Any) -> Any:
        return ffi.new(re.sub(r"\[\d+]", "[]", kind) if values else kind, *values)


STAND_INS: list[tuple[Any, str, Any]] = [
    (weasyprint.css, "CSS", quick_styles.stylesheet),
    (weasyprint.css.ComputedStyle, "__missing__", quick_styles.computed_value),
    *(
        (module, "resolve_percentages", quick_styles.set_lengths)
        for module in (absolute, block, inline, table)
    ),
    *((module, "split_first_line", quick_text.first_line) for module in (inline, preferred)),
    (background, "resolve_radii_percentages", quick_styles.set_corners),
    (Box, "is_in_normal_flow", quick_styles.is_in_normal_flow),
    (tinyhtml5.inputstream, "characters_until_regex", _Patterns()),
    # It searches every page for unusual letters, to list faults that nothing reads.
    (tinyhtml5.inputstream, "invalid_unicode_re", re.compile("\0")),
    (weasyprint.pdf.fonts, "ffi", _Arrays()),
    (weasyprint.css, "StyleFor", quick_cascade.Styles),
    (inline, "strut", quick_text.line_strut),
    (weasyprint.svg, "TAGS", weasyprint.svg.TAGS | {"path": quick_paths.draw_path}),
    (Layout, "setup", quick_text.set_up),
    (weasyprint.draw, "draw_text", quick_text.draw_line),
]
"""Where each goes, and under what name."""

REPLACED = [(owner, name, getattr(owner, name)) for owner, name, _ in STAND_INS]


def take() -> None:
    for owner, name, stand_in in STAND_INS:
        setattr(owner, name, stand_in)
