"""Faker's person provider, with one culture's period names and our own dice."""

from collections.abc import Sequence
from typing import Any

from faker import Generator
from faker.providers.person import Provider

from zhprint.core.dice import Dice


class CultureProvider(Provider):
    formats_male = ("{{first_name_male}} {{last_name_male}}",)
    formats_female = ("{{first_name_female}} {{last_name_female}}",)
    first_names_male: Sequence[str]
    first_names_female: Sequence[str]
    last_names_male: Sequence[str]
    last_names_female: Sequence[str]
    dice: Dice

    def random_element(self, elements: Any = ()) -> Any:
        # Faker's own seeded choices may change between its versions; ours must not.
        return self.dice.pick(elements)


def provider_for(
    men: Sequence[str],
    women: Sequence[str],
    families: Sequence[str],
    families_of_women: Sequence[str],
    dice: Dice,
) -> CultureProvider:
    """A new one each time, so that two threads never roll each other's dice."""
    generator = Generator()
    provider = CultureProvider(generator)
    provider.first_names_male, provider.first_names_female = men, women
    provider.last_names_male, provider.last_names_female = families, families_of_women
    provider.dice = dice
    for part in ("first_name_male", "first_name_female", "last_name_male", "last_name_female"):
        generator.set_formatter(part, getattr(provider, part))
    return provider
