"""A user's picture, made small enough to keep in a save and print on a page."""

import base64
import io
from pathlib import Path

from PIL import Image, ImageOps

from zhprint.core.errors import UserError
from zhprint.files.reading import read_bytes

_MOST_MEGABYTES = 20
_MOST_PIXELS = 50_000_000


def read_picture(path: Path, what: str) -> Image.Image:
    """The right way up, on white, and with nothing else of its file kept."""
    data = read_bytes(path, _MOST_MEGABYTES)
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise UserError(f"The {what} {path} has more than 50 million pixels.")
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, Image.DecompressionBombError):
        message = f"The {what} {path} is not a PNG or JPEG picture that can be read."
        raise UserError(message) from None
    return Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")


def embedded(image: Image.Image, kind: str) -> str:
    """As an address that holds the picture itself. `kind` is png or jpeg."""
    data = io.BytesIO()
    image.save(data, kind)
    return f"data:image/{kind};base64,{base64.b64encode(data.getvalue()).decode()}"


def read_portrait(path: Path) -> str:
    """Cropped to the shape of a shield's box, nearer the top, where a face is."""
    portrait = ImageOps.fit(read_picture(path, "portrait"), (300, 360), centering=(0.5, 0.25))
    return embedded(portrait, "jpeg")
