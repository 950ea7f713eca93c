"""Names for a plot's people."""

from collections.abc import Sequence

from zhprint.core.dice import Dice
from zhprint.core.names import roll_name
from zhprint.core.schema import Model
from zhprint.zweihander.content.adventures.parts import Person
from zhprint.zweihander.content.adventures.plot import Facts
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import Culture

_TRIES = 50


class Name(Model):
    short: str
    full: str
    """With any title."""


def _culture(content: Content, ancestry: str, dice: Dice) -> Culture:
    ancestry = ancestry or content.rules.default_ancestry
    return dice.at("culture", ancestry).pick(content.cultures_of(ancestry))


def _new_name(
    culture: Culture, sex: str, dice: Dice, near: Sequence[str], far: Sequence[str]
) -> str:
    """With an initial that none of `near` has, and no word of anyone's in `far`."""
    used = {word for name in (*near, *far) for word in name.split()}
    # Lipski and Lipska are one family.
    for forms in zip(culture.family, culture.family_female, strict=False):
        if not used.isdisjoint(forms):
            used.update(forms)
    for _ in range(_TRIES):
        name = roll_name(culture, sex, dice, near)
        if used.isdisjoint(name.split()):
            break
    return name


def _family_name(culture: Culture, relative: str, sex: str) -> str:
    """In the form that this sex takes, where a culture has two."""
    family = relative.split()[-1]
    for masculine, feminine in zip(culture.family, culture.family_female, strict=False):
        if family in (masculine, feminine):
            return feminine if sex == "Female" else masculine
    return family


def _titled(person: Person, name: str) -> Name:
    return Name(short=name.split()[0], full=f"{person.title} {name}".strip())


def cast(
    content: Content, facts: Facts, taken: Sequence[str], dice: Dice
) -> tuple[dict[str, Name], tuple[str, ...]]:
    """Each person's name, and a spare one for each walk-on. Only kin share a family name, and
    nobody shares a word with `taken`."""
    names = {key: person.name for key, person in facts.people.items() if person.name}
    for key, person in sorted(facts.people.items(), key=lambda one: one[1].kin is not None):
        culture = _culture(content, person.ancestry, dice)
        if key not in names:
            names[key] = _new_name(culture, person.sex, dice.at(key), list(names.values()), taken)
        if person.kin in names and not person.name:
            family = _family_name(culture, names[person.kin], person.sex)
            names[key] = f"{names[key].split()[0]} {family}"
    spares: list[str] = []
    for place in range(2 * len(facts.walk_ons)):
        sex, far = ("Female", "Male")[place % 2], [*taken, *names.values(), *spares]
        spares.append(_new_name(_culture(content, "", dice), sex, dice.at("spare", place), (), far))
    return {key: _titled(facts.people[key], names[key]) for key in facts.people}, tuple(spares)
