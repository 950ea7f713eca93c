"""Setting or re-rolling fields of characters who may have grown since they were made."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.tags import Tag
from zhprint.core.text import split_commas
from zhprint.zweihander.advancement import growing, planning, studies
from zhprint.zweihander.advancement.entering import (
    a_line,
    leave,
)
from zhprint.zweihander.advancement.goals import goal_of
from zhprint.zweihander.advancement.growing import Growth
from zhprint.zweihander.advancement.outfitting import outfitted
from zhprint.zweihander.advancement.pins import Outlook, later_field
from zhprint.zweihander.advancement.respending import (
    respent,
    with_advances,
    with_spells,
    with_studies,
)
from zhprint.zweihander.character.ledger import points_earned, points_spent
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Party
from zhprint.zweihander.character.profile import fate_points
from zhprint.zweihander.content.careers import Expert
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.creation import revise as creation
from zhprint.zweihander.creation.kit import Outfit
from zhprint.zweihander.creation.pins import read_pins

_GEAR = set(vars(Outfit()))
_KIT_FIELDS = {"equipment", "weapon", "cash", "clothing"}
# Creation's answers for these are a beginner's, so a character who has grown keeps their own.
_OUTGROWN = {"advances", "spells", "opening", "iconic_trapping", "profession", "careers", *_GEAR}
_REROLLED_AS = dict.fromkeys(("weapons", "armor", "shield", "trappings"), "equipment")


def fields_to_reroll(typed: Sequence[str]) -> list[str]:
    words = split_commas(typed)
    later = [_REROLLED_AS.get(name, name) for word in words if (name := later_field(word))]
    if fixed := [name for name in later if name not in ("equipment", "career")]:
        raise UserError(f"{fixed[0]} is not rolled. To change it, use --set {fixed[0]}=...")
    return [*creation.fields_to_reroll([w for w in words if not later_field(w)]), *later]


def has_grown(content: Content, character: Character) -> bool:
    return (
        character.tier > 1 or points_spent(content.rules, character) > content.rules.reward_points
    )


def _back_to(content: Content, character: Character, tier: int) -> Character:
    while character.tier > tier:
        character = leave(content, character)
    return character


def _new_careers(
    content: Content,
    member: Character,
    outlook: Outlook,
    rerolls: Collection[str],
    excluded: frozenset[Tag],
    dice: Dice,
) -> tuple[planning.Careers, int]:
    """The careers and the points that they should now have. They keep all that they can."""
    rules, later = content.rules, outlook.later
    points, tier = points_earned(rules, member), member.tier
    if later.keys() & {"tier", "rp"} or outlook.career:
        goal = goal_of(content, replace(outlook, latest="", spells=None), excluded)
        if later.keys() & {"tier", "rp"} or goal.tier != tier:
            points, tier = goal.points, goal.tier
    if outlook.latest in content.experts and tier == 1:
        goal = goal_of(content, replace(outlook, later={"career": member.path} | later), excluded)
        points, tier = max(points, goal.points), goal.tier
    begun = outlook.career or member.path[:tier]
    if outlook.latest not in ("", begun[-1]) or "profession" in rerolls:
        begun = begun[: max(1, tier - 1)]
    if "career" in rerolls:
        begun = begun[:1]
    new = [lambda profession: profession.name not in member.path] if rerolls else []
    fate = fate_points(rules, _back_to(content, member, len(begun)))
    wishes = [lambda p: not isinstance(p, Expert) or p.requires.fate_points <= fate, *new]
    careers = planning.plan_careers(content, begun, tier, outlook.latest, excluded, dice, wishes)
    return careers, points


def _regrown(
    content: Content,
    member: Character,
    careers: planning.Careers,
    points: int,
    outlook: Outlook,
    own: bool,
    excluded: frozenset[Tag],
    dice: Dice,
) -> Character:
    character = member
    while character.path != careers[: character.tier]:
        character = leave(content, character)
    if points_spent(content.rules, character) > points:
        character = growing.cleared(content, character)
    spells = outlook.spells or character.spells
    growth = Growth(careers, points, True, own, excluded)
    return growing.grow(content, character, growth, Outlook(spells=spells if own else None), dice)


def _lines_again(
    content: Content,
    member: Character,
    rerolls: Collection[str],
    excluded: frozenset[Tag],
    dice: Dice,
) -> Character:
    latest, update = content.all_professions[member.profession], {}
    for name, lines in (("opening", latest.openings), ("iconic_trapping", latest.iconic_trappings)):
        if name in rerolls:
            others = [line for line in lines if line.text != getattr(member, name)]
            update[name] = a_line(others, excluded, dice) or getattr(member, name)
    return member.model_copy(update=update)


def _merged(
    member: Character, before: Character, after: Character, pinned: Collection[str]
) -> Character:
    """What creation changed in someone's youth, carried forward to who they are now."""
    update: dict[str, Any] = {
        key: value
        for key, value in after
        if value != getattr(before, key) and (key not in _OUTGROWN or key in pinned)
    }
    update["attributes"] = member.attributes | {
        name: score for name, score in after.attributes.items() if score != before.attributes[name]
    }
    update["making"] = after.making.model_copy(update={"before_entry": member.making.before_entry})
    if "languages" in update:
        studied = (study.name for study in member.studies if study.kind == "language")
        update["languages"] = tuple(dict.fromkeys((*after.languages, *studied)))
    return member.model_copy(update=update)


