"""The spec of a town."""

from typing import Literal, Self

from pydantic import model_validator

from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import Model
from zhprint.maps.specs.places import ById, Placed, Side, check_keys, check_near

TownSize = Literal["hamlet", "village", "town", "city"]
Water = Literal["none", "river", "coast", "lake"]
Landmark = Literal[
    "house", "inn", "shop", "workshop", "warehouse", "hall", "manor", "hospital", "barracks",
    "gaol", "temple", "chapel", "tower", "keep", "mill", "windmill", "farm", "ruin", "well",
    "square", "garden", "graveyard", "gallows", "stones", "camp", "gate", "wall", "bridge", "docks",
    "grove", "green", "pump", "cistern", "cottages", "kiln", "woodyard", "breach", "battery",
]  # fmt: skip
Wish = Literal["anywhere", "square", "water", "gate", "wall", "outside"]

_OWN_PLACES = {
    "gate": ("gate", "wall", "water"),
    "wall": ("wall",),
    "breach": ("wall",),
    "battery": ("wall", "water"),
    "bridge": ("water",),
    "docks": ("water",),
    "mill": ("water", "outside"),
}


class TownPlace(Placed):
    kind: Landmark = "house"
    at: Wish = "anywhere"
    side: Side | None = None
    wooded: bool = False
    """Woods grow round it."""

    @property
    def is_water_gate(self) -> bool:
        return self.kind == "gate" and self.at == "water"


class TownSpec(Model):
    kind: Literal["town"] = "town"
    size: TownSize = "town"
    walled: bool = False
    water: Water = "none"
    sea_wall: bool = False
    """The wall goes on along the shore."""
    besieged: Literal["trenches", "tents"] | None = None
    """What rings it. Its gates are then only those that are listed."""
    places: ById[TownPlace]

    @property
    def has_land_gate(self) -> bool:
        return any(p.kind == "gate" and not p.is_water_gate for p in self.places.values())

    @model_validator(mode="after")
    def _possible(self) -> Self:
        check_keys(self.places)
        check_near(self.places)
        if self.sea_wall and not (self.walled and self.water in ("coast", "lake")):
            raise UserError("A sea wall needs `walled: true`, and `water: coast` or `lake`.")
        if self.besieged and not self.walled:
            raise UserError("A town that is besieged needs `walled: true`.")
        for place in self.places.values():
            needs, name = {place.kind, place.at}, quoted(place.name)
            if place.is_water_gate and not self.sea_wall:
                raise UserError(
                    f"{name} is a gate, which needs `sea_wall: true` to be `at: water`."
                )
            if (place.kind, place.at) == ("battery", "water") and not self.sea_wall:
                raise UserError(f"{name} needs `sea_wall: true` to be `at: water`.")
            if place.at == "gate" and self.besieged and not self.has_land_gate:
                raise UserError(f"{name} needs a gate. List one, as the town is besieged.")
            if place.near and place.kind in ("gate", "bridge", "square", "green"):
                raise UserError(f"{name} is a {place.kind}. Put the other place `near` it instead.")
            if needs & {"gate", "wall", "breach", "battery"} and not self.walled:
                raise UserError(f"{name} needs a wall. Add `walled: true`.")
            if needs & {"water", "docks", "mill"} and self.water == "none":
                raise UserError(f"{name} needs water. Add `water: river`, `coast` or `lake`.")
            if place.kind == "bridge" and self.water != "river":
                raise UserError(f"{name} needs `water: river`.")
            if place.at not in ("anywhere", *_OWN_PLACES.get(place.kind, (place.at,))):
                raise UserError(f"{name} is a {place.kind}, which cannot be `at: {place.at}`.")
            if place.secret and place.kind in (
                "gate",
                "bridge",
                "square",
                "green",
                "breach",
                "docks",
            ):
                raise UserError(f"{name} is a {place.kind}, which is too big to be secret.")
        kinds = [place.kind for place in self.places.values()]
        for kind, most in (("gate", 4), ("bridge", 2), ("docks", 2)):
            if sum(one == kind for one in kinds) > most:
                raise UserError(f"A town has room for {most} places of the kind {kind}.")
        return self
