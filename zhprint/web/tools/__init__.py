"""Everything that one form makes, by the part of the site that offers it."""

from zhprint.web.tools import adventures, characters, fight, other_games, workbench
from zhprint.web.tools.tool import Tool

TOOLS: dict[str, Tool] = {
    tool.key: tool
    for module in (adventures, characters, fight, workbench, other_games)
    for tool in module.TOOLS
}
