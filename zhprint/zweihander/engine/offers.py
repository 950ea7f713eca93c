"""What the engine may ask a chooser to agree to."""

from typing import Literal

FortuneUse = Literal[
    "re-roll a test",
    "re-roll an attack",
    "re-roll a defence",
    "make the test critical",
    "raise a Fury Die",
    "raise a Chaos Die",
    "cancel the harm",
    "shake off surprise",
    "gain an Action Point",
]

Offer = Literal[
    "parry",
    "dodge",
    "counterspell",
    "shove",
    "capture",
    "unfetter",
    "cast by peril",
    "chaos for fate",
    "take the blow",
]
