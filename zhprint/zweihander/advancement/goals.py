"""How far a made character is to go, from whatever was said about them."""

from collections.abc import Sequence
from dataclasses import dataclass

from zhprint.core.errors import Contradiction, UserError
from zhprint.core.tags import Tag
from zhprint.zweihander.advancement import growing, planning
from zhprint.zweihander.advancement.pins import Outlook
from zhprint.zweihander.advancement.requirements import calling
from zhprint.zweihander.character.model import MOST_CAREERS
from zhprint.zweihander.content.library import Content


@dataclass(frozen=True)
class Goal:
    """How far a character is to go."""

    begun: planning.Careers
    last: str
    tier: int
    points: int
    exactly: bool


def masters_of(content: Content, spells: Sequence[str], excluded: frozenset[Tag]) -> list[str]:
    """The professions that can learn the greatest of these spells, if one of them needs that."""
    greatest = list(content.rules.principles)[-1]
    teacher = teacher_of(content, spells)
    if not teacher or all(content.spells[name].principle != greatest for name in spells):
        return []
    needed = content.experts[teacher].requires.special_trait
    return [
        expert.name
        for expert in content.experts
        if calling(content, (expert.name,)).mastery
        and expert.requires.special_trait == needed
        and planning.is_allowed(content, expert, excluded)
    ]


def teacher_of(content: Content, spells: Sequence[str]) -> str:
    """The profession that teaches the tradition of these spells, if they have one."""
    tradition = next((t for name in spells if (t := content.spells[name].tradition)), "")
    experts = (
        e.name for e in content.experts if calling(content, (e.name,)).tradition == tradition
    )
    return next(experts, "") if tradition else ""


def _least_tier(
    content: Content, begun: planning.Careers, last: str, excluded: frozenset[Tag]
) -> int:
    if not last or begun[-1:] == (last,):
        return max(1, len(begun))
    if not begun and last in content.professions:
        return 1
    starts = [begun] if begun else [(name,) for name in content.professions.names]
    for tier in range(max(1, len(begun)) + 1, MOST_CAREERS + 1):
        if any(planning.reaches(content, start, tier, last, excluded) for start in starts):
            return tier
    if begun:
        planning.check_careers(content, (*begun, last), excluded)
    raise UserError(f"No career leads to {last}, with the content that you excluded.")


def goal_of(content: Content, outlook: Outlook, excluded: frozenset[Tag]) -> Goal:
    """Whatever is not said is the least that the rest allows."""
    rules, begun = content.rules, outlook.career
    masters = masters_of(content, outlook.spells or (), excluded)
    # Any one of them shows how far they must go. Which it will be is rolled with their careers.
    master = masters[0] if masters and len(begun) < MOST_CAREERS else ""
    last = outlook.latest or master or ("" if begun else teacher_of(content, outlook.spells or ()))
    planning.check_careers(content, begun, excluded)
    least = _least_tier(content, begun, last, excluded)
    points, tier = outlook.later.get("rp"), outlook.later.get("tier")
    if tier is None:
        # Someone whose careers are all named may have a full chart, and points in hand.
        whole = begun[-1:] == (last,)
        tier = least if points is None or whole else max(least, growing.tier_at(rules, points))
    if tier < least:
        what = last or ", ".join(begun)
        raise UserError(f"{what} needs the {rules.tiers[least - 1]} tier at least.")
    if "tier" in outlook.later and points is not None and growing.tier_at(rules, points) > tier:
        if not (last or len(begun) == tier):
            reached = rules.tiers[growing.tier_at(rules, points) - 1]
            raise UserError(
                f"{points:,} Reward Points reach the {reached} tier. Give one or the other."
            )
    if points is not None and points < growing.least_points(rules, tier):
        raise UserError(
            f"The {rules.tiers[tier - 1]} tier starts at {growing.least_points(rules, tier):,} "
            f"Reward Points, and you gave {points:,}."
        )
    if begun[-1:] == (last,) and tier > len(begun):
        raise Contradiction(f"{last} would not be the latest career")
    if not outlook.latest and not master and last and tier > least:
        begun, last = (), ""  # the teacher of their spells is planned for with their careers
    return Goal(begun, last, tier, points or growing.usual_points(rules, tier), points is not None)
