"""Choosing a plot: one of the five shapes, or a classic one from a user's pack."""

from collections.abc import Sequence

from zhprint.core.catalog import Catalog, id_from, name_key
from zhprint.core.dice import Dice
from zhprint.core.errors import UserError, quoted
from zhprint.core.schema import chosen
from zhprint.core.tags import Tag
from zhprint.core.text import listed, with_article
from zhprint.zweihander.adventure.premise import Chapter
from zhprint.zweihander.content.adventures.plot import Plot
from zhprint.zweihander.content.adventures.shapes import Shape
from zhprint.zweihander.content.library import Content
from zhprint.zweihander.content.plots import Plot as ClassicPlot

AnyPlot = Plot | ClassicPlot


def shape_of(plot: AnyPlot) -> Shape:
    return plot.shape if isinstance(plot, Plot) else "mystery"


def _from_packs(content: Content) -> list[ClassicPlot]:
    """Those that a pack adds or changes. Hooks for a new archetype do not count as a change."""
    if "plots" not in content.touched():
        return []
    built_in = Content.built_in().plots
    typed = (content.plots[name] for name in content.typed("plots"))

    def is_changed(plot: ClassicPlot) -> bool:
        ours = built_in.get(plot.id)
        if ours is None:
            return True
        hooks = {name: plot.hooks.get(name) for name in ours.hooks}
        return plot.model_copy(update={"hooks": hooks}) != ours

    return [plot for plot in typed if is_changed(plot)]


def plots_on_offer(content: Content) -> Catalog[AnyPlot]:
    """The built-in classic plots are kept only for packs to build on. One that a pack changes
    stands in for its namesake."""
    theirs = _from_packs(content)
    kept = (plot for plot in content.adventures if plot.id not in {one.id for one in theirs})
    return Catalog("plot", (*kept, *theirs))


def billings(content: Content) -> list[tuple[str, str, str]]:
    """The name, shape and blurb of each plot on offer, without working out all of their truths."""
    theirs = _from_packs(content)
    ours = [
        (str(plot.get("name", key)), str(plot["shape"]).lower(), str(plot["blurb"]))
        for key, plot in content.merged("adventures").items()
        if id_from(key) not in {one.id for one in theirs}
    ]
    return ours + [(one.name, shape_of(one), "A classic plot, from a pack.") for one in theirs]


def books_on_offer(content: Content) -> Catalog[AnyPlot]:
    """The plots that have a solo telling. A classic one is its own."""
    offered = plots_on_offer(content)
    told = (plot for plot in offered if not isinstance(plot, Plot) or plot.id in content.books)
    return Catalog("plot", told)


def _next_in_turn(fitting: Sequence[AnyPlot], earlier: Sequence[Chapter]) -> list[AnyPlot]:
    """No plot comes again until all have been played, nor a shape twice running."""
    played = [chapter.plot for chapter in earlier]
    fewest = min(played.count(plot.name) for plot in fitting)
    fresh = [plot for plot in fitting if played.count(plot.name) == fewest]
    fresh = [plot for plot in fresh if plot.name != played[-1]] or fresh
    other = [plot for plot in fresh if shape_of(plot) != earlier[-1].shape] or fresh
    # A shape that has half of what is left goes first, or it would be left to come twice running.
    left = [shape_of(plot) for plot in fresh]
    return [plot for plot in other if 2 * left.count(shape_of(plot)) > len(left)] or other


def _called(plot: AnyPlot) -> tuple[str, ...]:
    return (plot.name, *plot.titles, *plot.known_as) if isinstance(plot, Plot) else (plot.name,)


def _meant(plots: Catalog[AnyPlot], typed: str) -> str:
    """A plot's name, from any of its names or titles, or else from a part of one."""
    key = name_key(typed)
    if typed in plots or not key:
        return typed
    whole = [plot.name for plot in plots if key in map(name_key, _called(plot))]
    # A part starts where a word does, so that "rain" is not found in "train".
    tails = [
        (plot.name, name_key(" ".join(words[start:])))
        for plot in plots
        for words in map(str.split, _called(plot))
        for start in range(len(words))
    ]
    found = whole or list(dict.fromkeys(name for name, tail in tails if tail.startswith(key)))
    if len(found) > 1:
        names = listed([quoted(name) for name in found], "or")
        raise UserError(f"The plot {quoted(typed)} could be {names}. Type more of its name.")
    return found[0] if found else typed


def choose_plot(
    plots: Catalog[AnyPlot],
    name: str | None,
    shape: Shape | None,
    excluded: frozenset[Tag],
    earlier: Sequence[Chapter],
    seed: str,
) -> AnyPlot:
    dice = Dice(seed, "plot", len(earlier))
    if name:
        plot = chosen(plots, _meant(plots, name), excluded, dice)
        if shape not in (None, shape_of(plot)):
            raise UserError(
                f"{plot.name} is {with_article(shape_of(plot))}, and you asked for a {shape}."
            )
        return plot
    fitting = [plot for plot in plots if plot.suits(excluded) and shape in (None, shape_of(plot))]
    if earlier:  # a classic plot has no place for a face from before
        fitting = [plot for plot in fitting if isinstance(plot, Plot)]
    if not fitting:
        raise UserError(f"Every {shape or 'plot'} holds something that is excluded.")
    return dice.pick(_next_in_turn(fitting, earlier) if earlier else fitting)