class _Revision:
    """One member's share of a revision: what creation is to do, and then the rest."""

    def __init__(
        self,
        content: Content,
        member: Character,
        outlook: Outlook,
        rerolls: Collection[str],
        own: bool,
    ) -> None:
        self.content, self.member, self.outlook, self.own = content, member, outlook, own
        self.grown = has_grown(content, member)
        self.youth = _back_to(content, member, 1)
        pairs = list(outlook.creation)
        stays_basic = member.tier == 1 and outlook.later.get("tier", 1) == 1
        first = outlook.career[:1] or ([outlook.latest] if stays_basic else [])
        if first and first[0] in content.professions and first[0] != member.path[0]:
            pairs.append(("profession", first[0]))
        self.pins = read_pins(content, pairs)
        self.rerolls = set(rerolls)
        self.creation_rerolls = self.rerolls - {"career"}
        if self.grown:
            self.creation_rerolls -= {"advances", "spells", "opening", "iconic_trapping"}
        if member.tier > 1:
            self.creation_rerolls.discard("profession")
        else:
            self.rerolls.discard("profession")
        if "career" in rerolls:
            self.creation_rerolls.add("profession")

    def _carried_forward(self, youth: Character) -> tuple[Character, bool]:
        """With creation's changes, and whether those left them with a beginner's gear."""
        if not self.grown:
            return youth, False
        if youth.profession != self.youth.profession:
            for study in youth.studies:
                if study.kind == "spell":
                    youth = studies.without_study(youth, study)
            return youth, Outfit.of(youth) != Outfit.of(self.youth)
        repacked = bool(_KIT_FIELDS & {*self.pins, *self.rerolls})
        asked = {*self.pins, *(_GEAR if repacked else ())} - {"profession"}
        return _merged(self.member, self.youth, youth, asked), repacked

    def finish(self, youth: Character, excluded: frozenset[Tag], dice: Dice) -> Character:
        content, outlook, own, rerolls = self.content, self.outlook, self.own, self.rerolls
        rules, before = content.rules, self.member
        member, repacked = self._carried_forward(youth)
        as_before = before.model_copy(
            update={"careers": member.path, "profession": member.profession}
        )
        wanted = outlook
        restarted = member.tier < before.tier and "tier" not in outlook.later
        if restarted and len(outlook.career) in (0, before.tier):
            wanted = replace(outlook, later={"rp": points_earned(rules, before)} | outlook.later)
        careers, points = _new_careers(
            content, as_before, wanted, rerolls, excluded, dice.at("plan")
        )
        if careers != member.path or points != points_earned(rules, member):
            member = _regrown(content, member, careers, points, outlook, own, excluded, dice)
        gained = points - (rules.reward_points if repacked else points_earned(rules, before))
        if not own and (gained > 0 or (member.path != before.path and member.tier > 1)):
            member = outfitted(content, member, max(0, gained), excluded, dice.at("gear"))
        if self.grown:
            member = _lines_again(content, member, rerolls, excluded, dice.at("lines"))
            if "advances" in rerolls:
                member = respent(content, member, excluded, dice.at("advances"))
        if outlook.advances is not None:
            member = with_advances(content, member, outlook.advances, own, excluded)
        afresh = self.grown and "spells" in rerolls
        if outlook.spells is not None or afresh:
            member = with_spells(content, member, outlook.spells or (), afresh, excluded, dice)
        member = with_studies(content, member, outlook, own, excluded)
        return growing.with_facts(content, member, outlook)


def revise(
    content: Content,
    party: Party,
    rerolls: Collection[str],
    outlooks: Mapping[int, Outlook],
    rerolled: Collection[int],
    seed: str | None = None,
    own: bool = False,
) -> Party:
    """Apply each member's outlook, by id, and re-roll fields for those among them in `rerolled`.

    Nobody loses a Reward Point: what a change takes away is refunded, or spent again.
    """
    revisions = {
        m.id: _Revision(content, m, outlooks[m.id], rerolls if m.id in rerolled else (), own)
        for m in party.characters
        if m.id in outlooks
    }
    youths = tuple(revisions[m.id].youth if m.id in revisions else m for m in party.characters)
    revised = creation.revise(
        content,
        party.model_copy(update={"characters": youths}),
        {number: one.creation_rerolls for number, one in revisions.items()},
        {number: one.pins for number, one in revisions.items()},
        seed,
    )
    members = []
    for before, youth in zip(party.characters, revised.characters, strict=True):
        if before.id not in revisions:
            members.append(before)
            continue
        # The ledger is in the address, so that re-rolling the result gives something new again.
        bought = [advance.name for advance in before.advances]
        dice = Dice(
            seed or party.seed, "revise", before.id, before.opening, *bought, *before.spells
        )
        members.append(revisions[before.id].finish(youth, frozenset(party.options.exclude), dice))
    return revised.model_copy(update={"characters": tuple(members)})
