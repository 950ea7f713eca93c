"""Reading an event file."""

from pathlib import Path

from pydantic import ValidationError

from zhprint.convention.model import Event
from zhprint.core.errors import Faults
from zhprint.core.validation import located
from zhprint.files.located_yaml import read_located
from zhprint.files.pictures import embedded, read_picture
from zhprint.files.reading import decode, read_bytes
from zhprint.zweihander.adventure.choosing import plots_on_offer
from zhprint.zweihander.content.library import Content

_MOST_MEGABYTES = 1
_LOGO_SIZE = (700, 350)


def embedded_logo(path: Path) -> str:
    logo = read_picture(path, "logo")
    logo.thumbnail(_LOGO_SIZE)
    return embedded(logo.quantize(), "png")


def read_event(content: Content, path: Path) -> Event:
    data, _ = read_located(decode(path, read_bytes(path, _MOST_MEGABYTES)), str(path))
    try:
        event = Event.model_validate(data)
    except ValidationError as error:
        raise Faults(located(error, data, str(path))) from None
    plots = content.plots if event.classic else plots_on_offer(content)
    return event.model_copy(
        update={
            "logo": event.logo and embedded_logo(path.parent / event.logo),
            "plot": event.plot and plots[event.plot].name,
            "plots": tuple(plots[name].name for name in event.plots),
        }
    )
