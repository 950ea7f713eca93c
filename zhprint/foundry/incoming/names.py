"""Finding our entry for a name of Foundry's, in either spelling of English."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from zhprint.core.catalog import Catalog, name_key
from zhprint.core.schema import Named

E = TypeVar("E", bound=Named)

_SPELLINGS = {
    "our": "or",
    "is(?=e|ing|ation)": "iz",
    "ence": "ense",
    "ll": "l",
    "ss": "s",
    "re$": "er",
    "ae": "e",
    "gray": "grey",
    "magick": "magic",
    "garrotte": "garrote",
    "skep": "scep",
    "(?<=..)armor$": "",
}


@lru_cache(maxsize=4096)
def loose_key(name: str) -> str:
    key = name_key(name)
    for pattern, spelling in _SPELLINGS.items():
        key = re.sub(pattern, spelling, key)
    return key


def find(catalog: Catalog[E], name: str) -> E | None:
    key = loose_key(name)
    return catalog.get(name) or next((one for one in catalog if loose_key(one.name) == key), None)


def find_name(names: Iterable[str], name: str) -> str | None:
    return next((one for one in names if loose_key(one) == loose_key(name)), None)
