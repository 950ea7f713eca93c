"""The few words that some options take, which no pack changes."""

from typing import get_args

from zhprint.maps.specs.ground import Terrain
from zhprint.maps.specs.region import Land
from zhprint.maps.specs.site import SiteStyle
from zhprint.maps.specs.town import TownSize, Water
from zhprint.zweihander.aids import examples, saves
from zhprint.zweihander.content import play
from zhprint.zweihander.content.adventures import shapes
from zhprint.zweihander.simulation import foes
from zhprint.zweihander.workbench import npc_save

SHAPES = shapes.SHAPES
PROCEDURES = examples.PROCEDURES
TRACKERS = get_args(saves.Tracked)
NPC_SIZES = npc_save.SIZES
TOWN_SIZES = get_args(TownSize)
WATERS = get_args(Water)
LANDS = get_args(Land)
SITES = get_args(SiteStyle)
GROUNDS = get_args(Terrain)
FIGHT_GROUNDS = (*play.TERRAINS, "field", "yard", "hall")
GRADES = foes.GRADES
