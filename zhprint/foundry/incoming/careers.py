"""A character's professions, and all that their Reward Points have bought."""

from collections import Counter
from itertools import cycle, islice

from zhprint.core.catalog import Catalog
from zhprint.core.errors import quoted
from zhprint.core.text import listed
from zhprint.foundry.figures import ADVANCE_COST, BONUSES, TIERS
from zhprint.foundry.incoming.additions import Additions
from zhprint.foundry.incoming.names import find, find_name, loose_key
from zhprint.foundry.incoming.records import Actor, Document, Record
from zhprint.zweihander.advancement.studies import LONGEST_FOCUS
from zhprint.zweihander.character.model import MOST_CAREERS, Advance, AdvanceKind, Study, StudyKind
from zhprint.zweihander.content.people import ATTRIBUTES, Ability, Profession

_TALENTS = "abilities/talents"
_CHART = {"skills": 10, "bonuses": 7, "talents": 3}
_STUDIES: tuple[StudyKind, ...] = ("language", "spell", "ritual", "focus")


class Careers:
    def __init__(self, additions: Additions, actor: Actor) -> None:
        self.additions, self.content, self.actor = additions, additions.content, actor
        self.names: list[str] = []
        self.advances: list[Advance] = []
        self.studies: list[Study] = []
        self.focuses: list[str] = []
        self.spent = 0
        """As Foundry adds it up."""
        self.placed: set[str] = set()
        """The loose key of each ability that a profession accounts for, bought or not."""
        self._abilities = {
            loose_key(one.name): one for one in actor.of("trait", "talent", "drawback")
        }
        self.items = actor.of("profession")
        if all(item.text("tier") in TIERS for item in self.items):
            self.items.sort(key=lambda item: TIERS.index(item.text("tier")))
        for place, item in enumerate(self.items, 1):
            self._enter(item, place)
        if not self.items:
            blank = Record({"name": "No profession"}, [])
            self.names.append(self._added_profession(Document(blank))[0])
            actor.say("There is no profession, so the sheet's chart is only a stand-in.")
        for item in actor.of("uniqueAdvance"):
            self._unique(item)

    def item(self, name: str) -> Document | None:
        return self._abilities.get(loose_key(name))

    def _ability(self, file: str, catalog: Catalog[Ability], name: str) -> str:
        self.placed.add(loose_key(name))
        known = find(catalog, name)
        return known.name if known else self.additions.carried(file, name, self.item(name))

    def talent(self, name: str) -> str:
        return self._ability(_TALENTS, self.content.talents, name)

    def buy(self, kind: AdvanceKind, name: str, cost: int = 0, instead_of: str = "") -> None:
        """In the latest career."""
        ranks = sum(one.offer == ("skill", name) for one in self.advances)
        if kind == "skill" and ranks >= self.content.rules.most_ranks:
            self.actor.say(f"Not carried: a rank in {name}, beyond the most of {ranks}.")
            return
        tier = len(self.names)
        self.advances.append(
            Advance(kind=kind, name=name, tier=tier, cost=cost, instead_of=instead_of)
        )

    def _chart_name(self, kind: AdvanceKind, name: str) -> str | None:
        if kind == "bonus":
            return BONUSES[name.upper()].title() if name.upper() in BONUSES else None
        skill = find(self.content.skills, name)
        return skill.name if skill else None

    def _added_profession(self, item: Document) -> tuple[str, str]:
        """Its name and its trait's. It is added as an expert, so that no table rolls it."""
        content = self.content
        chart = {
            "skills": [
                *filter(None, (self._chart_name("skill", s.name) for s in item.each("skillRanks")))
            ],
            "bonuses": [
                *filter(
                    None, (self._chart_name("bonus", b.name) for b in item.each("bonusAdvances"))
                )
            ],
            "talents": [self.talent(one.name) for one in item.each("talents") if one.name],
        }
        if short := [key for key, size in _CHART.items() if len(chart[key]) < size]:
            item.say(
                f"its chart has too few {listed(short)}, and was filled up with boxes unticked."
            )
        stand_ins = {
            "skills": content.judgement.staple_skills,
            "bonuses": ATTRIBUTES,
            "talents": content.talents.names,
        }
        for key, size in _CHART.items():
            chart[key] = [*chart[key], *islice(cycle(stand_ins[key]), size)][:size]
        links = {}
        for ours, theirs, file, catalog in (
            ("trait", "professionalTrait", "professional_traits", content.professional_traits),
            ("special_trait", "specialTrait", "special_traits", content.special_traits),
            ("drawback", "drawback", "professional_drawbacks", content.professional_drawbacks),
        ):
            if name := item.part(theirs).name or (item.name if ours == "trait" else ""):
                links[ours] = self._ability(f"abilities/{file}", catalog, name)
        body = (
            chart
            | links
            | {
                "key_skills": [*dict.fromkeys(chart["skills"])][:3],
                "role": "a trade of your own",
                "advice": "Play it as your table always has.",
                "iconic_trappings": ["the tools of your trade"],
                "openings": ["You have been at this for longer than you meant to."],
            }
        )
        return self.additions.add("experts", item.name, body), links["trait"]

    def _brings(self, profession: Profession) -> None:
        for ability in self.content.professional_abilities(profession):
            thrust = [e.value for e in ability.effects if e.key == "grant drawback"]
            self.placed |= {*map(loose_key, (ability.name, *thrust))}

    def _enter(self, item: Document, place: int) -> None:
        price = ADVANCE_COST * min(place, MOST_CAREERS)
        known = find(self.content.all_professions, item.name)
        self.spent += price
        if place > MOST_CAREERS:
            item.say(
                f"a sheet holds {MOST_CAREERS} professions, so what it bought is with the last."
            )
        else:
            name, trait = (known.name, known.trait) if known else self._added_profession(item)
            self.names.append(name)
            self.buy("trait", trait, price)
            if known:
                self._brings(known)
        lists: tuple[tuple[AdvanceKind, str], ...] = (
            ("skill", "skillRanks"),
            ("bonus", "bonusAdvances"),
        )
        for kind, key in lists:
            for line in (one for one in item.each(key) if one.is_set("purchased")):
                self.spent += price
                if bought := self._chart_name(kind, line.name):
                    self.buy(kind, bought, price)
                else:
                    self.actor.say(
                        f"Not carried: an advance in {quoted(line.name)}, which is no {kind} here."
                    )
        talents = [one for one in item.each("talents") if one.name]
        theirs, ours = [one.name for one in talents], known.talents if known else ()
        replaced = [name for name in ours if not find_name(theirs, name)]
        for line in talents:
            self.placed.add(loose_key(line.name))
            if line.is_set("purchased"):
                self.spent += price
                swapped = replaced.pop(0) if replaced and not find_name(ours, line.name) else ""
                self.buy("talent", self.talent(line.name), price, swapped)

    def _kind_of_study(self, item: Document) -> StudyKind | None:
        typed = item.text("advanceType").lower()
        if kind := next((kind for kind in _STUDIES if kind in typed), None):
            return kind
        spells = (one.name for one in self.actor.of("spell"))
        return "spell" if "magick" in typed or find_name(spells, item.name) else None

    def _unique(self, item: Document) -> None:
        cost = item.number("rewardPointCost", high=99_999)
        self.spent += cost
        name, kind = item.name, self._kind_of_study(item)
        if skill := find(self.content.skills, item.text("associatedFocusSkill")):
            speciality = item.cut(
                "its name", name.rpartition(":")[2].strip() or name, LONGEST_FOCUS
            )
            name, kind = f"{skill.name}: {speciality}", "focus"
            self.focuses.append(name)
        elif kind is None or kind == "focus":
            if self.item(name) or self.additions.ours(name):
                talent = self.talent(name)
            else:
                talent = self.additions.ability(_TALENTS, name, item.rule)
            self.buy("talent", talent, cost)
            return
        if cost or kind == "language":
            self.studies.append(Study(kind=kind, name=name, cost=cost))

    @property
    def archetype(self) -> str:
        names = self.content.archetypes.names
        typed = self.items[0].text("archetype") if self.items else ""
        found = find_name(names, typed) or self.content.archetype_of.get(self.names[0])
        if not found:
            found = find_name(names, "Commoner") or names[0]
            self.actor.say(f"The first profession has no archetype, which was taken as {found}.")
        return found

    def raise_bonuses(self, more: Counter[str]) -> None:
        for name in more.elements():
            self.buy("bonus", name.title())
