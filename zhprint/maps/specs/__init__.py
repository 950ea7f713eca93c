"""What an author asks a map to show. A spec that cannot be drawn is refused as it is read."""

from typing import Annotated

from pydantic import Field

from zhprint.maps.specs.ground import GroundSpec
from zhprint.maps.specs.region import RegionSpec
from zhprint.maps.specs.site import SiteSpec
from zhprint.maps.specs.town import TownSpec

__all__ = ["GroundSpec", "MapSpec", "RegionSpec", "SiteSpec", "TownSpec"]


MapSpec = Annotated[TownSpec | RegionSpec | SiteSpec | GroundSpec, Field(discriminator="kind")]
