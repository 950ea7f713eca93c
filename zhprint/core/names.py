"""A culture's names, and rolling one."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from zhprint.core.catalog import name_key
from zhprint.core.dice import Dice
from zhprint.core.schema import Named

_TRIES = 200
_Names = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], Field(min_length=1)]


class Names(Named):
    male: _Names
    female: _Names
    family: _Names
    family_female: tuple[str, ...] = ()


def initial(name: str) -> str:
    return name_key(name.replace("Ł", "L").replace("Ø", "O"))[:1]


def roll_name(culture: Names, sex: str, dice: Dice, unlike: Collection[str] = ()) -> str:
    """A full name, with an initial and a family name that none of `unlike` has."""
    from zhprint.core.name_provider import provider_for  # Faker is slow to import

    families_of_women = culture.family_female or culture.family
    provider = provider_for(culture.male, culture.female, culture.family, families_of_women, dice)
    female = sex == "Female" or (sex != "Male" and dice.die(2) == 1)
    initials = {initial(name) for name in unlike}
    families = {name.split()[-1] for name in unlike}
    for _ in range(_TRIES):
        name = provider.name_female() if female else provider.name_male()
        if initial(name) not in initials and name.split()[-1] not in families:
            break
    return name
