"""What an event remembers of its settings, and what a later run may change."""

from itertools import product

from zhprint.convention.event_state import mark_of
from zhprint.convention.manifest import Manifest, PrintStyle
from zhprint.convention.model import FIRST_PIECES, Event, Where
from zhprint.convention.packets import packets
from zhprint.render.document import PAPERS, Style
from zhprint.zweihander.content.library import Content


def carried_on(event: Event, last: Event) -> Event:
    """An event file as it is read now. One that began with classic plots keeps them, and its
    packet, until the file asks for something else."""
    asks = event.plot != last.plot or event.plots or event.shape or event.linked_adventures
    if last.classic and not asks:
        event = event.model_copy(update={"classic": True})
    if last.packet == FIRST_PIECES and last.classic and "packet" not in event.model_fields_set:
        event = event.model_copy(update={"packet": FIRST_PIECES})
    return event


def last_style(content: Content, before: Manifest) -> PrintStyle | None:
    """An older manifest does not say. The marks of what it printed show which it must have been."""
    if before.style or not before.handouts or not before.seats:
        return before.style
    event = before.event.model_copy(update={"packet": ("safety card",)})
    no_stories: dict[Where, None] = dict.fromkeys(seat.where for seat in before.seats)
    for paper, ink_saver, large_print in product(PAPERS, (False, True), (False, True)):
        style = Style(paper, ink_saver, large_print)
        muster = packets(
            content, before.seed, event, style, before.seats, no_stories, before.roster
        )[0]
        if mark_of(muster.title, muster.items[0]) in before.handouts:
            return PrintStyle.of(style)
    return None
