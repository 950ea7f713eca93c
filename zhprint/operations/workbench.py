"""Named people, a bestiary, cards and markets."""

from typing import cast

from zhprint.core.catalog import match_name
from zhprint.core.errors import UserError, require_between
from zhprint.core.tags import Tag
from zhprint.operations.session import Session, operation
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.workbench.npcs import MOST_NPCS, SIZES, NamedPeople, Size, named_people


@operation
def npcs(
    session: Session,
    seed: str,
    *,
    count: int = 1,
    size: str = "block",
    profession: str | None = None,
    ancestry: str | None = None,
    tier: str | None = None,
    social_class: str | None = None,
    sex: str | None = None,
    name: str | None = None,
    tied: bool = False,
    exclude: tuple[Tag, ...] = (),
) -> NamedPeople:
    """A villain is of the second tier, unless a tier is asked for."""
    content, size = session.zweihander, match_name("size", size, SIZES)
    require_between("--count", count, 1, MOST_NPCS)
    if name is not None and count > 1:
        raise UserError(f"--name is for one person, and --count is {count}.")
    if tied and count == 1:
        raise UserError("--tied needs a --count of 2 or more.")
    is_expert = profession is not None and profession in content.experts
    if size == "villain" and tier is None and not is_expert:
        tier = content.rules.tiers[1]
    asked = {
        "profession": profession,
        "ancestry": ancestry,
        "tier": tier,
        "social_class": social_class,
        "sex": sex,
        "name": name,
    }
    with session.progress("Rolling", count) as advance:
        return named_people(
            content,
            seed,
            Options(exclude=exclude),
            count=count,
            size=cast(Size, size),
            wishes=[(field, value) for field, value in asked.items() if value is not None],
            tied=tied,
            advance=advance,
        )
