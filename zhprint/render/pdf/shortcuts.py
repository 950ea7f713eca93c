"""Putting quicker stand-ins into WeasyPrint. They lean on its insides, so its version is pinned.

Import this only after `pango.load_weasyprint`.
"""

from typing import Any

import weasyprint.css
import weasyprint.draw
from weasyprint.layout import absolute, block, inline, preferred, table

from zhprint.render.pdf import quick_styles, quick_text

STAND_INS: list[tuple[Any, str, Any]] = [
    (weasyprint.css, "CSS", quick_styles.stylesheet),
    (weasyprint.css.ComputedStyle, "__missing__", quick_styles.computed_value),
    *(
        (module, "resolve_percentages", quick_styles.set_lengths)
        for module in (absolute, block, inline, table)
    ),
    *((module, "split_first_line", quick_text.first_line) for module in (inline, preferred)),
    (inline, "strut", quick_text.line_strut),
    (weasyprint.draw, "draw_text", quick_text.draw_line),
]
"""Where each goes, and under what name."""

REPLACED = [(owner, name, getattr(owner, name)) for owner, name, _ in STAND_INS]


def take() -> None:
    for owner, name, stand_in in STAND_INS:
        setattr(owner, name, stand_in)
