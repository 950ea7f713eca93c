"""Reading an event file."""

import base64
import io
from pathlib import Path

from pydantic import ValidationError

from zhprint.convention.model import Event
from zhprint.core.errors import Faults, UserError
from zhprint.core.validation import located
from zhprint.files.located_yaml import read_located
from zhprint.files.reading import decode, read_bytes
from zhprint.zweihander.adventure.choosing import plots_on_offer
from zhprint.zweihander.content.library import Content

_MOST_MEGABYTES = 1
_MOST_LOGO_MEGABYTES = 20
_MOST_LOGO_PIXELS = 50_000_000
_LOGO_SIZE = (700, 350)


def _embedded(path: Path) -> str:
    """The picture drawn afresh and made small, so that nothing else in its file is kept."""
    from PIL import Image, ImageOps

    data, small = read_bytes(path, _MOST_LOGO_MEGABYTES), io.BytesIO()
    try:
        with Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            if image.width * image.height > _MOST_LOGO_PIXELS:
                raise UserError(f"The logo {path} has more than 50 million pixels.")
            # A camera stores its picture as the sensor lay, with a note of which way is up.
            ImageOps.exif_transpose(image, in_place=True)
            image.thumbnail(_LOGO_SIZE)
            paper = Image.new("RGBA", image.size, "white")
            Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB").quantize().save(
                small, "PNG"
            )
    except (OSError, Image.DecompressionBombError):
        raise UserError(f"The logo {path} is not a PNG or JPEG picture that can be read.") from None
    return "data:image/png;base64," + base64.b64encode(small.getvalue()).decode()


def read_event(content: Content, path: Path) -> Event:
    data, _ = read_located(decode(path, read_bytes(path, _MOST_MEGABYTES)), str(path))
    try:
        event = Event.model_validate(data)
    except ValidationError as error:
        raise Faults(located(error, data, str(path))) from None
    plots = content.plots if event.classic else plots_on_offer(content)
    return event.model_copy(
        update={
            "logo": event.logo and _embedded(path.parent / event.logo),
            "plot": event.plot and plots[event.plot].name,
        }
    )
