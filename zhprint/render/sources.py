"""What a template asks before it prints a ◊, so that a pack's replacement goes without one."""

from collections.abc import Callable
from functools import cache

from zhprint.core.errors import unknown
from zhprint.core.schema import Constants
from zhprint.horror.library import Content as Horror
from zhprint.maps.library import Content as Maps
from zhprint.packs.folder import Pack
from zhprint.skirmish.library import Content as Skirmish
from zhprint.zweihander.content.library import Content as Zweihander

_GAMES = {library.game: library for library in (Zweihander, Horror, Skirmish, Maps)}


def is_own(rules: Constants, *names: str) -> bool:
    """Whether any of these numbers is still the project's own."""
    return any(rules.sources[name] == "own" for name in names)


def source_tests(packs: tuple[Pack, ...]) -> dict[str, Callable[..., bool]]:
    @cache
    def is_built_in(path: str, *keys: str) -> bool:
        """For data that has no `source` of its own, such as "horror/signs"."""
        game, _, name = path.partition("/")
        if game not in _GAMES:
            raise unknown("game", game, _GAMES)
        if name not in _GAMES[game].files():
            raise unknown("data file", name, _GAMES[game].files())
        return _GAMES[game].with_packs(packs).is_built_in(name, *keys)

    return {"is_own": is_own, "is_built_in": is_built_in}
