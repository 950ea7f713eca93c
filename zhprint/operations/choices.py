"""The few words that some options take, which no pack changes."""

from typing import get_args

from zhprint.maps import specs
from zhprint.zweihander.aids import examples, saves
from zhprint.zweihander.content import play
from zhprint.zweihander.content.adventures import shapes
from zhprint.zweihander.simulation import foes
from zhprint.zweihander.workbench import npcs

SHAPES = shapes.SHAPES
PROCEDURES = examples.PROCEDURES
TRACKERS = get_args(saves.Tracked)
NPC_SIZES = npcs.SIZES
TOWN_SIZES = get_args(specs.TownSize)
WATERS = get_args(specs.Water)
LANDS = get_args(specs.Land)
SITES = get_args(specs.SiteStyle)
GROUNDS = get_args(specs.Terrain)
FIGHT_GROUNDS = (*play.TERRAINS, "field", "yard", "hall")
GRADES = foes.GRADES
