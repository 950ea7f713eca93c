"""Where the templates, fonts and drawings are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

# A wheel holds the templates inside the package; a clone has them beside it.
TEMPLATES = _PACKAGE / "templates"
if not TEMPLATES.is_dir():
    TEMPLATES = _PACKAGE.parent / "templates"

FONTS = TEMPLATES / "fonts"
FONT_SCHEME = "zhprint-font:"
