"""An adventure: a plot with its truth decided, its people named and its scenes drawn."""

from collections.abc import Sequence
from typing import Literal, Self, TypeVar

from zhprint.core.dice import Dice
from zhprint.core.errors import UserError
from zhprint.core.names import roll_name
from zhprint.core.schema import Model, chosen
from zhprint.core.tags import Tag
from zhprint.core.text import given_name, sentence
from zhprint.gamebook.places import Icon, Land
from zhprint.gamebook.telling import Narrator
from zhprint.maps.sketch import Sketch, sketch_map
from zhprint.zweihander.adventure.omens import omen_of, with_omen
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.play import Terrain
from zhprint.zweihander.content.plots import (
    Approach,
    CastMember,
    Handout,
    Plot,
    PlotScene,
    Truth,
)
from zhprint.zweihander.engine.intrigue import Npc

T = TypeVar("T")


class Figure(CastMember):
    name: str
    alignment: Literal["order", "chaos"]

    @property
    def as_npc(self) -> Npc:
        return Npc(self.name, self.alignment, self.social_class, "Neutral")


class Site(Model):
    name: str
    icon: Icon
    look: str


class Adventure(Model):
    """Its prose still has its slots, since a diary and a scenario tell it differently."""

    plot: str
    title: str
    terrain: Terrain
    land: tuple[Land, ...]
    clock: str
    timeline: tuple[str, ...]
    cast: dict[str, Figure]
    places: dict[str, Site]
    culprit: str
    truth: Truth
    opening: str
    hooks: tuple[str, ...]
    """One for each character."""
    briefing: str
    crossroads: str
    reckoning: str
    accusations: dict[str, str]
    death: str
    handout: Handout
    scenes: tuple[PlotScene, ...]
    map: Sketch | None = None

    @property
    def landmarks(self) -> list[tuple[str, str]]:
        """Each place's label and symbol."""
        return [(sentence(site.name), site.icon) for site in self.places.values()]

    def with_map(self, seed: str) -> Self:
        """Its map is drawn if it has none, or one for other places."""
        if self.map and len(self.map.places) == len(self.places):
            return self
        return self.model_copy(update={"map": sketch_map(seed, self.landmarks, self.land)})

    def of_kind(self, kind: str) -> list[PlotScene]:
        return [scene for scene in self.scenes if scene.kind == kind]

    @property
    def proof(self) -> str:
        """The word that is ticked for looking into the culprit."""
        return next(s.word or "" for s in self.of_kind("suspect") if s.suspect == self.culprit)


class Teller(Narrator):
    """Fills an adventure's slots for one character, or for whoever is listening."""

    def __init__(self, content: Content, adventure: Adventure, hero: Character | None) -> None:
        self._omen = omen_of(content, hero)
        slots = {key: site.name for key, site in adventure.places.items()}
        for key, figure in adventure.cast.items():
            slots |= {key: figure.name.split()[0], f"{key}.full": figure.name}
        slots |= {
            "culprit": slots[adventure.culprit],
            "name": given_name(hero.name) if hero else "friend",
            "profession": hero.profession.lower() if hero else "stranger",
            "order": hero.order_alignment if hero else "conscience",
            "chaos": hero.chaos_alignment if hero else "self-interest",
        }
        super().__init__(slots)
        self._cast = adventure.cast

    def foe_name(self, approach: Approach) -> str:
        if approach.to:
            return self._cast[approach.to].name
        return self(approach.foe_name) or f"The {(approach.fight or approach.chase).lower()}"

    def _prepared(self, text: str) -> str:
        """The omen may itself say "your"."""
        return with_omen(text, self._omen)


def _scenes(plot: Plot, culprit: str, excluded: frozenset[Tag], dice: Dice) -> list[PlotScene]:
    pool = [scene for scene in dice.shuffled(plot.scenes) if scene.suits(excluded)]
    wanted = [("first", ""), ("first", ""), ("danger", "")]
    wanted += [("suspect", who) for who in plot.truths] + [("aid", ""), ("temptation", "")]
    wanted += [("wrong", who) for who in plot.truths if who != culprit]
    wanted += [("confrontation", culprit), ("last chance", "")]
    drawn = []
    for kind, who in wanted:
        scene = next((s for s in pool if (s.kind, s.suspect) == (kind, who)), None)
        if scene is None:
            raise UserError(f'Your exclusions leave "{plot.name}" without a {kind} scene.')
        pool.remove(scene)
        drawn.append(scene)
    return drawn


def _cast(
    content: Content, plot: Plot, heroes: Sequence[Character], dice: Dice
) -> dict[str, Figure]:
    culture = dice.pick(content.local_cultures)
    cast: dict[str, Figure] = {}
    for key, member in plot.cast.items():
        taken = [figure.name for figure in cast.values()] + [hero.name for hero in heroes[:6]]
        name = roll_name(culture, member.sex, dice, taken)
        cast[key] = Figure(name=name, alignment=content.npcs.alignment.roll(dice), **dict(member))
    return cast


def compose(
    content: Content,
    seed: str,
    heroes: Sequence[Character],
    excluded: frozenset[Tag] = frozenset(),
    plot_name: str | None = None,
) -> Adventure:
    """The truth is decided first, and all the rest is drawn to fit it."""
    dice = Dice(seed, "adventure")

    def pick(what: str, options: Sequence[T]) -> T:
        return dice.at(what).pick(options)

    plot = (
        chosen(content.plots, plot_name, excluded, dice)
        if plot_name
        else pick("plot", [p for p in content.plots if p.suits(excluded)])
    )
    culprit = pick("culprit", list(plot.truths))
    hooks = []
    for place, hero in enumerate(heroes):
        options = dice.at("hooks", hero.archetype).shuffled(plot.hooks[hero.archetype])
        hooks.append(
            options[sum(h.archetype == hero.archetype for h in heroes[:place]) % len(options)]
        )
    return Adventure(
        plot=plot.name,
        title=pick("title", plot.titles),
        cast=_cast(content, plot, heroes, dice.at("cast")),
        places={
            key: Site(name=pick(f"place {key}", place.names), icon=place.icon, look=place.look)
            for key, place in plot.places.items()
        },
        culprit=culprit,
        truth=plot.truths[culprit],
        opening=pick("opening", plot.openings),
        hooks=tuple(hooks),
        briefing=pick("briefing", plot.briefings),
        crossroads=pick("crossroads", plot.crossroads),
        reckoning=pick("reckoning", plot.reckonings),
        death=pick("death", plot.deaths),
        scenes=tuple(_scenes(plot, culprit, excluded, dice.at("scenes"))),
        **{
            key: getattr(plot, key)
            for key in ("terrain", "land", "clock", "timeline", "accusations", "handout")
        },
    ).with_map(seed)
