"""What an engine reports as it runs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened, with its dice and its outcome already decided."""

    kind: str
    actor: str = ""
    target: str = ""
    faces: tuple[int, ...] = ()
    facts: Mapping[str, Any] = field(default_factory=dict)
    round: int = 0


Emit = Callable[[Event], None]
