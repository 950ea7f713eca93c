"""Which adventure each table plays. Nobody plays one twice while there is another to be had."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from zhprint.convention.adventures import (
    AnyStory,
    ClassicStory,
    Story,
    chapters_to,
    plot_of,
    without_namesakes,
)
from zhprint.convention.changes import Change
from zhprint.convention.manifest import Booking, Manifest
from zhprint.convention.model import Event, Seat, Where, table_title
from zhprint.core.catalog import Catalog
from zhprint.core.errors import UserError
from zhprint.core.text import listed
from zhprint.zweihander.adventure.choosing import AnyPlot, choose_plot, plots_on_offer, shape_of
from zhprint.zweihander.content.adventures.plot import Plot
from zhprint.zweihander.content.library import Content

MOST_LINKED = 12
_CHOSEN_BY = {"plot", "plots", "shape", "classic", "linked_adventures"}


def _plots(content: Content, event: Event) -> Catalog[AnyPlot]:
    return Catalog("plot", content.plots) if event.classic else plots_on_offer(content)


def _bookings(content: Content, before: Manifest) -> Sequence[Booking]:
    """A manifest that lists none gave every slot the same adventure."""
    if before.adventures:
        return before.adventures
    event, found = before.event, []
    plots, excluded = _plots(content, event), frozenset(event.exclude)
    for slot, table in dict.fromkeys(seat.where for seat in before.seats):
        seed = before.seed
        if not event.shared_adventure:
            seed += f" {table_title(slot, table)}"
        plot = event.plot
        if not event.classic:
            plot = choose_plot(plots, plot, event.shape, excluded, (), seed).name
        found.append(Booking(slot=slot, table=table, seed=seed, plot=plot))
    return found


class Programme:
    """A game is the tables that play one adventure: a slot's, or one alone if they do not share."""

    def __init__(
        self,
        content: Content,
        seed: str,
        event: Event,
        seats: Sequence[Seat],
        before: Manifest | None,
        renamed: Mapping[Where, Where],
    ) -> None:
        self._content, self._seed, self._event = content, seed, event
        self._plots = _plots(content, event)
        self._slots = {slot: n for n, slot in enumerate(dict.fromkeys(s.slot for s in seats))}
        if event.linked_adventures and len(self._slots) > MOST_LINKED:
            raise UserError(
                f"Linked adventures run through at most {MOST_LINKED} slots, and this event has "
                f"{len(self._slots):,}."
            )
        self._players: dict[Where, list[str]] = defaultdict(list)
        self._characters: dict[Where, list[str]] = defaultdict(list)
        for seat in seats:
            self._players[self._game(seat.where)] += [seat.who] if seat.player else []
            self._characters[self._game(seat.where)].append(seat.character.name)
        self._played: dict[str, dict[Where, str]] = defaultdict(dict)
        """Each player's games, and the plot of each."""
        self._uses: Counter[str] = Counter()
        self._booked: dict[Where, Booking] = {}
        self._told: dict[Where, AnyStory] = {}
        self.changes: list[Change] = []

        last = self._last_bookings(before, renamed)
        if before and all(getattr(before.event, k) == getattr(event, k) for k in _CHOSEN_BY):
            for game, booking in last.items():
                if self._still_fits(booking):
                    self._book(game, booking)
        self._seeds = {booking.seed for booking in last.values()}
        for game in self._players:
            self._tell(game, last.get(game))
        tables = list(dict.fromkeys(seat.where for seat in seats))
        self.stories = {where: self._told[self._game(where)] for where in tables}
        self.bookings = tuple(
            self._booked[self._game((slot, table))].model_copy(
                update={"slot": slot, "table": table}
            )
            for slot, table in tables
        )

    def _game(self, where: Where) -> Where:
        return (where[0], "") if self._event.shared_adventure else where

    def _title(self, game: Where) -> str:
        return (game[0] or "Every table") if self._event.shared_adventure else table_title(*game)

    def _last_bookings(
        self, before: Manifest | None, renamed: Mapping[Where, Where]
    ) -> dict[Where, Booking]:
        if not before or before.event.shared_adventure != self._event.shared_adventure:
            return {}
        found = {}
        for booking in _bookings(self._content, before):
            where = booking.slot, booking.table
            if (game := self._game(renamed.get(where, where))) in self._players:
                found[game] = booking
        return found

    def _still_fits(self, booking: Booking) -> bool:
        if not booking.plot:  # a classic story with none finds its own
            return self._event.classic
        plot = self._plots.get(booking.plot)
        return plot is not None and plot.suits(frozenset(self._event.exclude))

    def _book(self, game: Where, booking: Booking) -> None:
        self._booked[game] = booking
        exclude = self._event.exclude
        plot = booking.plot or plot_of(self._content, ClassicStory(booking.seed, "", exclude))
        self._uses[plot] += 1
        for player in self._players[game]:
            self._played[player][game] = plot

    def _new_seed(self, game: Where) -> str:
        seed = f"{self._seed} {self._title(game)}"
        if self._event.shared_adventure and self._seed not in self._seeds:
            seed = self._seed
        while seed in self._seeds:  # a slot's old name has been given to a new one
            seed += "+"
        self._seeds.add(seed)
        return seed

    def _follows(self, game: Where) -> Story | None:
        """The slot before. If tables do not share, the game that most of its players come from."""
        if not self._event.linked_adventures:
            return None
        latest = list(self._told)[-1:]
        if not self._event.shared_adventure:
            turn = self._slots[game[0]]
            earlier = (
                [one for one in self._played[player] if self._slots[one[0]] < turn]
                for player in self._players[game]
            )
            last = (max(some, key=lambda one: self._slots[one[0]]) for some in earlier if some)
            latest = [one for one, _ in Counter(last).most_common(1)]
        story = self._told[latest[0]] if latest else None
        return story if isinstance(story, Story) else None

    def _choose(self, game: Where, seed: str, follows: Story | None) -> str:
        event, turn, excluded = self._event, self._slots[game[0]], frozenset(self._event.exclude)
        seen = Counter(plot for who in self._players[game] for plot in self._played[who].values())
        named = event.plots[turn] if turn < len(event.plots) else ""
        if event.plot and not seen[event.plot] and not follows:
            named = named or event.plot
        if named:
            return choose_plot(self._plots, named, event.shape, excluded, (), seed).name
        fitting = [
            plot
            for plot in self._plots
            if plot.suits(excluded) and event.shape in (None, shape_of(plot))
        ]
        if event.linked_adventures:  # a classic plot has no place for a face from before
            fitting = [plot for plot in fitting if isinstance(plot, Plot)]

        def wear(plot: AnyPlot) -> tuple[bool, int, int]:
            uses = self._uses[plot.name] if event.shared_adventure else 0
            return plot.name in event.plots[turn:], seen[plot.name], uses

        least = min(map(wear, fitting), default=None)
        fresh = Catalog("plot", (plot for plot in fitting if wear(plot) == least))
        earlier = chapters_to(self._content, follows) if follows else ()
        return choose_plot(fresh, None, event.shape, excluded, earlier, seed).name

    def _tell(self, game: Where, last: Booking | None) -> None:
        event, follows = self._event, self._follows(game)
        if game not in self._booked:
            seed = last.seed if last else self._new_seed(game)
            plot = self._choose(game, seed, follows)
            self._book(game, Booking(slot=game[0], table=game[1], seed=seed, plot=plot))
            if last and last.plot != plot:
                text = f"{self._title(game)} now plays {plot}."
                self.changes.append(Change("new adventure", text, table=self._title(game)))
        seed, plot = self._booked[game].seed, self._booked[game].plot
        if plot and isinstance(self._plots[plot], Plot):
            kept = last if last and last.plot == plot else None
            story = Story(seed, plot, event.exclude, tuple(event.level), follows)
            self._told[game] = self._named_apart(game, story, kept)
        else:
            self._told[game] = ClassicStory(seed, plot, event.exclude)

    def _named_apart(self, game: Where, story: Story, kept: Booking | None) -> Story:
        """With nobody in it who has the full name of a character who may meet them."""
        # In linked adventures its people come back at later tables.
        games = list(self._characters) if self._event.linked_adventures else [game]
        names = [name for one in games for name in self._characters[one]]
        avoided = kept.avoids if kept else ()
        story = without_namesakes(self._content, story._replace(avoids=avoided), names)
        self._booked[game] = self._booked[game].model_copy(update={"avoids": story.avoids})
        if kept and (clashes := story.avoids[len(avoided) :]):
            text = (
                f"{self._title(game)}: {story.plot} has new names in it, so that only a player's "
                f"character is called {listed(clashes)}."
            )
            self.changes.append(Change("new names", text, table=self._title(game)))
        return story

    def repeats(self) -> dict[str, list[str]]:
        """By plot, those who play it in more than one slot."""
        found = defaultdict(list)
        for player, games in self._played.items():
            slots = {(plot, game[0]): None for game, plot in games.items()}
            for plot, times in Counter(plot for plot, _ in slots).items():
                if times > 1:
                    found[plot].append(player)
        return found
