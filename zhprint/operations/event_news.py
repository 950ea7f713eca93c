"""Telling an organiser what a run has changed, and what it could not do."""

from zhprint.convention.adventures import ClassicStory
from zhprint.convention.event_state import EventState
from zhprint.core.text import counted
from zhprint.operations.event_plan import some_of
from zhprint.operations.session import Session

_MOST_TOLD = 30
"""Of one kind. The result has them all."""


def _tell_changes(session: Session, state: EventState) -> None:
    for kind in dict.fromkeys(change.kind for change in state.changes):
        some = [change for change in state.changes if change.kind == kind]
        if kind == "left":
            staying = {seat.who for seat in state.seats}
            gone = [one.player for one in some if one.player.casefold() not in staying]
            some = [one for one in some if one.player.casefold() in staying]
            if gone:
                session.warn(
                    f"No longer on the roster: {some_of([*dict.fromkeys(gone)])}. "
                    "Put anyone back, and they keep their character."
                )
        tell = session.warn if kind == "new character" else session.note
        for change in some[:_MOST_TOLD]:
            tell(change.text)
        if len(some) > _MOST_TOLD:
            tell(f"And {len(some) - _MOST_TOLD:,} more like that.")


def _tell_of_adventures(session: Session, state: EventState) -> None:
    event, programme = state.event, state.programme
    if "adventure" not in event.packet:
        for key in ("plot", "plots", "shape"):
            if getattr(event, key):
                session.warn(f'"{key}" does nothing, since the packet has no adventure.')
        return
    names = {seat.who: str(seat.player) for seat in state.seats}
    for plot, players in programme.repeats().items():
        session.warn(
            f"{some_of([names[who] for who in players])} will play {plot} more than once. "
            'To choose each slot\'s adventure, list "plots" in the event file.'
        )
    slots = len({seat.slot for seat in state.seats})
    if unused := event.plots[slots:]:
        session.warn(
            f"There is no slot for {some_of(unused)}: the event has {counted(slots, 'slot')}."
        )
    if event.linked_adventures and slots == 1:
        session.warn('"linked adventures" does nothing yet, since the event has one slot.')
    if any(isinstance(story, ClassicStory) for story in programme.stories.values()):
        if event.slot_length:
            session.warn('A classic plot has no timings, so "slot length" cuts nothing from it.')
        if event.linked_adventures:
            session.warn("A classic plot cannot be linked, so nobody comes back in it or from it.")


def tell_news(session: Session, state: EventState) -> None:
    _tell_changes(session, state)
    _tell_of_adventures(session, state)
    if state.torn:
        session.warn(
            f"{some_of(state.torn)} wished for different characters in different slots. The "
            "adventures are linked, so the first wish holds."
        )
