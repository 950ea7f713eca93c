"""Names, through a Faker provider for each culture."""

from collections.abc import Collection
from typing import Annotated, Any

from faker import Generator
from faker.providers.person import Provider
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


class CultureProvider(Provider):
    """Faker's person provider, with one culture's period names and our own dice."""

    formats_male = ("{{first_name_male}} {{last_name_male}}",)
    formats_female = ("{{first_name_female}} {{last_name_female}}",)

    def __init__(self, generator: Generator, culture: Names, dice: Dice) -> None:
        super().__init__(generator)
        self.dice = dice
        self.first_names_male = culture.male
        self.first_names_female = culture.female
        self.last_names_male = culture.family
        self.last_names_female = culture.family_female or culture.family

    def random_element(self, elements: Any = ()) -> Any:
        # Faker's own seeded choices may change between its versions; ours must not.
        return self.dice.pick(elements)


def _provider(culture: Names, dice: Dice) -> CultureProvider:
    """A new one each time, so that two threads never roll each other's dice."""
    generator = Generator()
    provider = CultureProvider(generator, culture, dice)
    for part in ("first_name_male", "first_name_female", "last_name_male", "last_name_female"):
        generator.set_formatter(part, getattr(provider, part))
    return provider


def initial(name: str) -> str:
    return name_key(name.replace("Ł", "L").replace("Ø", "O"))[:1]


def roll_name(culture: Names, sex: str, dice: Dice, unlike: Collection[str] = ()) -> str:
    """A full name, with an initial and a family name that none of `unlike` has."""
    provider = _provider(culture, dice)
    female = sex == "Female" or (sex != "Male" and dice.die(2) == 1)
    initials = {initial(name) for name in unlike}
    families = {name.split()[-1] for name in unlike}
    for _ in range(_TRIES):
        name = provider.name_female() if female else provider.name_male()
        if initial(name) not in initials and name.split()[-1] not in families:
            break
    return name
