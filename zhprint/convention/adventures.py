"""A table's adventure: the GM's pages, the players' handouts, and why each character is there."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zhprint.convention.model import USUAL_SEATS
from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.render.document import Part
from zhprint.render.zweihander.classic import oneshot as classic_pages
from zhprint.render.zweihander.scenario import document as pages
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.adventure.classic import story as classic
from zhprint.zweihander.adventure.classic.oneshot import make_oneshot
from zhprint.zweihander.adventure.drawings import draw_map, maps_wanted
from zhprint.zweihander.adventure.premise import Adventure, Chapter, begin, visitors_from
from zhprint.zweihander.adventure.table.kit import evening_seed, make_kit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options, Party
from zhprint.zweihander.content.library import Content


class ClassicStory(NamedTuple):
    seed: str
    plot: str
    exclude: tuple[Tag, ...]


class Story(NamedTuple):
    seed: str
    plot: str
    exclude: tuple[Tag, ...]
    level: tuple[tuple[str, str], ...]
    follows: "Story | None" = None
    avoids: tuple[str, ...] = ()


AnyStory = Story | ClassicStory


def excluding(story: AnyStory, exclude: tuple[Tag, ...]) -> AnyStory:
    """The same story, under other exclusions."""
    if isinstance(story, Story) and story.follows:
        follows = excluding(story.follows, exclude)
        assert isinstance(follows, Story)
        story = story._replace(follows=follows)
    return story._replace(exclude=exclude)


class Billing(NamedTuple):
    """What players may be told of an adventure beforehand."""

    title: str
    blurb: str = ""
    follows: str = ""


@cache
def _composed(content: Content, story: ClassicStory) -> classic.Adventure:
    return classic.compose(content, story.seed, (), frozenset(story.exclude), story.plot or None)


@cache
def begun(content: Content, story: Story) -> Adventure:
    plot = content.adventures[story.plot]
    if not story.follows:
        return begin(content, story.seed, plot, story.avoids)
    # It is printed before the last one is played, so it has a visitor for each of its endings.
    last = begun(content, story.follows)
    names = [*(name.full for name in last.names.values()), *story.avoids]
    chapter = Chapter(plot=last.plot, shape=last.shape, title=last.title)
    return begin(
        content, story.seed, plot, names, (*last.earlier, chapter), visitors_from(last, None)
    )


def _namesakes(adventure: Adventure, names: Sequence[str]) -> list[str]:
    people = [*(name.full for name in adventure.names.values()), *adventure.spare_names]
    # A title may stand before the name.
    return [name for name in names if any(f" {one}".endswith(f" {name}") for one in people)]


def without_namesakes(content: Content, story: Story, names: Sequence[str]) -> Story:
    """It avoids only the names that clash, so that other sign-ups do not change its pages."""
    while clashes := set(_namesakes(begun(content, story), names)).difference(story.avoids):
        story = story._replace(avoids=(*story.avoids, *sorted(clashes)))
    return story


def chapters_to(content: Content, story: Story) -> tuple[Chapter, ...]:
    """The plots up to this one and including it, found without casting them."""
    earlier = chapters_to(content, story.follows) if story.follows else ()
    shape = content.adventures[story.plot].shape
    return (*earlier, Chapter(plot=story.plot, shape=shape, title=story.plot))


def plot_of(content: Content, story: AnyStory) -> str:
    if isinstance(story, ClassicStory) and not story.plot:
        return _composed(content, story).plot
    return story.plot


def billing(content: Content, story: AnyStory) -> Billing:
    if isinstance(story, ClassicStory):
        return Billing(_composed(content, story).title)
    adventure = begun(content, story)
    follows = adventure.earlier[-1].title if adventure.earlier else ""
    return Billing(adventure.title, adventure.blurb, follows)


def _typical_party(content: Content, story: Story) -> tuple[Character, ...]:
    options = Options(exclude=story.exclude)
    _, made = make_characters(
        content, f"{story.seed} typical", options, USUAL_SEATS, story.level, {}, together=True
    )
    return tuple(one.character for one in made)


def gm_parts(
    content: Content, seed: str, story: AnyStory, members: Sequence[Character]
) -> list[Part]:
    """With no members it is measured against a typical party, so that tables can share it."""
    options = Options(exclude=story.exclude)
    if isinstance(story, ClassicStory):
        adventure = _composed(content, story)
        save = make_oneshot(content, story.seed, options, tuple(members), adventure)
        return classic_pages.scenario_parts(content, save)
    characters = tuple(members) or _typical_party(content, story)
    party = Party(kind="party", seed=story.seed, options=options, characters=characters)
    kit = make_kit(content, story.seed, party, (), begun(content, story), scale=not members)
    return pages.scenario_parts(content, kit, named=bool(members), at_event=True)


def player_parts(content: Content, seed: str, story: AnyStory) -> list[Part]:
    if isinstance(story, ClassicStory):
        return [classic_pages.map_and_handout(content, _composed(content, story))]
    adventure = begun(content, story)
    whole, *_ = maps_wanted(evening_seed(story.seed, len(adventure.earlier)), adventure.facts)
    return pages.handout_parts(content, story.seed, adventure, draw_map(whole))


def hook_for(content: Content, seed: str, story: AnyStory, pc: Character) -> str:
    dice = Dice(seed, "hook", pc.arms)
    if isinstance(story, ClassicStory):
        told = _composed(content, story)
        hooks = content.plots[told.plot].hooks[pc.archetype]
        return classic.Teller(content, told, pc)(dice.pick(hooks))
    adventure = begun(content, story)
    own = adventure.facts.hooks.get(pc.archetype)
    return adventure.plainly(dice.pick(own)) if own else pc.opening
