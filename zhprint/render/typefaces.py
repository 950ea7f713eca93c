"""The bundled fonts, for views that measure their own words."""

from functools import cache

from PIL import ImageFont

from zhprint.render.assets import FONTS

MM_TO_A_POINT = 25.4 / 72


@cache
def typeface(name: str, size: int) -> ImageFont.FreeTypeFont:
    """`name` is such as "Text-Bold"."""
    path = FONTS / f"Zhprint{name}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
