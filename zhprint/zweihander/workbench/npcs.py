"""Named people. Each is rolled as a character, and then fights as a foe with those numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from zhprint.core.dice import Dice
from zhprint.core.text import fill, sentence, told_of
from zhprint.zweihander.advancement.pins import Pairs, field_named
from zhprint.zweihander.advancement.veterans import make_one
from zhprint.zweihander.character.chances import skill_chance
from zhprint.zweihander.character.grips import Grip, grips
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options
from zhprint.zweihander.character.profile import Profile, profile_of
from zhprint.zweihander.content.foes import Foe
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.people import ATTRIBUTES
from zhprint.zweihander.content.townsfolk import Fitted, Scheme, Walk
from zhprint.zweihander.workbench.drawing import Hat
from zhprint.zweihander.workbench.npc_save import (
    Lieutenant,
    NamedPeople,
    NamedPerson,
    Person,
    Size,
    Villainy,
)

F = TypeVar("F", bound=Fitted)


_TO_DIFFER_FROM = 9
_ATTEMPTS = 3
_MOST_SPELLS = 3
_CIRCLE = 4
"""People are tied in circles of about this many."""
_ONE_IN_FROM_ANY_WALK = 4


def walk_of(content: Content, profession: str) -> Walk:
    """The last to name it, so that a pack's walk can take a profession over."""
    archetype = (
        content.archetype_of.get(profession) or content.all_professions[profession].archetype
    )
    named = [walk for walk in content.walks if profession in walk.professions]
    akin = [walk for walk in content.walks if archetype in walk.archetypes]
    return (named or akin or _common_walks(content) or [Walk(name="")])[-1]


def _common_walks(content: Content) -> list[Walk]:
    return [walk for walk in content.walks if not walk.professions and not walk.archetypes]


def _best_arms(profile: Profile) -> tuple[str, ...]:
    """One weapon for close work, and one for a distance."""

    def worth(held: Grip) -> int:
        chance = skill_chance(profile, held.weapon.skill, when=held.when)
        return round(100 * chance.worth) * (1 + (held.damage or 0))

    owned = {item.name for item in profile.weapons}
    held = [one for one in grips(profile) if one.weapon.name in owned and one.damage is not None]
    kinds = ([one for one in held if one.weapon.ranged == ranged] for ranged in (False, True))
    return tuple(max(kind, key=worth).weapon.name for kind in kinds if kind)


