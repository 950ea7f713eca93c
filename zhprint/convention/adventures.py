"""A table's adventure: the GM's pages, the players' handouts, and why each character is there."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zhprint.convention.model import USUAL_SEATS, Event
from zhprint.core.dice import Dice
from zhprint.core.tags import Tag
from zhprint.render.document import Part
from zhprint.render.zweihander.classic import oneshot as classic_pages
from zhprint.render.zweihander.scenario import document as pages
from zhprint.zweihander.advancement.veterans import make_characters
from zhprint.zweihander.adventure.choosing import choose_plot, plots_on_offer
from zhprint.zweihander.adventure.classic import story as classic
from zhprint.zweihander.adventure.classic.oneshot import make_oneshot
from zhprint.zweihander.adventure.drawings import draw_map, maps_wanted
from zhprint.zweihander.adventure.premise import Adventure, begin
from zhprint.zweihander.adventure.table.kit import make_kit
from zhprint.zweihander.character.model import Character
from zhprint.zweihander.character.party import Options, Party
from zhprint.zweihander.content.adventures.plot import Plot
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


AnyStory = Story | ClassicStory


def story_for(content: Content, seed: str, event: Event) -> AnyStory:
    """All that decides a table's adventure, but for its party."""
    if event.classic:
        return ClassicStory(seed, event.plot, event.exclude)
    plots, excluded = plots_on_offer(content), frozenset(event.exclude)
    plot = choose_plot(plots, event.plot, event.shape, excluded, (), seed)
    if isinstance(plot, Plot):
        return Story(seed, plot.name, event.exclude, tuple(event.level))
    return ClassicStory(seed, plot.name, event.exclude)


@cache
def _composed(content: Content, story: ClassicStory) -> classic.Adventure:
    return classic.compose(content, story.seed, (), frozenset(story.exclude), story.plot or None)


@cache
def _begun(content: Content, story: Story) -> Adventure:
    return begin(content, story.seed, content.adventures[story.plot])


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
    kit = make_kit(content, story.seed, party, (), _begun(content, story), scale=not members)
    return pages.scenario_parts(content, kit, named=bool(members), at_event=True)


def player_parts(content: Content, seed: str, story: AnyStory) -> list[Part]:
    if isinstance(story, ClassicStory):
        return [classic_pages.map_and_handout(content, _composed(content, story))]
    adventure = _begun(content, story)
    whole, *_ = maps_wanted(story.seed, adventure.facts)
    return pages.handout_parts(content, story.seed, adventure, draw_map(whole))


def hook_for(content: Content, seed: str, story: AnyStory, pc: Character) -> str:
    dice = Dice(seed, "hook", pc.arms)
    if isinstance(story, ClassicStory):
        told = _composed(content, story)
        hooks = content.plots[told.plot].hooks[pc.archetype]
        return classic.Teller(content, told, pc)(dice.pick(hooks))
    adventure = _begun(content, story)
    own = adventure.facts.hooks.get(pc.archetype)
    return adventure.plainly(dice.pick(own)) if own else pc.opening