class _Life:
    """One person, and the lines that could be true of them."""

    def __init__(self, content: Content, character: Character, hat: Hat, dice: Dice) -> None:
        self.content, self.character, self.hat, self.dice = content, character, hat, dice
        self.walk = walk_of(content, character.profession)

    def told(self, text: str) -> str:
        return told_of(text, self.character.name, self.character.sex)

    def _fitting(self, lines: Iterable[F]) -> list[F]:
        who = self.character
        return [
            line
            for line in lines
            if (not line.only or who.profession in line.only)
            and (not line.classes or who.social_class in line.classes)
        ]

    def draw(self, what: str, pool: Callable[[Walk], Iterable[F]]) -> F:
        """Mostly from their own walk of life."""
        dice = self.dice.at(what)
        own = self._fitting(pool(self.walk))
        common = self._fitting(line for walk in _common_walks(self.content) for line in pool(walk))
        pools = (common, own) if dice.die(_ONE_IN_FROM_ANY_WALK) == 1 else (own, common)
        return self.hat.draw(what, dice, *pools)

    def foe(self, look: str) -> Foe:
        content, who, walk, dice = self.content, self.character, self.walk, self.dice.at("foe")
        profile = profile_of(content, who)
        arms = _best_arms(profile)
        shoots = any(content.weapons[arm].ranged for arm in arms)
        common = [trait for other in _common_walks(content) for trait in other.traits]
        traits = [
            name
            for name in dict.fromkeys(dice.shuffled(walk.traits) + dice.shuffled(common))
            if shoots or not any("ranged" in e.when for e in content.foe_traits[name].effects)
        ]
        flees = dice.die(2) == 1
        breaking = self.draw("way to give up", lambda one: one.flees if flees else one.yields)
        return Foe(
            name=who.name,
            plural=who.name,
            kind="person",
            look=look,
            attributes=tuple(profile.attributes[name] for name in ATTRIBUTES),
            bonuses={
                name: more
                for name in ATTRIBUTES
                if (more := profile.bonuses[name] - profile.attributes[name] // 10)
            },
            skills=dict(sorted(profile.ranks.items())),
            weapons=arms,
            armor=who.armor or "",
            shield=who.shield or "",
            spells=who.spells[-_MOST_SPELLS:],
            traits=tuple(traits[: who.tier]),
            targets=walk.targets,
            cunning=who.tier > 1,
            stunt=dice.pick(("", *walk.stunts)),
            breaks_at=min(4, walk.breaks_at + who.tier // 2),
            breaks="flees" if flees else "yields",
            breaking=self.told(breaking.text),
        )

    def person(self) -> Person:
        who = self.character
        dress = self.hat.draw(
            "look",
            self.dice.at("look"),
            self._fitting(self.walk.looks)
            or [line for walk in _common_walks(self.content) for line in self._fitting(walk.looks)],
        )
        face = self.hat.draw("look", self.dice.at("face"), self.content.npc_touches.looks)
        look = f"{sentence(self.told(dress.text))} Has {face.text}."
        facts = who.model_dump(include=set(Person.model_fields) - {"careers"})
        return Person(**facts, careers=who.path, tier=who.tier, foe=self.foe(look))


class _Town:
    """Makes people one after another, each unlike those just before."""

    def __init__(self, content: Content, options: Options) -> None:
        self.content, self.options = content, options
        self.hat = Hat(frozenset(options.exclude))
        self.made: list[Character] = []

    def _character(self, dice: Dice, wishes: Pairs) -> Character:
        """If they can be, of another walk of life than the last few."""
        others = self.made[-_TO_DIFFER_FROM:]
        walks = [walk_of(self.content, one.profession) for one in others[-_CIRCLE:]]
        pinned = any(field_named(field) == "profession" for field, _ in wishes)
        for attempt in range(1 if pinned else _ATTEMPTS):
            who = make_one(self.content, dice.at(attempt), self.options, wishes, others)
            if walk_of(self.content, who.profession) not in walks:
                break
        return who

    def life(self, dice: Dice, wishes: Pairs) -> _Life:
        who = self._character(dice, wishes)
        classes = walk_of(self.content, who.profession).classes
        pinned = any(field_named(field) == "social_class" for field, _ in wishes)
        if classes and who.social_class not in classes and not pinned:
            who = who.model_copy(update={"social_class": dice.at("class").pick(classes)})
        self.made.append(who)
        return _Life(self.content, who, self.hat, dice.at("life"))

    def _lieutenants(self, scheme: Scheme, dice: Dice) -> Iterator[Lieutenant]:
        for number, post in enumerate(scheme.posts):
            profession = self.content.all_professions.get(post.profession)
            if profession and profession.suits(self.hat.excluded):
                life = self.life(dice.at(number), [("profession", profession.name)])
                told = {"does": life.told(post.does), "turns": life.told(post.turns)}
                yield Lieutenant(**dict(life.person()), **told)

    def named(self, dice: Dice, wishes: Pairs, size: Size) -> NamedPerson:
        life = self.life(dice, wishes)
        person, villainy = life.person(), None
        if size == "villain":
            schemes = self.content.schemes
            own = [one for one in schemes if life.walk.name in one.walks]
            anyones = [one for one in schemes if not one.walks]
            scheming = dice.at("scheme")
            pools = (anyones, own) if scheming.die(_ONE_IN_FROM_ANY_WALK) == 1 else (own, anyones)
            scheme = self.hat.draw("scheme", scheming, *pools)
            want, secret = scheme.want, scheme.secret
            villainy = Villainy(
                title=scheme.name,
                steps=tuple(map(life.told, scheme.steps)),
                lair=life.told(scheme.lair),
                offer=life.told(scheme.offer),
                undoing=life.told(scheme.undoing),
                followers=scheme.followers,
                lieutenants=tuple(self._lieutenants(scheme, dice.at("lieutenant"))),
            )
        else:
            story = life.draw("story", lambda walk: walk.stories)
            want, secret = story.want, story.secret
        return NamedPerson(
            **dict(person),
            size=size,
            look=person.foe.look,
            voice=life.told(life.draw("voice", lambda walk: walk.voices).text),
            says=life.told(life.draw("saying", lambda walk: walk.sayings).text),
            want=life.told(want),
            secret=life.told(secret),
            knows=life.told(life.draw("knowledge", lambda walk: walk.knows).text),
            blazon=life.character.blazon,
            scheme=villainy,
        )


def _tied(content: Content, people: list[NamedPerson], hat: Hat, dice: Dice) -> list[NamedPerson]:
    """Each is tied to someone just before, so that a circle stays within a page or two."""
    ties: list[list[str]] = [[] for _ in people]
    for place in range(1, len(people)):
        if place % _CIRCLE == 0 and place < len(people) - 1:
            continue
        pair = dice.shuffled((place, place - 1))
        tie = hat.draw("tie", dice, content.npc_touches.ties)
        ties[place - 1].append(f"See {people[place].name}.")
        ties[place].append(fill(tie.text, first=people[pair[0]].name, second=people[pair[1]].name))
    return [
        one.model_copy(update={"ties": tuple(own)}) for one, own in zip(people, ties, strict=True)
    ]


def named_people(
    content: Content,
    seed: str,
    options: Options,
    *,
    count: int = 1,
    size: Size = "block",
    wishes: Sequence[tuple[str, str]] = (),
    tied: bool = False,
    advance: Callable[[int], None] = lambda done: None,
) -> NamedPeople:
    town, people = _Town(content, options), []
    for number in range(1, count + 1):
        people.append(town.named(Dice(seed, "npc", number), wishes, size))
        advance(1)
    if tied:
        people = _tied(content, people, town.hat, Dice(seed, "npc ties"))
    return NamedPeople(kind="npc", seed=seed, npcs=tuple(people))
